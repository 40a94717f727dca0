import type { DerivedInput } from '@proj/adapter-api';
import { derive } from './preset/derive.js';
import type { Task } from './tasks.js';

const GAMES: Readonly<Record<string, string>> = {
  'a quick mate': `[Event "Club night"]
[Site "Oslo"]
[Date "2024.03.09"]
[White "Oak, Ada"]
[Black "Elm, Bo"]
[Result "0-1"]

1. f3 e5 2. g4 Qh4# 0-1
`,
  'captures and castling': `[Event "Spring open"]
[Site "Riga"]
[Date "2024.04.20"]
[White "Fir, Cy"]
[Black "Ash, Di"]
[Result "1/2-1/2"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Bg4 6. d3 Qd6 7. Nbd2 O-O-O 1/2-1/2
`,
};

/** Each game is written as the assignment promises it, with the plies that a class is asked for. */
export function samples(task: Task): DerivedInput[] {
  return Object.entries(GAMES).flatMap(([name, game]) =>
    derive(task, game).map(({ input, options }) => ({ name, input, ...(options && { options }) })),
  );
}
