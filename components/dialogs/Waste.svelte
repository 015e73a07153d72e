<script lang="ts">
  import CardFace from '@/components/board/Card.svelte';
  import type { Card } from '@/lib/rules/cards';
  import { t } from '@/lib/text/catalogue';
  import { cardName } from '@/lib/text/names';

  /** Bottom first. */
  const { cards }: { cards: readonly Card[] } = $props();
</script>

<p class="hint-text">{t('waste.about', { count: cards.length })}</p>
<ol>
  {#each cards as card (card)}<li><CardFace {card} name={cardName(card)} /></li>{/each}
</ol>

<style>
  ol {
    --card: clamp(3.4rem, 17vw, 6rem);
    display: grid;
    grid-template-columns: repeat(auto-fill, var(--card));
    justify-content: space-between;
    gap: 0.5rem 0.4rem;
    margin: 0.8rem 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    height: calc(var(--card) * 1.4);
  }
</style>
