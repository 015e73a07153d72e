<script lang="ts">
  import { Zap } from 'lucide';
  import { automationIn } from '@/lib/modes';
  import type { AutoMove } from '@/lib/rules/automatic';
  import type { Table } from '@/lib/table/table.svelte';
  import { t } from '@/lib/text/catalogue';
  import { OPTIONS } from '@/lib/text/settings';
  import Icon from './Icon.svelte';
  import Pills from './Pills.svelte';

  const { table }: { table: Table } = $props();

  const isFollowed = (autoMove: AutoMove): boolean =>
    automationIn(table.game, { ...table.automation, autoMove }).autoMove === autoMove;
</script>

<Pills
  label={t('settings.auto-move.brief')}
  options={OPTIONS.autoMove().map((option) => ({
    ...option,
    disabled: !isFollowed(option.value),
  }))}
  value={table.automation.autoMove}
  onchange={(mode) => table.store.set('autoMove', mode)}
>
  <span class="name" title={t('settings.auto-move')}>
    <Icon icon={Zap} /><span>{t('toolbar.auto')}</span>
  </span>
</Pills>

<style>
  .name {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0 0.5em;
    font-weight: 500;
  }

  @media (width < 44em) {
    .name span {
      display: none;
    }
  }
</style>
