import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawSvg, drawText, readPicture } from '../draw.js';
import { applyMove, EMPTY_SHEET, formatGameState, formatPlayerState } from '../index.js';
import { createBot, playTurn, startMatch, turnOf } from '../play.js';
import { sceneOf } from './scene.js';

const EMPTY = formatPlayerState(EMPTY_SHEET);
const GAME = JSON.stringify({
  'city-plans': [
    { criteria: [2, 2], position: 2, score1: 8, score2: 4 },
    { criteria: [1], position: 1, score1: 6, score2: 3 },
    { criteria: [3, 4], position: 3, score1: 7, score2: 3 },
  ],
  'city-plans-won': [false, true, false],
  'construction-cards': [
    [5, 'bis'],
    [9, 'temp'],
    [12, 'agent'],
  ],
  effects: ['pool', 'surveyor', 'landscaper'],
});

/** A JSON text with the values at some pointers replaced. */
function edited(text, edits) {
  const json = JSON.parse(text);
  for (const [pointer, value] of Object.entries(edits)) {
    const steps = pointer.split('/').slice(1);
    steps.slice(0, -1).reduce((part, key) => part?.[key], json)[steps.at(-1)] = value;
  }
  return JSON.stringify(json);
}

const sheet = (edits) => edited(EMPTY, edits);
const pictureOf = (...texts) => readPicture(texts).picture;

/** The names of the parts that have a mark of this kind. */
function partsWith(kind, picture) {
  const { game, sheet } = sceneOf(picture);
  const { plans = [], counters = [], estates = [] } = sheet?.tracks ?? {};
  return [
    ...(game?.choices ?? []).map((part, index) => [`card ${index}`, part]),
    ...(game?.plans ?? []).map((part, index) => [`plan ${index}`, part]),
    ...(sheet?.streets ?? []).flatMap((part, street) => [
      [`street ${street}`, part],
      [`parks ${street}`, part.parks],
      ...part.sites.flatMap((site, at) => [
        [`fence ${street}.${at}`, site.fence],
        [`site ${street}.${at}`, site],
        [`pool ${street}.${at}`, site.pool],
      ]),
    ]),
    ...plans.map((part, index) => [`score ${index}`, part]),
    ...[...counters, ...estates].map((part) => [part.name, part]),
  ]
    .filter(([, part]) => part?.mark[kind])
    .map(([name]) => name);
}

