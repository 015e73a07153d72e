import { contains, type Point, type Rect } from '@/lib/board/geometry';
import type { PileScene, Scene } from '@/lib/board/scene';
import { isTight } from '@/lib/board/spread';
import { dropMove, pileAt, topRect } from '@/lib/board/targets';
import { FOUNDATION, STOCK, type Move, type Pile } from '@/lib/rules/position';
import type { Refusal } from '@/lib/rules/refusal';
import { cardElements } from './dom';
import { glideBack, lift, topBack } from './glide';

const LONG_PRESS_MS = 450;
const HOVER_MS = 280;
const DOUBLE_TAP_MS = 350;
/** Hands wobble: a press that strays less than this many pixels is still a tap. */
const TAP_SLOP = 9;

export interface PointerListener {
  /** The scene that input is measured against, or nothing while the table takes none. */
  scene(): Scene | undefined;
  tap(pile: PileScene, isRepeat: boolean): void;
  toFoundation(pile: Pile): void;
  /** A drag has begun from this pile, or with nothing, has ended. */
  hold(pile?: Pile): void;
  drop(move: Move): void;
  tapElsewhere(): void;
  refuse(refusal: Refusal): void;
  /** The pile under a resting pointer or finger, or nothing once it has moved on. */
  dwell(pile?: PileScene): void;
}

interface Press {
  pointerId: number;
  pile: PileScene;
  start: Point;
  isRepeat: boolean;
  /** Set once the press can no longer be a tap. */
  spent: boolean;
  dragged?: HTMLElement;
}

/** Turns mouse, touch and pen into taps and drags. Piles are found by geometry, never by a moving element. */
export class Pointer {
  #root: HTMLElement;
  #listener: PointerListener;
  #press?: Press;
  #lastTap?: { key: string; at: number };
  #hovered?: string;
  #pressedForMenu = false;
  #dwellTimer?: number;

  constructor(root: HTMLElement, listener: PointerListener, signal: AbortSignal) {
    this.#root = root;
    this.#listener = listener;
    const options = { signal };
    root.addEventListener('pointerdown', (event) => this.#down(event), options);
    root.addEventListener('mousedown', (event) => this.#countClicks(event), options);
    root.addEventListener('contextmenu', (event) => this.#contextMenu(event), options);
    root.addEventListener('pointerleave', (event) => event.pointerType !== 'touch' && this.#hover(), options);
    addEventListener('pointermove', (event) => this.#move(event), options);
    addEventListener('pointerup', (event) => this.#up(event), options);
    addEventListener('pointercancel', (event) => this.#isOurs(event) && this.cancel(), options);
    addEventListener('blur', () => this.cancel(), options);
  }

  /** Ends the press, and sends a dragged card back to its pile. */
  cancel(): void {
    const dragged = this.#press?.dragged;
    this.#press = undefined;
    clearTimeout(this.#dwellTimer);
    if (!dragged) return;
    glideBack(this.#root, dragged);
    this.#listener.hold();
  }

  #isOurs(event: PointerEvent): boolean {
    return event.pointerId === this.#press?.pointerId;
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    return { x: clientX - this.#root.offsetLeft, y: clientY - this.#root.offsetTop };
  }

  #pileUnder(event: MouseEvent): PileScene | undefined {
    const scene = this.#listener.scene();
    return scene && pileAt(scene, this.#pointOf(event));
  }

  #dwellAfter(delay: number, pile: PileScene, then?: () => void): void {
    clearTimeout(this.#dwellTimer);
    this.#dwellTimer = window.setTimeout(() => {
      this.#listener.dwell(pile);
      then?.();
    }, delay);
  }

  #hover(pile?: PileScene): void {
    if (pile?.key === this.#hovered) return;
    this.#hovered = pile?.key;
    clearTimeout(this.#dwellTimer);
    this.#listener.dwell();
    if (pile) this.#dwellAfter(HOVER_MS, pile);
  }

  #down(event: PointerEvent): void {
    this.#pressedForMenu = event.button === 2 || (event.ctrlKey && event.pointerType === 'mouse');
    if (this.#pressedForMenu || event.button !== 0 || !event.isPrimary) return;
    // Only assistive technology can press a pile's button, and its click is handled as a key.
    if (event.target instanceof HTMLButtonElement) return;
    this.cancel();
    const pile = this.#pileUnder(event);
    // A finger cannot see past a spread pile, whereas a mouse has closed it on its way here.
    const onTray =
      event.pointerType !== 'mouse' &&
      (event.target as Element).closest('.tray, [data-spread] > [data-covered]');
    this.#listener.dwell();
    if (onTray) return;
    if (!pile) return this.#listener.tapElsewhere();
    const last = this.#lastTap;
    const isRepeat =
      event.pointerType !== 'mouse' && last?.key === pile.key && event.timeStamp - last.at < DOUBLE_TAP_MS;
    const press = { pointerId: event.pointerId, pile, start: this.#pointOf(event), isRepeat, spent: false };
    this.#press = press;
    if (event.pointerType === 'mouse' || !isTight(pile)) return;
    this.#dwellAfter(LONG_PRESS_MS, pile, () => (press.spent = true));
  }

  /** Only mouse events carry the system's own idea of a double click. */
  #countClicks(event: MouseEvent): void {
    if (this.#press && event.detail > 1) this.#press.isRepeat = true;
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
    const { x, y } = this.#offset(press, event);
    if (!press.dragged && Math.hypot(x, y) > TAP_SLOP) this.#lift(press);
    if (press.dragged) press.dragged.style.transform = `translate(${x}px, ${y}px)`;
  }

  #offset({ start }: Press, event: PointerEvent): Point {
    const { x, y } = this.#pointOf(event);
    return { x: x - start.x, y: y - start.y };
  }

  #lift(press: Press): void {
    const { pile, start } = press;
    const top = pile.cards.at(-1);
    const element = pile.pile === STOCK ? topBack(this.#root) : top && cardElements(this.#root).get(top.card);
    if (!element || pile.pile === FOUNDATION || !contains(topRect(pile), start)) {
      this.cancel();
      if (element)
        this.#listener.refuse({ code: pile.pile === FOUNDATION ? 'stays-on-foundation' : 'not-top-card' });
      return;
    }
    clearTimeout(this.#dwellTimer);
    lift(element);
    press.dragged = element;
    this.#listener.hold(pile.pile);
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    const scene = this.#listener.scene();
    if (!press || !this.#isOurs(event)) return;
    this.cancel();
    if (!scene) return;
    if (press.dragged) {
      const { x, y } = this.#offset(press, event);
      const top = topRect(press.pile);
      const dropped: Rect = { ...top, x: top.x + x, y: top.y + y };
      const move = dropMove(scene, press.pile.pile, dropped);
      this.#lastTap = undefined;
      if (move) this.#listener.drop(move);
    } else if (!press.spent) {
      const isRepeat = press.isRepeat && this.#lastTap?.key === press.pile.key;
      this.#lastTap = { key: press.pile.key, at: event.timeStamp };
      this.#listener.tap(press.pile, isRepeat);
    }
  }
}
