// The entry `@proj/welcometo-core/steps`: single rules and unchecked writing, to build test cases.
export { addressesWhere, siteAt } from './model/sheet.js';
export { withMove } from './moves/writing.js';
export { housesOf } from './rules/estates.js';
export { housesSpentOn } from './rules/goals.js';
export { POINTS, pointsAt } from './rules/score.js';
export { fits } from './rules/street-rules.js';
