export const PROBLEMS = [
  'password',
  'digest',
  'forbidden',
  'payment',
  'address',
  'redirect',
  'redirected-download',
  'web-page',
  'foreign',
  'newer',
  'full',
  'not-kept',
  'timeout',
  'unreachable',
  'busy',
  'permission',
] as const;

export type Problem = (typeof PROBLEMS)[number];

export class WebDavError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem);
    this.problem = problem;
  }
}

/** A redirect that is not followed has no status in a browser. */
export const isRedirect = (status: number): boolean => status === 0 || (status >= 300 && status < 400);

const offersOnlyDigest = (challenge: string): boolean =>
  /(^|,)\s*Digest\b/i.test(challenge) && !/(^|,)\s*Basic\b/i.test(challenge);

export function problemOf(status: number, challenge: string): Problem {
  if (isRedirect(status)) return 'redirect';
  if (status === 401) return offersOnlyDigest(challenge) ? 'digest' : 'password';
  if (status === 402) return 'payment';
  if (status === 403) return 'forbidden';
  if (status === 413 || status === 507) return 'full';
  if (status === 408 || status === 504) return 'timeout';
  return status === 423 || status === 429 || (status >= 500 && status !== 501) ? 'busy' : 'address';
}
