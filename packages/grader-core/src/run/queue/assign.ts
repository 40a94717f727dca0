import type { Recipe } from '@proj/sandbox';
import type { PoolContext } from '../open-pool.js';
import type { Ticket } from './dispatcher.js';
import type { Assignment } from './protocol.js';
import { needsOf, type Needs } from './requirements.js';

/** Gives the function that adds to a job what a worker must know of the coordinator's machine. */
export function createAssigner({ io, blobs, secrets }: PoolContext): (t: Ticket) => Assignment {
  const known = new WeakMap<Recipe, Needs>();
  let listed = { size: -1, hash: '' };
  return ({ id, job }) => {
    if (job.source.kind === 'folder') throw new Error('a folder run in place cannot travel');
    const needs = known.get(job.recipe) ?? needsOf(job.recipe, io.env);
    known.set(job.recipe, needs);
    // The set only grows.
    if (listed.size !== secrets.size) {
      listed = { size: secrets.size, hash: blobs.put(JSON.stringify([...secrets])) };
    }
    return { ticket: id, job, needs, secrets: listed.hash };
  };
}
