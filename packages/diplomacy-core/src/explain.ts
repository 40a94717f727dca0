import type { Army } from './order.js';
import type { Battle, Round, Side, Support } from './round.js';

/** Why a round ends as it does, in English: each battle, each side's support, and each cut. */
export function explainRound(round: Round): string {
  if (round.fates.length === 0) return 'There are no armies.\n';
  const fighting = new Set(round.battles.flatMap(({ sides }) => sides.map(({ army }) => army)));
  const alone = round.fates.filter(({ army }) => !fighting.has(army));
  return [
    ...round.battles.flatMap(explainBattle),
    ...alone.map(({ army, city }) => `${army} is alone in ${city}, and lives.`),
    ...round.supports.filter(({ to, cutBy }) => !fighting.has(to) && cutBy.length > 0).map(idleCut),
  ]
    .map((line) => `${line}\n`)
    .join('');
}

function explainBattle(battle: Battle): string[] {
  return [`Battle in ${battle.city}: ${outcomeOf(battle)}.`, ...battle.sides.flatMap(explainSide)];
}

/** How a battle ends, as a clause. */
export function outcomeOf({ sides, winner }: Battle): string {
  const losers = sides.map(({ army }) => army).filter((army) => army !== winner);
  if (winner !== undefined) return `${winner} is strongest, so ${does(losers, 'die')}`;
  const top = Math.max(...sides.map(({ strength }) => strength));
  const tied = sides.filter(({ strength }) => strength === top).map(({ army }) => army);
  return `${list(tied)} tie, so ${sides.length === 2 ? 'both' : 'all'} die`;
}

function explainSide({ army, supports, strength }: Side): string[] {
  const helpers = supports.filter(({ cutBy }) => cutBy.length === 0).map(({ from }) => from);
  return [
    `  ${army} has strength ${strength}${strength > 0 ? `, from ${list(helpers)}` : ''}.`,
    ...supports
      .filter(({ cutBy }) => cutBy.length > 0)
      .map(({ from, cutBy }) => `    ${from}'s support is cut: ${does(cutBy, 'attack')} ${from}.`),
  ];
}

function idleCut({ from, to, cutBy }: Support): string {
  return `${from}'s support for ${to} is cut by ${list(cutBy)}, but ${to} does not need it.`;
}

function does(armies: readonly Army[], verb: string): string {
  return `${list(armies)} ${verb}${armies.length === 1 ? 's' : ''}`;
}

function list(armies: readonly Army[]): string {
  return [armies.slice(0, -1).join(', '), ...armies.slice(-1)].filter(Boolean).join(' and ');
}
