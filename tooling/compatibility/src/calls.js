// Calls made in a copy of fixtures/course. The release's answer to each is in fixtures/answers.json.
const GRADER = 'arbiter-grader';
const NIM = `${GRADER} --plugin ./nim.mjs`;
const JSON_REPORT = '--sandbox none --reporter json';
const PEOPLE = '--roster roster.csv --marks marks.csv';

/** The calls that leave their grades in the state folder. */
export const GRADING = {
  plain: `${GRADER} class class --tests tests --state state ${JSON_REPORT} -- sh shout.sh`,
  rubric: `${GRADER} class class --rubric rubric.yaml ${PEOPLE} --state state ${JSON_REPORT}`,
  cross: `${NIM} cross nim-class --adapter nim/move --state state ${JSON_REPORT} -- sh play.sh`,
};

/** These print JSON, or a line of JSON for each item. Fields may be added. */
const REPORTS = [
  ...Object.values(GRADING),
  `${GRADER} run tests ${JSON_REPORT} -- tr a-z A-Z`,
  `${GRADER} run tests --sandbox none --reporter gradescope -- tr a-o A-O`,
  `${GRADER} class collected --rubric rubric.yaml ${JSON_REPORT}`,
  `${GRADER} class class --tests tests --rubric init/rubric.yaml ${JSON_REPORT} -- sh shout.sh`,
  `${GRADER} --plugin ./shout.mjs class class --tests tests --preset shouting ${JSON_REPORT}`,
  `${NIM} class nim-class --rubric nim-rubric.yaml ${JSON_REPORT}`,
  `${NIM} run nim-tests --shrink ${JSON_REPORT} -- echo lose`,
  `${NIM} audit nim-tests --strength --reporter json`,
  `${NIM} audit bad-tests --reporter json`,
  `${NIM} hunt --adapter nim/move --save found ${JSON_REPORT} -- sh from-zero.sh`,
  'arbiter pgn fen --json bad-games.pgn',
  'arbiter pgn check --json bad-games.pgn',
  'arbiter pgn format --json games.pgn bad-games.pgn',
  'arbiter welcometo play --bot random --bot random --games 2 --seed 1 --json',
  'arbiter welcometo replay game.jsonl --json',
];

/** What these print is read by programs, so it must stay the same to the letter. */
const TEXTS = [
  `${GRADER} class class --rubric rubric.yaml ${PEOPLE} --sandbox none --reporter csv`,
  'arbiter --plugin ./shout.mjs words shout --end ! tests/one.in',
  'arbiter --plugin ./shout.mjs words shout --svg tests/one.in',
  'arbiter diplomacy solve orders.in',
  'arbiter welcometo player-state sheet.json',
  'arbiter welcometo game-state game-state.json',
  'arbiter welcometo player-state empty.json',
  'arbiter pgn summary games.pgn',
  'arbiter pgn moves games.pgn',
  'arbiter pgn board --ply 2 games.pgn',
  'arbiter pgn fen games.pgn',
  'arbiter pgn format games.pgn',
  'arbiter pgn filter --white ann --count games.pgn',
];

/** Of these, only the exit status is held. */
const STATUSES = [
  `${GRADER} run absent -- cat`,
  `${GRADER} run tests --no-such-flag -- cat`,
  `${GRADER} class class --rubric roster.csv`,
  `${NIM} generate --adapter nim/move --out suite`,
  `${GRADER} export gradescope --tests tests -- sh shout.sh`,
  `${GRADER} collect repositories.csv --out again`,
  'arbiter --plugin ./nim.mjs nim move orders.in',
  'arbiter diplomacy solve bad-orders.in',
  'arbiter diplomacy solve absent.in',
  'arbiter diplomacy',
  'arbiter pgn check games.pgn',
  'arbiter welcometo draw sheet.json',
  'arbiter welcometo replay empty.json',
];

export const CALLS = [
  ...REPORTS.map((call) => ({ call, kind: 'report' })),
  ...TEXTS.map((call) => ({ call, kind: 'text' })),
  ...STATUSES.map((call) => ({ call, kind: 'status' })),
];

/** One JSON value, or one on each line. */
export function parseReport(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  }
}
