import type { Secrets } from '../secrets/secrets';
import type { Path } from '../syntax/traversal';
import { at, isRecord } from './data';
import type { Plan, PlannedChange } from './plan';

/** How much of the path may be shown, if what it leads to is sensitive. The keys of a sensitive map are secret too. */
export function sensitiveDepth({ sensitive }: PlannedChange, path: Path): number | undefined {
  // An item of a set may have had any position before.
  const agrees = (step: Path[number], index: number): boolean =>
    index >= path.length || step === path[index] || (typeof step === 'number' && typeof path[index] === 'number');
  const marks = [...sensitive.before, ...sensitive.after].filter((mark) => mark.every(agrees));
  if (!marks.length) return undefined;
  return marks.reduce((depth, mark) => Math.min(depth, Math.max(mark.length, 1)), path.length);
}

function hide(data: unknown, secrets: Secrets): void {
  if (typeof data === 'string' || typeof data === 'number') secrets.addText(String(data));
  if (isRecord(data)) for (const key of Object.keys(data)) secrets.addKey(key);
  if (isRecord(data) || Array.isArray(data)) for (const part of Object.values(data)) hide(part, secrets);
}

/** Adds all that a plan marks sensitive. */
export function hideMarked({ changes, drift, otherSecrets }: Plan, secrets: Secrets): void {
  for (const change of [...changes, ...drift]) {
    for (const side of ['before', 'after'] as const)
      for (const path of change.sensitive[side]) hide(at(change[side], ...path), secrets);
  }
  hide(otherSecrets, secrets);
}

/** A provider may copy a secret into an attribute that has no mark. */
export function holdsSecret(data: unknown, secrets: Secrets): boolean {
  if (typeof data === 'string' || typeof data === 'number') return secrets.areIn(String(data));
  if (Array.isArray(data)) return data.some((item) => holdsSecret(item, secrets));
  return isRecord(data) && holdsSecret(Object.entries(data), secrets);
}
