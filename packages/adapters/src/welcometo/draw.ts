import type { PictureFormat, Subject } from '@proj/adapter-api';
import { readGameState, readPlayerState, type Variant } from '@proj/welcometo-core';
import { drawSvg, drawText, readPicture, type Picture } from '@proj/welcometo-core/draw';
import type { TaskName } from './task.js';
import { TASKS } from './tasks.js';

/** A case's states, with their faults and with what its move changes. */
export function draw(
  task: { readonly name: TaskName; readonly variant: Variant },
  subject: Subject,
  format: PictureFormat,
): string | undefined {
  const picture = pictureOf(task.name, task.variant, subject);
  if (!picture) return undefined;
  return format === 'svg' ? drawSvg(picture) : drawText(picture, { colour: format === 'ansi' });
}

function pictureOf(name: TaskName, variant: Variant, subject: Subject): Picture | undefined {
  const read = (...texts: string[]): Picture | undefined => {
    const reading = readPicture(texts, { variant });
    return reading.ok ? reading.picture : undefined;
  };
  const { input, output } = subject;
  const given = read(input);
  if (!given) return undefined;
  if (name === 'move') {
    if (!given.game || !given.sheet || given.problems?.length) return given;
    return read(input, output ?? TASKS.move.solve(input, variant)) ?? given;
  }
  if (name !== 'player-state' && name !== 'game-state') return given;
  // A state task's input may be a sound value of another kind, such as a sheet inside an array.
  const reading = (name === 'player-state' ? readPlayerState : readGameState)(input, { variant });
  return reading.ok ? given : { ...given, problems: reading.problems };
}
