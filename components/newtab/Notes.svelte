<script lang="ts">
  import { spareCorner } from '@/lib/board/layout';
  import { canUndo } from '@/lib/game/game';
  import { LOST, NO_MOVES } from '@/lib/table/advice/advisor.svelte';
  import type { Page } from '@/lib/newtab/tab.svelte';
  import Note from './Note.svelte';

  const { page }: { page: Page } = $props();
  const { table, advisor, hand } = $derived(page);
  const { hint, demo, thinking, verdict, noWayBack, isHushed } = $derived(advisor.advice);
  const message = $derived(table.messages.current);
  const notice = $derived(table.store.notices.at(0));
  const failure = $derived(table.store.saveFailure);
  const corner = $derived(spareCorner(page.stage.scene.layout));
  const canGoBack = $derived(canUndo(table.game));
</script>

<aside
  aria-label="Messages"
  class={corner && (corner.y < corner.height ? 'top corner' : 'corner')}
  style:width={corner && `calc(${corner.width}px - 1.3rem)`}
>
  {#if failure}<Note text={failure} urgent />{/if}
  {#if notice}<Note text={notice.text} urgent ondismiss={() => table.store.dismissNotice(notice.id)} />{/if}
  {#if message}
    <Note text={message.text} ondismiss={message.lasting ? () => table.messages.clear() : undefined} />
  {/if}

  {#if thinking}
    <div class="late">
      <Note text="Looking for a win…">
        <button class="button" onclick={() => advisor.dismiss()}>Cancel</button>
      </Note>
    </div>
  {:else if demo}
    <Note text="Showing a win: move {demo.played} of {demo.moves.length}. Your game is untouched.">
      {#if !demo.isOver}
        <button class="button" onclick={() => (demo.playing ? demo.pause() : demo.play())}>
          {demo.playing ? 'Pause' : 'Play'}
        </button>
        <button class="button" onclick={() => demo.step()}>Step</button>
      {/if}
      <button class="button primary" onclick={() => advisor.dismiss()}>Stop</button>
    </Note>
  {:else if hint}
    <Note text={hint.text}><button class="button" onclick={() => hand.play(hint.move)}>Play it</button></Note>
  {:else if verdict === 'lost' && !isHushed}
    <Note
      text="{advisor.isStuck ? NO_MOVES : LOST}{noWayBack ? ' No earlier position was found winnable.' : ''}"
      ondismiss={() => advisor.hushLoss()}
    >
      {#if canGoBack && !noWayBack}
        <button class="button primary" onclick={() => advisor.takeMeBack()}>Take me back</button>
      {/if}
      {#if canGoBack}
        <button class="button" onclick={() => hand.run('undo')}>Undo move</button>
        <button class="button" onclick={() => hand.run('restart')}>Restart deal</button>
      {/if}
      <button class="button" onclick={() => hand.run('newDeal')}>Try a new deal</button>
    </Note>
  {/if}
</aside>

<style>
  aside {
    position: fixed;
    z-index: 2;
    inset: auto 0.5rem 0.5rem;
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    container-type: inline-size;
    pointer-events: none;
  }

  .corner {
    right: auto;
    bottom: calc(var(--footer) + 1rem);
  }

  .top {
    top: calc(var(--toolbar) + 1rem);
    bottom: auto;
  }

  /* The corner is the base rank's place, so that moves up out of a note's way. */
  :global(body:has(.corner:not(.top) > *) [data-base]) {
    :global(.ground) {
      transform-origin: top;
      scale: 0.5;
    }

    :global(.label) {
      top: 41%;
    }
  }

  /* Most answers come sooner than this, and then nothing flickers. */
  .late {
    animation: appear 0.15s 0.25s backwards;
  }
</style>
