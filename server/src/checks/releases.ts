/** Whether a case holds for a provider's release, and how a message names that release. */
import { typeOfSource } from '../config/providers';
import { exposure, formatVersion, NEWEST, parseVersion } from '../config/versions';
import type { Release } from './inventory';
import type { Case } from './rule';

export const exactVersion = ({ version }: Release): string | undefined =>
  version && version.allowed.lowest === version.allowed.highest ? formatVersion(version.allowed.lowest) : undefined;

/** The release as a message names it, or undefined if the case does not hold for it. */
export function affectedVersion({ versions }: Case, release: Release): string | undefined {
  const { source, version } = release;
  const name = typeOfSource(source);
  if (!version) return versions ? undefined : name;
  const { allowed } = version;
  const number = exactVersion(release);
  const exact = number && `${name} ${number}`;
  if (!versions) return exact ?? name;
  const { from, fixed, whenOpen } = versions;
  const state = exposure(allowed, parseVersion(from ?? '0') ?? 0, fixed ? (parseVersion(fixed) ?? 0) : NEWEST + 1);
  if (state === 'clear' || (state === 'open' && !whenOpen)) return undefined;
  return (
    exact ?? [name, from && `from ${from}`, fixed && `${from ? 'and ' : ''}before ${fixed}`].filter(Boolean).join(' ')
  );
}
