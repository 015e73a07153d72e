import { localDate } from '@/lib/deals/calendar';
import { isFinished, type Game } from '@/lib/game/game';
import { loadDeals } from '@/lib/modes';
import { requestSync } from '@/lib/platform/sync-requests';
import { quickSlot, type Store } from '@/lib/progress';
import { dealAddress } from '@/lib/rules/deal-address';
import { WASTE } from '@/lib/rules/position';
import { SolverClient } from '@/lib/solver/worker/client';
import type { Stop } from '@/lib/sync/stop';
import { Advisor } from '@/lib/table/advisor.svelte';
import { Dealer } from '@/lib/table/dealer.svelte';
import { Hand } from '@/lib/table/hand.svelte';
import { Table } from '@/lib/table/table.svelte';
import { t, wording } from '@/lib/text/catalogue';
import { describeDealProblem } from '@/lib/text/refusals';
import { routeOf, type DialogName } from './address';
import { ADVICE_MEMORY } from './advice-memory';
import { Announcer } from './announcer.svelte';
import { keepRoomForShortcuts } from './appearance';
import { BoardView } from './board-view.svelte';
import { Importer } from './importer.svelte';
import { Introduction } from './introduction.svelte';
import { listenForInput } from './input.svelte';
import { onLoadFailure } from './lazy';
import { messageToShow, type Message } from './message';
import { closeStore } from './open-store';
import { listenForPaste, type Pasted } from './paste';
import { PinTip } from './pin-tip.svelte';
import { SafeTip } from './safe-tip.svelte';
import { tabSurroundings } from './surroundings';

/** The game under review. One from the history has the time at which it ended. */
export interface Reviewed {
  id: number;
  game: Game;
  at?: number;
}

/** One new tab: joins the table to its board, its input, its address and the tab's comings and goings. */
export class Tab {
  readonly table: Table;
  readonly announcer: Announcer;
  readonly dealer: Dealer;
  readonly importer: Importer;
  readonly advisor: Advisor;
  readonly hand: Hand;
  readonly introduction: Introduction;
  readonly pinTip: PinTip;
  readonly safeTip: SafeTip;
  readonly view: BoardView;
  readonly message: Message | undefined;
  dialog = $state<DialogName>();
  reviewed = $state.raw<Reviewed>();
  covered = $state(false);
  hasFailedToLoad = $state(false);
  /** The id of the toolbar's menu that is open. */
  openMenu = $state<string>();
  dismissedStop = $state.raw<Stop>();
  /** A pairing code that was pasted on the page, until the Sync screen takes it. */
  pastedCode = $state<string>();
  /** No timer waits for midnight: the date is read again at each move, and when the player comes back. */
  today = $state(localDate(new Date()));
  readonly #store: Store;

