// A plugin with one of each thing that a plugin can bring, apart from adapters: see nim.js for one.
import { join } from 'node:path';

/** `--reporter markdown` */
export const reporters = [
  {
    name: 'markdown',
    description: 'a table of scores',
    open: ({ out }) => ({
      onEnd(report) {
        out.write('| submission | score |\n| --- | --- |\n');
        for (const { name, score, possible, incomplete } of report.submissions) {
          // Students choose their own names, so a name must not be read as Markdown.
          const text = name.replace(/[^\p{L}\p{N} ]/gu, (mark) => `&#${mark.codePointAt(0)};`);
          out.write(`| ${text} | ${incomplete ? 'none yet' : `${score} of ${possible}`} |\n`);
        }
      },
    }),
  },
];

/** `kind: line-length` in a rubric. */
export const checks = [
  {
    name: 'line-length',
    description: 'no line of a file is too long',
    schema: {
      properties: { file: { type: 'string' }, most: { type: 'integer', minimum: 1 } },
      required: ['file', 'most', 'points'],
    },
    expects: ({ file }) => [file],
    async score({ file, most, points }, submission) {
      const text = await submission.read(file);
      if (text === undefined) return { losses: [{ points, reason: `${file} is missing` }] };
      const index = text.split(/\r?\n/).findIndex((line) => line.length > most);
      if (index < 0) return { losses: [] };
      return {
        losses: [
          { points, reason: `line ${index + 1} of ${file} is longer than ${most} characters` },
        ],
      };
    },
  },
];

/** A drop box that stores each upload as `LOGIN--FILE`. */
export const sources = [
  {
    name: 'drop-box',
    description: 'files named LOGIN--FILE',
    read({ folder, files }) {
      const uploads = files.flatMap((stored) => {
        const [, login, name] = /^(\w+)--(\w.*)$/.exec(stored) ?? [];
        return login ? [{ login, name, stored, path: join(folder, stored) }] : [];
      });
      const logins = [...new Set(uploads.map(({ login }) => login))];
      const handIns = logins.map((login) => ({
        name: login,
        students: [{ login }],
        content: { uploads: uploads.filter((upload) => upload.login === login) },
      }));
      return { handIns, taken: uploads.map(({ stored }) => stored) };
    },
  },
];

/** A row for the table of languages. */
export const languages = [
  {
    name: 'perl',
    extensions: ['.pl'],
    tools: ['perl'],
    debianPackages: ['perl'],
    recipe: ({ entry }) => ({ command: ['perl', `./${entry}`] }),
    failures: [
      {
        kind: 'missing-module',
        pattern: /^Can't locate (\S+) in @INC/m,
        reason: 'it uses $1, which is not installed',
      },
    ],
  },
];
