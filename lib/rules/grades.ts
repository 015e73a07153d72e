export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/** What the player asks to be dealt: a graded, winnable deal, or any shuffle at all. */
export const DIFFICULTIES = [...GRADES, 'any'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
