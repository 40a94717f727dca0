// Programs under test get a user's PATH. The grader notices changes in the folders on PATH, and
// those that a package manager adds for its scripts lead to files that a test run keeps changing.
import { delimiter } from 'node:path';

const folders = (process.env.PATH ?? '').split(delimiter);
process.env.PATH = folders
  .filter((folder) => !/[\\/](node_modules|\.tools)[\\/]/.test(folder))
  .join(delimiter);
