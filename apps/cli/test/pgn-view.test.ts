import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { arbiterBin, installedChromium, launchChromium, root, runBin } from '@proj/tooling/testing';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';

const chromium = installedChromium();
const STUDY = readFileSync(join(root, 'examples/pgn/study.pgn'), 'utf8');
const view = (input, ...flags) => runBin(arbiterBin, ['pgn', 'view', ...flags], { input });

test('with no game there is no page', () => {
  expect(view('')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'arbiter: there is no game to show\n',
  });
});

test('too many games are refused', () => {
  const { status, stderr } = view(`[Event "?"]\n\n1. e4 {${'x'.repeat(2 ** 20)}} *\n`.repeat(17));
  expect(status).toBe(2);
  expect(stderr).toContain('a page holds at most 16 MiB of games');
});

describe.skipIf(!chromium)('the page of pgn view, in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(chromium);
    return () => browser.close();
  });

  async function open(input, ...flags) {
    const page = await browser.newPage();
    const surprises = [];
    for (const event of ['pageerror', 'request', 'dialog'])
      page.on(event, (it) => surprises.push(it));
    onTestFinished(async () => {
      await page.close();
      expect(surprises).toEqual([]);
    });
    await page.setContent(view(input, ...flags).stdout);
    const press = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
      return page.textContent('#narration');
    };
    return { page, press };
  }

  test('the keys step through the game and its variations', async () => {
    const { page, press } = await open(STUDY);
    expect(await press('ArrowLeft ArrowDown')).toBe('The starting position.');
    expect(await press('ArrowRight')).toBe('White moves pawn from e2 to e4.');
    expect(await page.getAttribute('[data-square=e4]', 'class')).toBe('white pawn');
    expect(await press('End ArrowRight')).toBe(
      'White moves knight from c3 to d5; causing checkmate. White wins by mate.',
    );
    expect(await press('ArrowLeft ArrowLeft ArrowLeft ArrowDown')).toBe(
      'Black captures the knight at e5 with the pawn at d6.',
    );
    expect(await page.textContent('[aria-current]')).toBe('5... dxe5');
    expect(await press('End')).toBe('White captures the bishop at g4 with the queen at d1.');
    expect(await press('Home')).toBe('The starting position.');
  });

  test('the mouse picks a move, with its comment, clock and arrows', async () => {
    const { page } = await open(STUDY);
    await page.click('text=5. Nxe5!');
    expect(await page.textContent('#remarks')).toBe('The queen is bait. · Clock 0:14:05');
    expect(await page.locator('.arrow').count()).toBe(2);
    await page.click('#back');
    expect(await page.textContent('[aria-current]')).toBe('g6?');

    const kingHeight = async () => (await page.locator('.white.king').boundingBox()).y;
    const before = await kingHeight();
    await page.click('#flip');
    expect(await kingHeight()).toBeLessThan(before);
  });

  test('another game is chosen from the list, or with --game', async () => {
    const { page } = await open(STUDY);
    await page.selectOption('#games', { index: 1 });
    expect(await page.textContent('h1')).toBe('Noir, Basil – Gris, Cléo');
    const alone = await open(STUDY, '--game', '2');
    expect(await alone.press('End')).toContain('Black wins by mate.');
  });

  test('markup in a name or a comment stays text', async () => {
    const markup = "</option></title></script><img src=x onerror=alert(1)>'&amp;";
    const { page, press } = await open(`[White "${markup}\\""]\n\n1. e4 {${markup}} *`);
    await press('End');
    expect(await page.textContent('h1')).toBe(`${markup}" – ?`);
    expect(await page.textContent('#remarks')).toBe(markup);
    expect(await page.locator('img').count()).toBe(0);
  });
});
