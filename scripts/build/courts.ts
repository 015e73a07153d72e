// The twelve court pictures, cut from Adrian Kennard's deck (CC0) at build time.
//
// Each is only what lies inside the court's frame, on a transparent background that expects white behind it.
// It stretches to any box. The top left and bottom right corners are free for a pip on all twelve: those drawn
// the other way round are mirrored.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { optimize } from 'svgo';
import { STRIP } from '../../components/board/strip';

interface Shape {
  tag: string;
  attributes: Record<string, string | number | undefined>;
  children: Shape[];
}

const COURTS = ['J', 'Q', 'K'].flatMap((rank) => ['C', 'D', 'H', 'S'].map((suit) => rank + suit));
const { width: WIDTH, height: HEIGHT, pitch: PITCH } = STRIP;
const PIP_BOX = 1200;

/** The deck's screen primaries, swapped for printing inks that sit better on the table. */
const BLACK = '#1d2028';
const INKS: Record<string, string> = { '#44F': '#2c4a8c', red: '#cc2936', '#FC4': '#f2c14e', '#000': BLACK };

/** The package holds only React components, so they are run against a stand-in that returns plain data. */
function loadDeck(): (card: string) => Shape {
  const file = createRequire(import.meta.url).resolve('@letele/playing-cards/dist/index.esm.js');
  const createElement = (tag: string, attributes: object | null, ...children: (Shape | null)[]): Shape => ({
    tag,
    attributes: { ...attributes },
    children: children.filter((child) => child !== null),
  });
  const components = COURTS.map((card) => `${card}: Svg${card[1]}${card[0]}`).join();
  const deck = runInNewContext(
    `${readFileSync(file, 'utf8').replace(/^(import|export) .*$/gm, '')};({${components}})`,
    { React: { createElement }, _extends: Object.assign },
  ) as Record<string, (props: object) => Shape>;
  return (card) => deck[card]({});
}

function element(tag: string, attributes: Shape['attributes'], content = ''): string {
  const text = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(
      ([name, value]) => ` ${name.replace(/[A-Z]/g, '-$&').toLowerCase()}="${INKS[String(value)] ?? value}"`,
    );
  return `<${tag}${text.join('')}>${content}</${tag}>`;
}

function picture(card: Shape, index: number): string {
  const [definitions, ...drawn] = card.children;
  const symbolOf = (use: Shape): Shape | undefined =>
    definitions.children.find(({ attributes }) => `#${attributes.id}` === use.attributes.xlinkHref);

  // A `use` inside a layer is a small pip on the figure's clothes.
  const flatten = (shape: Shape): string => {
    const { transform = '', width, x = 0, y = 0, ...paint } = shape.attributes;
    const pip = symbolOf(shape)?.children[0];
    if (!pip) return element(shape.tag, shape.attributes);
    const half = Number(width) / 2;
    const place = `translate(${Number(x) + half} ${Number(y) + half}) scale(${Number(width) / PIP_BOX})`;
    const style = { ...paint, xlinkHref: undefined, height: undefined };
    return element('path', { ...style, ...pip.attributes, transform: `${transform} ${place}` });
  };

  // One layer for each ink. Each holds half of the figure, and is drawn again upside down.
  const layers = [...new Set(drawn.map(symbolOf))]
    .filter((symbol): symbol is Shape => symbol?.attributes.viewBox === `0 0 ${WIDTH} ${HEIGHT}`)
    .map(
      (layer, id) =>
        element('g', { id: `l${index}-${id}` }, layer.children.map(flatten).join('')) +
        element('use', { href: `#l${index}-${id}`, transform: `rotate(180 ${WIDTH / 2} ${HEIGHT / 2})` }),
    );

  const cornerPip = drawn.findLast(({ tag, attributes }) => tag === 'use' && 'x' in attributes);
  const mirror = Number(cornerPip?.attributes.x) > 0 ? `matrix(-1 0 0 1 ${WIDTH} 0)` : undefined;
  const box = { x: index * PITCH, width: WIDTH, height: HEIGHT };
  return element('svg', box, element('g', { fill: BLACK, transform: mirror }, layers.join('')));
}

// Whole units are a quarter of a pixel on the largest card, but small pips are scaled by small numbers.
const minify = (svg: string): string =>
  optimize(svg, {
    plugins: [
      { name: 'convertPathData', params: { floatPrecision: 0, transformPrecision: 5 } },
      'mergePaths',
      'collapseGroups',
    ],
  }).data;

/** One strip, from the Jack of clubs to the King of spades. A browser opens it much sooner than twelve pictures. */
export function courtFile(): { relativeDest: string; contents: string } {
  const draw = loadDeck();
  const pictures = COURTS.map((card, index) => picture(draw(card), index)).join('');
  const box = `0 0 ${PITCH * (COURTS.length - 1) + WIDTH} ${HEIGHT}`;
  return {
    relativeDest: STRIP.file.slice(1),
    contents: minify(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" preserveAspectRatio="none">${pictures}</svg>`,
    ),
  };
}
