<script lang="ts">
  import Tabs from '@/components/controls/Tabs.svelte';
  import Appearance from '@/components/settings/Appearance.svelte';
  import AutoMove from '@/components/settings/AutoMove.svelte';
  import Difficulty from '@/components/settings/Difficulty.svelte';
  import Layout from '@/components/settings/Layout.svelte';
  import SettingSwitch from '@/components/settings/SettingSwitch.svelte';
  import type { Store } from '@/lib/progress/store/store';
  import { VARIANT_IDS } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { SECTIONS } from '@/lib/text/settings';
  import { describeArrival } from '@/lib/text/sync';

  const { store, onsync }: { store: Store; onsync: () => void } = $props();
</script>

<Tabs label={t('dialog.settings')} tabs={SECTIONS}>
  {#snippet panel(name)}
    {#if name === 'play'}
      <SettingSwitch
        {store}
        field="oneTap"
        label={t('settings.one-tap')}
        description={t('settings.one-tap.about')}
      />
      <AutoMove {store} />
      <SettingSwitch
        {store}
        field="letterKeys"
        label={t('settings.letter-keys')}
        description={t('settings.letter-keys.about')}
      />
      <SettingSwitch
        {store}
        field="sounds"
        label={t('settings.sounds')}
        description={t('settings.sounds.about')}
      />
    {:else if name === 'deals'}
      {#each VARIANT_IDS as variant (variant)}<Difficulty {store} {variant} />{/each}
      <SettingSwitch
        {store}
        field="showVerdict"
        label={t('settings.verdict')}
        description={t('settings.verdict.about')}
      />
      {#if store.settings.showVerdict}
        <SettingSwitch
          {store}
          field="showChance"
          label={t('settings.chance')}
          description={t('settings.chance.about')}
        />
      {/if}
    {:else if name === 'look'}
      <Appearance {store} />
    {:else if name === 'layout'}
      <Layout {store} />
    {:else}
      <p>{t('settings.sync.about')}</p>
      <p class="hint-text">{describeArrival(store.arrival)}</p>
      <div><button class="button" onclick={onsync}>{t('settings.sync')}</button></div>
    {/if}
  {/snippet}
</Tabs>
