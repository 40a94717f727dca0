// A plugin for a task that Arbiter does not know: find a winning move in Nim.
// Input: the heaps' sizes, "3 4 5". Output: a heap's number and how many to take, "1 2"; or "lose".

const nimSum = (heaps) => heaps.reduce((sum, size) => sum ^ size, 0);

function readHeaps(input) {
  return input.split(/\r\n?|\n/).flatMap((line, index) =>
    [...line.matchAll(/\S+/g)].map((word) => {
      if (/^\d{1,9}$/.test(word[0])) return Number(word[0]);
      // The name says that the input is at fault, not the plugin.
      throw Object.assign(new Error(`"${word[0]}" is not the size of a heap`), {
        name: 'InputError',
        at: { line: index + 1, column: word.index + 1 },
        hint: 'a size is a whole number of up to 9 digits',
      });
    }),
  );
}

/** A move that leaves a total of 0. Mutants swap the way of totalling, or of counting heaps. */
function winningMove(heaps, { total = nimSum, first = 1 } = {}) {
  const sum = total(heaps);
  const index = heaps.findIndex((size) => (size ^ sum) < size);
  return index < 0 ? 'lose\n' : `${index + first} ${heaps[index] - (heaps[index] ^ sum)}\n`;
}

/** There may be several winning moves, so an answer is judged by the rules, not by equality. */
function judge({ input, output }) {
  const heaps = readHeaps(input);
  const wrong = (message) => ({ ok: false, message });
  if (output.trim() === 'lose') {
    return nimSum(heaps) === 0 ? { ok: true } : wrong('there is a winning move');
  }
  const [, heap, take] = /^(\d+) +(\d+)$/.exec(output.trim())?.map(Number) ?? [];
  if (heap === undefined) return wrong('expected "HEAP TAKE" or "lose"');
  if (!(take >= 1 && take <= heaps[heap - 1]))
    return wrong(`cannot take ${take} from heap ${heap}`);
  const left = heaps.with(heap - 1, heaps[heap - 1] - take);
  return nimSum(left) === 0 ? { ok: true } : wrong(`the opponent wins from ${left.join(' ')}`);
}

function explain({ input }) {
  const heaps = readHeaps(input);
  const sum = nimSum(heaps);
  const verdict = sum === 0 ? 'every move loses' : 'a winning move makes it 0';
  return `The nim-sum is ${heaps.join(' xor ') || 0} = ${sum}, so ${verdict}.`;
}

function* shrink(input) {
  const heaps = readHeaps(input);
  const fewer = heaps.length > 1 ? heaps.map((_, i) => heaps.toSpliced(i, 1)) : [];
  const smaller = heaps.flatMap((size, i) => (size > 0 ? [heaps.with(i, size - 1)] : []));
  for (const simpler of [...fewer, ...smaller]) yield `${simpler.join(' ')}\n`;
}

export const adapters = [
  {
    id: 'nim/move',
    description: 'find a winning move in Nim',
    files: [{ input: 'nim{id}.in', output: 'nim{id}.out' }],
    solve: (input) => winningMove(readHeaps(input)),
    judge,
    explain,
    generate: (fc) =>
      fc.array(fc.nat(9), { minLength: 1, maxLength: 5 }).map((heaps) => `${heaps.join(' ')}\n`),
    shrink,
    mutants: () => [
      {
        id: 'counts-from-zero',
        description: 'numbers the heaps from 0',
        solve: (input) => winningMove(readHeaps(input), { first: 0 }),
      },
      {
        id: 'three-heaps',
        description: 'totals only the first three heaps',
        solve: (input) =>
          winningMove(readHeaps(input), { total: (heaps) => nimSum(heaps.slice(0, 3)) }),
      },
    ],
  },
];
