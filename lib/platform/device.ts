// Each list has the more particular names first, since a browser also gives those of its forebears.
const BROWSERS = { Edge: 'Edg', Opera: 'OPR', Firefox: 'Firefox', Chrome: 'Chrome' };
const SYSTEMS = { Android: 'Android', ChromeOS: 'CrOS', Windows: 'Windows', macOS: 'Mac', Linux: 'Linux' };

/** Such as "Firefox · Windows". */
export const deviceTitle = (): string =>
  [BROWSERS, SYSTEMS]
    .flatMap(
      (names) => Object.entries(names).find(([, mark]) => navigator.userAgent.includes(mark))?.[0] ?? [],
    )
    .join(' · ');
