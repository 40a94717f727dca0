// Gradescope's /autograder folder, which holds one submission.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HandIn, Source } from '@proj/adapter-api';
import { statOf } from '@proj/files';
import { decodeText } from '@proj/text';

interface Metadata {
  readonly created_at?: string;
  readonly users?: readonly { readonly name?: string; readonly email?: string }[];
}

const FOLDERS = ['source', 'submission', 'results'];

export const autograderSource: Source = {
  name: 'gradescope-autograder',
  description: "the /autograder folder in Gradescope's container",
  read({ folder, files, folders }) {
    // The listing leaves out the staff's own files, and those may be all of source/.
    if (!FOLDERS.every((name) => statOf(join(folder, name))?.isDirectory())) return undefined;
    const content = { folder: join(folder, 'submission') };
    const handIn = { name: 'submission', content, ...whoAndWhen(folder) };
    return { handIns: [handIn], taken: [...files, ...folders], isExclusive: true };
  },
};

function whoAndWhen(root: string): Pick<HandIn, 'students' | 'submittedAt'> {
  try {
    const text = decodeText(readFileSync(join(root, 'submission_metadata.json')));
    const { created_at, users = [] } = JSON.parse(text) as Metadata;
    const students = users.map(({ name, email }) => ({ name, email }));
    return { students, submittedAt: created_at && new Date(created_at).toISOString() };
  } catch {
    // Staff who try their autograder by hand have no such file.
    return { students: [] };
  }
}
