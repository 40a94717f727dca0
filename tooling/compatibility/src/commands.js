// What `--help` says of a command.
import { run } from './build.js';

/** The lines of a section that start an entry, each joined with the lines that continue it. */
function entriesUnder(heading, help) {
  const sections = help.matchAll(new RegExp(`^${heading}:\\n((?: .*\\n)+)`, 'gm'));
  return [...sections].flatMap(([, lines]) =>
    lines
      .replace(/\n {3,}/g, ' ')
      .trim()
      .split(/\n +/),
  );
}

/** Each spelling of each flag. `--out <>` takes a value, and `--sandbox none` is a listed choice. */
function flagsIn(help) {
  return entriesUnder('(?:Global )?Options', help).flatMap((entry) => {
    const [term] = entry.split('  ');
    const value = term.includes('<') ? ' <>' : '';
    const listed = /\(choices: ((?:"[^"]*"(?:, )?)+)/.exec(entry)?.[1] ?? '';
    const choices = [...listed.matchAll(/"([^"]*)"/g)].map(([, choice]) => ` ${choice}`);
    const names = term.match(/(?<=^|, )-[\w-]+/g);
    return names.flatMap((name) => [value, ...choices].map((rest) => name + rest));
  });
}

/** A command's flags and subcommands. Both are empty if there is no such command. */
export async function describeCommand(checkout, command) {
  const { stdout: help } = await run(checkout, `${command} --help`);
  // Asked about a command that it lacks, a program shows the help of the one above.
  if (!help.startsWith(`Usage: ${command} `)) return { flags: [], subcommands: [] };
  const names = entriesUnder('Commands', help).map((entry) => entry.split(' ')[0]);
  return { flags: flagsIn(help), subcommands: names.filter((name) => name !== 'help') };
}
