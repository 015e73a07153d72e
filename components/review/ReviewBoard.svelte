<script lang="ts">
  import Board from '@/components/board/Board.svelte';
  import { arrowFor } from '@/lib/board/arrow';
  import { layOut, type Preferences } from '@/lib/board/layout';
  import { sceneOf } from '@/lib/board/scene';
  import type { Move, Position } from '@/lib/rules/position';
  import type { Variant } from '@/lib/rules/variant';
  import { t } from '@/lib/text/catalogue';

  interface Props {
    variant: Variant;
    position: Position;
    preferences: Preferences;
    played?: Move;
    better?: Move;
  }

  const { variant, position, preferences, played, better }: Props = $props();
  let width = $state(0);
  let height = $state(0);
  const layout = $derived(layOut(variant, { width, height }, preferences));
  const scene = $derived(sceneOf(variant, position, layout));
  const arrows = $derived([
    ...(played ? [arrowFor(scene, played, 'played')] : []),
    ...(better ? [arrowFor(scene, better)] : []),
  ]);
</script>

<div class="felt valley" aria-hidden="true">
  <div class="cards" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width * height > 0}<Board {scene} {arrows} />{/if}
  </div>
  <p>
    {#each arrows as { kind } (kind)}
      <span>
        <svg viewBox="0 0 24 12" data-arrow={kind}><path d="M1 4h13V1l9 5-9 5V8H1z" /></svg>{t(
          kind === 'played' ? 'review.arrow.played' : 'review.arrow.advised',
        )}
      </span>
    {/each}
  </p>
</div>

<style>
  .felt {
    position: relative;
    display: grid;
    grid-template-rows: minmax(0, 1fr) 1.4rem;
    border-radius: 0.7rem;
    background: var(--felt);
    container-type: size;
    overflow: hidden;
    isolation: isolate;
  }

  .cards {
    position: relative;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1.2em;
    background: var(--shade);
    color: var(--on-shade);
    font-size: 0.8rem;
  }

  svg {
    width: 1.7em;
    margin-right: 0.4em;
    vertical-align: -0.05em;
  }
</style>
