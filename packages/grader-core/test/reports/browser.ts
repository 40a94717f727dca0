// Opens a report's page in a real Chromium.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installedChromium, launchChromium, scratch } from '@proj/tooling/testing';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { written } from './reports.js';

export const chromium = installedChromium();
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true };

/** Call it in a `describe`. A page that it opens must raise no error, and ask for no other file. */
export function pageOpener() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(chromium);
    return () => browser.close();
  });

  /** `found` is a report, or the path of a page that is already written. */
  return async function open(found, { link = '', ...options } = {}) {
    const file =
      typeof found === 'string'
        ? found
        : join(scratch({ 'r.html': await written('html', found) }), 'r.html');
    const page = await browser.newPage(options);
    page.setDefaultTimeout(100_000);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error));
    page.on('console', (message) => faults.push(message.text()));
    page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(pathToFileURL(file).href + link);
    const shown = page.locator('#inspector[aria-busy=false]');
    return {
      page,
      details: () => shown.innerText(),
      link: () => page.evaluate('location.hash'),
      texts: (selector) => page.locator(selector).allTextContents(),
      async titleAfter(...keys) {
        for (const key of keys) await page.keyboard.press(key);
        return shown.locator('h2').innerText();
      },
      /** Presses Back (-1) or Forward (1), and waits until the page has heard of it. */
      travel: (steps) =>
        page.evaluate(`new Promise((resolve) => {
          addEventListener('popstate', () => resolve(), { once: true });
          history.go(${steps});
        })`),
      isInWindow: (selector) =>
        page.locator(selector).evaluate((node) => {
          const { top, bottom } = node.getBoundingClientRect();
          return top >= 0 && bottom <= node.ownerDocument.defaultView.innerHeight;
        }),
    };
  };
}
