const baseOf = (tag: string): string => tag.split('-')[0].toLowerCase();

/**
 * The chosen one, or else the first of the browser's languages that is offered. Another of its kind will do: Portugal
 * is better served by Brazil’s Portuguese than by English.
 */
export function nearestLanguage(offered: string[], chosen: string, preferred: readonly string[]): string {
  const nearestTo = (wanted: string): string | undefined =>
    offered.includes(wanted) ? wanted : offered.find((tag) => baseOf(tag) === baseOf(wanted));
  return offered.includes(chosen) ? chosen : (preferred.map(nearestTo).find(Boolean) ?? 'en');
}
