<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Rect } from '@/lib/board/geometry';
  import type { Store } from '@/lib/progress/store/store';
  import type { SetAsideGame } from '@/lib/progress/store/view';
  import { stopIn, type Stop } from '@/lib/sync/webdav/connection';
  import type { Announcer } from '@/lib/table/announcer.svelte';
  import { t } from '@/lib/text/catalogue';
  import { describeDisplaced, describeFailure, describeNotice, describeStop } from '@/lib/text/notices';
  import Note from './Note.svelte';

  interface Props {
    store: Store;
    announcer: Announcer;
    /** Bare felt to keep to, if the table has any. */
    corner?: Rect;
    onresume: (aside: SetAsideGame) => void;
    onsync: () => void;
    children: Snippet;
  }

  const { store, announcer, corner, onresume, onsync, children }: Props = $props();
  const note = $derived(announcer.current);
  const notice = $derived(store.notices.at(0));
  const displaced = $derived(store.displaced.at(0));
  const stop = $derived(stopIn(store));
  let dismissedStop = $state<Stop>();
  const failure = $derived(store.saveFailure);
</script>

<aside
  aria-label={t('note.region')}
  class={corner && (corner.y < corner.height ? 'top corner' : 'corner')}
  style:width={corner && `calc(${corner.width}px - 1.3rem)`}
>
  {#if failure}<Note text={describeFailure(failure)} urgent />{/if}
  {#if displaced}
    <Note
      text={describeDisplaced(displaced, store.gameAt(displaced.slot))}
      urgent
      ondismiss={() => store.dismissDisplaced(displaced.key)}
    >
      <button class="button" onclick={() => onresume(displaced)}>{t('deals.resume')}</button>
    </Note>
  {:else if notice}
    <Note text={describeNotice(notice)} urgent ondismiss={() => store.dismissNotice(notice)} />
  {/if}
  {#if stop && stop !== dismissedStop}
    <Note text={describeStop(stop)} urgent ondismiss={() => (dismissedStop = stop)}>
      <button class="button" onclick={onsync}>{t('notice.stopped.fix')}</button>
    </Note>
  {/if}
  {#if note}<Note text={note.text} ondismiss={note.lasting ? () => announcer.clear() : undefined} />{/if}
  {@render children()}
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
</style>
