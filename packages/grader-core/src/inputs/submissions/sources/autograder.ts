// Gradescope's /autograder folder, which holds one submission.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@proj/text';
import type { Arrival } from '../arrival.js';

interface Metadata {
  readonly created_at?: string;
  readonly users?: readonly { readonly name?: string; readonly email?: string }[];
}

export function isAutograderFolder(folders: readonly string[]): boolean {
  return ['source', 'submission', 'results'].every((name) => folders.includes(name));
}

export function autograderArrival(root: string): Arrival {
  const content = { folder: join(root, 'submission') };
  return { id: 'submission', name: 'submission', content, notes: [], ...whoAndWhen(root) };
}

function whoAndWhen(root: string): Pick<Arrival, 'students' | 'submittedAt'> {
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
