import type { Finding } from '../checks/finding';
import type { Severity } from '../checks/rule';
import type { BadInput } from '../config/bad-input';
import { MECHANISMS } from '../plan/mechanisms';
import type { Location } from '../syntax/positions';
import type { Difference } from './plan-changes';

export interface Problem {
  /** `syntax`: a file does not parse. `input`: the run is not the one that was asked for. `note`: neither fails it. */
  kind: 'syntax' | 'input' | 'note';
  location: Location;
  message: string;
}

export interface Reported extends Finding {
  /** The root's folder or the manifest's path; empty for a remark on a comment or the baseline. */
  unit: string;
  /** Names it within its unit, while no file changes. */
  key: string;
  /** The environments that it holds in, where some are set. */
  environments: string[];
  /** Set by `explain`: what the plan shows of it. */
  differences?: Difference[];
}

export interface Report {
  /** The configuration files and manifests that were checked. */
  files: string[];
  findings: Reported[];
  problems: Problem[];
  /** The findings that a baseline hides. */
  baselined: Reported[];
}

export const UNUSED_SUPPRESSION = 'steadyplan/unused-suppression';
export const STALE_BASELINE = 'steadyplan/stale-baseline';

/** What is said of the tool's own comments and files, and of plans, which no fact describes. */
export const REMARKS = new Map([
  [UNUSED_SUPPRESSION, 'A suppression comment names no rule, or silences nothing'],
  [STALE_BASELINE, 'A baseline entry matches no finding any more'],
  ...Object.entries(MECHANISMS).map(([name, text]): [string, string] => [
    `plan/${name}`,
    `A change in a plan: ${text}`,
  ]),
]);

export function remark(rule: string, severity: Severity, location: Location, message: string): Reported {
  const nothing = { address: '', attribute: '', related: [], through: [], secret: false, assumed: undefined };
  return { rule, severity, location, message, ...nothing, unit: '', key: '', environments: [] };
}

export function startOf(path: string): Location {
  const start = { line: 1, column: 1 };
  return { path, start: 0, end: 0, range: { start, end: start } };
}

export function inputProblem({ path, message }: Pick<BadInput, 'path' | 'message'>): Problem {
  return { kind: 'input', location: startOf(path), message };
}

export function byPlace({ location: a }: { location: Location }, { location: b }: { location: Location }): number {
  return a.path === b.path ? a.start - b.start : a.path < b.path ? -1 : 1;
}

export function messageOf({ message, environments }: Reported): string {
  const names = environments.join(', ');
  return names ? `${message} (environment${environments.length > 1 ? 's' : ''}: ${names})` : message;
}
