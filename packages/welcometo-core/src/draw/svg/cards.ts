import type { Mark } from '../marks.js';
import type { GameScene, PlanScene } from '../scene.js';
import { digits } from '../tracks.js';
import { EFFECT_ICONS } from './icons.js';
import {
  badge,
  BOLD,
  CENTRED,
  group,
  INK,
  path,
  pen,
  rect,
  RIGHT,
  SMALL,
  text,
  wrap,
  type Band,
} from './shapes.js';

const [CHOICE_WIDTH, PLAN_WIDTH, HEIGHT, GAP] = [92, 128, 116, 6];
const HEADING = 22;
const PLANS_AT = 3 * (CHOICE_WIDTH + GAP) + GAP;

/** The table: this turn's three choices, and the three city plans. */
export function drawCards({ choices, plans }: GameScene): Band {
  const svg = [
    text([2, 14], 'This turn', BOLD),
    ...choices.map((scene, index) =>
      group(
        [index * (CHOICE_WIDTH + GAP), HEADING],
        card(CHOICE_WIDTH, scene.mark, drawChoice(scene)),
      ),
    ),
    text([PLANS_AT + 2, 14], 'City plans', BOLD),
    ...plans.map((scene, index) =>
      group(
        [PLANS_AT + index * (PLAN_WIDTH + GAP), HEADING],
        card(PLAN_WIDTH, scene.mark, drawPlan(scene, index)),
      ),
    ),
  ];
  return { svg: svg.join(''), height: HEADING + HEIGHT };
}

function card(width: number, { fault, unread }: Mark, face: string[]): string[] {
  const edge = fault
    ? { fill: INK.faultGlow, stroke: INK.fault, 'stroke-width': 2 }
    : { fill: INK.card, stroke: INK.rule, 'stroke-width': 1 };
  const unknown = text([width / 2, 68], '?', { ...CENTRED, ...BOLD, 'font-size': 30 });
  return [
    rect([0, 0, width, HEIGHT], { rx: 8, ...edge }),
    ...(unread ? [unknown] : face),
    badge([width - 6, 2], fault),
  ];
}

function drawChoice({ choice }: GameScene['choices'][number]): string[] {
  const middle = CHOICE_WIDTH / 2;
  return [
    text([middle, 37], digits(choice.number), { ...CENTRED, ...BOLD, 'font-size': 30 }),
    group([middle, 57], [EFFECT_ICONS[choice.effect]]),
    text([middle, 83], choice.effect, { ...CENTRED, ...BOLD }),
    path(`M8 93h${CHOICE_WIDTH - 16}`, pen(INK.rule)),
    text([middle, 107], `next: ${choice.nextEffect}`, { ...SMALL, ...CENTRED, 'font-size': 9.5 }),
  ];
}

function drawPlan({ plan, goal }: PlanScene, index: number): string[] {
  const middle = PLAN_WIDTH / 2;
  const lines = typeof goal === 'string' ? wrap(goal, 18) : [];
  const points = (x: number, when: string, value: string, isDue: boolean): string =>
    rect([x, 86, 54, 22], { rx: 4, fill: isDue ? INK.used : INK.card, stroke: INK.rule }) +
    text([x + 4, 101], when, { ...SMALL, 'font-size': 9, ...(isDue && { fill: INK.card }) }) +
    text([x + 50, 101.5], value, { ...RIGHT, ...BOLD, fill: isDue ? INK.card : INK.faint });
  return [
    text([8, 17], `plan ${index} · n°${plan.position}`, SMALL),
    plan.won
      ? text([PLAN_WIDTH - 8, 17], 'won', { ...SMALL, ...RIGHT, ...BOLD, fill: INK.used })
      : '',
    ...lines.map((line, at) =>
      text([middle, 62 + (at - lines.length / 2) * 14], line, { ...CENTRED, 'font-size': 11 }),
    ),
    ...(typeof goal === 'string' ? [] : drawSizes(goal)),
    points(8, 'first', digits(plan.firstScore), !plan.won),
    points(66, 'later', digits(plan.laterScore), plan.won),
  ];
}

/** A little house for each estate, with its size on the wall. */
function drawSizes(sizes: readonly string[]): string[] {
  const perRow = sizes.length > 4 ? 3 : 4;
  const top = sizes.length > perRow ? 25 : 39;
  return sizes.map((size, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, sizes.length - row * perRow);
    const x = PLAN_WIDTH / 2 + ((index % perRow) - (inRow - 1) / 2) * 28;
    return group(
      [x, top + row * 29],
      [
        path('M-11 25V8L0 0L11 8V25z', { fill: INK.usedWall, stroke: INK.used }),
        text([0, 21], size, { ...CENTRED, ...BOLD, 'font-size': 13 }),
      ],
    );
  });
}
