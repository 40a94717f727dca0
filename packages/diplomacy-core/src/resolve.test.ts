import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkRound } from './contracts.js';
import {
  ContractError,
  diplomacySolve,
  formatOrders,
  OrderError,
  parseOrders,
  resolveRound,
} from './index.js';

const lines = (text) => text.replaceAll('; ', '\n');

test.each([
  ['a lone army keeps its city', 'A Oslo Hold', 'A Oslo'],
  ['equal armies destroy each other', 'A Oslo Hold; B Rome Move Oslo', 'A [dead]; B [dead]'],
  [
    'support wins a battle',
    'A Oslo Hold; B Rome Move Oslo; C Lima Support B',
    'A [dead]; B Oslo; C Lima',
  ],
  [
    'an attack cuts support',
    'A Oslo Hold; B Rome Move Oslo; C Lima Support B; D Kyiv Move Lima',
    'A [dead]; B [dead]; C [dead]; D [dead]',
  ],
  [
    'a tie at the top kills the weaker too',
    'A Oslo Hold; B Rome Move Oslo; C Lima Move Oslo; D Kyiv Support A; E Bern Support B',
    'A [dead]; B [dead]; C [dead]; D Kyiv; E Bern',
  ],
  [
    'a tie below the top does not matter',
    'A Oslo Hold; B Rome Move Oslo; C Lima Move Oslo; D Kyiv Support C',
    'A [dead]; B [dead]; C Oslo; D Kyiv',
  ],
  [
    'two supports beat one',
    'A Oslo Hold; B Rome Move Oslo; C Lima Support A; D Kyiv Support B; E Bern Support B',
    'A [dead]; B Oslo; C Lima; D Kyiv; E Bern',
  ],
  ['armies that swap pass each other', 'A Oslo Move Rome; B Rome Move Oslo', 'A Rome; B Oslo'],
  [
    'an army that left does not defend, even if it dies',
    'A Oslo Move Rome; B Rome Hold; C Lima Move Oslo',
    'A [dead]; B [dead]; C Oslo',
  ],
  ['an army may move to a new city', 'A Oslo Move Rome', 'A Rome'],
  ['movers fight in a new city', 'A Oslo Move Lima; B Rome Move Lima', 'A [dead]; B [dead]'],
  [
    'a supporter that survives an attack is still cut',
    'A Oslo Hold; B Rome Move Oslo; C Lima Support B; D Kyiv Move Lima; E Bern Support C',
    'A [dead]; B [dead]; C Lima; D [dead]; E Bern',
  ],
  [
    'support is not passed along',
    'A Oslo Hold; B Rome Move Oslo; C Lima Support A; D Kyiv Support B; E Bern Support D',
    'A [dead]; B [dead]; C Lima; D Kyiv; E Bern',
  ],
  [
    'mutual supporters that are both attacked die',
    'A Oslo Support B; B Rome Support A; C Lima Move Oslo; D Kyiv Move Rome',
    'A [dead]; B [dead]; C [dead]; D [dead]',
  ],
  ["support for one's attacker is cut", 'A Oslo Support B; B Rome Move Oslo', 'A [dead]; B [dead]'],
  [
    'all supports are cut before any battle',
    'A Oslo Move Rome; B Rome Support D; C Lima Support B; D Kyiv Support A; E Bern Move Kyiv',
    'A [dead]; B Rome; C Lima; D [dead]; E [dead]',
  ],
  ["a move to one's own city is a hold", 'A Oslo Move Oslo', 'A Oslo'],
  ['self-support has no effect', 'A Oslo Support A; B Rome Move Oslo', 'A [dead]; B [dead]'],
  ['the output is sorted', 'Z Oslo Hold; C Rome Support Z', 'C Rome; Z Oslo'],
  ['cities are compared exactly', 'A Oslo Hold; B Rome Move OSLO', 'A Oslo; B OSLO'],
  ['a city is any word with a capital', 'A Å\u00adre Move B; B St.-Louis Hold', 'A B; B St.-Louis'],
])('%s', (_, orders, fates) => {
  expect(diplomacySolve(lines(orders))).toBe(`${lines(fates)}\n`);
});

