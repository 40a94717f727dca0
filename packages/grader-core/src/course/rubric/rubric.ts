// A rubric as it is written. schemas/rubric.schema.json says what each field means.
import type { Limits } from '@proj/sandbox';
import type { CaseRules } from '../../model/job.js';
import type { CheckSpec } from '../checks/kinds.js';

export interface Rubric {
  readonly version: 1;
  readonly title?: string;
  readonly tests?: string;
  readonly support?: string;
  readonly dependencies?: string;
  readonly variables?: Readonly<Record<string, string>>;
  readonly timezone?: string;
  readonly deadline?: string;
  readonly late?: LatePolicy;
  readonly handedInTwice?: { readonly percent: number };
  readonly suites?: readonly SuiteSpec[];
  readonly checks?: readonly CheckSpec[];
  readonly marks?: readonly MarkSpec[];
}

export interface LatePolicy {
  readonly percentPerDay?: number;
  readonly pointsPerDay?: number;
  readonly graceMinutes?: number;
  readonly mostDays?: number;
}

/** A shell line, or words. */
export type CommandSpec = string | readonly string[];

export interface BuildSpec {
  readonly command: string;
  readonly enoughIfExists?: string;
  readonly limits?: Partial<Limits>;
}

/** How to start something in a submission. */
export interface Running {
  readonly folder?: string | undefined;
  readonly build?: string | BuildSpec | undefined;
  readonly command?: CommandSpec | undefined;
  readonly env?: Readonly<Record<string, string>> | undefined;
  readonly path?: readonly string[] | undefined;
  readonly limits?: Partial<Limits> | undefined;
}

export interface SuiteSpec extends Running {
  readonly name: string;
  readonly adapter?: string;
  readonly tests?: string;
  readonly cases?: readonly { name: string; input: string; output?: string }[];
  readonly derive?: number;
  readonly options?: Readonly<Record<string, string>>;
  readonly optional?: boolean;
  readonly hidden?: boolean | readonly string[];
  readonly rules?: CaseRules;
  readonly requires?: CommandSpec;
  readonly points?: number;
  readonly each?: number;
  readonly deduct?: { readonly each: number; readonly cap?: number };
  readonly deadline?: string;
  readonly studentTests?: StudentTestRules;
}

export interface StudentTestRules {
  readonly names?: string;
  readonly pool?: string;
  readonly json?: boolean;
  readonly strip?: string;
  readonly original?: boolean;
  readonly notByStaff?: readonly string[];
  readonly notFrom?: readonly string[];
  readonly shared?: boolean;
}

export interface MarkSpec {
  readonly name: string;
  readonly points: number;
  readonly bonus?: boolean;
  readonly needs?: string;
}

/** Something wrong with a rubric, at the value that these keys lead to. */
export interface RubricFault {
  readonly path: readonly (string | number)[];
  readonly message: string;
  readonly hint?: string | undefined;
}
