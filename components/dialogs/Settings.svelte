<script lang="ts">
  import Appearance from '@/components/settings/Appearance.svelte';
  import AutoMove from '@/components/settings/AutoMove.svelte';
  import BackupSettings from '@/components/settings/BackupSettings.svelte';
  import Difficulty from '@/components/settings/Difficulty.svelte';
  import SettingSwitch from '@/components/settings/SettingSwitch.svelte';
  import SyncSettings from '@/components/settings/SyncSettings.svelte';
  import type { Page } from '@/lib/newtab/tab.svelte';

  const { page }: { page: Page } = $props();
  const live = $derived(page.table);
  const store = $derived(live.store);
</script>

<div class="columns">
  <section class="stack">
    <h3>Play</h3>
    <AutoMove {live} />
    <Difficulty {live} />
    <SettingSwitch
      {live}
      field="oneTap"
      label="One-tap moves"
      description="A tap plays a card with one sensible place to go."
    />
    <SettingSwitch
      {live}
      field="showVerdict"
      label="Show whether the game can be won"
      description="Checked after every move. Such wins set no best."
    />
    <SettingSwitch
      {live}
      field="letterKeys"
      label="Letter keys"
      description="Single letters pick piles and give commands."
    />
  </section>
  <section class="stack">
    <h3>Look</h3>
    <Appearance {live} />
  </section>
  <SyncSettings {store} />
  <BackupSettings {store} />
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
