<script lang="ts">
  import Tabs from '@/components/controls/Tabs.svelte';
  import Appearance from '@/components/settings/Appearance.svelte';
  import AutoMove from '@/components/settings/AutoMove.svelte';
  import Layout from '@/components/settings/Layout.svelte';
  import SettingSwitch from '@/components/settings/SettingSwitch.svelte';
  import Verdict from '@/components/settings/Verdict.svelte';
  import type { Store } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { sections } from '@/lib/text/settings';

  const { store }: { store: Store } = $props();
</script>

<Tabs label={t('dialog.settings')} tabs={sections()}>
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
      <Verdict {store} />
    {:else if name === 'look'}
      <Appearance {store} />
    {:else}
      <Layout {store} />
    {/if}
  {/snippet}
</Tabs>
