import { quote } from '@proj/text';
import type { OrderErrorCode, OrderProblem } from './errors.js';
import { isArmy, isCity, type Order } from './order.js';
import type { Line, Word } from './words.js';

const ACTIONS = ['Hold', 'Move', 'Support'];
const FORMS = 'an order is "A Madrid Hold", "A Madrid Move Paris" or "A Madrid Support B"';
const ONE_WORD = 'a city is one word, such as "NewYork"';

/** A problem with the word at `index`, or just past the end of the line if it has no such word. */
export function problemAt(
  line: Line,
  index: number,
  [code, message, hint]: readonly [OrderErrorCode, string, string],
): OrderProblem {
  const last = line.words.at(-1) ?? line.words[0];
  const column = line.words[index]?.column ?? last.column + last.text.length;
  return { code, message, at: { line: line.number, column }, hint };
}

/** The order on one line, or the first thing wrong with it. */
export function parseOrder(line: Line): Order | OrderProblem {
  const [{ text: army }, start, action, object] = line.words;
  if (!isArmy(army)) return badArmy(line, 0, army);
  if (!start) return missing(line, 1, `army ${army} has no city`);
  if (!action && ACTIONS.includes(start.text)) return missing(line, 1, `army ${army} has no city`);
  if (!isCity(start.text)) return badCity(line, 1, start.text);
  if (!action) return missing(line, 2, `army ${army} has no action`);
  const city = start.text;

  switch (action.text) {
    case 'Hold':
      return extraWord(line, 3, FORMS) ?? { army, city, kind: 'hold' };
    case 'Move':
      if (!object) return missing(line, 3, 'Move needs a city');
      if (!isCity(object.text)) return badCity(line, 3, object.text);
      return extraWord(line, 4, ONE_WORD) ?? { army, city, kind: 'move', to: object.text };
    case 'Support':
      if (!object) return missing(line, 3, 'Support needs an army');
      if (!isArmy(object.text)) return badSupport(line, object.text);
      return extraWord(line, 4, FORMS) ?? { army, city, kind: 'support', supports: object.text };
    default:
      return unknownAction(line, action);
  }
}

function missing(line: Line, index: number, message: string): OrderProblem {
  return problemAt(line, index, ['missing-word', message, FORMS]);
}

function extraWord(line: Line, index: number, hint: string): OrderProblem | undefined {
  const word = line.words[index];
  return word && problemAt(line, index, ['extra-word', `extra word ${quote(word.text)}`, hint]);
}

function badArmy(line: Line, index: number, word: string): OrderProblem {
  const hint = 'an army is one capital letter, A to Z';
  return problemAt(line, index, ['bad-army', `${quote(word)} is not an army`, hint]);
}

function badCity(line: Line, index: number, word: string): OrderProblem {
  const hint = 'a city begins with a capital letter, and holds no control character';
  return problemAt(line, index, ['bad-city', `${quote(word)} is not a city`, hint]);
}

function badSupport(line: Line, word: string): OrderProblem {
  if (!isCity(word)) return badArmy(line, 3, word);
  const message = `Support names an army, not a city such as ${quote(word)}`;
  return problemAt(line, 3, ['support-for-city', message, 'write the letter of the army to help']);
}

function unknownAction(line: Line, action: Word): OrderProblem {
  const message = `unknown action ${quote(action.text)}`;
  return problemAt(line, 2, ['unknown-action', message, actionHint(line, action)]);
}

function actionHint({ words }: Line, action: Word): string {
  const meant = ACTIONS.find((name) => name.toLowerCase() === action.text.toLowerCase());
  if (meant !== undefined) return `case matters: write "${meant}"`;
  if (words.slice(3).some((word) => ACTIONS.includes(word.text))) return ONE_WORD;
  if (ACTIONS.includes(words[1]?.text ?? '')) return `the starting city is missing: ${FORMS}`;
  return 'the actions are Hold, Move and Support';
}
