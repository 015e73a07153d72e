// The code that talks to relays is a script of its own, so that a background that is not paired never runs it.

const PATH = '/relay.js';

const scope = globalThis as { relayScript?: unknown; importScripts?: (path: string) => void };

/** For the script itself. */
export const provideRelayScript = (value: unknown): void => void (scope.relayScript = value);

/** A service worker has no `import()`, and may later load only the scripts that it loaded as it was installed. */
export function registerRelayScript(): void {
  if (!import.meta.env.FIREFOX) addEventListener('install', () => scope.importScripts!(PATH));
}

let loading: Promise<unknown> | undefined;

/** Firefox's background is a page. */
const addToPage = (): Promise<unknown> =>
  new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src: PATH, onload, onerror })),
  );

export async function loadRelayScript<Provided>(): Promise<Provided> {
  if (import.meta.env.FIREFOX) await (loading ??= addToPage());
  else if (!scope.relayScript) scope.importScripts!(PATH);
  return scope.relayScript as Provided;
}
