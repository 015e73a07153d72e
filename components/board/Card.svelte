<script lang="ts">
  import type { Point } from '@/lib/board/geometry';
  import { rankOf, suitOf, type Card } from '@/lib/rules/cards';
  import type { Pile } from '@/lib/rules/position';
  import { courtNumber } from './courts';
  import { pipsOf, SUIT_PATHS } from './faces';
  import { STRIP } from './strip';

  interface Props {
    card: Card;
    pile?: Pile;
    /** From the corner of its place. */
    x?: number;
    y?: number;
    /** How far it has been dragged. */
    drag?: Point;
    /** Of its place's size. */
    scale?: number;
    covered?: boolean;
    hidden?: boolean;
    wanted?: boolean;
    isLeft?: boolean;
    isLast?: boolean;
    /** Its face is needed although it is covered. */
    isWhole?: boolean;
    /** Of the table. A card that is made once this holds arrives in flight, and needs its face. */
    isComplete?: boolean;
    /** What a screen reader calls it. */
    name?: string;
    /** For the first frame, which leaves out whatever lies under another card. */
    sketched?: boolean;
  }

  const {
    card,
    pile,
    x = 0,
    y = 0,
    scale = 1,
    drag,
    covered,
    hidden,
    name,
    sketched,
    ...marks
  }: Props = $props();
  const rank = $derived(rankOf(card));
  const suit = $derived(SUIT_PATHS[suitOf(card)]);
  // svelte-ignore state_referenced_locally (it matters only as the card is made)
  const past = { hasLainOpen: marks.isComplete ?? false };
  /** A card in a fan gets the rest of its face when it first comes to light, and then keeps it. */
  const isWhole = $derived(
    (past.hasLainOpen ||= !covered || marks.isWhole === true || (hidden === true && !sketched)),
  );
  const court = $derived(courtNumber(card));
</script>

<div
  class={['card', { dragged: drag }]}
  data-card={card}
  data-in={pile}
  data-suit={suitOf(card)}
  data-covered={covered ? '' : undefined}
  data-hidden={hidden ? '' : undefined}
  data-wanted={marks.wanted ? '' : undefined}
  data-left={marks.isLeft ? '' : undefined}
  data-last={marks.isLast ? '' : undefined}
  role={name && 'img'}
  aria-label={name}
  aria-hidden={hidden || undefined}
  style:left="{x}px"
  style:top="{y}px"
  style:--scale={scale === 1 ? undefined : scale}
  style:transform={drag && `translate(${drag.x}px, ${drag.y}px)`}
>
  <!-- A face is 100 by 140. -->
  <svg viewBox="0 0 100 140" aria-hidden="true">
    <!-- A browser that forces pages to be dark darkens backgrounds, but not shapes. -->
    {#if !sketched}<rect class="paper" width="100" height="140" rx="6.5" />{/if}
    {#if isWhole && !sketched && court >= 0 && marks.isComplete !== false}
      <svg
        class="court"
        x="13"
        y="5"
        width="77"
        height="130"
        viewBox="{court * STRIP.pitch} 0 {STRIP.width} {STRIP.height}"
        preserveAspectRatio="none"
      >
        <image href={STRIP.file} width={11 * STRIP.pitch + STRIP.width} height={STRIP.height} />
      </svg>
    {/if}
    {#if isWhole || !hidden}<path class="rank" data-rank={rank} /><path class="suit" d={suit} />{/if}
    {#if isWhole}
      {const { halves, scale: size } = $derived(pipsOf(card))}
      <g class="body">
        <path data-rank={rank} transform="matrix(-.062 0 0 -.062 89.5 134)" />
        <path d={suit} transform="matrix(-.46 0 0 -.46 89.5 113)" />
        {#if rank === 'A'}<path d={suit} transform="matrix(2.5 0 0 2.5 51 72)" />{/if}
        {#each halves as half, n (n)}<path
            d={half}
            transform="translate(51.5 70)scale({n ? -size : size})"
          />{/each}
      </g>
    {/if}
  </svg>
</div>