describe('a sheet', () => {
  const played = sheet({
    '/streets/0/homes/0': 1,
    '/streets/0/homes/1': true,
    '/streets/0/homes/2': [true, [4, 'bis'], false],
    '/streets/0/homes/3': [false, 4, false],
    '/streets/0/homes/4': [true, 'roundabout', false],
    '/streets/0/homes/5/0': true,
    '/streets/0/pools/0': true,
    '/streets/0/parks': 2,
    '/agents/1': 2,
    '/city-plan-score/1': 6,
    '/temps': 1,
    '/refusals': 2,
  });

  test('shows its houses, fences, pools and parks', () => {
    expect(drawText(pictureOf(played)).split('\n').slice(0, 4)).toEqual([
      'Street 0      2 parks        0 2 [4] 10',
      '              ≈≈≈                     ···   ···',
      '┃  1* ┃  4b    4  ┃  ◯  ┃  _     _     _     _     _     _  ┃',
      '───0─────1─────2─────3─────4─────5─────6─────7─────8─────9───',
    ]);
  });

  test.each([
    /^City plans +\[_\] +\[6\] +\[_\] +6$/m,
    /^Pools +1 pool +0 \[3\] 6 .* 3$/m,
    /^Temps +1 temp +0 \[1\] 2 .* 7$/m,
    /^Bis +1 house +0 \[-1\] .* -1$/m,
    /^Refusals +2 refusals +0 0 \[-3\] -5 +-3$/m,
    /^Roundabouts +1 roundabout +0 \[-3\] -8 +-3$/m,
    /^Estates of 2 +2 agents +2 3 \[4\] +× 1 +4$/m,
    /^Total +18$/m, // 6 + 4 + 3 + 7 - 1 - 3 - 3 + 1 + 4
  ])('has the line %s', (line) => {
    expect(drawText(pictureOf(played))).toMatch(line);
  });

  test("scores its temps against the others', where they are given", () => {
    expect(drawSvg(pictureOf(`[${played},[5]]`))).toContain('sheet that scores 15</title>');
  });

  test('is the same text with colour as without', () => {
    const picture = pictureOf(GAME, EMPTY, played);
    const coloured = drawText(picture, { colour: true });
    expect(coloured).toContain('\x1b[31m');
    // eslint-disable-next-line no-control-regex
    expect(coloured.replace(/\x1b\[\d+m/g, '').replace(/ +$/gm, '')).toBe(drawText(picture));
  });
});

test('a game state shows each card and plan, in the order of the JSON', () => {
  expect(drawText(pictureOf(GAME)).split('\n')).toEqual([
    'Card 0  5   pool        (next: bis)',
    'Card 1  9   surveyor    (next: temp)',
    'Card 2  12  landscaper  (next: agent)',
    'Plan 0  n°2 8, then 4   estates of 2 2',
    'Plan 1  n°1 3, was 6    estates of 1 (won)',
    'Plan 2  n°3 7, then 3   estates of 3 4',
    '',
  ]);
});

test.each([
  { edits: {}, changed: [] },
  {
    edits: { '/streets/1/homes/0': 5, '/streets/1/pools/0': true },
    changed: ['site 1.0', 'pool 1.0'],
  },
  { edits: { '/streets/2/homes/12': [true, 9, false] }, changed: ['fence 2.11', 'site 2.11'] },
  { edits: { '/streets/0/homes/0': 1, '/streets/0/parks': 1 }, changed: ['parks 0', 'site 0.0'] },
  { edits: { '/agents/3': 1, '/city-plan-score/2': 7 }, changed: ['score 2', 'Estates of 4'] },
  { edits: { '/temps': 1, '/refusals': 1 }, changed: ['Temps', 'Refusals'] },
])('two sheets mark $changed, in either order', ({ edits, changed }) => {
  expect(partsWith('changed', pictureOf(EMPTY, sheet(edits)))).toEqual(changed);
  expect(partsWith('changed', pictureOf(`[${sheet(edits)},${EMPTY}]`))).toEqual(changed);
});

test.each([
  { fault: 'site 0.0', texts: [sheet({ '/streets/0/homes/0': 18 })] },
  { fault: 'site 0.0', texts: [sheet({ '/streets/0/homes/1': true })] },
  { fault: 'site 1.3', texts: [sheet({ '/streets/1/homes/0': 7, '/streets/1/homes/4/1': 7 })] },
  { fault: 'fence 0.1', texts: [sheet({ '/streets/0/homes/0': 'roundabout' })] },
  { fault: 'pool 2.10', texts: [sheet({ '/streets/2/pools/2': true })] },
  { fault: 'parks 1', texts: [sheet({ '/streets/1/parks': 1 })] },
  { fault: 'street 2', texts: [sheet({ '/streets/2/homes': ['blank', false] })] },
  { fault: 'Estates of 1', texts: [sheet({ '/agents/0': 2 })] },
  { fault: 'Temps', texts: [GAME, sheet({ '/temps': 12 }), EMPTY] },
  { fault: 'card 1', texts: [edited(GAME, { '/construction-cards/1/0': 16 })] },
  { fault: 'plan 2', texts: [edited(GAME, { '/city-plans/2/position': 1 })] },
  { fault: 'site 0.4', texts: [`[${GAME},${EMPTY},${sheet({ '/streets/0/homes/5/1': 6 })}]`] },
  { fault: 'site 0.0,Refusals', texts: [GAME, EMPTY, sheet({ '/refusals': 1 })] },
])('a broken rule is marked at $fault', ({ fault, texts }) => {
  const picture = pictureOf(...texts);
  expect(partsWith('fault', picture).join()).toBe(fault);
  expect(drawText(picture).match(/!1\b/g).length).toBeGreaterThanOrEqual(2);
  expect(drawSvg(picture).match(/<circle[^>]*#d1242f/g).length).toBeGreaterThanOrEqual(2);
  expect(drawText(picture)).not.toContain('Total');
});

test.each([
  { part: 'site 1.4', text: sheet({ '/streets/1/homes/5/1': 'blnk' }) },
  { part: 'site 1.0', text: sheet({ '/streets/1/homes/0': [1.5, 'bis'] }) },
  { part: 'fence 1.4', text: sheet({ '/streets/1/homes/5/0': 0 }) },
  { part: 'pool 0.6', text: sheet({ '/streets/0/pools/1': null }) },
  { part: 'score 0', text: sheet({ '/city-plan-score/0': -1 }) },
  { part: 'card 2', text: edited(GAME, { '/effects/2': 'park' }) },
])('a misshapen $part is unread, and the rest is drawn', ({ part, text }) => {
  expect(partsWith('unread', pictureOf(text))).toEqual([part]);
  expect(partsWith('fault', pictureOf(text))).toEqual([part]);
});

test('the variant is the one that the states use, unless it is given', () => {
  const text = sheet({ '/streets/0/homes/0': 'roundabout', '/streets/0/homes/2/0': true });
  expect(pictureOf(text)).toMatchObject({ variant: 'advanced', problems: [] });
  expect(readPicture([text], { variant: 'base' }).picture.problems).toMatchObject([
    { code: 'advanced-only' },
  ]);
});

test("a referee's message is drawn as its two states", () => {
  const message = `{"game-state":${GAME},"player-state":${EMPTY}}`;
  expect(drawSvg(pictureOf(message))).toBe(drawSvg(pictureOf(GAME, EMPTY)));
});

test.each([
  { texts: [EMPTY, '{'], text: 1, problem: { code: 'not-json' } },
  { texts: ['false'], text: 0, problem: { code: 'wrong-type', pointer: '' } },
  { texts: [`[${GAME},7]`], text: 0, problem: { code: 'wrong-type', pointer: '/1' } },
  { texts: [EMPTY, EMPTY, EMPTY], text: 2, problem: { code: 'wrong-length' } },
])('nothing is drawn for $problem', ({ texts, text, problem }) => {
  expect(readPicture(texts)).toMatchObject({ ok: false, text, problem });
});

test("a user's text stays text", () => {
  const picture = { ...pictureOf(sheet({ '/<script>\x1b[2J': 1 })), caption: '</svg>\x07' };
  expect(drawSvg(picture)).not.toMatch(/<script|<\/svg>.*<\/svg>/s);
  expect(drawSvg(picture)).toContain('&#60;script&#62;\\x1b[2J');
  for (const control of ['\x1b', '\x07']) expect(drawText(picture)).not.toContain(control);
});

test('any value in any part of a state still draws, with its fault listed', () => {
  const pointers = (json, at) =>
    typeof json === 'object'
      ? Object.entries(json).flatMap(([key, part]) => [
          `${at}/${key}`,
          ...pointers(part, `${at}/${key}`),
        ])
      : [];
  const spoilt = (text) =>
    fc
      .tuple(fc.constantFrom(...pointers(JSON.parse(text), '')), fc.jsonValue({ maxDepth: 2 }))
      .map(([pointer, value]) => edited(text, { [pointer]: value }));
  fc.assert(
    fc.property(fc.oneof(spoilt(EMPTY), spoilt(GAME)), (text) => {
      const picture = pictureOf(text);
      expect(picture.unread.length === 0 || picture.problems.length > 0).toBe(true);
      expect(drawSvg(picture)).not.toMatch(/="[^"]*(NaN|undefined|Infinity)/);
      expect(drawText(picture).match(/^!\d+ /gm) ?? []).toHaveLength(picture.problems.length);
    }),
    { numRuns: 300 },
  );
});

test.each(['base', 'advanced'])(
  'each move of a %s game is drawn as legal, in 80 columns',
  (variant) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const bot = createBot('random', seed);
        for (let match = startMatch(1, { seed, variant }); !match.ending;) {
          const turn = turnOf(match, 0);
          const after = applyMove(turn, bot(turn));
          const texts = [formatGameState(turn.game), ...[turn.sheet, after].map(formatPlayerState)];
          const picture = pictureOf(...texts);
          const [caption, ...lines] = drawText(picture).split('\n');
          expect(caption).toMatch(/^A legal move: it /);
          expect(partsWith('changed', picture)).not.toEqual([]);
          expect(lines.filter((line) => line.length > 80)).toEqual([]);
          match = playTurn(match, [after]);
        }
      }),
      { numRuns: 8 },
    );
  },
);
