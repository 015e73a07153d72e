<script lang="ts">
  import Appearance from '@/components/settings/Appearance.svelte';
  import AutoMove from '@/components/settings/AutoMove.svelte';
  import Difficulty from '@/components/settings/Difficulty.svelte';
  import SettingSwitch from '@/components/settings/SettingSwitch.svelte';
  import type { Store } from '@/lib/progress/store/store';
  import { VARIANT_IDS } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { describeArrival } from '@/lib/text/sync';

  const { store, onsync }: { store: Store; onsync: () => void } = $props();
</script>

<div class="columns">
  <section class="stack">
    <h3>{t('settings.play')}</h3>
    <AutoMove {store} />
    {#each VARIANT_IDS as variant (variant)}<Difficulty {store} {variant} />{/each}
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
    <h3 class="later">{t('dialog.sync')}</h3>
    <p class="hint-text">{describeArrival(store.arrival)}</p>
    <div><button class="button" onclick={onsync}>{t('settings.sync')}</button></div>
  </section>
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

  .later {
    margin-top: 1rem;
  }
</style>
