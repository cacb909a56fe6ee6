import { typeOfSource } from '../config/providers';
import { literalOf } from '../fixes/hcl-text';
import { formatPath, isIdentifier, type Path, quoteString } from '../syntax/traversal';
import { compareText, fromData } from '../values/value';
import { isExact, isRecord } from './data';
import type { Diagnosis } from './diagnosis';
import { canonical, scalarsIn } from './leaves';
import { innerLeaves, isRespelling, mechanismOf, MECHANISMS, parsedJson } from './mechanisms';
import { normalFormOf } from './normal-forms';
import { ignorablePath, patternOf } from './placement';

export interface LocalFact {
  provider: string;
  source: string;
  /** As it stands in a file of facts. */
  entry: { id: string } & Record<string, unknown>;
}

const CURE = { title: 'Write ${quote(stored)}', steps: [{ set: 'value', to: 'stored' }] };

const LONGEST_LITERAL = 200;
const MOST_IN_DOCUMENT = 5;

/** A whole document would tie a fact to one resource, and copy into it what nobody has read. */
function isQuotable(data: unknown): boolean {
  const isBlocks = Array.isArray(data) && data.some(isRecord);
  return isExact(data) && !isBlocks && canonical(data).length <= LONGEST_LITERAL && !scalarsIn(data).some(parsedJson);
}

/** The check and its settings: as general as the two values bear out, and with neither if they are secret. */
function aimOf({ leaf, mechanism, secret, steady, conflict }: Diagnosis): Record<string, unknown> | undefined {
  const literal = (data: unknown): string | undefined =>
    secret || !isQuotable(data) ? undefined : literalOf(fromData(data));
  const [before, after] = [literal(leaf.before), literal(leaf.after)];
  if (conflict) {
    const [theirs, own] = conflict.link;
    const other = {
      resources: conflict.other.type === conflict.owner.type ? 'self' : conflict.other.type,
      same: { [`other.${theirs}`]: `ref.${own}` },
    };
    return { check: 'two-owners', other, presence: canonical(leaf.after) ? 'set' : 'any', fixes: ['ignore'] };
  }
  if (mechanism === 'never-read-back') return { check: 'write-only', fixes: ['ignore'] };
  if (mechanism === 'server-default') {
    const cure = before && steady ? [{ ...CURE, unsafe: 'Another server may have another default.' }] : [];
    return { check: 'default-echo', stored: cure.length ? before : undefined, fixes: [...cure, 'ignore'] };
  }
  if (mechanism === 'order' && before) {
    const items = (leaf.before as unknown[]).map(String);
    const sort = { title: 'Sort the list', safe: true, steps: [{ sort: 'value' }] };
    if (items.toSorted(compareText).join() === items.join()) return { check: 'order', fixes: [sort, 'ignore'] };
  }
  // A normal form would make `check` quote a secret, and takes the whole of both values to find.
  const form =
    isRespelling(mechanism) && !secret && isExact([leaf.before, leaf.after]) ? normalFormOf(leaf) : undefined;
  if (form) {
    const steps = [{ set: 'value', to: 'stored', wrap: form.wrap }];
    return { check: 'normal-form', stored: form.stored, fixes: [{ ...CURE, safe: true, steps }, 'ignore'] };
  }
  if (before && after && steady) {
    const safety = isRespelling(mechanism) ? { safe: true } : { unsafe: 'It gives up the configured value.' };
    return {
      check: 'normal-form',
      when: `same(value, ${after})`,
      stored: before,
      fixes: [{ ...CURE, ...safety }, 'ignore'],
    };
  }
  return mechanism === 'returns' ? { check: 'outside-owner', fixes: ['ignore'] } : undefined;
}

/** The facts that let `check` find a confirmed fault everywhere: one, or one for each key that differs in JSON text. */
export function localFactsOf(diagnosis: Diagnosis): LocalFact[] {
  const { leaf, secret, conflict, mechanism } = diagnosis;
  const inner = secret || conflict || mechanism === 'impure' ? undefined : innerLeaves(leaf);
  if (!inner?.length) return [factOf(diagnosis, undefined) ?? []].flat();
  return inner.slice(0, MOST_IN_DOCUMENT).flatMap((each) => {
    const part = { ...each, path: [...leaf.path, ...each.path] };
    return factOf({ ...diagnosis, leaf: part, mechanism: mechanismOf(each) ?? 'returns' }, leaf.path) ?? [];
  });
}

/** Undefined if too little is known of the fault. */
function factOf(diagnosis: Diagnosis, opaqueFrom: Path | undefined): LocalFact | undefined {
  const { change, leaf, mechanism, confirmed, conflict } = diagnosis;
  const aim = confirmed && leaf.path.length && mechanism !== 'impure' ? aimOf(diagnosis) : undefined;
  if (!aim || !mechanism) return undefined;
  const path = conflict ? leaf.path.slice(0, 1) : leaf.path;
  const [provider, names] = [typeOfSource(change.source), path.filter((step) => typeof step === 'string')];
  const last = names.at(-1) ?? '';
  const conditions = [aim.when, !isIdentifier(last) && `key == ${quoteString(last)}`].filter(Boolean);
  const why = conflict ? '${other_address} manages it too' : MECHANISMS[mechanism];
  const entry = {
    id: `${provider}/local-${[change.type, ...names].join('-').replace(/[^a-zA-Z\d]+/g, '-')}`,
    title: `${formatPath(names)} of ${change.type} never settles`,
    resources: change.type,
    argument: patternOf({ path, opaqueFrom }),
    ...aim,
    when: conditions.join(' && ') || undefined,
    changes: [
      formatPath(conflict ? path : ignorablePath({ ...diagnosis, leaf: { ...leaf, path: opaqueFrom ?? path } })),
    ],
    effect: change.action === 'replace' ? 'replace' : 'update',
    message: `\${argument} will change in every plan: ${aim.stored ? 'the server has ${quote(stored)}' : why}. Apply a fix, or ignore changes to it.`,
    explanation: `Two plans with an apply between them showed this change, and ${MECHANISMS[mechanism]}.`,
  };
  return { provider, source: change.source, entry };
}
