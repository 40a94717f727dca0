import type { CheckKind, CheckSpec, Loss, RunSpec } from '@proj/adapter-api';

interface RefereeCheck extends CheckSpec, RunSpec {
  /** The program that plays our side. It is given the players, and then the referee's `command`. */
  readonly driver: readonly string[];
  readonly command: readonly string[];
}

/** Each game is worth an even share of the points. `support/players.py` defines the cheats. */
const GAMES = [
  { title: 'one honest player', players: 'honest' },
  { title: 'four honest players', players: 'honest,honest,honest,honest' },
  { title: 'illegal moves', players: 'number,honest,refusal,honest,claim' },
  { title: 'replies that are no player state', players: 'honest,junk,shape' },
  { title: 'a player that hangs up', players: 'honest,leaves,honest' },
];

const WORDS = { type: 'array', minItems: 1, items: { type: 'string' } };
const asInSuites = (key: string): [string, object] => [key, { $ref: `#/definitions/${key}` }];

export const refereeCheck: CheckKind<RefereeCheck> = {
  name: 'welcometo/referee',
  description: "games of honest and cheating players against the student's referee",
  schema: {
    required: ['points', 'driver', 'command'],
    properties: {
      ...Object.fromEntries(['folder', 'build', 'env', 'path', 'limits'].map(asInSuites)),
      driver: WORDS,
      command: WORDS,
    },
  },
  expects: ({ folder }) => (folder === undefined ? [] : [folder]),
  async score(check, submission) {
    const { points = 0, driver, command } = check;
    const { faultInRecord } = await import('./replay-record.js');
    const losses: Loss[] = [];
    for (const { title, players } of GAMES) {
      const run = await submission.run({ ...check, command: [...driver, players, ...command] });
      if (run.verdict === 'build-failed') {
        return {
          losses: [{ points, reason: [run.message, run.stderr].filter(Boolean).join('\n') }],
        };
      }
      // The driver outlives any referee that keeps to its limits, so its own failure is ours.
      if (run.exitStatus === 1 || run.exitStatus === 127) {
        throw new Error(`the players could not be run: ${run.stderr?.trim().split('\n').at(-1)}`);
      }
      const fault = run.verdict === 'pass' ? faultInRecord(run.stdout ?? '') : run.message;
      if (fault !== undefined) {
        losses.push({ points: points / GAMES.length, reason: `the game with ${title}: ${fault}` });
      }
    }
    return { losses };
  },
};
