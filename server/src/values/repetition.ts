import { enabledOf } from '../config/lifecycle';
import { LIMITS } from '../syntax/limits';
import { attributeOf, type Block, type Expression } from '../syntax/tree';
import { type Element, elementsOf, sampleOf, sureEntriesOf } from './access';
import { evaluate } from './evaluate';
import { identityOf } from './identity';
import { bind, type Scope } from './scope';
import { boolOf, isEmpty, list, nullValue, number, numberOf, object, textOf, unknown, type Value } from './value';

/** One repetition of a block. With a guard, it exists only if an unknown condition holds; equal guards hold together. */
export interface Repetition extends Element {
  guard: string | undefined;
}

export interface Expansion {
  by: 'count' | 'for_each' | undefined;
  /** The value of `count`, `for_each` or `enabled`. */
  source: Value | undefined;
  repetitions: Repetition[];
  /** Whether the repetitions are exactly these. */
  exact: boolean;
}

const givesNone = (value: Value): boolean => isEmpty(value) || numberOf(value) === 0;

/** A block with no `count` or `for_each` has one instance, unless OpenTofu's `enabled` says otherwise. */
function expandSingle(block: Block, scope: Scope): Expansion {
  const only: Repetition = { key: number(0), value: number(0), guard: undefined };
  const written = enabledOf(block);
  const source = written && evaluate(written.value, scope);
  if (source?.kind !== 'unknown')
    return { by: undefined, source, repetitions: !source || boolOf(source) ? [only] : [], exact: true };
  // The guard is that of `count = condition ? 1 : 0`, so that the two forms hold together.
  const repetitions = source.failed ? [] : [{ ...only, guard: `if ${identityOf(source)}` }];
  return { by: undefined, source, repetitions, exact: false };
}

export function expand(block: Block, scope: Scope): Expansion {
  const written =
    attributeOf(block, 'for_each') ?? (block.type === 'dynamic' ? undefined : attributeOf(block, 'count'));
  if (!written) return expandSingle(block, scope);
  const by = written.name === 'count' ? 'count' : 'for_each';
  const source = evaluate(written.value, scope);
  const repetitions = repeat(source, by, written.value, scope);
  const exact = source.kind !== 'unknown' && repetitions.length <= LIMITS.instancesOfBlock;
  if (repetitions.length > LIMITS.instancesOfBlock) {
    scope.context.budget.refuse(`This block has more than ${LIMITS.instancesOfBlock} instances`, written);
    repetitions.length = LIMITS.instancesOfBlock;
  }
  return { by, source, repetitions, exact };
}

function repeat(source: Value, by: 'count' | 'for_each', site: Expression, scope: Scope): Repetition[] {
  if (isEmpty(source)) return [];
  if (source.kind !== 'unknown') {
    const length = Math.min(numberOf(source) ?? 0, LIMITS.instancesOfBlock + 1);
    const elements =
      by === 'count'
        ? Array.from({ length }, (_, index) => ({ key: number(index), value: number(index) }))
        : elementsOf(source);
    return (elements ?? []).map(({ key, value }) => ({ key, value, guard: undefined }));
  }
  if (source.failed) return [];
  const [condition, then, otherwise] = source.operands;
  if (source.operation === 'if' && condition && then && otherwise && givesNone(then) !== givesNone(otherwise)) {
    const guard = `${givesNone(then) ? 'unless' : 'if'} ${identityOf(condition)}`;
    return repeat(givesNone(then) ? otherwise : then, by, site, scope).map((inner) => ({
      ...inner,
      guard: guard + (inner.guard ?? ''),
    }));
  }
  const sure = [
    ...sureEntriesOf(source),
    ...(source.members ?? []).map((value) => ({
      key: source.operation === 'toset' ? value : unknown('position', [source, value]),
      value,
    })),
  ];
  const [whole] = source.operands;
  // A set of objects, or of references, has no other members than these; only their order is unknown.
  const complete = source.operation === 'toset' && whole?.kind === 'list';
  const samples = complete ? [] : [sampleOf(source)];
  return [
    ...sure.map(({ key, value }) => ({ key, value, guard: undefined })),
    ...samples.map(({ key, value, guard }) => ({ key, value, guard: guard() })),
  ];
}

export function scopeOfRepetition(
  scope: Scope,
  { by }: Expansion,
  { key, value }: Repetition,
  iterator = 'each',
): Scope {
  if (!by) return scope;
  if (by === 'count') return bind(scope, 'count', object(new Map<string, Value>().set('index', key)));
  return bind(scope, iterator, object(new Map<string, Value>().set('key', key).set('value', value)));
}

/** The index in an instance's address. An instance that stands for many has `[*]`. */
export function indexOfRepetition({ by }: Expansion, { key }: Repetition): string {
  if (!by) return '';
  return key.kind === 'unknown' ? '[*]' : by === 'count' ? `[${textOf(key)}]` : `[${JSON.stringify(textOf(key))}]`;
}

/** The one instance, or null where it is not enabled. Inside `try`, nothing is known of one that may be either. */
function singleInstance({ exact }: Expansion, value: Value | undefined, address: string): Value {
  if (exact) return value ?? nullValue();
  const lookup = value?.kind === 'unknown' ? value.lookup : undefined;
  return unknown('guarded', [unknown(address)], { lookup });
}

/** What a reference to a whole resource or module gives: its one instance, or a list or map of them. */
export function collectInstances(expansion: Expansion, values: readonly Value[], address: string): Value {
  const { by, repetitions } = expansion;
  if (!by) return singleInstance(expansion, values[0], address);
  const byKey = new Map<string, Value>();
  repetitions.forEach(({ key }, index) => {
    const [name, value] = [textOf(key), values[index]];
    if (name !== undefined && value) byKey.set(name, value);
  });
  if (expansion.exact) return by === 'count' ? list(values) : object(byKey);
  const [last, value] = [repetitions.at(-1), values.at(-1)];
  const guard = last?.guard;
  const sample = last && guard !== undefined && value ? { key: last.key, value, guard: () => guard } : undefined;
  return unknown('guarded', [unknown(address)], { notNull: true, lookup: (key) => byKey.get(key), sample });
}
