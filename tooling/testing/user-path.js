// The environment of the programs under test.
import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';

// The grader notices changes in the folders on PATH, and those that a package manager adds for its
// scripts lead to files that a test run keeps changing.
const usersFolders = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((folder) => !/[\\/](node_modules|\.tools)[\\/]/.test(folder));

// A version manager's shim takes longer to start than most programs here take to run, so shims are
// left out where the system has a Python. The tests of shims make their own.
const plainFolders = usersFolders.filter((folder) => basename(folder) !== 'shims');
const hasPlain = (tool) => plainFolders.some((folder) => existsSync(join(folder, tool)));
const folders = hasPlain('python3') ? plainFolders : usersFolders;
if (!hasPlain('node')) folders.push(dirname(process.execPath));
process.env.PATH = folders.join(delimiter);

// Node reads these certificates at every start, and no test uses them.
delete process.env.NODE_EXTRA_CA_CERTS;
