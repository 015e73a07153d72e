<script lang="ts">
  import { Plus, Spade } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import Streak from '@/components/controls/Streak.svelte';
  import Links from '@/components/shortcuts/Links.svelte';
  import Stopped from '@/components/sync/Stopped.svelte';
  import { dayStreak } from '@/lib/modes';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { mainGameOf } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { playTitle } from '@/lib/text/games';
  import Clock from './Clock.svelte';

  const { tab }: { tab: Tab } = $props();
  const { game } = $derived(tab.table);
  const streak = $derived(dayStreak(tab.table.store, mainGameOf(tab.table.variant.id), tab.today));
</script>

<header class="on-felt">
  <h1 class="unseen">{t('cover.title')}</h1>
  <Clock />
  <Links store={tab.table.store} large onedit={() => tab.open('shortcuts')} />
  <button class="button primary" onclick={() => (tab.covered = false)}>
    <Icon icon={Spade} />{t(game.started ? 'popup.resume' : 'popup.play')} <span>{playTitle(game)}</span>
  </button>
  <Streak days={streak} inWords />
  {#if tab.table.store.shortcuts.shown.length === 0}
    <button class="button quiet add on-felt shaded" onclick={() => tab.open('shortcuts')}>
      <Icon icon={Plus} />{t('cover.add-shortcuts')}
    </button>
  {/if}
</header>
<aside aria-label={t('note.region')}>
  <Stopped store={tab.table.store} onfix={() => tab.open('sync')} />
</aside>

<style>
  header {
    position: fixed;
    z-index: 1;
    inset: 0;
    display: grid;
    place-content: safe center;
    justify-items: center;
    gap: clamp(0.6rem, 3.6vmin, 2.2rem);
    padding: 0.5rem 0.5rem 12vh;
    overflow: auto;
    animation: appear 0.2s;
  }

  aside {
    position: fixed;
    z-index: 1;
    inset: 0.5rem 0.5rem auto;
    display: grid;
    justify-content: center;
  }

  .add {
    position: fixed;
    inset: auto 0.5rem 0.5rem auto;
  }

  .primary {
    flex-wrap: wrap;
    row-gap: 0;
    min-height: 2.8rem;
    padding: 0.3em 1.6em 0.3em 1.35em;
    border-radius: 1.4rem;
    font-size: 1.1rem;
    font-weight: 700;
  }

  span {
    font-weight: 400;
    white-space: normal;
  }
</style>
