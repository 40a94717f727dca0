// The built site, served from a subfolder, and a real browser to visit it with.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '@proj/tooling/testing';
import { preview } from 'vite';

export async function serveSite() {
  const server = await preview({
    configFile: false,
    root: fileURLToPath(new URL('..', import.meta.url)),
    base: '/courses/cs1/',
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 0 },
    logLevel: 'silent',
  });
  return { home: server.resolvedUrls.local[0], close: () => server.close() };
}

export async function openSite(chromium) {
  const server = await serveSite();
  const { home } = server;
  const browser = await launchChromium(chromium);
  return {
    home,
    /** A new visitor. `requests` and `errors` fill up as the page is used. */
    async visit(hash = '', options = {}) {
      const context = await browser.newContext(options);
      const page = await context.newPage();
      page.setDefaultTimeout(110_000);
      const requests = [];
      const errors = [];
      context.on('request', (request) => requests.push(request));
      page.on('pageerror', (error) => errors.push(error.message));
      await page.goto(home + hash);
      return { page, requests, errors };
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });

/** The block of text under a caption. */
export const block = (page, title) =>
  page.locator('figure', { has: page.locator('figcaption', { hasText: title }) }).locator('pre');

export async function type(page, text) {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export async function axeFaults(page) {
  const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
  await page.evaluate(axe);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
