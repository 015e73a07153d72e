// Puppeteer has no locators by role that work on an add-on's pages.
import { expect } from '@playwright/test';
import type { Page } from 'puppeteer-core';
import { inPage } from './board';

export const textOf = (page: Page) => inPage(page, () => document.body.innerText);

/** Clicks the button, radio or switch with this name, with the real mouse. */
export async function press(page: Page, name: string) {
  const find = () =>
    inPage(
      page,
      (wanted) => {
        const control = [...document.querySelectorAll('button, input, summary b')].find((each) => {
          const label = document.getElementById(each.getAttribute('aria-labelledby') ?? '') ?? each;
          return (each.ariaLabel ?? label.textContent).trim() === wanted;
        });
        control?.scrollIntoView({ block: 'nearest' });
        const box = control?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      },
      name,
    );
  await expect.poll(find, `there is a control named ${name}`).toBeDefined();
  const { x, y } = (await find())!;
  await page.mouse.click(x, y);
}
