<script lang="ts">
  import Appearance from '@/components/settings/Appearance.svelte';
  import AutoMove from '@/components/settings/AutoMove.svelte';
  import BackupSettings from '@/components/settings/BackupSettings.svelte';
  import Difficulty from '@/components/settings/Difficulty.svelte';
  import SettingSwitch from '@/components/settings/SettingSwitch.svelte';
  import SyncSettings from '@/components/settings/SyncSettings.svelte';
  import type { Store } from '@/lib/progress/store/store';
  import { t } from '@/lib/text/catalogue';

  const { store }: { store: Store } = $props();
  const { ports } = $derived(store);
</script>

<div class="columns">
  <section class="stack">
    <h3>{t('settings.play')}</h3>
    <AutoMove {store} />
    <Difficulty {store} />
    <SettingSwitch
      {store}
      field="oneTap"
      label={t('settings.one-tap')}
      description={t('settings.one-tap.about')}
    />
    <SettingSwitch
      {store}
      field="showVerdict"
      label={t('settings.verdict')}
      description={t('settings.verdict.about')}
    />
    <SettingSwitch
      {store}
      field="letterKeys"
      label={t('settings.letter-keys')}
      description={t('settings.letter-keys.about')}
    />
  </section>
  <section class="stack">
    <h3>{t('settings.look')}</h3>
    <Appearance {store} />
  </section>
  <SyncSettings {ports} />
  <BackupSettings {ports} />
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    align-items: start;
    gap: 1.8rem 3rem;
  }

  .columns :global(h3) {
    padding-bottom: 0.3rem;
    border-bottom: 1px solid var(--line);
    color: var(--accent);
  }
</style>
