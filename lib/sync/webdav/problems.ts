/** Each says what to do. None repeats anything that the server said. */
export const PROBLEMS = {
  password: 'The server refused that user or password. Check both; many servers need an app password.',
  forbidden:
    'The server does not let this user write there. Check the folder’s permissions, or choose another.',
  address: 'There is no WebDAV folder at that address. Copy the WebDAV address from your server’s settings.',
  redirect: 'The server redirects that address elsewhere. Enter the final WebDAV address, from its settings.',
  'web-page':
    'The server sent a web page, such as a login page. Enter its WebDAV address, not that of its site.',
  foreign:
    'That folder has a fourfold.json that Fourfold cannot use. Move it away, or choose another folder.',
  newer: 'The file on the server comes from a newer version of Fourfold. Update Fourfold on this device.',
  full: 'The server has no room left. Free some space there, then sync again.',
  'not-kept': 'The server did not keep what was sent. Check the address and its free space, then sync again.',
  timeout: 'The server took too long to answer. Check your connection; Fourfold will try again.',
  unreachable: 'The server could not be reached. Check the address, its certificate and your connection.',
  busy: 'The server is busy or has a fault. Try again later.',
  permission:
    'Fourfold has no permission to reach that server. Try again, and allow it when the browser asks.',
} as const;

export type Problem = keyof typeof PROBLEMS;

export class WebDavError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(PROBLEMS[problem]);
    this.problem = problem;
  }
}

export function problemOf(status: number): Problem {
  // A redirect that is not followed has no status in a browser.
  if (status === 0 || (status >= 300 && status < 400)) return 'redirect';
  if (status === 401) return 'password';
  if (status === 403) return 'forbidden';
  if (status === 413 || status === 507) return 'full';
  if (status === 408 || status === 504) return 'timeout';
  return status === 423 || status === 429 || (status >= 500 && status !== 501) ? 'busy' : 'address';
}
