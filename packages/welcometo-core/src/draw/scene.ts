// What a picture says, worked out once for both the SVG and the text.
import { requireGameType, requireSheetType, variantOf } from '../contracts.js';
import type { Choice, Goal, Plan } from '../model/game-state.js';
import type { Natural, Sheet } from '../model/sheet.js';
import { collect } from '../problem.js';
import { scoreOf, type Score } from '../rules/score.js';
import { checkSheet } from '../rules/sheet-rules.js';
import { markerFor, type Mark } from './marks.js';
import type { Picture } from './picture.js';
import { streetScenes, type StreetScene } from './street-scene.js';
import { digits, tracksOf, type Tracks } from './tracks.js';

export interface PlanScene {
  readonly plan: Plan;
  /** The estate sizes that it asks for, or its goal in words. */
  readonly goal: readonly string[] | string;
  readonly mark: Mark;
}

export interface GameScene {
  readonly choices: readonly { readonly choice: Choice; readonly mark: Mark }[];
  readonly plans: readonly PlanScene[];
}

export interface SheetScene {
  readonly streets: readonly StreetScene[];
  readonly tracks: Tracks;
  /** A picture with a fault has no score. */
  readonly total: string | undefined;
  readonly isCompared: boolean;
}

export interface Scene {
  readonly caption: string | undefined;
  readonly game: GameScene | undefined;
  readonly sheet: SheetScene | undefined;
  readonly faults: readonly string[];
}

const MOST_SIZES = 6;

export function sceneOf(picture: Picture): Scene {
  const { game, sheet, before, caption, problems = [] } = picture;
  if (!game && !sheet) throw new TypeError('expected a picture with a sheet or a game');
  if (game) requireGameType(game);
  for (const given of [sheet, before]) if (given) requireSheetType(given);
  const marker = markerFor(picture);
  const score = sheet && scoreIfValid(sheet, picture);
  return {
    caption,
    game: game && {
      choices: game.choices.map((choice, index) => ({ choice, mark: marker(`choice ${index}`) })),
      plans: game.plans.map((plan, index) => ({
        plan,
        goal: goalScene(plan.goal),
        mark: marker(`plan ${index}`),
      })),
    },
    sheet: sheet && {
      streets: streetScenes(sheet, before ?? sheet, marker),
      tracks: tracksOf({ sheet, before: before ?? sheet, marker, score }, variantOf(picture)),
      total: score && digits(BigInt(score.exactTotal), 12),
      isCompared: before !== undefined,
    },
    faults: problems.map(({ pointer, message }) => (pointer ? `${pointer}: ${message}` : message)),
  };
}

function scoreIfValid(
  sheet: Sheet,
  { problems = [], otherTemps = [] }: Picture,
): Score | undefined {
  const unlisted = collect((report) => checkSheet(sheet, 'advanced', report));
  return problems.length + unlisted.length === 0 ? scoreOf(sheet, otherTemps) : undefined;
}

function goalScene(goal: Goal): PlanScene['goal'] {
  switch (goal.kind) {
    case 'estates':
      return goal.sizes.length === 0 ? 'no estate' : sizesScene(goal.sizes);
    case 'all houses':
      return `every house of street ${digits(goal.street)}`;
    case 'all pools all parks':
      return `all pools and parks of street ${digits(goal.street)}`;
    case 'end houses':
      return 'both end houses of each street';
    case '7 temps':
      return 'seven temps';
    case '5 bis':
      return 'five bis in one street';
    case 'two streets all parks':
      return 'all parks of two streets';
    case 'two streets all pools':
      return 'all pools of two streets';
    case 'all pools all parks one roundabout':
      return 'a street of all pools, all parks, a roundabout';
  }
}

function sizesScene(sizes: readonly Natural[]): string[] {
  const shown = sizes.slice(0, MOST_SIZES).map((size) => digits(size, 2));
  return sizes.length > MOST_SIZES ? shown.with(-1, '…') : shown;
}