  /** Must be made where effects can live. */
  constructor(store: Store, board: HTMLElement) {
    this.#store = store;
    $effect(() => void (board.ariaLabel = t('table.name')));
    const table = (this.table = new Table(store, tabSurroundings()));
    const announcer = (this.announcer = new Announcer(table));
    this.dealer = new Dealer(table);
    this.importer = new Importer(store, this.dealer);
    this.covered = store.settings.covered;
    this.#followAddress();
    this.advisor = new Advisor(table, new SolverClient(), ADVICE_MEMORY);
    this.hand = new Hand(table, this.dealer, this.advisor);
    this.introduction = new Introduction(table);
    this.pinTip = new PinTip(table);
    this.safeTip = new SafeTip(table, () => this.message?.kind === 'safe' && !this.covered);
    const { advisor, introduction, pinTip, safeTip } = this;
    this.message = $derived(
      messageToShow({
        store: table.store,
        note: announcer.current,
        advisor,
        isShortHand: table.game.start !== undefined,
        teaching: introduction.teaching,
        pasted: this.dialog ? undefined : this.importer.answer,
        dismissedStop: this.dismissedStop,
        tellsOfPin: pinTip.isShown,
        hasFailedToLoad: this.hasFailedToLoad,
        leftBySafe: safeTip.untold,
      }),
    );
    const hasShortcuts = $derived(table.store.shortcuts.shown.length > 0);
    $effect(() => keepRoomForShortcuts(hasShortcuts));
    this.view = new BoardView(board, {
      table,
      advisor: this.advisor,
      hand: this.hand,
      showsGoal: () => this.message?.kind === 'goal',
      isCovered: () => this.covered,
      leftBySafe: () => safeTip.left,
    });

    const ended = new AbortController();
    const { signal } = ended;
    const takesKeys = (): boolean => !this.dialog && !this.covered && !this.openMenu;
    listenForInput(
      {
        table,
        hand: this.hand,
        announcer,
        view: this.view,
        takesKeys,
        takesMoves: () => takesKeys() && !advisor.demo,
        open: (dialog) => this.open(dialog),
      },
      signal,
    );
    addEventListener('hashchange', () => void this.#onAddress(), { signal });
    addEventListener('blur', () => table.pause(), { signal });
    addEventListener('pagehide', () => this.#close(), { signal });
    document.addEventListener('visibilitychange', () => (document.hidden ? this.#leave() : this.#return()), {
      signal,
    });
    onLoadFailure(() => this.#failToLoad());
    table.subscribe(({ type }) => type === 'unloaded' && this.#failToLoad());
    listenForPaste((pasted) => void this.paste(pasted), signal);
    $effect(() => {
      void table.position;
      this.today = localDate(new Date());
    });
    // The answer to a paste goes with the dialog that showed it.
    const hasDialog = $derived(this.dialog !== undefined);
    $effect(() => {
      void hasDialog;
      this.importer.answer = undefined;
    });
    // A note would stay in the language that has been left.
    $effect(() => {
      void wording();
      return () => announcer.clear();
    });
    $effect(() => () => ended.abort());
  }

  open(dialog: DialogName): void {
    if (dialog === 'waste' && !(WASTE in this.table.position)) return;
    // Looking through the waste is part of play.
    if (dialog !== 'waste') this.table.pause();
    this.advisor.dismiss();
    this.dialog = dialog;
  }

  /** Opens the review of a game, by default the one on the table. If that can still be played on, its better moves are help. */
  review(reviewed: Reviewed = { id: this.#store.idAt(this.table.slot)!, game: this.table.game }): void {
    if (!isFinished(reviewed.game)) void this.#store.noteHelp(reviewed.game);
    this.reviewed = reviewed;
    this.open('review');
  }

  /** Any other dialog would hide the answer to pasted progress, so the one for sync takes its place. */
  async paste(pasted: Pasted): Promise<void> {
    if (pasted.kind === 'other' && (this.covered || (this.dialog && this.dialog !== 'sync'))) return;
    this.table.pause();
    this.announcer.clear();
    this.importer.answer = undefined;
    if (pasted.kind === 'result') {
      // Someone who pastes the result that they have just copied keeps their win on show.
      if (pasted.deal !== dealAddress(this.table.game)) this.#go(pasted.deal);
      return;
    }
    this.covered = false;
    if (this.dialog || pasted.kind === 'code') this.open('sync');
    if (pasted.kind === 'code') this.pastedCode = pasted.text;
    else await this.importer.paste(pasted.text);
  }

  #failToLoad(): void {
    [this.hasFailedToLoad, this.dialog, this.covered] = [true, undefined, false];
  }

  #return(): void {
    this.today = localDate(new Date());
    this.view.isBack = true;
    this.advisor.check();
    this.announcer.expireSoon();
  }

  #leave(): void {
    this.table.pause();
    this.advisor.demo?.pause();
    void requestSync();
  }

  #close(): void {
    this.table.pause();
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

  #go(address: string): void {
    const route = routeOf(address, this.table.variant.id);
    this.covered = false;
    this.dialog = route.to === 'dialog' ? route.dialog : undefined;
    if (route.to === 'game') this.dealer.carryOn(route.variant);
    if (route.to === 'daily') this.dealer.playDaily(route.variant, localDate(new Date()));
    if (route.to === 'lessons') this.dealer.teach(route.variant);
    if (route.to === 'deal') this.dealer.openDeal(route.deal);
    if (route.to === 'nowhere') this.announcer.say(describeDealProblem(route.problem), { lasting: true });
  }
}

/** Fetches any list of deals that the table needs for its first game, so that no other game shows first. */
export async function loadFirstDeals(store: Store): Promise<void> {
  const route = routeOf(location.hash.slice(1), store.openingSlot.variant);
  const asked = route.to === 'deal' && 'hand' in route.deal ? route.deal : undefined;
  const slot = asked ? quickSlot(asked.variant) : store.openingSlot;
  if (asked?.hand || !store.gameAt(slot)) await loadDeals(slot)?.catch(() => undefined);
}

/** A tab lasts as long as its page, so its effects belong to no component. */
export function startTab(store: Store, board: HTMLElement): Tab {
  let tab!: Tab;
  $effect.root(() => void (tab = new Tab(store, board)));
  return tab;
}
