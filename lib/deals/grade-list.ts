import { GRADES, type Grade } from '@/lib/rules/grades';

// The grades of a run of deal numbers as text: two bits a deal, so three deals to a character. The characters
// are the 64 from `(` to `g`, which are read by subtraction alone; `~` stands in for the backslash among them.
const FIRST = 40;
const BACKSLASH = 92;
const STAND_IN = 126;

/** The grade at a place in the list, counting from 0; nothing if that deal was left out. */
export function gradeAt(list: string, place: number): Grade | undefined {
  const code = list.charCodeAt(Math.floor(place / 3));
  const bits = ((code === STAND_IN ? BACKSLASH : code) - FIRST) >> (2 * (place % 3));
  return GRADES[(bits & 3) - 1];
}

/** The places of the deals whose grade passes a test. */
export function placesWhere(list: string, wanted: (grade: Grade) => boolean): number[] {
  const places: number[] = [];
  for (let place = 0; place < 3 * list.length; place++) {
    const grade = gradeAt(list, place);
    if (grade && wanted(grade)) places.push(place);
  }
  return places;
}

export function toGradeList(grades: readonly (Grade | undefined)[]): string {
  const bits = grades.map((grade) => (grade ? GRADES.indexOf(grade) + 1 : 0));
  let list = '';
  for (let at = 0; at < bits.length; at += 3) {
    const code = FIRST + (bits[at] | (bits[at + 1] << 2) | (bits[at + 2] << 4));
    list += String.fromCharCode(code === BACKSLASH ? STAND_IN : code);
  }
  return list;
}
