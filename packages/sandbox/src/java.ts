// A JVM sizes its heap by the machine's memory and collects garbage only as that fills, so a frugal
// program would pass our limit. It is told that the limit is all the memory there is.
import type { Limits } from './model/limits.js';
import type { ProcessOutcome } from './process/runner.js';

const NOTICE = 'Picked up JAVA_TOOL_OPTIONS: -XX:MaxRAM=';

export function javaOptions({ memoryMib }: Limits): Record<string, string> {
  return { JAVA_TOOL_OPTIONS: `-XX:MaxRAM=${Math.ceil(memoryMib)}m -XX:MaxRAMPercentage=70` };
}

/** Each JVM announces those options, which is our output and not the program's. */
export function withoutJavaNotice(outcome: ProcessOutcome): ProcessOutcome {
  const clean = (bytes: Buffer): Buffer => {
    if (!bytes.includes(NOTICE)) return bytes;
    const text = bytes.toString('latin1').replace(new RegExp(`${NOTICE}.*\r?\n`, 'g'), '');
    return Buffer.from(text, 'latin1');
  };
  return { ...outcome, stdout: clean(outcome.stdout), stderr: clean(outcome.stderr) };
}
