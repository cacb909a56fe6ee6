/** Terraform's version constraints. npm's `semver` reads `~>` and bare versions differently, so it cannot serve. */
import { remembering } from '../syntax/remembering';

/** A version as one number, which orders as versions do. A pre-release lies half a step before its release. */
export type Version = number;

const BASE = 100_000;
export const NEWEST: Version = BASE ** 3 - 1;

/** The releases from `lowest` to `highest`, both included, but for those in `excluded`. */
export interface Allowed {
  lowest: Version;
  highest: Version;
  excluded: Version[];
  /** Only one of these is in use, and the files do not show which. */
  oneOf?: Version[];
}

export const ANY: Allowed = { lowest: 0, highest: NEWEST, excluded: [] };

const TERM = /^(=|!=|>=|<=|>|<|~>)?\s*v?(\d{1,5})(?:\.(\d{1,5}))?(?:\.(\d{1,5}))?(-[\w.-]+)?(?:\+[\w.-]+)?$/;

export const parseVersion = remembering(10_000, (text): Version | undefined => {
  const [, operator, major, minor = 0, patch = 0, label] = TERM.exec(text.trim()) ?? [];
  if (major === undefined || operator) return undefined;
  return (Number(major) * BASE + Number(minor)) * BASE + Number(patch) - (label ? 0.5 : 0);
});

export const isPrerelease = (version: Version): boolean => !Number.isInteger(version);

export const majorOf = (version: Version): number => Math.floor(Math.ceil(version) / BASE ** 2);

export function formatVersion(version: Version): string {
  const release = Math.ceil(version);
  const text = `${majorOf(release)}.${Math.floor(release / BASE) % BASE}.${release % BASE}`;
  return isPrerelease(version) ? `${text} (pre-release)` : text;
}

export const exactly = (version: Version): Allowed => ({ lowest: version, highest: version, excluded: [] });

export function intersect(a: Allowed, b: Allowed): Allowed {
  const excluded = [...a.excluded, ...b.excluded];
  return { lowest: Math.max(a.lowest, b.lowest), highest: Math.min(a.highest, b.highest), excluded };
}

export function allows({ lowest, highest, excluded }: Allowed, version: Version): boolean {
  return lowest <= version && version <= highest && !excluded.includes(version);
}

export const parseConstraint = remembering(10_000, (text): Readonly<Allowed> | undefined => {
  let allowed = ANY;
  for (const term of text.trim() ? text.split(',') : []) {
    const [, operator = '=', major, minor = '0', patch, label = ''] = TERM.exec(term.trim()) ?? [];
    const version = parseVersion(`${major}.${minor}.${patch ?? 0}${label}`);
    if (version === undefined) return undefined;
    allowed = intersect(allowed, termRange(operator, version, patch === undefined ? BASE ** 2 : BASE));
  }
  return allowed;
});

function termRange(operator: string, version: Version, series: number): Allowed {
  switch (operator) {
    case '!=':
      return { ...ANY, excluded: [version] };
    case '>=':
      return { ...ANY, lowest: version };
    case '>':
      return { ...ANY, lowest: Math.floor(version) + 1 };
    case '<=':
      return { ...ANY, highest: version };
    case '<':
      return { ...ANY, highest: Math.ceil(version) - 1 };
    case '~>':
      return { ...ANY, lowest: version, highest: (Math.floor(Math.ceil(version) / series) + 1) * series - 1 };
    default:
      return exactly(version);
  }
}

/**
 * How the releases that may be installed stand to a faulty range. `init` takes the newest, so that one decides;
 * but where it is past the fix and older ones are not, an existing working folder may still hold a faulty one.
 */
export function exposure(allowed: Allowed, from: Version, fixed: Version): 'affected' | 'open' | 'clear' {
  if (allowed.oneOf) {
    const [first = 'open', second] = new Set(allowed.oneOf.map((version) => exposure(exactly(version), from, fixed)));
    return second ? 'open' : first;
  }
  // Only a constraint that names a pre-release selects it.
  const isExact = allowed.lowest === allowed.highest;
  const oldest = isExact ? allowed.lowest : Math.ceil(allowed.lowest);
  let newest = isExact ? allowed.highest : Math.floor(allowed.highest);
  while (allowed.excluded.includes(newest)) newest--;
  if (newest < oldest || newest < from || oldest >= fixed) return 'clear';
  // A pre-release of the fixed release may have the fix already.
  return Math.ceil(newest) < fixed ? 'affected' : 'open';
}
