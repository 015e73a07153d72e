// As much of a window as input needs: listeners, the order in which they hear, and a root with a size.
import { onTestFinished, vi } from 'vitest';

class Target {
  #listeners = [];

  addEventListener = (type, listener, { capture = false } = {}) =>
    void this.#listeners.push({ type, listener, capture });

  hear(event, capture) {
    for (const each of this.#listeners)
      if (each.type === event.type && each.capture === capture && !event.isStopped) each.listener(event);
  }
}

/** It is inside nothing, and holds nothing. */
export class Element extends Target {
  getBoundingClientRect = () => ({ x: 0, y: 0 });

  constructor(readonly tag: string) {
    super();
  }

  matches = (selector: string) => selector.split(', ').includes(this.tag);
  closest = (selector: string) => (this.matches(selector) ? this : null);
  contains = () => false;
  querySelector = () => null;
}

/** Stands in for the globals until the test ends. */
export function openWindow() {
  const window = new Target();
  const root = Object.assign(new Element('main'), { clientWidth: 1280, clientHeight: 700 });
  const globals = {
    window: globalThis,
    addEventListener: window.addEventListener,
    document: {},
    HTMLElement: Element,
    HTMLButtonElement: class extends Element {},
    ResizeObserver: class {
      observe = () => undefined;
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());

  /** Returns the event, which tells whether it was prevented or stopped. */
  function send(type: string, details = {}) {
    const event = {
      type,
      target: root,
      defaultPrevented: false,
      isStopped: false,
      preventDefault: () => (event.defaultPrevented = true),
      stopPropagation: () => (event.isStopped = true),
      ...details,
    };
    window.hear(event, true);
    event.target.hear(event, false);
    window.hear(event, false);
    return event;
  }
  return { root, send };
}
