import { hostname } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { tryBubblewrap } from '@proj/sandbox';
import { causeOf, count } from '@proj/text';
import pLimit from 'p-limit';
import type { GraderContext } from '../../features/session.js';
import { connect } from './connection.js';
import { isAlive, sweep } from './keys.js';
import { announcer } from './news.js';
import {
  announcements,
  BEAT_MS,
  newId,
  PATIENCE,
  runName,
  type Announcement,
  type Call,
  type Reply,
} from './protocol.js';
import { equipmentOf, unmetTerm } from './requirements.js';
import { serverError } from './server-error.js';
import type { Server } from './server.js';
import { startShift, type Shift, type Station } from './worker-run.js';

/** A run that this worker has heard of. It has a shift in it, or a reason not to. */
interface Engagement {
  readonly run: string;
  readonly label: string;
  shift?: Shift | undefined;
  refusal?: string | undefined;
  silentBeats: number;
}

const GOODBYE_MS = 1000;

/** Works for every run that calls on the server, until the function that it gives is called. */
export async function startWorker(
  server: Server,
  jobs: number,
  { io, catalogue: { adapters }, plugins }: Omit<GraderContext, 'exitWith'>,
): Promise<() => Promise<void>> {
  const equipment = equipmentOf(adapters, plugins, io.cwd);
  const sandbox = tryBubblewrap(io.env);
  const whyNoSandbox = typeof sandbox === 'string' ? sandbox : undefined;
  const connection = await connect(server);
  const say = announcer(io);
  const identity = { id: newId(), name: `${hostname()}/${process.pid}` };
  const slots = pLimit(jobs);
  const station: Station = { identity, connection, adapters, env: io.env, slots, say };
  const engagements = new Map<string, Engagement>();
  let [isStopped, wasUp] = [false, true];

  const complain = (error: unknown): void => {
    if (!isStopped) say(serverError(server, error).message);
  };
  const reply = (run: string, message: Reply): Promise<void> =>
    connection.publish(runName(run), message).catch(complain);
  // Joining and leaving take time, and must not overtake each other.
  const turn = pLimit(1);
  const inTurn = (step: () => Promise<void>): Promise<void> =>
    turn(() => (isStopped ? undefined : step())).catch(complain);

  async function refuse(engagement: Engagement, reason: string): Promise<void> {
    if (engagement.refusal !== undefined) return;
    engagement.refusal = reason;
    say(`This worker cannot help ${engagement.label}: ${reason}.`);
    await engagement.shift?.end();
    engagement.shift = undefined;
  }

  async function engage(call: Call): Promise<Engagement> {
    const label = `run ${call.run.slice(0, 6)} from ${call.host}`;
    const engagement: Engagement = { run: call.run, label, silentBeats: 0 };
    engagements.set(call.run, engagement);
    const quit = (reason: string): void => void inTurn(() => refuse(engagement, reason));
    try {
      const unmet = unmetTerm(call.terms, equipment, whyNoSandbox);
      if (unmet !== undefined) throw new Error(unmet);
      engagement.shift = await startShift(call, station, quit);
      say(`Joined ${label}.`);
    } catch (error) {
      await refuse(engagement, causeOf(error));
    }
    return engagement;
  }

  async function answer(call: Call): Promise<void> {
    const engagement = engagements.get(call.run) ?? (await engage(call));
    engagement.silentBeats = 0;
    const { shift, refusal: reason = '' } = engagement;
    void reply(call.run, shift?.offer(call) ?? { kind: 'refusal', worker: identity, reason });
  }

  async function leave(run: string, why: string): Promise<void> {
    const { shift, label } = engagements.get(run) ?? {};
    engagements.delete(run);
    if (shift) say(`Left ${label}, ${why}: ${await shift.end()}.`);
  }

  /** A coordinator that is silent but connected is only busy, so its builds are kept. */
  async function checkOn(run: string): Promise<void> {
    if (await isAlive(connection.store, run)) return;
    await inTurn(() => leave(run, 'whose coordinator is gone'));
    await sweep(connection.store);
  }

  function beat(): void {
    if (wasUp !== connection.isUp) {
      say(wasUp ? `Lost ${server.name}; trying until it is back.` : `${server.name} is back.`);
    }
    wasUp = connection.isUp;
    for (const engagement of wasUp ? engagements.values() : []) {
      if (++engagement.silentBeats % PATIENCE === 0) checkOn(engagement.run).catch(complain);
    }
  }

  await connection.subscribe(announcements(server), (message) => {
    const heard = message as Announcement;
    if (heard.kind === 'call') void inTurn(() => answer(heard));
    if (heard.kind === 'end') void inTurn(() => leave(heard.run, 'which has ended'));
  });
  connection.onRecovery(() => engagements.forEach(({ shift }) => shift?.doubt()));
  const timer = setInterval(beat, BEAT_MS);
  if (whyNoSandbox) say(`This worker cannot sandbox programs: ${whyNoSandbox}.`);
  say(`Worker ${identity.name} is ready on ${server.name}, for ${count(jobs, 'job')} at a time.`);

  return async () => {
    isStopped = true;
    clearInterval(timer);
    const goodbye = (run: string): Promise<void> =>
      reply(run, { kind: 'goodbye', worker: identity });
    await turn(async () => {
      const runs = [...engagements.values()].filter(({ shift }) => shift).map(({ run }) => run);
      await Promise.all(runs.map((run) => leave(run, 'on being stopped')));
      await Promise.race([Promise.all(runs.map(goodbye)), delay(GOODBYE_MS, 0, { ref: false })]);
    });
    connection.close();
  };
}
