/** For an answer that may appear below the fold of a scrolling dialog. */
export const reveal = (answer: HTMLElement): void => answer.scrollIntoView({ block: 'nearest' });
