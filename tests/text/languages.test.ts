import { afterEach, describe, expect, test } from 'vitest';
import { DECK, RANKS, SUITS } from '@/lib/rules/cards';
import { parseDealAddress } from '@/lib/rules/deal-address';
import { sentences, t, useWording, wording } from '@/lib/text/catalogue';
import { formatDate, formatMoment, formatNumber, formatPercent, ungrouped } from '@/lib/text/format';
import { shareText, typedDeal } from '@/lib/text/games';
import { LANGUAGE_NAMES, loadWording, tongueFor } from '@/lib/text/languages';
import { cardName, pileTitle } from '@/lib/text/names';
import { firstDayOfWeek } from '@/lib/text/week';
import { ENGLISH, isForm, readCatalogue } from '@/scripts/messages/catalogues.js';
import { placeholdersIn } from '@/scripts/messages/placeholders.js';
import { DEALS } from '@/tests/cases';
import { gameAfter } from '@/tests/game/games';

const english = wording;
afterEach(() => useWording(english));

async function speak(chosen: string, ...preferred: string[]) {
  const loaded = await loadWording(tongueFor(chosen, preferred));
  useWording(() => loaded);
}

test.each([
  ['auto', ['de-AT', 'en'], 'de', 'de-AT'],
  ['auto', ['it-IT', 'it', 'fr', 'en'], 'fr', 'it-IT'],
  ['auto', ['en-GB', 'ru'], 'en', 'en-GB'],
  ['auto', ['pt-PT'], 'pt-BR', 'pt-PT'],
  ['auto', ['zh-Hans-SG'], 'zh-CN', 'zh-Hans-SG'],
  ['auto', ['zh-TW', 'en-US'], 'en', 'zh-TW'],
  ['auto', ['zh-HK', 'zh', 'ja'], 'ja', 'zh-HK'],
  ['auto', ['zh-Hant', 'zh-CN', 'en'], 'zh-CN', 'zh-Hant'],
  ['auto', ['zh', 'en'], 'zh-CN', 'zh'],
  ['auto', ['fa-IR'], 'en', 'fa-IR'],
  ['auto', ['en-US@posix'], 'en', 'en'],
  ['auto', [], 'en', 'en'],
  ['tlh', ['es-MX'], 'es', 'es-MX'],
  ['en', ['de', 'en-US'], 'en', 'en-DE'],
  ['zh-CN', ['zh-TW'], 'zh-CN', 'zh-Hans-TW'],
])(
  'the setting %s in a browser of %j gives %s, with the dates of %s',
  (chosen, preferred, language, locale) => {
    expect(tongueFor(chosen, preferred)).toEqual({ language, locale });
  },
);

test.each([
  ['auto', 'en-US', 7],
  ['auto', 'en-GB', 1],
  ['auto', 'de', 1],
  ['auto', 'ja', 7],
  ['auto', 'pt-BR', 7],
  ['auto', 'zh-CN', 1],
  ['auto', 'fa-IR', 6],
  ['auto', 'dv-MV', 5],
  ['de', 'en-US', 7],
  ['en', 'de-DE', 1],
])('with the setting %s in %s, a week starts on day %i', async (chosen, locale, day) => {
  await speak(chosen, locale);
  expect(firstDayOfWeek()).toBe(day);
});

test('a month of dailies is Gregorian, though other moments keep the calendar of the place', async () => {
  await speak('auto', 'fa-IR');
  expect(formatDate('2026-12-01', { month: 'long', year: 'numeric' })).toBe('دسامبر 2026');
  expect(formatMoment(Date.UTC(2026, 11, 29, 12), { year: 'numeric' })).toContain('1405');
  await speak('auto', 'th-TH');
  expect(formatDate('2026-12-01', { year: 'numeric' })).toContain('2026');
});

test('numbers are written, and read, as the locale has them', async () => {
  await speak('auto', 'de-DE');
  expect([formatNumber(12_345), formatPercent(0.79)]).toEqual(['12.345', '79\u00a0%']);
  expect(['1.000', '6.17', '617'].map(ungrouped)).toEqual(['1000', '6.17', '617']);
  expect(['Spiel 1.000', ' spiel 617'].map(typedDeal)).toEqual(['1000', '617']);
  await speak('auto', 'en-IN');
  expect(t('summary.moves', { count: 123_456 })).toBe('1,23,456 moves');
  expect(ungrouped('1.000')).toBe('1.000');
});

test('cards take their article, case and gender, and counts their plural', async () => {
  await speak('de', 'de');
  expect(t('advice.onto-card', { card: 'JC', onto: 'QH' })).toMatch(/den Kreuz-Buben auf die Herz-Dame/);
  await speak('ru', 'ru');
  expect(t('advice.onto-card', { card: 'QS', onto: 'KH' })).toMatch(/даму пик на короля червей/);
  expect([1, 2, 5, 21].map((count) => t('summary.moves', { count }).replace(/\s/, ' '))).toEqual([
    '1 ход',
    '2 хода',
    '5 ходов',
    '21 ход',
  ]);
  await speak('fr', 'fr');
  expect(t('advice.onto-card', { card: 'KH', onto: 'AS' })).toMatch(/le roi de cœur sur l’as de pique/i);
});

test('no space follows a wide full stop', () => {
  expect(sentences('勝ちました。', false, '次です。')).toBe('勝ちました。次です。');
});

const SAMPLES = {
  string: ['text'],
  boolean: [true, false],
  number: [0, 1, 2, 5, 21, 1000],
  Card: DECK.filter((_, n) => n % 3 === 0),
  Rank: RANKS,
  Suit: SUITS,
  Pile: ['s', 'w', 'x', 'a'],
  'readonly Card[]': [['KH'], ['QS', 'JD', 'TC']],
  'readonly Pile[]': [['x'], ['x', 'a', 'b']],
};

test('there are eight languages', () => {
  expect(LANGUAGE_NAMES.map(({ tag }) => tag)).toEqual([
    'en',
    'de',
    'es',
    'fr',
    'ja',
    'pt-BR',
    'ru',
    'zh-CN',
  ]);
});

describe.each(LANGUAGE_NAMES)('$name', ({ tag }) => {
  test('every message is whole, whatever its values', async () => {
    await speak(tag, tag);
    for (const [key, message] of Object.entries(readCatalogue(ENGLISH)).filter(([key]) => !isForm(key))) {
      const placeholders = placeholdersIn(message);
      for (let n = 0; n < 18; n++) {
        const values = placeholders.map(({ name, type }) => [name, SAMPLES[type][n % SAMPLES[type].length]]);
        expect(t(key, Object.fromEntries(values)), key).not.toMatch(/undefined|NaN|[{}#]|^\s*$| {2}/);
      }
    }
  });

  test('each card and pile has a name of its own', async () => {
    await speak(tag, tag);
    expect(new Set(DECK.map(cardName)).size).toBe(52);
    expect(new Set([...'swxab'].map(pileTitle)).size).toBe(5);
  });

  test('a copied result opens its deal, in whatever language it is pasted', async () => {
    await speak(tag, tag);
    const game = gameAfter(DEALS[1]);
    for (const daily of [undefined, '2026-12-25']) {
      const result = shareText({ ...game, daily, assisted: true }, { hideCounters: false });
      for (const pasted of [result, `> ${result}\r\n\r\nSent from my phone`])
        expect(parseDealAddress(pasted, 'corners')).toEqual({ variant: 'four-seasons', deal: 2 });
    }
  });
});
