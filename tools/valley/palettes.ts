import type { Season } from '@/lib/progress';

/** A list runs from dark to light, except the sky's and the water's, which run down the picture. */
interface Colours {
  sky: string[];
  water: string[];
  /** The sun or the moon, and whatever it lights. */
  light: string;
  cloud: string[];
  rock: string[];
  snow: string[];
  forest: string;
  meadow: string[];
  bank: string[];
  sand: string;
  fir: string[];
  bark: string[];
  /** In winter, the frost on the bushes. */
  leaves: string[];
  flowers: string[];
}

export interface Palette extends Colours {
  season: Season;
  isNight: boolean;
  isWinter: boolean;
  /** What distance fades into. */
  haze: string;
}

const colours = (text: string): string[] => text.split(' ').map((digits) => `#${digits}`);

const DAY: Record<Season, Colours> = {
  spring: {
    sky: colours('74b6ea 9dd0f2 d3e6f3 fde9e2'),
    water: colours('dcebea 8fcbd9 4b9dbd'),
    light: '#fffbe6',
    cloud: colours('dfdff3 ffffff'),
    rock: colours('8296c9 b4bbdf'),
    snow: colours('c9d2f0 fffafa'),
    forest: '#3f8a80',
    meadow: colours('5fa862 b0d67a'),
    bank: colours('27664a 6db35c'),
    sand: '#e6dcb4',
    fir: colours('1c5049 37805f'),
    bark: colours('42303a 7a5856'),
    leaves: colours('cc739c eb9dbb f9c4d6 ffe8ef'),
    flowers: colours('ffc4d8 ffffff ffe58a'),
  },
  summer: {
    sky: colours('58aeee 7cc7f5 b4e3f7 ecf9f0'),
    water: colours('bfeaea 55bbd6 1c83b4'),
    light: '#fffde8',
    cloud: colours('bfdcf4 ffffff'),
    rock: colours('648fc4 a3bfdd'),
    snow: colours('bcd5f1 ffffff'),
    forest: '#257c6e',
    meadow: colours('5ca544 c6dc62'),
    bank: colours('225f38 72b240'),
    sand: '#f0e0a8',
    fir: colours('114840 2a7a50'),
    bark: colours('3d2e2b 7a5a43'),
    leaves: colours('1b5c42 2f8446 62ad48 a8d45e'),
    flowers: colours('f2543d ffffff ffdc4f'),
  },
  autumn: {
    sky: colours('88b1d8 bcc7d8 f4d5b8 ffd596'),
    water: colours('fadcab bdb5b0 5d87a3'),
    light: '#fff4cf',
    cloud: colours('e7bfb2 fff1dc'),
    rock: colours('8f85ad d4aba8'),
    snow: colours('cfc0d9 fff0dc'),
    forest: '#a05f4c',
    meadow: colours('b97a30 ecbb58'),
    bank: colours('5f3524 bb7a2e'),
    sand: '#f0d4a0',
    fir: colours('2c4038 5a6a3e'),
    bark: colours('38231f 74482f'),
    leaves: colours('9c2f22 d1511f ef8a26 fcc44c'),
    flowers: colours('c8431f ef8a26 fcc44c'),
  },
  winter: {
    sky: colours('84aee0 abc8ec dcdcf0 fde4da'),
    water: colours('e6e6f2 aecbe8 76a3d2'),
    light: '#fffaee',
    cloud: colours('d8d8ef fff8f6'),
    rock: colours('8298cb b2bde0'),
    snow: colours('b5c4ea fffafa'),
    forest: '#587ca8',
    meadow: colours('c6d6f0 fefcff'),
    bank: colours('a9c0e6 fbfbff'),
    sand: '#93b1dc',
    fir: colours('234560 3d6a7c'),
    bark: colours('353246 686076'),
    leaves: colours('8fa6d2 b5c7e9 dde6f8 ffffff'),
    flowers: colours('ffffff'),
  },
};

const NIGHT: Record<Season, Colours> = {
  spring: {
    sky: colours('10143a 232662 4f4184 a56c98'),
    water: colours('84609a 3b3a78 171d4a'),
    light: '#fdeedd',
    cloud: colours('54468a 9678b0'),
    rock: colours('2e2f68 504a8c'),
    snow: colours('625fa4 bfaed8'),
    forest: '#1c2854',
    meadow: colours('1b3450 38587a'),
    bank: colours('0b1828 21405a'),
    sand: '#575a8c',
    fir: colours('0a162c 1a3050'),
    bark: colours('120f22 372c4e'),
    leaves: colours('4a2c62 7a4680 ad6c9e dfa2c2'),
    flowers: colours('b578a8 c9b8e0'),
  },
  summer: {
    sky: colours('06162f 0a2b4e 14526e 3f9694'),
    water: colours('358890 134c68 08233f'),
    light: '#fdf6dc',
    cloud: colours('175570 4a8fa0'),
    rock: colours('123a5a 27607c'),
    snow: colours('36708f 9cc6cf'),
    forest: '#0a3044',
    meadow: colours('0e3b40 28685c'),
    bank: colours('041a20 144642'),
    sand: '#3a7474',
    fir: colours('04171f 0e3840'),
    bark: colours('05121a 1d3a42'),
    leaves: colours('06242c 0d3e3e 1c5f52 3f8a68'),
    flowers: colours('5d9c94 9cc4a8'),
  },
  autumn: {
    sky: colours('16102e 301c48 6c2f54 cc6644'),
    water: colours('ab5546 522a4c 1d1533'),
    light: '#ffdca4',
    cloud: colours('6a3056 b86462'),
    rock: colours('3c2450 6a3a5e'),
    snow: colours('714a78 d99a92'),
    forest: '#2e1736',
    meadow: colours('381d30 6e3a38'),
    bank: colours('150b18 45242a'),
    sand: '#7c4448',
    fir: colours('130b1c 2f1c32'),
    bark: colours('110912 3c2028'),
    leaves: colours('431626 78281f ad4a1e dc7f2e'),
    flowers: colours('78281f a4481e c8702a'),
  },
  winter: {
    sky: colours('070f2c 0f2250 1f4278 4d7cac'),
    water: colours('4a76a8 27497f 142858'),
    light: '#f0f5ff',
    cloud: colours('28477c 5f80b4'),
    rock: colours('203a70 3a5890'),
    snow: colours('43629f aec4ea'),
    forest: '#172f60',
    meadow: colours('3c5a96 7c9ace'),
    bank: colours('243c72 6684bd'),
    sand: '#223c72',
    fir: colours('08142f 152c54'),
    bark: colours('080e24 24345c'),
    leaves: colours('263f76 3f5d98 6a88bf a4bce6'),
    flowers: colours('dfe9ff'),
  },
};

export function paletteOf(season: Season, isNight: boolean): Palette {
  const chosen = (isNight ? NIGHT : DAY)[season];
  return { ...chosen, season, isNight, isWinter: season === 'winter', haze: chosen.sky[3] };
}
