import type { Arrival } from '@/lib/progress';
import type { BrowserProblem } from '@/lib/sync/browser-sync';
import type { AddressProblem } from '@/lib/sync/webdav/address';
import type { Problem } from '@/lib/sync/webdav/problems';
import type { Found } from '@/lib/sync/webdav/sync';
import { t } from './catalogue';
import { formatMoment } from './format';

export const describeBrowserProblem = (problem: BrowserProblem): string =>
  problem.code === 'full' ? t('sync.browser.full') : t('sync.browser.refused', problem);

export const describeAddressProblem = (problem: AddressProblem): string =>
  t(`webdav.address-problem.${problem}`);

/** Each says what to do. None repeats anything that the server said. */
export const describeWebDavProblem = (problem: Problem): string => t(`webdav.problem.${problem}`);

export const describeFound = (found: Found): string => t(`webdav.found.${found}`);

export const describeArrival = ({ route, at }: Arrival): string =>
  t(`sync.arrival.${route}`, { when: formatMoment(at) });
