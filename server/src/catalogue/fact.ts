import type { Rule } from '../checks/rule';
import { BASES, type WrittenFact } from './schema';

/** One part of a `when`, as its author wrote it and as it is evaluated. */
export interface Condition {
  written: string;
  compiled: string;
}

/** What a case loses in compiling, and people still need. */
export interface CaseSource {
  /** Such as `case 2, row 3`. */
  name: string;
  line: number;
  conditions: Condition[];
  /** What to make an example from: the value at fault, if the argument is set, and the arguments beside it. */
  sample?: { value?: unknown; given: Record<string, unknown> };
}

/** A rule with all that is said of it to people. */
export interface Fact extends Rule, Pick<WrittenFact, 'title' | 'effect' | 'explanation' | 'evidence' | 'examples'> {
  /** One for each of `cases`. */
  sources: CaseSource[];
}

export const isFact = (rule: Rule): rule is Fact => 'explanation' in rule;

/** The strongest kind of evidence that it has. */
export const basisOf = ({ evidence }: Fact): string =>
  BASES.find((basis) => evidence.some((each) => each.basis === basis)) ?? 'report';

export const familyOf = ({ check }: Rule): string => (check === 'backslashes' ? 'platform' : check);

export const resourcesOf = ({ cases }: Rule): string[] => [...new Set(cases.flatMap(({ resources }) => resources))];
