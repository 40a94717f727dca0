// Numeric annotation glyphs. 1 to 139 are in section 10 of the PGN standard; 140 to 146 are in
// common use. Their signs are those of chess books.

/** Marks a move whose glyph has no sign. Its meaning is shown under the board. */
const NO_SIGN = '†';

const SIGNS: readonly (readonly [sign: string, ...nags: number[]])[] = [
  ['!', 1],
  ['?', 2],
  ['!!', 3],
  ['??', 4, 9],
  ['!?', 5],
  ['?!', 6],
  ['□', 7, 8],
  ['=', 10, 11, 12, 144],
  ['∞', 13],
  ['+/=', 14],
  ['=/+', 15],
  ['±', 16],
  ['∓', 17],
  ['+−', 18, 20],
  ['−+', 19, 21],
  ['⊙', 22, 23],
  ['○', 24, 25, 26, 27, 28, 29],
  ['↻', 30, 31, 32, 33, 34, 35],
  ['↑', 36, 37, 38, 39],
  ['→', 40, 41],
  ['=/∞', 44, 45, 46, 47],
  ['⇆', 130, 131, 132, 133, 134, 135],
  ['⊕', 136, 137, 138, 139],
  ['∆', 140],
  ['∇', 141],
  ['⌓', 142],
  ['≤', 143],
  ['RR', 145],
  ['N', 146],
];

const DEGREES = ['slight', 'moderate', 'decisive'];
const edgeIn = (field: string): string[] => DEGREES.map((size) => `has a ${size} edge in ${field}`);

/** From 14 to 139, each is said first of White and then of Black. */
const OF_EACH_SIDE = [
  ...[...DEGREES, 'crushing'].map((size) => `has a ${size} advantage`),
  'is in zugzwang',
  ...['space', 'development'].flatMap(edgeIn),
  ...['the initiative', 'a lasting initiative', 'the attack'].map((asset) => `has ${asset}`),
  ...['too little', 'enough', 'more than enough'].map((amount) => `has ${amount} compensation`),
  ...['the centre', 'the kingside', 'the queenside'].flatMap(edgeIn),
  ...['weak', 'safe'].map((state) => `has a ${state} back rank`),
  ...['poorly guarded', 'well guarded', 'poorly placed', 'well placed'].map(
    (state) => `has a ${state} king`,
  ),
  ...['very weak', 'weak', 'strong', 'very strong'].map((state) => `has ${state} pawns`),
  ...['knight', 'bishop', 'rook', 'queen'].flatMap((piece) => [
    `has a poorly placed ${piece}`,
    `has a well placed ${piece}`,
  ]),
  ...['poorly', 'well'].map((how) => `has pieces that work ${how} together`),
  ...['opening', 'middlegame', 'ending'].flatMap((phase) =>
    ['very poorly', 'poorly', 'well', 'very well'].map((how) => `played the ${phase} ${how}`),
  ),
  ...DEGREES.map((size) => `has ${size} counterplay`),
  ...['short', 'very short'].map((how) => `is ${how} of time`),
];

/** By number. */
const MEANINGS = [
  '',
  ...['Good move', 'Mistake', 'Brilliant move', 'Blunder', 'Interesting move', 'Dubious move'],
  ...['Forced move', 'Only move', 'Worst move'],
  ...['Drawish position', 'Equal and quiet', 'Equal and active', 'Unclear position'],
  ...OF_EACH_SIDE.flatMap((phrase) => [`White ${phrase}`, `Black ${phrase}`]),
  ...['With the idea', 'Aimed against', 'Better is', 'Worse is', 'Equivalent is'],
  ...["Editor's remark", 'Novelty'],
];

/** What to print straight after a move. */
export function signsOf(nags: readonly number[]): string {
  const signs = nags
    .filter((nag) => nag !== 0)
    .map((nag) => SIGNS.find((row) => row.includes(nag))?.[0] ?? NO_SIGN);
  return signs
    .map((sign, index) => (index === 0 && /[!?]/.test(sign) ? sign : ` ${sign}`))
    .join('');
}

export function meaningOf(nag: number): string {
  return MEANINGS[nag] ?? `A mark with no standard meaning (number ${nag})`;
}
