import type { DerivedInput } from '@proj/adapter-api';

const ROUNDS: Readonly<Record<string, readonly string[]>> = {
  'one army': ['A Oslo Hold'],
  'a move to an empty city': ['A Oslo Hold', 'B Riga Move Cork'],
  'a tie': ['A Oslo Hold', 'B Riga Move Oslo'],
  'a supported attack': ['A Oslo Hold', 'B Riga Move Oslo', 'C Cork Support B'],
  'a supported defence': ['A Oslo Hold', 'B Riga Move Oslo', 'C Cork Support A'],
  'a support that is cut': [
    'A Oslo Hold',
    'B Riga Move Oslo',
    'C Cork Support B',
    'D Brno Move Cork',
    'E Lima Support A',
  ],
};

export const samples: readonly DerivedInput[] = Object.entries(ROUNDS).map(([name, orders]) => ({
  name,
  input: `${orders.join('\n')}\n`,
}));
