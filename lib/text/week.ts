import { wording } from './catalogue';

// From Unicode's locale data. `Intl` knows it too, but not in every browser that Fourfold runs in.
const SUNDAY_FIRST =
  'AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW';
const SATURDAY_FIRST = 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY';
const FRIDAY_FIRST = 'MV';

/** From 1 for Monday to 7 for Sunday. */
export function firstDayOfWeek(): number {
  const { region = '' } = new Intl.Locale(wording().locale).maximize();
  const found = [FRIDAY_FIRST, SATURDAY_FIRST, SUNDAY_FIRST].findIndex((regions) =>
    regions.split(' ').includes(region),
  );
  return found < 0 ? 1 : 5 + found;
}
