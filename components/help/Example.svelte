<script lang="ts">
  import { Check, X } from 'lucide';
  import Card from '@/components/board/Card.svelte';
  import Icon from '@/components/controls/Icon.svelte';
  import { t } from '@/lib/text/catalogue';
  import type { Example } from '@/lib/text/help';

  const { card, onto, legal, caption }: Example = $props();
</script>

<figure class={{ legal }}>
  <div role="img" aria-label={t('help.example', { card, onto, legal })}>
    <Card card={onto} /><Card {card} />
  </div>
  <figcaption><Icon icon={legal ? Check : X} />{t(caption)}</figcaption>
</figure>

<style>
  figure {
    --card: 3.6rem;
    display: grid;
    justify-items: center;
    gap: 0.3rem;
    min-width: 9rem;
    margin: 0;
    padding: 0.7rem 0.5rem 0.5rem;
    border-radius: 0.7rem;
    background: var(--wash);
  }

  div {
    position: relative;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    margin: 0 1.1rem 1.2rem 0;
  }

  div > :global(:last-child) {
    translate: 1.1rem 1.15rem;
  }

  figcaption {
    display: flex;
    align-items: center;
    gap: 0.2em;
    color: var(--danger);
    font-size: 0.9rem;
  }

  .legal figcaption {
    color: var(--ink);
  }
</style>
