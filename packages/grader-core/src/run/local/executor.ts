import { join } from 'node:path';
import type { Adapter, Language } from '@proj/adapter-api';
import { copyFolder, removeFolder, type Variables } from '@proj/files';
import {
  createStage,
  endsOf,
  faultOf,
  startOf,
  type Machine,
  type Place,
  type ProcessOutcome,
  type Runner,
  type Sandbox,
  type Stage,
} from '@proj/sandbox';
import { causeOf } from '@proj/text';
import type { BlobSource } from '../../model/blobs.js';
import type { CaseJob, CommandJob, Job, JobResult } from '../../model/job.js';
import { judgeCase } from './judge.js';
import { createWorkspaceCache } from './workspace-cache.js';
import { fillRecipe, prepareWorkspace, withoutScratch, type Workspace } from './workspace.js';

export interface ExecutorOptions {
  readonly blobs: BlobSource;
  readonly adapters: ReadonlyMap<string, Adapter>;
  readonly languages: ReadonlyMap<string, Language>;
  readonly runner: Runner;
  readonly sandbox: Sandbox;
  /** The grader's own environment, of which programs get a few variables. */
  readonly env: Variables;
  /** A private folder for copies of submissions. The caller removes it. */
  readonly scratch: string;
  /** How many built submissions to keep on disk. */
  readonly keep: number;
}

/** Runs a job, beside any others. It never rejects: a fault of ours is a `grader-error`. */
export type Executor = (job: Job, secrets: ReadonlySet<string>) => Promise<JobResult>;

/** Enough of a wrong answer to show its difference; of other output, enough to recognise it. */
const KEPT_BYTES = { answer: 64 * 1024, other: 2048 };
const MESSAGE_LENGTH = 1000;

export function createExecutor(options: ExecutorOptions): Executor {
  const { blobs, adapters, scratch } = options;
  const withWorkspace = createWorkspaceCache(scratch, options.keep);
  let copies = 0;

  async function runCase(job: CaseJob, place: Place, stage: Stage): Promise<JobResult> {
    const adapter = job.adapter === undefined ? undefined : adapters.get(job.adapter);
    if (job.adapter && !adapter) throw new Error(`the adapter ${job.adapter} is not loaded`);
    const input = await blobs.read(job.input);
    const expected = await blobs.read(job.expected);
    const outcome = await withOneRerun(() => stage(input, job.limits));
    const fault = await judgeCase(job, outcome, { adapter, input, expected });
    if (fault === undefined) return { verdict: 'pass', timeMs: Math.round(outcome.wallMs) };
    const kept = fault.verdict === 'wrong-answer' ? KEPT_BYTES.answer : KEPT_BYTES.other;
    return {
      verdict: fault.verdict,
      message: fault.message.slice(0, MESSAGE_LENGTH),
      stdout: startOf(outcome.stdout, kept),
      ...traces(outcome, place),
    };
  }

  async function runCommand(job: CommandJob, built: Place, machine: Machine): Promise<JobResult> {
    const root = built.isCopy ? join(scratch, `copy-${++copies}`) : built.root;
    const place = { ...built, root, keepsWrites: built.isCopy };
    const outcome = await withOneRerun(async () => {
      try {
        if (place.isCopy) copyFolder(built.root, root);
        const stage = createStage(machine, place, fillRecipe(job.recipe, place));
        return await stage(new Uint8Array(), job.limits);
      } finally {
        if (place.isCopy) removeFolder(root);
      }
    });
    return {
      ...(faultOf(outcome, job.limits) ?? { verdict: 'pass' }),
      stdout: withoutScratch(endsOf(outcome.stdout, KEPT_BYTES.answer), place),
      ...traces(outcome, place),
    };
  }

  return (job, secrets) => {
    const machine: Machine = { ...options, secrets };
    const prepare = (folder: string): Promise<Workspace> =>
      prepareWorkspace(job, folder, blobs, machine);
    return withWorkspace(job, prepare, async ({ workspace, stages }) => {
      const ready = await workspace;
      if ('failure' in ready) return ready.failure;
      if (job.kind === 'command') return runCommand(job, ready.place, machine);
      const key = JSON.stringify(job.recipe.command);
      const stage =
        stages.get(key) ?? createStage(machine, ready.place, fillRecipe(job.recipe, ready.place));
      stages.set(key, stage);
      return runCase(job, ready.place, stage);
    }).catch((error: unknown) => ({ verdict: 'grader-error', timeMs: 0, message: causeOf(error) }));
  };
}

async function withOneRerun(run: () => Promise<ProcessOutcome>): Promise<ProcessOutcome> {
  const outcome = await run();
  return outcome.deservesRerun ? run() : outcome;
}

function traces(
  outcome: ProcessOutcome,
  place: Place,
): Pick<JobResult, 'timeMs' | 'exitStatus' | 'stderr'> {
  return {
    timeMs: Math.round(outcome.wallMs),
    exitStatus: outcome.breach ? undefined : outcome.status,
    stderr: withoutScratch(outcome.stderr.toString(), place),
  };
}
