import { untrack } from 'svelte';
import { localDate } from '@/lib/deals/calendar';
import { isFinished, type Game } from '@/lib/game/game';
import { requestSync } from '@/lib/platform/sync-requests';
import { closeStore } from '@/lib/progress/store/open-store';
import type { Store } from '@/lib/progress/store/store';
import { dealAddress, dealOfResult, parseDealAddress } from '@/lib/rules/deal-address';
import { WASTE } from '@/lib/rules/position';
import { isVariantId } from '@/lib/rules/variants';
import { SolverClient } from '@/lib/solver/worker/client';
import { holdsProgress } from '@/lib/sync/progress-text';
import type { Stop } from '@/lib/sync/webdav/connection';
import { Advisor } from '@/lib/table/advice/advisor.svelte';
import { Guide } from '@/lib/table/guide.svelte';
import { Hand } from '@/lib/table/hand.svelte';
import { Table } from '@/lib/table/table.svelte';
import { t, wording } from '@/lib/text/catalogue';
import type { Report } from '@/lib/text/imports';
import { narrateGame } from '@/lib/text/narration';
import { describeDealProblem } from '@/lib/text/refusals';
import { ADVICE_MEMORY } from './advice-memory';
import { applyAppearance, keepRoomForShortcuts, rememberAppearance } from './appearance';
import { BoardView } from './board-view.svelte';
import { listenForInput } from './input.svelte';
import { messageToShow, type Message } from './message';
import { listenForPaste, mergePasted } from './paste';
import { PinTip } from './pin-tip.svelte';
import { tabSurroundings } from './surroundings';

/** Those that have an address. */
const DIALOGS = [
  'deals',
  'daily',
  'stats',
  'history',
  'help',
  'keys',
  'settings',
  'sync',
  'shortcuts',
] as const;
export type DialogName = (typeof DIALOGS)[number] | 'waste' | 'review';

/** The game under review. One from the history has the time at which it ended. */
export interface Reviewed {
  game: Game;
  at?: number;
}

/** One new tab: joins the table to its board, its input, its address and the tab's comings and goings. */
export class Tab {
  readonly table: Table;
  readonly advisor: Advisor;
  readonly hand: Hand;
  readonly guide: Guide;
  readonly pinTip: PinTip;
  readonly view: BoardView;
  readonly message: Message | undefined;
  dialog = $state<DialogName>();
  reviewed = $state.raw<Reviewed>();
  covered = $state(false);
  /** The id of the toolbar's menu that is open. */
  openMenu = $state<string>();
  dismissedStop = $state<Stop>();
  /** No timer waits for midnight: the date is read again at each move, and when the player comes back. */
  today = $state(localDate(new Date()));
  /** What came of the last paste. */
  pasted = $state.raw<Report>();
  readonly #store: Store;

