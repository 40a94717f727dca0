import type { Mutant } from '@proj/adapter-api';
import {
  formatPlayerState,
  legalMoves,
  STREETS,
  type Build,
  type Effect,
  type EffectUse,
  type Move,
  type Sheet,
  type Turn,
  type Variant,
} from '@proj/welcometo-core';
import { addressesWhere, fits, withMove } from '@proj/welcometo-core/steps';
import { readTurn } from '../../inputs.js';
import { draftOf, isUsed, markUsed, sitesOf, type DraftSheet } from '../draft.js';

// Each mutant is a player that builds the first house that it thinks fits, and else refuses.

type Row<T> = readonly [id: string, description: string, mistake: T];

const REFUSAL: Move = { kind: 'refusal' };

/** The first house that `allows` lets a card put on a blank site, or on a site of these kinds. */
function firstHouse(
  turn: Turn,
  allows: (build: Build) => boolean,
  sites = sitesOf(turn.sheet, 'blank'),
): Move {
  const builds = turn.game.choices.flatMap(({ number }, choice) =>
    sites.map((at): Build => ({ kind: 'build', choice, number, at })),
  );
  return builds.find(allows) ?? REFUSAL;
}

/** Whether a house fits its street with only some of the street's sites in view. */
function fitsAmong(
  { sheet }: Turn,
  { at, number }: Build,
  isSeen: (site: number) => boolean,
): boolean {
  const street = sheet.streets[at.street];
  const sites = street?.sites.map((site, index) =>
    index !== at.site && isSeen(index) ? site : { kind: 'blank' as const },
  );
  return street !== undefined && fits({ ...street, sites: sites ?? [] }, at.site, number);
}

const reallyFits = (turn: Turn, build: Build): boolean => fitsAmong(turn, build, () => true);
const soundMove = (turn: Turn): Move => firstHouse(turn, (build) => reallyFits(turn, build));

/** A sound move that uses the effect that it believes it has, with no further check. */
function using(use: EffectUse, effectOf: 'effect' | 'nextEffect' = 'effect'): (turn: Turn) => Move {
  return (turn) => {
    const move = soundMove(turn);
    const effect: Effect | undefined =
      move.kind === 'build' ? turn.game.choices[move.choice]?.[effectOf] : undefined;
    return move.kind === 'build' && effect === use.effect ? { ...move, use } : move;
  };
}

const CHOOSING: readonly Row<(turn: Turn) => Move>[] = [
  [
    'first-card-only',
    'refuses whenever the first card does not fit',
    (turn) => firstHouse(turn, (build) => build.choice === 0 && reallyFits(turn, build)),
  ],
  [
    'two-streets-only',
    'never looks at the last street',
    (turn) => firstHouse(turn, (build) => build.at.street < 2 && reallyFits(turn, build)),
  ],
  [
    'skips-street-ends',
    'never builds on the first or last site of a street',
    (turn) =>
      firstHouse(turn, (build) => {
        const { street, site } = build.at;
        return site > 0 && site + 1 < (STREETS[street]?.sites ?? 0) && reallyFits(turn, build);
      }),
  ],
  [
    'looks-left-only',
    'compares a number only with the houses on its left',
    (turn) => firstHouse(turn, (build) => fitsAmong(turn, build, (site) => site < build.at.site)),
  ],
  [
    'neighbours-only',
    'compares a number only with the two sites beside it',
    (turn) =>
      firstHouse(turn, (build) =>
        fitsAmong(turn, build, (site) => Math.abs(site - build.at.site) === 1),
      ),
  ],
  [
    'equal-numbers',
    'builds a number that its street already has',
    (turn) =>
      firstHouse(turn, (build) =>
        [-0.5, 0.5].some((nudge) => reallyFits(turn, { ...build, number: build.number + nudge })),
      ),
  ],
  [
    'over-bis',
    'builds on the site of a bis',
    (turn) =>
      firstHouse(turn, (build) => reallyFits(turn, build), sitesOf(turn.sheet, 'blank', 'bis')),
  ],
  [
    'temp-unmarked',
    'changes a number with a temp and does not mark it',
    (turn) => {
      const [move = REFUSAL] = legalMoves(turn);
      return move.kind === 'build' ? { ...move, use: undefined } : move;
    },
  ],
  ['agent-past-limit', 'hires an agent beyond the limit', using({ effect: 'agent', size: 1 })],
  ['park-past-limit', 'builds a park beyond the limit', using({ effect: 'landscaper' })],
  ['temp-past-limit', 'marks a twelfth temp', using({ effect: 'temp' })],
  [
    'next-effect',
    'takes the effect from the card, not from effects',
    using({ effect: 'temp' }, 'nextEffect'),
  ],
];

const CHOOSING_IN_ADVANCED: typeof CHOOSING = [
  [
    'order-across-roundabout',
    'wants house numbers to rise across a roundabout',
    (turn) =>
      firstHouse(turn, (build) => {
        const sites = turn.sheet.streets[build.at.street]?.sites ?? [];
        return sites.every(
          ({ kind }, only) => kind !== 'plain' || fitsAmong(turn, build, (site) => site === only),
        );
      }),
  ],
  [
    'third-roundabout',
    'builds a roundabout whenever it refuses, even a third',
    (turn) => {
      const move = soundMove(turn);
      return move.kind === 'refusal'
        ? { ...move, roundabout: sitesOf(turn.sheet, 'blank')[0] }
        : move;
    },
  ],
];

/** Mistakes in writing the sheet after a sound move. */
const WRITING: readonly Row<(after: DraftSheet, before: Sheet) => void>[] = [
  [
    'refusal-unmarked',
    'prints the sheet unchanged when no card fits',
    (after, before) => void (after.refusals = before.refusals),
  ],
  [
    'loses-used',
    'forgets which houses are used',
    (after) => markUsed(after, addressesWhere(after, isUsed), false),
  ],
  ['loses-plan-scores', 'forgets the plan scores', (after) => void after.planScores.fill(null)],
  [
    'loses-fence',
    'drops the fence on the left of the house that it builds',
    (after, before) => {
      for (const at of sitesOf(before, 'blank')) {
        const street = after.streets[at.street];
        if (at.site > 0 && street?.sites[at.site]?.kind === 'plain') street.fences[at.site] = false;
      }
    },
  ],
];

export function moveMutants(variant: Variant): Mutant[] {
  const player = (id: string, description: string, play: (turn: Turn) => Sheet): Mutant => ({
    id,
    description,
    solve: (input) => formatPlayerState(play(readTurn(input, variant))),
  });
  return [
    ...[...CHOOSING, ...(variant === 'advanced' ? CHOOSING_IN_ADVANCED : [])].map(
      ([id, description, choose]) =>
        player(id, description, (turn) => withMove(turn, choose(turn))),
    ),
    ...WRITING.map(([id, description, miswrite]) =>
      player(id, description, (turn) => {
        const after = draftOf(withMove(turn, soundMove(turn)));
        miswrite(after, turn.sheet);
        return after;
      }),
    ),
  ];
}
