<script lang="ts">
  import { boundsOf } from '@/lib/board/geometry';
  import type { Marks } from '@/lib/board/marks';
  import type { PileScene } from '@/lib/board/scene';
  import { FOUNDATION } from '@/lib/rules/position';
  import Card from './Card.svelte';
  import CardBack from './CardBack.svelte';
  import { SUIT_PATHS } from './faces';

  interface Props {
    scene: PileScene;
    marks?: Marks;
    isSpread: boolean;
    sketched: boolean;
  }

  const { scene, marks, isSpread, sketched }: Props = $props();
  const { key, pile, rect, cards, faceDown, needs } = $derived(scene);
  const held = $derived(marks?.held?.pile === pile ? marks.held.count : 0);
  const drag = $derived(marks?.drag?.pile === pile ? marks.drag : undefined);
  /** The cards from here up are in the hand, so the one before lies open. */
  const lifted = $derived(cards.length - (drag?.count ?? 0));
  const isTarget = $derived(marks?.targets.includes(key) ?? false);
  const isLeft = $derived(marks?.leftBySafe.includes(pile));
  const pointer = $derived(marks?.pointers[key]);
  const describe = $derived(marks?.describe);
  const words = $derived(describe?.(scene, isTarget));
  const beneath = $derived(marks?.isComplete ? words?.covered() : undefined);
  const handle = $derived(
    cards.length > 0 ? boundsOf(cards.slice(-(held || 1)).map((each) => each.rect)) : rect,
  );
  const squared = $derived(
    Math.max(0, faceDown - 1) + cards.filter((each) => each.hidden && each.rect.width === rect.width).length,
  );
</script>

<div
  class="place"
  data-place={key}
  data-pile={pile}
  data-fan={scene.fan && (scene.fan === 'down' ? 'down' : 'sideways')}
  data-closed={scene.closed ? '' : undefined}
  data-full={pile === FOUNDATION && !needs ? '' : undefined}
  data-held={held > 0 ? '' : undefined}
  data-target={isTarget ? '' : undefined}
  data-spread={isSpread ? '' : undefined}
  data-hint={pointer}
  role={words && 'group'}
  aria-label={words?.title}
  style:left="{rect.x}px"
  style:top="{rect.y}px"
  style:width="{rect.width}px"
  style:height="{rect.height}px"
  style:--fanned-index={scene.index ?? 1}
>
  <div class="ground" aria-hidden="true">
    {#if pile === FOUNDATION}
      <svg viewBox="0 0 100 140" data-suit={needs?.suit}>
        <rect class="plate" x="-5.5" y="-5.5" width="111" height="151" rx="11.5" />
        {#if needs && cards.length === 0}
          <path data-rank={needs.rank} transform="translate(50 {needs.suit ? 34 : 53})scale(.16)" />
          {#if needs.suit}<path d={SUIT_PATHS[needs.suit]} transform="translate(50 93)scale(1.45)" />{/if}
        {/if}
      </svg>
    {/if}
  </div>
  {#if squared > 0}<div class="edges" style:--count={squared}></div>{/if}
  <!-- Two backs are enough: one to drag, and one to be seen beneath it. -->
  {#if faceDown > 1}<CardBack />{/if}
  {#if faceDown > 0}<CardBack drag={drag?.offset} />{/if}
  {#each cards as { card, rect: { x, y, width }, covered, hidden, wanted }, n (card)}
    <Card
      {card}
      {pile}
      {wanted}
      {sketched}
      x={x - rect.x}
      y={y - rect.y}
      drag={n >= lifted ? drag?.offset : undefined}
      scale={width / rect.width}
      covered={covered && n !== lifted - 1}
      isLeft={isLeft && n === cards.length - 1}
      isLast={card === marks?.lastMoved}
      isWhole={marks?.isDealing}
      isComplete={marks?.isComplete}
      {hidden}
      name={words?.cards[n]}
    />
  {/each}
  {#if words}
    <!-- It takes the focus and carries the marks, but never the pointer. -->
    <button
      class="handle"
      data-key={pile.toUpperCase()}
      tabindex={key === (marks?.cursor ?? key) ? 0 : -1}
      aria-label={words.summary}
      aria-describedby={beneath && `${marks?.name}-beneath-${key}`}
      aria-pressed={held > 0 || undefined}
      style:left="{handle.x - rect.x}px"
      style:top="{handle.y - rect.y}px"
      style:width="{handle.width}px"
      style:height="{handle.height}px"
    >
      <!-- Shapes rather than borders, which a browser that forces pages to be dark would darken. -->
      {#if held > 0 || isTarget || pointer === 'from' || pointer === 'to'}
        <svg class="ring" aria-hidden="true"><rect class="casing" /><rect class="stroke" /></svg>
      {/if}
    </button>
    {#if beneath}<span id="{marks?.name}-beneath-{key}" hidden>{beneath}</span>{/if}
    {#if words.label}<div class="label" aria-hidden="true">{words.label}</div>{/if}
  {/if}
</div>
