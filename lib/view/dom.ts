import type { Rect } from '@/lib/board/geometry';

type Attributes = Record<string, string | number>;

function filled<Made extends Element>(made: Made, attributes: Attributes, children: (Node | string)[]): Made {
  for (const name in attributes) made.setAttribute(name, String(attributes[name]));
  made.append(...children);
  return made;
}

export const html = (tag: string, attributes: Attributes, ...children: (Node | string)[]): HTMLElement =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag: string, attributes: Attributes, ...children: Node[]): SVGElement =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** Sets or removes an attribute, and leaves one that is already right alone, which spares a style pass. */
export function setAttribute(element: Element, name: string, value: string | false | undefined): void {
  if (value === undefined || value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export function setBox({ style }: HTMLElement, { x, y, width, height }: Rect): void {
  Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

export const placeElement = (root: HTMLElement, key: string): HTMLElement | null =>
  root.querySelector(`[data-place="${key}"]`);

export const cardElements = (root: HTMLElement): Map<string, HTMLElement> =>
  new Map([...root.querySelectorAll<HTMLElement>('[data-card]')].map((card) => [card.dataset.card!, card]));
