import { expect, test } from 'vitest';
import { routeOf } from '@/lib/page/address';

const DIALOGS = ['deals', 'daily', 'stats', 'help', 'keys', 'settings', 'sync', 'shortcuts'];

test.each([
  ...DIALOGS.map((dialog) => [dialog, { to: 'dialog', dialog }]),
  ['history', { to: 'dialog', dialog: 'stats' }],
  ['table', { to: 'table' }],
  ['czarina', { to: 'game', variant: 'czarina' }],
  ['four-leaf-clovers/daily', { to: 'daily', variant: 'four-leaf-clovers' }],
  ['four-seasons/617', { to: 'deal', deal: { variant: 'four-seasons', deal: 617 } }],
  ['617', { to: 'deal', deal: { variant: 'corners', deal: 617 } }],
  ['four-seasons/0', { to: 'nowhere', problem: { code: 'too-low', text: '0' } }],
  ['klondike/daily', { to: 'nowhere', problem: { code: 'no-such-game', text: 'klondike' } }],
  ['review', { to: 'nowhere', problem: { code: 'not-digits', text: 'review' } }],
])('#%s leads to %j', (address, route) => {
  expect(routeOf(address, 'corners')).toEqual(route);
});
