<!-- The level, and how far it is to the next. -->
<script lang="ts">
  import { levelToDeal } from '@/lib/modes';
  import { levelChoiceOf, type Store } from '@/lib/progress';
  import { LEVELS } from '@/lib/rules/quick';
  import type { MainId } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';

  const { store, variant }: { store: Store; variant: MainId } = $props();
  const level = $derived(levelToDeal(store, variant));
  const { rung, of } = $derived(store.quickHands(variant).climbed);
  const next = $derived(store.settings[levelChoiceOf(variant)] === 'auto' ? LEVELS.at(level) : undefined);
</script>

<div class="hint-text">
  {t('quick.level.own', { level })}
  {#if next}
    {const toClimb = $derived(t('quick.to-climb', { count: of - rung, level: next }))}
    <span role="img" aria-label={toClimb} title={toClimb}>
      {#each { length: of }, n (n)}<i class={{ climbed: n < rung }}></i>{/each}
    </span>
    {next}
  {/if}
</div>

<style>
  div,
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    width: 100%;
    white-space: nowrap;
  }

  div {
    margin-bottom: 0.3rem;
  }

  span {
    gap: 2px;
  }

  i {
    flex: 1;
    border-block: 0.2rem solid var(--line);
    border-radius: 0.2rem;
  }

  .climbed {
    border-color: var(--accent);
  }

  @media (forced-colors: active) {
    .climbed {
      border-color: Highlight;
    }
  }
</style>