  /** Must be made where effects can live. */
  constructor(store: Store, board: HTMLElement) {
    this.#store = store;
    $effect(() => void (board.ariaLabel = t('table.name')));
    const table = (this.table = new Table(store, tabSurroundings()));
    this.covered = store.settings.covered;
    this.#followAddress();
    this.advisor = new Advisor(table, new SolverClient(), ADVICE_MEMORY);
    this.hand = new Hand(table, this.advisor);
    this.guide = new Guide(table);
    this.pinTip = new PinTip(table);
    const { advisor, guide, pinTip } = this;
    this.message = $derived(
      messageToShow({
        table,
        advisor,
        guide,
        pasted: this.dialog ? undefined : this.pasted,
        dismissedStop: this.dismissedStop,
        tellsOfPin: pinTip.isShown,
      }),
    );
    const hasShortcuts = $derived(table.store.shortcuts.shown.length > 0);
    $effect(() => keepRoomForShortcuts(hasShortcuts));
    this.view = new BoardView(board, {
      table,
      advisor: this.advisor,
      hand: this.hand,
      lesson: () => (this.message?.kind === 'lesson' ? this.message.lesson : undefined),
      isCovered: () => this.covered,
    });

    const ended = new AbortController();
    const { signal } = ended;
    const takesKeys = (): boolean => !this.dialog && !this.covered && !this.openMenu;
    listenForInput(
      {
        table,
        hand: this.hand,
        view: this.view,
        takesKeys,
        takesMoves: () => takesKeys() && !advisor.advice.demo,
        open: (dialog) => this.open(dialog),
      },
      signal,
    );
    addEventListener('hashchange', () => void this.#onAddress(), { signal });
    addEventListener('blur', () => table.timekeeper.stop(), { signal });
    addEventListener('pagehide', () => this.#close(), { signal });
    document.addEventListener('visibilitychange', () => (document.hidden ? this.#leave() : this.#return()), {
      signal,
    });
    listenForPaste((text) => void this.paste(text), signal);
    $effect(() => {
      void table.position;
      this.today = localDate(new Date());
    });
    // The answer to a paste goes with the dialog that showed it.
    const hasDialog = $derived(this.dialog !== undefined);
    $effect(() => {
      void hasDialog;
      this.pasted = undefined;
    });
    // A note would stay in the language that has been left.
    $effect(() => {
      void wording();
      return () => table.announcer.clear();
    });
    $effect(() => () => ended.abort());
    $effect(() => {
      void this.today;
      applyAppearance(table.settings);
      rememberAppearance(table.settings);
    });
    $effect(() => {
      document.title = t(this.covered ? 'cover.title' : 'product.name');
      if (!this.covered)
        untrack(() => table.announcer.current ?? table.announcer.announce(narrateGame(table.game)));
    });
  }

  open(dialog: DialogName): void {
    if (dialog === 'waste' && !(WASTE in this.table.position)) return;
    // Looking through the waste is part of play.
    if (dialog !== 'waste') this.table.timekeeper.stop();
    this.advisor.dismiss();
    this.dialog = dialog;
  }

  /** Opens the review of the game on the table. If that can still be played on, its better moves are help. */
  review(): void {
    if (!isFinished(this.table.game)) this.table.markAssisted();
    this.reviewed = { game: this.table.game };
    this.open('review');
  }

  /** Opens the deal of a pasted result, or merges pasted progress. Any other dialog would hide the answer, so the one for sync takes its place. */
  async paste(text: string): Promise<void> {
    this.table.timekeeper.stop();
    this.table.announcer.clear();
    this.pasted = undefined;
    const deal = holdsProgress(text) ? undefined : dealOfResult(text);
    if (deal) {
      // Someone who pastes the result that they have just copied keeps their win on show.
      if (deal !== dealAddress(this.table.game)) this.#go(deal);
      return;
    }
    this.covered = false;
    if (this.dialog) this.dialog = 'sync';
    this.pasted = await mergePasted(this.#store.ports, text);
  }

  #return(): void {
    this.today = localDate(new Date());
    this.advisor.check();
    this.table.announcer.expireSoon();
  }

  #leave(): void {
    this.table.timekeeper.stop();
    this.advisor.advice.demo?.pause();
    void requestSync();
  }

  #close(): void {
    this.table.timekeeper.stop();
    closeStore(this.#store);
  }

  /** This is how the popup reaches a tab, which may have been out of sight for long. */
  async #onAddress(): Promise<void> {
    await this.#store.catchUp();
    this.advisor.dismiss();
    this.#followAddress();
  }

  #followAddress(): void {
    const hash = location.hash.slice(1);
    if (!location.href.includes('#')) return;
    history.replaceState('addressed', '', location.pathname);
    if (hash) this.#go(hash);
  }

  /** An address is `table`, a dialog's name, a game, a game's `daily`, or a deal. */
  #go(address: string): void {
    const { table } = this;
    const [game, which] = address.split('/');
    this.covered = false;
    this.dialog = DIALOGS.find((name) => name === address);
    if (this.dialog || address === 'table') return;
    if (isVariantId(address)) return table.dealer.carryOn(address);
    if (isVariantId(game) && which === 'daily') return table.dealer.playDaily(game, localDate(new Date()));
    const parsed = parseDealAddress(address, table.variant.id);
    if ('problem' in parsed) table.announcer.say(describeDealProblem(parsed.problem), { lasting: true });
    else table.dealer.openDeal(parsed);
  }
}

/** A tab lasts as long as its page, so its effects belong to no component. */
export function startTab(store: Store, board: HTMLElement): Tab {
  let tab!: Tab;
  $effect.root(() => void (tab = new Tab(store, board)));
  return tab;
}
