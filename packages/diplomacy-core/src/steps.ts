// The entry `@proj/diplomacy-core/steps`: the rules one by one, to build a variant of the game.
export { byArmy, RULES, takeSteps, type Steps } from './rules.js';