test('no orders give no output', () => {
  expect(diplomacySolve('')).toBe('');
  expect(diplomacySolve(' \r\n\n')).toBe('');
});

test('the result says which support was cut, and by whom', () => {
  const round = resolveRound(
    parseOrders(
      lines('A Oslo Hold; B Rome Move Oslo; C Lima Support B; D Kyiv Move Lima; E Bern Support A'),
    ),
  );
  expect(round.battles[0]).toEqual({
    city: 'Oslo',
    winner: 'A',
    sides: [
      { army: 'A', strength: 1, supports: [{ from: 'E', to: 'A', cutBy: [] }] },
      { army: 'B', strength: 0, supports: [{ from: 'C', to: 'B', cutBy: ['D'] }] },
    ],
  });
  expect(round.battles[1]).toMatchObject({ city: 'Lima', winner: undefined });
});

describe('contracts', () => {
  const hold = { army: 'A', city: 'Oslo', kind: 'hold' };

  test.each([
    ['bad-army', [{ ...hold, army: 'AB' }]],
    ['bad-city', [{ ...hold, city: 'New York' }]],
    ['bad-city', [{ ...hold, kind: 'move', to: '' }]],
    ['duplicate-army', [hold, { ...hold, city: 'Rome' }]],
    ['duplicate-city', [hold, { ...hold, army: 'B' }]],
    ['absent-army', [{ ...hold, kind: 'support', supports: 'B' }]],
  ])('orders built by hand are refused for %s', (code, orders) => {
    expect(() => resolveRound(orders)).toThrow(OrderError);
    expect(() => resolveRound(orders)).toThrow(expect.objectContaining({ code }));
  });

  test.each([
    [() => resolveRound('A Oslo Hold'), /must be an array/],
    [() => resolveRound([{ ...hold, kind: 'convoy' }]), /kind of an order/],
    [() => resolveRound([{ ...hold, kind: 'move' }]), /orders\[0\] lacks/],
    [() => diplomacySolve(Buffer.from('A Oslo Hold')), /as a string/],
  ])('a value of the wrong type is refused (%#)', (call, message) => {
    expect(call).toThrow(message);
  });

  const fate = (army, city, alive) => ({ army, city, alive });
  test.each([
    ['one fate', [fate('A', 'Oslo', true)]],
    ['share a city', [fate('A', 'Oslo', true), fate('B', 'Oslo', true)]],
    ['only in battles', [fate('A', 'Oslo', false), fate('B', 'Rome', true)]],
  ])('a broken post-condition is caught: %s', (condition, fates) => {
    const orders = parseOrders('A Oslo Hold\nB Rome Hold');
    const check = () => checkRound(orders, { fates, battles: [], supports: [] });
    expect(check).toThrow(ContractError);
    expect(check).toThrow(condition);
  });
});

describe('for any orders', () => {
  const letter = (index) => String.fromCharCode(65 + index);
  const anyOrders = fc
    .array(fc.tuple(fc.constantFrom('hold', 'move', 'support'), fc.nat(99)), { maxLength: 25 })
    .map((rows) =>
      rows.map(([kind, target], index) => ({
        army: letter(index),
        city: `City${index}`,
        kind,
        ...(kind === 'move' && { to: `City${target % (rows.length + 1)}` }),
        ...(kind === 'support' && { supports: letter(target % rows.length) }),
      })),
    );

  test('printing and reading loses nothing', () => {
    fc.assert(
      fc.property(anyOrders, (orders) => {
        expect(parseOrders(formatOrders(orders))).toEqual(orders);
      }),
    );
  });

  test('the order of the lines does not matter', () => {
    fc.assert(
      fc.property(anyOrders, (orders) => {
        expect(resolveRound(orders.toReversed())).toEqual(resolveRound(orders));
      }),
    );
  });

  test('one more supporter never kills the army that it supports', () => {
    fc.assert(
      fc.property(anyOrders, (orders) => {
        for (const fate of resolveRound(orders).fates.filter(({ alive }) => alive)) {
          const helper = { army: 'Z', city: 'Far', kind: 'support', supports: fate.army };
          expect(resolveRound([...orders, helper]).fates).toContainEqual(fate);
        }
      }),
    );
  });
});
