import { execFileSync } from 'node:child_process';
import { installed } from '@proj/tooling/testing';
import { describe, expect, test } from 'vitest';
import { AWKWARD, MIXED, report, result, saturated, submission, written } from './reports.js';

const xmllint = installed('xmllint');

/** Fails unless the XML is well formed. */
function reader(input) {
  return (path) =>
    execFileSync(xmllint, ['--xpath', `string(${path})`, '-'], {
      input,
      encoding: 'utf8',
    }).trimEnd();
}

const totals = (element) =>
  `concat(${['tests', 'failures', 'errors', 'skipped', 'time'].map((name) => `${element}/@${name}`).join(", ' ', ")})`;

describe.skipIf(!xmllint)('read by xmllint', () => {
  test('a class has a suite for each submission, and names that are all distinct', async () => {
    const submissions = [submission('ada', MIXED), submission('bo', [result('good')])];
    const read = reader(await written('junit', report('class', submissions)));
    expect(read(totals('/testsuites'))).toBe('5 1 1 1 1.500');
    expect(read(totals('//testsuite[@name="ada"]'))).toBe('4 1 1 1 0.048');
    expect(read('//testsuite[2]/testcase/@name')).toBe('bo: good');
    expect(read('//testsuite[1]//property[@name="possible"]/@value')).toBe('3');
    expect(read('//testcase[error]/@name')).toBe('ada: ours');
    expect(read('//testcase[skipped]/@file')).toBe('faulty.in');
    expect(read('//failure/@type')).toBe('wrong-answer');
    expect(read('//failure')).toMatch(/reason for wrong[^]*- right[^]*traceback[^]*run < the\.in/);
  });

  test('a bad test fails an audit', async () => {
    const found = report('audit', [submission('tests', MIXED.slice(2, 3))], {
      warnings: ['a.out'],
    });
    const read = reader(await written('junit', found));
    expect(read(totals('/testsuites'))).toBe('1 1 0 0 1.500');
    expect(read('//testcase[failure]/@name')).toBe('faulty');
    expect(read('//system-out')).toContain('Warning: a.out');
  });

  test('any text stays text', async () => {
    const read = reader(await written('junit', saturated(AWKWARD.join(''))));
    expect(read('count(//*)')).toBe('13');
    expect(read('//testsuite/@name')).toMatch(
      /^<\/script><!--<script><img .*\]\]>&#27;.*\\x00\\x1b/,
    );
  });
});

test('a class that fails everything at length stays under the size that GitLab takes', async () => {
  const texts = { stderr: `${'<&>'.repeat(60)}\n`.repeat(30) };
  const cases = Array.from({ length: 100 }, (_, n) => result(`t${n}`, 'crash', { texts }));
  const submissions = Array.from({ length: 300 }, (_, n) => submission(`s${n}`, cases));
  const xml = await written('junit', report('class', submissions));
  expect(xml.match(/<failure /g)).toHaveLength(30_000);
  expect(Buffer.byteLength(xml)).toBeLessThan(30_000_000);
});
