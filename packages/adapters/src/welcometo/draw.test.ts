import { EMPTY_SHEET, formatGameState, formatPlayerState } from '@proj/welcometo-core';
import { startMatch } from '@proj/welcometo-core/play';
import { expect, test } from 'vitest';
import { adapters } from './index.js';

const sheet = formatPlayerState(EMPTY_SHEET);
const refused = formatPlayerState({ ...EMPTY_SHEET, refusals: 1 });
const game = formatGameState(startMatch(1, { seed: 1 }).game);
const turn = `[${game},${sheet}]`;

const draw = (task, subject, format = 'text') =>
  adapters.find(({ id }) => id === `welcometo/${task}`).draw({ options: {}, ...subject }, format);

test.each([
  { task: 'player-state', input: sheet, shows: /^Total +0$/m },
  { task: 'player-state', input: `[${sheet}]`, shows: /^!1 expected .*, got an array/m },
  { task: 'advanced-player-state', input: sheet, shows: /^Roundabouts/m },
  { task: 'game-state', input: game, shows: /^Card 2 /m },
  { task: 'check-move', input: `[${game},${sheet},${refused}]`, shows: /^!1 \/2\/refusals: /m },
  { task: 'score', input: `[${refused},[3]]`, shows: /^Refusals +1 refusal /m },
  { task: 'move', input: turn, shows: /^A legal move: it builds / },
  { task: 'move', input: turn, output: refused, shows: /^An illegal move/ },
  { task: 'move', input: turn, output: 'Segmentation fault', shows: /^Card 0 / },
])('$task shows $shows', async ({ task, shows, ...subject }) => {
  expect(await draw(task, subject)).toMatch(shows);
  expect(await draw(task, subject, 'svg')).toMatch(/^<svg .*<\/svg>\n$/s);
  expect(await draw(task, subject, 'ansi')).not.toMatch(/^<svg/);
});

test.each(['7', '{', '{"temps":0}'])('%s has no picture', async (input) => {
  expect(await draw('player-state', { input })).toBeUndefined();
});
