import type { Point } from '@/lib/board/geometry';
import type { Drag } from '@/lib/board/marks';
import type { PileScene, Scene } from '@/lib/board/scene';
import { isTight } from '@/lib/board/spread';
import { topOf } from '@/lib/board/taps';
import { dropTarget, pileAt, runAt } from '@/lib/board/targets';
import { FOUNDATION, WASTE, type Pile } from '@/lib/rules/position';
import type { Refusal } from '@/lib/rules/refusal';
import { canPickUp, type Run } from '@/lib/rules/runs';

const LONG_PRESS_MS = 450;
const HOVER_MS = 280;
const DOUBLE_TAP_MS = 350;
/** Two fingers that land closer together in time than this may be pinching. */
const PINCH_MS = 150;
/** Hands wobble: a press that strays less than this many pixels is still a tap. */
const TAP_SLOP = 9;

export interface PointerListener {
  /** The scene that input is measured against, or nothing while the table takes none. */
  scene(): Scene | undefined;
  tap(run: Run, isRepeat: boolean): void;
  toFoundation(pile: Pile): void;
  /** A drag has begun or moved on, or with nothing, has ended. */
  drag(drag?: Drag): void;
  drop(run: Run, to: Pile): void;
  lookThroughWaste?(): void;
  tapElsewhere(): void;
  refuse(refusal: Refusal): void;
  /** The pile under a resting pointer or finger, or nothing once it has moved on. */
  dwell?(pile?: PileScene): void;
}

interface Press {
  pointerId: number;
  pile: PileScene;
  start: Point;
  isRepeat: boolean;
  /** Set once the press can no longer be a tap. */
  spent: boolean;
  isPinch: boolean;
  dragged?: Run;
}

/** Turns mouse, touch and pen into taps and drags. Piles are found by geometry, never by a moving element. */
export class Pointer {
  #root: HTMLElement;
  #listener: PointerListener;
  #press?: Press;
  /** `count` is its place in a run of brisk taps. */
  #lastTap?: { key: string; at: number; count: number };
  #lastDown = -Infinity;
  #hovered?: string;
  #pressedForMenu = false;
  #dwellTimer?: number;

