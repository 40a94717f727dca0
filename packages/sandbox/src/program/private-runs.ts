import type { Run } from '../model/run.js';
import type { ProcessOutcome } from '../process/supervise.js';
import { judged, runCold, runFairly, type RunOrder } from './attempts.js';
import type { SandboxContext } from './context.js';
import { planCopy } from './copy-plan.js';
import { LONGEST_FORKED_SECONDS, runForked, serverCommandFor } from './forking.js';
import { prepareCommand, type LoadedFolder, type PreparedCommand } from './prepare-command.js';
import { createSlots } from './slots.js';

/** The runs of one program that must not see each other's files. */
export interface PrivateRuns {
  run(order: RunOrder): Promise<Run>;
  close(): void;
}

interface Prepared {
  readonly command: PreparedCommand;
  /** The command that starts a fork server for it, if there can be one. */
  readonly server: readonly string[] | undefined;
}

/** A program whose forked runs go astray this often, where cold ones pass, stays cold. */
const MOST_MISSES = 2;

export function createPrivateRuns(program: LoadedFolder, context: SandboxContext): PrivateRuns {
  const { confiner, turns } = context;
  const { root, hidden } = program;
  const plan = confiner.isConfined
    ? planCopy(root, hidden, (folder) => confiner.canOverlay(folder))
    : undefined;
  const slots = plan && createSlots(program, plan, context);
  const commands = new Map<string, Prepared>();
  /** A run is forked only after one that passed quickly and wrote nothing in its folder. */
  let isPromising = false;
  let misses = 0;

  function prepare({ recipe }: RunOrder): Prepared {
    const key = JSON.stringify(recipe.command);
    const known = commands.get(key);
    if (known) return known;
    const uncopied = plan?.uncopied ?? [];
    const command = prepareCommand(recipe, program, { isPrivate: true, uncopied }, context);
    if (command.confinement.overlays.length < uncopied.length) context.notes.add(READ_ONLY_NOTE);
    const prepared = { command, server: serverCommandFor(command, root, context) };
    commands.set(key, prepared);
    return prepared;
  }

  /** A run that is accepted, or else undefined: the fast way never decides against a program. */
  async function tryForked(
    order: RunOrder,
    { command, server }: Prepared,
  ): Promise<Run | undefined> {
    if (!slots || !server) return undefined;
    const { result, isUntouched } = await turns.together(() =>
      slots.use((slot) => runForked(order, command, server, slot, context)),
    );
    if (result === undefined) {
      misses = MOST_MISSES;
      return undefined;
    }
    if (!isUntouched || !result.isServerAlive) misses++;
    if (result.outcome.breach) return undefined;
    const run = await judged(result.outcome, order, context);
    return run.fault === undefined ? run : undefined;
  }

  async function run(order: RunOrder): Promise<Run> {
    const prepared = prepare(order);
    const mayFork = isPromising && !order.pipes && misses < MOST_MISSES;
    const forked = mayFork ? await tryForked(order, prepared) : undefined;
    if (forked) return forked;

    let isLight = false;
    const attempt = async (): Promise<ProcessOutcome> => {
      if (!slots) return runCold(order, prepared.command, { folder: root }, context);
      const used = await slots.use(({ copy }) => runCold(order, prepared.command, copy, context));
      isLight = used.isUntouched && used.result.quietMs < LONGEST_FORKED_SECONDS * 1000;
      return used.result;
    };
    const cold = await runFairly(attempt, order, context);
    const hasPassed = cold.fault === undefined;
    if (mayFork && hasPassed) misses++;
    isPromising = hasPassed && isLight;
    return cold;
  }

  return { run, close: () => slots?.close() };
}

const READ_ONLY_NOTE =
  "The largest parts of a program's folder were read-only, as they are too large to copy for each case and could not be covered by an overlay, which needs bubblewrap 0.11.";
