import type { Fact } from '../catalogue/fact';
import type { Applied, ChangeAccount, Fix, Redactor, Report, Reported, Sight, Unexplained } from '../engine';

/** All that a format may show. `explain` gives no account of what was not seen. */
export interface Outcome extends Report, Partial<Sight> {
  fixes: Map<Reported, Fix[]>;
  /** The fixes that were written or, with `diff`, would be. */
  applied: Applied[];
  diff: string | undefined;
  /** Set by `explain`: the changes that fit no mechanism. */
  unexplained?: Unexplained[];
  /** Set by `explain`: every change, with its values and causes. */
  changes?: ChangeAccount[];
  /** The only way to a file's text. */
  redactor: Redactor;
  /** The top of the git repository around the working directory, or else the working directory. */
  repository: string;
  /** The facts that hold in a unit, its local ones included. */
  factsOf(unit: string): Fact[];
}

export type FailOn = 'info' | 'warning' | 'never';

export function exitCodeOf({ findings, problems }: Report, failOn: FailOn, missesSomething: boolean): 0 | 1 | 2 {
  if (problems.some(({ kind }) => kind === 'input')) return 2;
  const failing = findings.some(({ severity }) => failOn === 'info' || severity === failOn);
  return failing || missesSomething || problems.some(({ kind }) => kind === 'syntax') ? 1 : 0;
}
