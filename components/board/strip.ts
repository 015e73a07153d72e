/** The twelve court pictures side by side. The build makes the file, and a card shows its own part of it. */
export const STRIP = { file: '/courts.svg', width: 1300, height: 2000, pitch: 1400 };
