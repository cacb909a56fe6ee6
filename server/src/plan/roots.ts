import { join, normalize, resolve } from 'pathe';
import { BadInput } from '../config/bad-input';
import type { Plans } from './plan';
import type { UnitPlan } from './reading';

interface Log {
  path: string;
  units: readonly UnitPlan[];
}

export interface PlannedRoot {
  /** As the log names it. */
  unit: string;
  /** Where it would be, if it was not found. */
  folder: string;
  plans: Plans;
}

export interface PlannedRoots {
  roots: PlannedRoot[];
  /** What the user must know of how the log was taken. An `input` one fails the run. */
  remarks: { kind: 'note' | 'input'; path: string; message: string }[];
}

/** Atlantis names a workspace too. */
const pathOf = (unit: string): string => normalize(unit.replace(/ \([^()]*\)$/, ''));

/** A log from another machine has other folders above the same ones, so its path is tried from ever further right. */
function folderOf(unit: string, top: string, exists: (folder: string) => boolean): string | undefined {
  const path = pathOf(unit);
  const steps = path.split('/');
  const tails = path.startsWith('/') ? steps.slice(1).map((_, index) => join(top, ...steps.slice(index + 1))) : [];
  return (path.startsWith('/') ? tails : [resolve(top, path)]).find(exists);
}

/** Finds the folder of each unit of a log. If `folder` is itself one of the units, the others are left out. */
export function plannedRoots(
  folder: string,
  log: Log,
  earlier: Log | undefined,
  exists: (folder: string) => boolean,
): PlannedRoots {
  const remarks: PlannedRoots['remarks'] = [];
  const say = (kind: 'note' | 'input', message: string): unknown => remarks.push({ kind, path: log.path, message });
  const isHere = (unit: string): boolean =>
    !!unit && !folderOf(unit, folder, exists) && (folder === pathOf(unit) || folder.endsWith(`/${pathOf(unit)}`));
  const chosen = log.units.filter(({ unit }) => isHere(unit));
  const units = chosen.length ? chosen : log.units;
  if (units.length < log.units.length)
    say('note', `of its ${log.units.length} units, only the one in the given folder is explained`);
  const before = new Map(earlier?.units.map(({ unit, plan }) => [unit, plan]));
  const areSingle = log.units.length === 1 && earlier?.units.length === 1;
  if (earlier && !areSingle && !units.some(({ unit }) => before.has(unit)))
    throw new BadInput(log.path, 'the two logs have no unit in common');

  const roots = units.map(({ unit, plan, earlier: count }): PlannedRoot => {
    const of = unit ? ` of ${unit}` : '';
    const named = unit && !chosen.length ? folderOf(unit, folder, exists) : folder;
    const found = named ?? (log.units.length === 1 ? folder : undefined);
    if (!found) say('note', `the folder${of} was not found, so its plan is explained without its sources`);
    if (count) say('note', `this holds ${count + 1} different plans${of}, and only the last is explained`);
    if (plan.errored) say('input', `planning${of} failed, so changes may be missing`);
    const first = areSingle ? earlier.units[0]?.plan : before.get(unit);
    return { unit, folder: found ?? join(folder, pathOf(unit)), plans: first ? [first, plan] : [plan] };
  });
  return { roots, remarks };
}