  constructor(root: HTMLElement, listener: PointerListener, signal: AbortSignal) {
    this.#root = root;
    this.#listener = listener;
    const options = { signal };
    root.addEventListener('pointerdown', (event) => this.#down(event), options);
    root.addEventListener('mousedown', (event) => this.#countClicks(event), options);
    root.addEventListener('click', (event) => this.#click(event), options);
    root.addEventListener('touchmove', (event) => this.#keepFromZooming(event), { signal, passive: false });
    root.addEventListener('contextmenu', (event) => this.#contextMenu(event), options);
    root.addEventListener('pointerleave', (event) => event.pointerType !== 'touch' && this.#hover(), options);
    addEventListener('pointermove', (event) => this.#move(event), options);
    addEventListener('pointerup', (event) => this.#up(event), options);
    addEventListener('pointercancel', (event) => this.#isOurs(event) && this.cancel(), options);
    addEventListener('blur', () => this.cancel(), options);
  }

  /** Ends the press, and sends dragged cards back to their pile. */
  cancel(): void {
    const wasDragging = this.#press?.dragged;
    this.#press = undefined;
    clearTimeout(this.#dwellTimer);
    if (wasDragging) this.#listener.drag();
  }

  #isOurs(event: PointerEvent): boolean {
    return event.pointerId === this.#press?.pointerId;
  }

  #follows({ key }: PileScene, { timeStamp }: Event): boolean {
    return this.#lastTap?.key === key && timeStamp - this.#lastTap.at < DOUBLE_TAP_MS;
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = this.#root.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  #pileUnder(event: MouseEvent): PileScene | undefined {
    const scene = this.#listener.scene();
    return scene && pileAt(scene, this.#pointOf(event));
  }

  #dwellAfter(delay: number, pile: PileScene, then?: () => void): void {
    clearTimeout(this.#dwellTimer);
    this.#dwellTimer = window.setTimeout(() => {
      this.#listener.dwell?.(pile);
      then?.();
    }, delay);
  }

  #hover(pile?: PileScene): void {
    if (pile?.key === this.#hovered) return;
    this.#hovered = pile?.key;
    clearTimeout(this.#dwellTimer);
    this.#listener.dwell?.();
    if (pile) this.#dwellAfter(HOVER_MS, pile);
  }

  #down(event: PointerEvent): void {
    const isPinch = !event.isPrimary && event.timeStamp - this.#lastDown < PINCH_MS;
    this.#lastDown = event.timeStamp;
    this.#pressedForMenu = event.button === 2 || (event.ctrlKey && event.pointerType === 'mouse');
    if (this.#pressedForMenu || event.button !== 0) return;
    // Only assistive technology can press a pile's button, and its click is handled as a key.
    if (event.target instanceof HTMLButtonElement) return;
    const pile = this.#pileUnder(event);
    if (this.#press && isPinch) this.#press.isPinch = true;
    // A thumb that comes to rest is no reason to let go of a card.
    if (this.#press && !event.isPrimary && (!pile || this.#press.dragged)) return;
    this.cancel();
    // A finger cannot see past a spread pile, whereas a mouse has closed it on its way here.
    const onTray =
      event.pointerType !== 'mouse' &&
      (event.target as Element).closest('.tray, [data-spread] > [data-covered]');
    this.#listener.dwell?.();
    if (onTray) return;
    if (!pile) return this.#listener.tapElsewhere();
    const last = this.#lastTap;
    const isRepeat = event.pointerType !== 'mouse' && last?.count === 1 && this.#follows(pile, event);
    const press = {
      pointerId: event.pointerId,
      pile,
      start: this.#pointOf(event),
      isRepeat,
      isPinch,
      spent: false,
    };
    this.#press = press;
    if (event.pointerType === 'mouse' || !isTight(pile)) return;
    this.#dwellAfter(LONG_PRESS_MS, pile, () => (press.spent = true));
  }

  /** The waste's count is a way into it. */
  #click({ target }: MouseEvent): void {
    if ((target as Element).matches(`[data-pile=${WASTE}] > .label`) && this.#listener.scene())
      this.#listener.lookThroughWaste?.();
  }

  /** With a thumb at rest, the browser would take a moving finger for half of a pinch. */
  #keepFromZooming(event: TouchEvent): void {
    if (this.#press && !this.#press.isPinch && event.cancelable) event.preventDefault();
  }

  /** Only mouse events carry the system's own idea of a double click. Any further clicks are meant. */
  #countClicks(event: MouseEvent): void {
    if (this.#press && event.detail === 2) this.#press.isRepeat = true;
  }

  #contextMenu(event: MouseEvent): void {
    const pile = this.#pileUnder(event);
    if (!pile) return;
    event.preventDefault();
    // A long press raises this event too.
    if (this.#pressedForMenu && pile.cards.length > 0 && pile.pile !== FOUNDATION)
      this.#listener.toFoundation(pile.pile);
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (!press) return event.pointerType === 'touch' ? undefined : this.#hover(this.#pileUnder(event));
    if (!this.#isOurs(event)) return;
    // The button came up somewhere that told us nothing.
    if (event.buttons === 0) return this.cancel();
    const offset = this.#offset(press, event);
    if (!press.dragged && Math.hypot(offset.x, offset.y) > TAP_SLOP) this.#lift(press);
    if (press.dragged) this.#listener.drag({ ...press.dragged, offset });
  }

  #offset({ start }: Press, event: PointerEvent): Point {
    const { x, y } = this.#pointOf(event);
    return { x: x - start.x, y: y - start.y };
  }

  #lift(press: Press): void {
    const { pile, start, isPinch } = press;
    const scene = this.#listener.scene();
    if (!scene || isPinch || pile.cards.length + pile.faceDown === 0) return this.cancel();
    const isLaidOut = pile.pile === WASTE && (pile.isOpen || scene.layout.trail !== undefined);
    const run = pile.pile === WASTE && !isLaidOut ? topOf(WASTE) : runAt(pile, start);
    clearTimeout(this.#dwellTimer);
    if (pile.pile !== FOUNDATION && canPickUp(scene.variant, scene.position, run)) {
      press.dragged = run;
      return;
    }
    this.cancel();
    const covered = isLaidOut || scene.variant.spaces === 'stay-empty' ? 'not-top-card' : 'no-way-for-run';
    this.#listener.refuse({ code: pile.pile === FOUNDATION ? 'stays-on-foundation' : covered });
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    const scene = this.#listener.scene();
    if (!press || !this.#isOurs(event)) return;
    this.cancel();
    if (!scene) return;
    const { pile, dragged, start } = press;
    if (dragged) {
      const { x, y } = this.#offset(press, event);
      const rect = pile.cards.at(-dragged.count)?.rect ?? pile.rect;
      const to = dropTarget(scene, dragged, { ...rect, x: rect.x + x, y: rect.y + y });
      this.#lastTap = undefined;
      if (to) this.#listener.drop(dragged, to);
    } else if (!press.spent) {
      const run = runAt(pile, start);
      const isRepeat = press.isRepeat && this.#lastTap?.key === pile.key;
      const count = this.#follows(pile, event) || isRepeat ? this.#lastTap!.count + 1 : 1;
      this.#lastTap = { key: pile.key, at: event.timeStamp, count };
      if (pile.pile === WASTE && run.count > 1 && !pile.isOpen) this.#listener.lookThroughWaste?.();
      else this.#listener.tap(run, isRepeat);
    }
  }
}
