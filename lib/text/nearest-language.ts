const baseOf = (tag: string): string => tag.split('-')[0].toLowerCase();
const isTraditional = (tag: string): boolean => /^zh-(Hant|TW|HK|MO)/i.test(tag);

/**
 * The chosen one, or else the first of the browser's languages that is offered. Another of its kind will do: Portugal
 * is better served by Brazil’s Portuguese than by English. Another script will not.
 */
export function nearestLanguage(offered: string[], chosen: string, preferred: readonly string[]): string {
  function nearestTo(wanted: string): string | undefined {
    if (offered.includes(wanted)) return wanted;
    // A browser adds the bare language after a regional one, and means the same script by it.
    const meant = preferred.find((tag) => baseOf(tag) === wanted) ?? wanted;
    return offered.find(
      (tag) => baseOf(tag) === baseOf(meant) && isTraditional(tag) === isTraditional(meant),
    );
  }
  return offered.includes(chosen) ? chosen : (preferred.map(nearestTo).find(Boolean) ?? 'en');
}
