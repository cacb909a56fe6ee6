/** What is known of a conditional whose condition is not. */
import { comparableIdentity, identityOf } from './identity';
import { copyOf, textOf, type UnknownValue, type Value } from './value';

/** The value that both branches give. It has no origin, since an edit to one branch would not change the other. */
export function commonOf(condition: Value, a: Value | undefined, b: Value | undefined): Value | undefined {
  if (!a || a.kind !== b?.kind || !areSame(a, b)) return undefined;
  const common = copyOf(a);
  common.origin = undefined;
  if (common.kind === 'string') common.joined = common.encodes = undefined;
  common.sensitive ||= b.sensitive || condition.sensitive;
  return common;
}

/** Collections are left out: the origins of their parts lie in one branch. */
function areSame(a: Value, b: Value): boolean {
  if (a.kind !== 'unknown' || b.kind !== 'unknown') return textOf(a) !== undefined && textOf(a) === textOf(b);
  const isPlain = !(a.members ?? a.fields ?? a.encodes) && a.conversion === b.conversion;
  return isPlain && a.operation === b.operation && comparableIdentity(a) === identityOf(b);
}

/** `(condition ? { id = a } : { id = a }).id`. */
export function commonEntryOf(value: UnknownValue, name: string): Value | undefined {
  if (value.operation !== 'if' || value.conversion) return undefined;
  const [condition, a, b] = value.operands;
  if (!condition || a?.kind !== 'object' || b?.kind !== 'object') return undefined;
  const common = commonOf(condition, a.entries.get(name), b.entries.get(name));
  // Other entries may turn a number or a bool into text.
  if (common?.kind !== 'string' && common?.kind !== 'unknown') return undefined;
  common.sensitive ||= value.sensitive;
  return common;
}
