/** Lets two threads share the units of one check. It only decides who makes a report, never which ones count. */
import { groupBy } from '../syntax/grouping';
import type { Project } from './project';
import { modulesUsedBy } from './trials';
import { rankOf, type Unit } from './unit';
import { reportOn, type UnitReport } from './unit-report';

/** It can be sent to another thread. */
export interface Agenda {
  units: Unit[];
  packageFiles: string[];
  /** In shared memory: 1 for each unit that a thread has taken, or that a caller has made needless. */
  taken: Int32Array;
}

/** Another thread, with an engine of the same options. */
export interface Helper {
  /** Called as soon as there are many units, and maybe again. */
  prepare(): void;
  start(agenda: Agenda): void;
  /** Waits for the unit that it is on, and gives all that it made. Any may be missing. */
  finish(): UnitReport[];
}

/** For fewer, a second thread is ready too late to help. */
export const MANY_FILES = 400;

export function agendaOf(project: Project, units: Unit[]): Agenda {
  const taken = new Int32Array(new SharedArrayBuffer(units.length * Int32Array.BYTES_PER_ELEMENT));
  return { units, packageFiles: [...project.packageFiles], taken };
}

/** Neighbours mostly call the same modules, so the threads start from opposite ends. Callers still come first. */
export function* reportsFrom(end: 'first' | 'last', project: Project, { units, taken }: Agenda): Generator<UnitReport> {
  const positions = new Map(units.map(({ path }, position) => [path, position]));
  const take = (path: string): boolean => {
    const position = positions.get(path);
    return position !== undefined && Atomics.exchange(taken, position, 1) === 0;
  };
  const order = end === 'first' ? units : [...groupBy(units, rankOf).values()].flatMap((alike) => alike.toReversed());
  for (const unit of order) {
    if (!take(unit.path)) continue;
    const report = reportOn(project, project.workspace, unit);
    for (const folder of modulesUsedBy(report)) take(folder);
    project.workspace.trim();
    yield report;
  }
}
