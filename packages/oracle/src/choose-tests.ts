import { cover } from './cover.js';
import { inOrder } from './in-order.js';
import { isCatch, programOf, type Runnable } from './program.js';
import type { Question, Task } from './task.js';

/** Each choice is made among so many inputs, so that the runs do not grow as the square of the class. */
const SHORTLIST = 10;

export interface WrongProgram {
  readonly name: string;
  readonly program: Runnable;
  /** Inputs that it is known to get wrong, such as a hunt's findings. */
  readonly findings: readonly Question[];
}

export interface ChosenTest extends Question {
  /** The names of the programs that fail it. */
  readonly catches: readonly string[];
}

/** A few of the programs' findings that together catch all of them. None of the few can be spared. */
export async function chooseTests(
  task: Task,
  programs: readonly WrongProgram[],
): Promise<ChosenTest[]> {
  const catches = catcher(task);
  const wrong = programs.filter(({ findings }) => findings.length > 0);
  const chosen: ChosenTest[] = [];
  let atLarge = wrong;
  while (atLarge.length > 0) {
    let best: { question: Question; caught: WrongProgram[] } | undefined;
    for (const question of shortlist(atLarge)) {
      const caught = await catches(question, atLarge);
      if (caught.length > (best?.caught.length ?? 0)) best = { question, caught };
    }
    if (best === undefined) break;
    const { input, expected } = best.question;
    const caught = await catches(best.question, wrong);
    chosen.push({ input, expected, catches: caught.map(({ name }) => name) });
    atLarge = atLarge.filter((program) => !caught.includes(program));
  }
  return cover(chosen, (test) => test.catches);
}

/** The findings that most programs share, and among equals the shortest. */
function shortlist(programs: readonly WrongProgram[]): Question[] {
  const tally = new Map<string, { question: Question; count: number }>();
  for (const question of programs.flatMap(({ findings }) => findings)) {
    tally.set(question.input, { question, count: (tally.get(question.input)?.count ?? 0) + 1 });
  }
  const ranked = [...tally.values()].sort(
    (a, b) => b.count - a.count || a.question.input.length - b.question.input.length,
  );
  return ranked.slice(0, SHORTLIST).map(({ question }) => question);
}

/** Gives those of some programs that fail on an input. No program is run twice on one input. */
function catcher(
  task: Task,
): (question: Question, programs: readonly WrongProgram[]) => Promise<WrongProgram[]> {
  const known = new Map<WrongProgram, Map<string, boolean>>();

  async function fails(wrong: WrongProgram, { input, expected }: Question): Promise<boolean> {
    const own = known.get(wrong) ?? new Map(wrong.findings.map((finding) => [finding.input, true]));
    known.set(wrong, own);
    if (!own.has(input)) {
      const { verdict } = await programOf(task, wrong.program).run({ input, expected });
      own.set(input, isCatch(verdict));
    }
    return own.get(input) === true;
  }

  return async (question, programs) => {
    const caught: WrongProgram[] = [];
    const [first] = programs;
    const width = first ? programOf(task, first.program).width : 1;
    const attempts = inOrder(programs, width, async (program) => ({
      program,
      hasFailed: await fails(program, question),
    }));
    for await (const { program, hasFailed } of attempts) if (hasFailed) caught.push(program);
    return caught;
  };
}
