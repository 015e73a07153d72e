<script lang="ts">
  import { averageTime, GROUPS, type Stats } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { formatNumber, formatPercent, formatTimeIfAny } from '@/lib/text/format';
  import { groupName } from '@/lib/text/stats';

  const { groups }: Pick<Stats, 'groups'> = $props();
  const rows = $derived(GROUPS.filter((group) => groups[group].played > 0));
</script>

<table>
  <thead class="hint-text">
    <tr>
      <th scope="col">{t('stats.difficulty')}</th>
      <th scope="col">{t('stats.played')}</th>
      <th scope="col">{t('stats.won')}</th>
      <th scope="col">{t('stats.win-rate')}</th>
      <th scope="col">{t('stats.average-time')}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as group (group)}
      {const { played, won } = $derived(groups[group])}
      <tr>
        <th scope="row">{groupName(group)}</th>
        <td>{formatNumber(played)}</td>
        <td>{formatNumber(won)}</td>
        <td>{formatPercent(won / played)}</td>
        <td>{formatTimeIfAny(group === 'earlier' ? undefined : averageTime(groups[group]))}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.25rem 0 0.25rem 0.4rem;
    font-weight: inherit;
    text-align: end;
    vertical-align: bottom;
  }

  th:first-child {
    padding-left: 0;
    text-align: start;
  }

  thead {
    font-size: clamp(0.72rem, 3vw, 0.85rem);
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
