import { flushSync } from 'svelte';
import { onTestFinished } from 'vitest';
import { Announcer } from '@/lib/page/announcer.svelte';
import { Advisor } from '@/lib/table/advisor.svelte';
import { Dealer } from '@/lib/table/dealer.svelte';
import { Hand } from '@/lib/table/hand.svelte';
import { Table } from '@/lib/table/table.svelte';
import { words } from '@/tests/cases';
import { Profile, settled } from '@/tests/progress/support';
import { solverWithoutWorker } from '@/tests/solver/support';

/** A browser profile whose tabs share a clock that moves only when told, a channel and a cache of lines. */
export class Browser extends Profile {
  #tasks = new Set<{ at: number; task: () => void }>();
  #listeners = new Set<() => void>();
  #lines = new Map();

  /** Lets time pass, running each timer as it falls due. */
  async pass(ms: number) {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.#tasks].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      this.time = next?.at ?? end;
      if (!next) return rest();
      this.#tasks.delete(next);
      next.task();
    }
  }

  get timers() {
    return this.#tasks.size;
  }

  /** A table with its advisor and hand. */
  async openTab({ positions = 300_000 } = {}) {
    const state = { hidden: false, searches: 0 };
    let own: () => void;
    const table = new Table(await this.open(), {
      now: this.now,
      after: (ms, task) => {
        const timer = { at: this.time + ms, task };
        this.#tasks.add(timer);
        return () => this.#tasks.delete(timer);
      },
      isHidden: () => state.hidden,
      channel: {
        post: () => this.#listeners.forEach((listener) => listener !== own && listener()),
        listen: (listener) => this.#listeners.add((own = listener)),
      },
    });
    const solver = solverWithoutWorker(positions, () => state.searches++);
    const lines = {
      read: (variant) => this.#lines.get(variant),
      write: (variant, line) => this.#lines.set(variant, line),
    };
    const [announcer, dealer] = [new Announcer(table), new Dealer(table)];
    let advisor: Advisor, hand: Hand;
    onTestFinished(
      $effect.root(() => {
        advisor = new Advisor(table, solver, lines);
        hand = new Hand(table, dealer, advisor);
      }),
    );
    await rest();

    async function play(moves = '') {
      for (const move of words(moves)) {
        hand.play(move);
        flushSync();
      }
      await rest();
    }
    return {
      table,
      announcer,
      dealer,
      advisor,
      hand,
      state,
      solver,
      lines,
      play,
      note: () => announcer.current?.text,
    };
  }
}

/** Lets saves, answers and effects run out. */
export async function rest() {
  flushSync();
  await settled();
  flushSync();
}

/** A tab on a deal, with no automatic moves, after a line of it. */
export async function tabAfter({ game, deal, moves = '' }, browser = new Browser(), options = {}) {
  const tab = await browser.openTab(options);
  await tab.table.store.set('autoMove', 'off');
  await tab.table.store.set('autoFinish', false);
  tab.dealer.openDeal({ variant: game, deal });
  await tab.play(moves);
  return { ...tab, browser };
}
