import { project } from '@proj/tooling/programs';
import { installed } from '@proj/tooling/testing';
import { describe, expect, test } from 'vitest';
import { BUBBLEWRAPS, hasSandbox, readable, sandboxWith, withBubblewrap } from './helpers.js';

/** A forked process's parent lies outside its namespace, so it seems to have none. */
const HOW = 'import os\nhow = "cold" if os.getppid() else "forked"\n';

function load(code, { files = {}, command = ['python3', 'a.py'], ...options } = {}) {
  const sandbox = sandboxWith({ confinement: 'bwrap', ...options });
  const folder = project({ 'a.py': HOW + code, ...files });
  const program = sandbox.load({ folder, recipe: { command }, isCopy: true });
  const outputs = async (...inputs) => {
    const all = [];
    for (const input of inputs) all.push(readable(await program.run({ input })).stdout.trim());
    return all;
  };
  return { sandbox, program, outputs };
}

describe.skipIf(!hasSandbox || !installed('python3'))('the fork server', () => {
  test.each(BUBBLEWRAPS)(
    'takes over after a run that passes, with bubblewrap %s',
    async (version) => {
      const { sandbox, outputs } = load('print(how, input())', { env: withBubblewrap(version) });
      expect(await outputs('a', 'b', 'c')).toEqual(['cold a', 'forked b', 'forked c']);
      expect(sandbox.notes).toEqual([]);
    },
  );

  test('serves a line for the shell that is only plain words', async () => {
    const { outputs } = load('print(how)', { command: ['/bin/sh', '-c', 'python3 a.py'] });
    expect(await outputs('', '')).toEqual(['cold', 'forked']);
  });

  test('can be turned off', async () => {
    expect(await load('print(how)', { fork: false }).outputs('', '')).toEqual(['cold', 'cold']);
  });

  test('never has the last word on a run that fails', async () => {
    const { program, outputs } = load('print(how); assert input() == "good"');
    expect(await outputs('good', 'bad', 'bad', 'good', 'good')).toEqual([
      ...['cold', 'cold', 'cold', 'cold', 'forked'],
    ]);
    const judge = ({ stdout }) =>
      String(stdout) === 'forked\n' ? { verdict: 'wrong-answer', message: '' } : undefined;
    expect(readable(await program.run({ input: 'good', judge }))).toMatchObject({
      verdict: 'pass',
      stdout: 'cold\n',
    });
  });

  test.each([
    [{ command: ['python3', '-O', 'a.py'] }, 'the command is not an interpreter and a script'],
    [
      { command: ['/bin/sh', '-c', 'cat | python3 a.py'] },
      'the command is not an interpreter and a script',
    ],
  ])('is not used for %j, and a note says so', async (options, reason) => {
    const { sandbox, outputs } = load('print(how)', options);
    expect(await outputs('', '')).toEqual(['cold', 'cold']);
    expect(sandbox.notes).toEqual([expect.stringContaining(reason)]);
  });

  test('gives a script all that a cold start does, and no more', async () => {
    const code = `import atexit, json, resource, signal, sys, threading, time
status = [line for line in open("/proc/self/status") if line.startswith(("CapEff", "CapPrm", "CapAmb", "Uid", "NoNew", "Umask", "SigBlk", "SigIgn"))]
variables = {name: value for name, value in os.environ.items() if name != "ARBITER_RUN"}
print(how, json.dumps([
    sys.argv, sys.path, __file__, __name__, sorted(globals()), os.getcwd(), sorted(variables.items()), status,
    list({"a", "b", "c", "d"}), json.mine, sorted(os.listdir("/proc/self/fd")),
    sum(map(str.isdigit, os.listdir("/proc"))), resource.getrlimit(resource.RLIMIT_FSIZE),
    sys.stdin.encoding, sys.stdin.read(), open("/dev/stdin").read(), "ctypes" in sys.modules,
]))
threading.Thread(target=lambda: (time.sleep(0.01), print("thread"))).start()
atexit.register(print, "atexit")
unclosed = open(1, "w", closefd=False)
unclosed.write("unflushed")`;
    const files = { 'json.py': 'mine = True\ndumps = repr' };
    const command = ['python3', 'a.py', 'é\n', ''];
    const [cold, forked] = await load(code, { files, command }).outputs('x', 'x');
    expect(cold).toMatch(/^cold .*unflushed$/s);
    expect(forked).toBe(cold.replace('cold', 'forked'));
  });

  test('loads no module ahead that the script may never import', async () => {
    const code =
      'import sys\nif not how:\n    import decimal\nprint(how, "decimal" in sys.modules)';
    expect(await load(code).outputs('', '')).toEqual(['cold False', 'forked False']);
  });

  test('gives each run other random numbers', async () => {
    const { outputs } = load('import random; print(random.random())');
    expect(new Set(await outputs('', '', '')).size).toBe(3);
  });

  test("shows a run no other run's streams", async () => {
    const { outputs } = load('print(how, os.listdir("/dev/.streams") if how == "forked" else [])');
    expect(await outputs('', '')).toEqual(['cold []', 'forked []']);
  });
});
