import { EXIT, ExitError, openInputs, type Input, type Io } from '@proj/program';
import { isJsonObject, readJson, type JsonObject } from '@proj/text';
import { OversizeError } from './framer.js';
import { valuesOf } from './values.js';

/**
 * The object that the course gives a network program on standard input. It does not wait for the
 * input to end, since a harness may hold it open.
 */
export async function readSettings(io: Io, example: string): Promise<JsonObject> {
  const [stdin] = openInputs([], io) as [Input];
  try {
    for await (const text of valuesOf(stdin.text())) {
      const reading = readJson(text);
      if (reading.ok && isJsonObject(reading.value)) return reading.value;
      break;
    }
  } catch (error) {
    if (!(error instanceof OversizeError)) throw error;
  }
  throw badSettings(`expected a JSON object, such as ${example}`);
}

export function wholeSetting(settings: JsonObject, key: string, most: number): number {
  const value = settings[key];
  if (typeof value === 'number' && value >= 1 && value <= most) return value;
  throw badSettings(`/${key}: expected a whole number from 1 to ${most}`);
}

export function badSettings(cause: string): ExitError {
  return new ExitError(`<stdin>: ${cause}`, { status: EXIT.failure });
}
