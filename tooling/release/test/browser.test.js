import { join } from 'node:path';
import { installedChromium, launchChromium } from '@proj/tooling/testing';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { engines } from '../packages.js';
import { codeBlocks } from './markdown.js';
import { newProject } from './project.js';

const chromium = installedChromium();

/** Makes `console.log` keep its arguments, in a form that is the same in Node and in a browser. */
const RECORDER = `const { log } = console; globalThis.printed = []; console.log = (...values) =>
  printed.push(JSON.stringify(values, (_, v) => (typeof v === 'bigint' ? String(v) : v)));`;

describe.skipIf(!chromium)('bundled, in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(chromium);
    return () => browser.close();
  });

  test.each(engines)(
    'the README of $name gives what it gives in Node',
    async ({ name, folder }) => {
      const project = newProject([inject('tarballs')[name]]);
      onTestFinished(project.remove);
      const examples = codeBlocks(join(folder, 'README.md'), 'js').filter(
        (code) => !/'node:|\/node'|process\./.test(code),
      );
      expect(examples).not.toEqual([]);

      for (const code of examples) {
        project.write('example.mjs', `${RECORDER}\n${code}\nlog(JSON.stringify(printed));`);
        const inNode = project.run(process.execPath, ['example.mjs']).trim();
        const entryPoints = [join(project.folder, 'example.mjs')];
        const settings = { bundle: true, minify: true, format: 'esm', write: false };
        const [bundle] = buildSync({ entryPoints, platform: 'browser', ...settings }).outputFiles;

        const page = await browser.newPage();
        const outcome = new Promise((resolve, reject) => {
          page.on('console', (message) => resolve(message.text())).on('pageerror', reject);
        });
        await page.addScriptTag({ type: 'module', content: bundle.text });
        expect(await outcome).toBe(inNode);
        await page.close();
      }
    },
  );
});
