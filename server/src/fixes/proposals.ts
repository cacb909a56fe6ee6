import { holds, textFrom } from '../checks/fact-scope';
import type { Case, Provider, Remedy } from '../checks/rule';
import type { Hit } from '../checks/search';
import { formatPath } from '../syntax/traversal';
import type { Change, Ways } from './change';
import { waysOfStep } from './steps';
import { ignoredFor } from './steps/ignore';
import { upgradeFor } from './upgrade';

type Written = NonNullable<Case['fixes']>[number];

export type FixKind = 'cure' | 'upgrade' | 'ignore';

export const kindOfFix = (written: Written | undefined): FixKind => (typeof written === 'string' ? written : 'cure');

/** A fix that is not verified yet. */
export interface Proposal {
  kind: FixKind;
  title: string;
  /** Why it is not safe. */
  unsafe: string | undefined;
  changes: Change[];
  /** The hits of one finding, which it must end. */
  hits: readonly Hit[];
  written: Written;
}

const IGNORE: Remedy = {
  title: '',
  unsafe: 'That hides real drift too, and later edits of the value.',
  steps: [{ ignore: [] }],
};

/** The ways of each of a fix's steps at a hit. Undefined if the fix is not meant for it. */
export function stepsAt(hit: Hit, written: Exclude<Written, 'upgrade'>): Ways[] | undefined {
  const remedy = written === 'ignore' ? IGNORE : written;
  return holds(remedy.when, hit.scope) ? remedy.steps.map((step) => waysOfStep(step, hit)) : undefined;
}

/** The same fix in another hit's own case, as the same text or at the same position. */
export function counterpart(written: Written, from: Hit, to: Hit): Written | undefined {
  if (typeof written === 'string') return to.variant.fixes?.includes(written) ? written : undefined;
  const twin = to.variant.fixes?.[from.variant.fixes?.indexOf(written) ?? -1];
  return typeof twin === 'string' ? undefined : twin;
}

/** The ways to make one fix for a finding, the best first. */
export function proposalsFor(
  hits: readonly [Hit, ...Hit[]],
  position: number,
  provider: Provider | undefined,
): Proposal[] {
  const [first] = hits;
  const written = first.variant.fixes?.[position];
  if (!written) return [];
  if (written === 'upgrade') {
    const upgrade = provider && upgradeFor(first, provider);
    return upgrade ? [{ ...upgrade, kind: written, hits, written }] : [];
  }
  const perHit = hits.map((hit) => {
    const own = counterpart(written, first, hit);
    return own && own !== 'upgrade' ? stepsAt(hit, own) : undefined;
  });
  const steps = perHit.flatMap((each) => each ?? []);
  if (perHit.includes(undefined) || steps.some(({ ways }) => !ways.length)) return [];
  const ignored = (): string => [...new Set(hits.flatMap(ignoredFor).map(formatPath))].join(', ');
  const title = written === 'ignore' ? `Add ${ignored()} to ignore_changes` : textFrom(written.title, first.scope);
  const reason = written === 'ignore' ? IGNORE.unsafe : written.unsafe && textFrom(written.unsafe, first.scope);
  const most = steps.reduce((count, { ways }) => Math.max(count, ways.length), 0);
  return Array.from({ length: most }, (_, rank) => {
    const chosen = steps.flatMap(({ ways }) => ways[rank] ?? ways.at(-1) ?? []);
    const reasons = new Set([reason, ...chosen.map(({ caveat }) => caveat)].filter(Boolean));
    const changes = chosen.flatMap((way) => way.changes);
    return { kind: kindOfFix(written), title, unsafe: [...reasons].join(' ') || undefined, changes, hits, written };
  });
}
