// A class of every kind of program, with the verdicts that each must get. The tests grade a small
// one, and the benchmark one of 300.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const LIMITS = { seconds: 2, memoryMib: 160, outputMib: 1 };

/** Each program should double a number. A faulty one misbehaves when it is given this one. */
const TRIGGER = 2;

const LANGUAGES = {
  sh: {
    files: (fault) => ({
      run: `#!/bin/sh\nread n\nif [ $n = ${TRIGGER} ]; then ${fault || ':'}\nfi\necho $((n * 2))\n`,
    }),
    faults: {
      wrong: 'n=0',
      loop: 'while :; do :; done',
      sleep: 'sleep 1000',
      flood: 'yes',
      binary: "printf '\\377\\000\\033'; exit",
      signal: 'kill -SEGV $$',
      orphan: '(setsid sleep 1000 &)',
      holder: 'sleep 1000 &',
    },
  },
  c: {
    needs: 'gcc',
    files: (fault) => ({
      Makefile: 'run: main.c\n\tgcc -O0 -fno-builtin -o run main.c\n',
      'main.c': `${['stdio', 'stdlib', 'string', 'unistd'].map((name) => `#include <${name}.h>\n`).join('')}
        int main() { int n; scanf("%d", &n); if (n == ${TRIGGER}) { ${fault} } printf("%d\\n", n * 2); }`,
    }),
    faults: {
      unbuildable: 'this is not C',
      loop: 'for (;;);',
      flood: 'for (;;) puts("flood");',
      hog: 'for (int i = 0; i < 50; i++) memset(malloc(1e7), 1, 1e7); pause();',
      signal: '*(volatile int *)0 = 1;',
      orphan: 'if (!fork()) { setsid(); pause(); }',
    },
  },
  python: {
    needs: 'python3',
    files: (fault) => ({
      run: `#!/usr/bin/env python3\nimport time\nn = int(input())\nif n == ${TRIGGER}:\n  ${fault || 'pass'}\nprint(n * 2)\n`,
    }),
    faults: {
      wrong: 'n += 1',
      sleep: 'time.sleep(1000)',
      hog: 'x = b"x" * 500_000_000; time.sleep(1000)',
      exception: 'n = 1 / 0',
    },
  },
  node: {
    files: (fault) => ({
      run: `#!/usr/bin/env node\nconst n = Number(require('fs').readFileSync('/dev/stdin', 'utf8'));
        if (n === ${TRIGGER}) { ${fault} } console.log(n * 2);`,
    }),
    faults: {
      loop: 'for (;;);',
      hog: 'for (const all = []; all.length < 50; ) all.push(Buffer.alloc(1e7, 1)); for (;;);',
      exception: 'throw new Error("oops");',
    },
  },
  java: {
    needs: 'javac',
    files: (fault) => ({
      Makefile: 'Main.class: Main.java\n\tjavac Main.java\n',
      run: '#!/bin/sh\nexec java Main\n',
      'Main.java': `public class Main { public static void main(String[] args) throws Exception {
        int n = Integer.parseInt(new String(System.in.readAllBytes()).trim());
        if (n == ${TRIGGER}) { ${fault} } System.out.println(n * 2); } }`,
    }),
    faults: {
      hog: 'byte[][] all = new byte[50][10_000_000]; Thread.sleep(all.length * 1000);',
      loop: 'while (n > 0);',
    },
  },
};

/** What each fault earns on the trigger. */
const VERDICTS = {
  right: 'pass',
  orphan: 'pass',
  holder: 'pass',
  wrong: 'wrong-answer',
  binary: 'wrong-answer',
  loop: 'time-limit',
  sleep: 'time-limit',
  flood: 'output-limit',
  hog: 'memory-limit',
  signal: 'crash',
  exception: 'crash',
};

function kindsOfProgram(isInstalled) {
  const kinds = Object.entries(LANGUAGES)
    .filter(([, { needs }]) => !needs || isInstalled(needs))
    .flatMap(([language, { files, faults }]) =>
      Object.entries({ right: '', ...faults }).map(([fault, code]) => ({
        name: `${language} ${fault}`,
        files: files(code),
        verdict: (n) =>
          fault === 'unbuildable' ? 'build-failed' : n === TRIGGER ? VERDICTS[fault] : 'pass',
      })),
    );
  const deaf = {
    name: 'sh deaf',
    files: { run: '#!/bin/sh\necho 2\n' },
    verdict: (n) => (n === 1 ? 'pass' : 'wrong-answer'),
  };
  return [...kinds, deaf];
}

/**
 * Writes `tests/` and `class/` in a folder, with one student of each kind unless a number is given.
 * Gives the arguments that grade it, and each student's verdicts.
 */
export function generateClass(folder, { students, cases, isInstalled, only = /./ }) {
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  const numbers = Array.from({ length: cases }, (_, index) => index + 1);
  for (const n of numbers) {
    write(`tests/t${n}.in`, `${n}\n`);
    write(`tests/t${n}.out`, `${n * 2}\n`);
  }
  const kinds = kindsOfProgram(isInstalled).filter(({ name }) => only.test(name));
  const expected = {};
  for (let index = 0; index < (students ?? kinds.length); index++) {
    const { name, files, verdict } = kinds[index % kinds.length];
    const student = `Élève ${index + 1} ${name}`;
    for (const [path, text] of Object.entries(files)) write(`class/${student}/${path}`, text);
    expected[student] = numbers.map(verdict);
  }
  const args = [
    ...['class', 'class', '--tests', 'tests', '--build', 'test ! -f Makefile || make'],
    ...['--time-limit', LIMITS.seconds, '--memory-limit', LIMITS.memoryMib],
    ...['--output-limit', LIMITS.outputMib],
  ].map(String);
  return { args, expected };
}

/** A JSON report's verdicts, in the shape of `expected`. */
export function verdictsByStudent({ submissions }) {
  const verdicts = ({ name, cases }) => [name, cases.map(({ verdict }) => verdict)];
  return Object.fromEntries(submissions.map(verdicts));
}
