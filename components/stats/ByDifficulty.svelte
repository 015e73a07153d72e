<script lang="ts">
  import { GROUPS } from '@/lib/progress/records/ledger';
  import { averageTime, type Stats } from '@/lib/progress/stats/stats';
  import { t } from '@/lib/text/catalogue';
  import { formatNumber, formatPercent, formatTimeIfAny } from '@/lib/text/format';
  import { groupName } from '@/lib/text/stats';

  const { groups, earlier }: Pick<Stats, 'groups' | 'earlier'> = $props();
  const rows = $derived(
    [
      ...GROUPS.map((group) => ({
        name: groupName(group),
        ...groups[group],
        time: averageTime(groups[group]),
      })),
      { name: t('stats.earlier'), ...earlier, time: undefined },
    ].filter(({ played }) => played > 0),
  );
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
    {#each rows as { name, played, won, time } (name)}
      <tr>
        <th scope="row">{name}</th>
        <td>{formatNumber(played)}</td>
        <td>{formatNumber(won)}</td>
        <td>{formatPercent(won / played)}</td>
        <td>{formatTimeIfAny(time)}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if earlier.played > 0}<p class="hint-text">{t('stats.earlier.about')}</p>{/if}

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
