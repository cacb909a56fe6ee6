import { access, elementsOf } from './access';
import { mixesSets, unify } from './conversion';
import { FUNCTIONS } from './functions';
import { comparableIdentity, identityOf } from './identity';
import { applyBinary } from './operators';
import type { Scope } from './scope';
import { joinText } from './text';
import {
  bool,
  boolOf,
  childrenOf,
  hasFailed,
  mapChildren,
  markSensitive,
  objectOf,
  type ObjectValue,
  partsIn,
  standingFor,
  unknown,
  type UnknownValue,
  type Value,
} from './value';

/** Past this many, the value is simply unknown. */
const MOST_ALTERNATIVES = 32;

const isCollection = (value: Value | undefined): boolean => value?.kind === 'list' || value?.kind === 'object';

/** The key and the collection, where the value is one unknown element of a known collection. */
function selectionOf({ operation, operands: { 0: first, 1: second } }: UnknownValue): [Value, Value] | undefined {
  if (!first || !second) return undefined;
  // `access` puts an unknown key before its known collection.
  if (operation === 'index') return first.kind === 'unknown' && isCollection(second) ? [first, second] : undefined;
  const selects = operation === 'lookup' || operation === 'element';
  return selects && isCollection(first) && second.kind === 'unknown' ? [second, first] : undefined;
}

/** Whether an unknown condition or key picks a part of the value. The arguments of blocks are not evaluated for it. */
export function hasAlternatives(value: Value): boolean {
  if (value.kind !== 'unknown' && !isCollection(value)) return false;
  if (value.kind === 'object' ? value.block : value.kind === 'unknown' && value.reference) return false;
  return (value.varies ??=
    value.kind === 'unknown'
      ? value.operation === 'if' || !!selectionOf(value) || value.operands.some(hasAlternatives)
      : partsIn(value).some(hasAlternatives));
}

/** `!a` and `a != b` are decided together with `a` and `a == b`. */
function affirmed(condition: Value): { atom: Value; negated: boolean } {
  if (condition.kind !== 'unknown') return { atom: condition, negated: false };
  const [operand] = condition.operands;
  if (condition.operation === '!=') return { atom: unknown('==', condition.operands), negated: true };
  if (condition.operation !== '!' || !operand) return { atom: condition, negated: false };
  const { atom, negated } = affirmed(operand);
  return { atom, negated: !negated };
}

interface Decision {
  taken: number;
  options: number;
}

/** One way that the unknown conditions and keys may go. Each is decided when it is first met, and then stays so. */
export class Alternative {
  private readonly decisions = new Map<string | symbol | Value, Decision>();
  private readonly resolved = new Map<Value, Value>();
  private isClosed = false;
  /** The conditions and keys that it has decided. */
  readonly deciders: Value[] = [];

  constructor(
    /** Where Terraform's own functions are computed. */
    private readonly scope: Scope,
    /** What is known to hold, since the block would not exist otherwise. */
    private readonly guards: readonly string[],
    /** The options to take at the first decisions. */
    private readonly plan: readonly number[] = [],
  ) {}

  /** Undefined after the last. What this one has not decided by now stays unknown in it. */
  next(): Alternative | undefined {
    this.isClosed = true;
    const decisions = [...this.decisions.values()];
    const open = decisions.findLastIndex(({ taken, options }) => taken + 1 < options);
    const plan = decisions.slice(0, open + 1).map(({ taken }, index) => (index === open ? taken + 1 : taken));
    return open < 0 ? undefined : new Alternative(this.scope, this.guards, plan);
  }

  /** The value as it is in this alternative. */
  resolve(value: Value): Value {
    if (value.kind !== 'unknown' && !isCollection(value)) return value;
    let result = this.resolved.get(value);
    if (!result) {
      result = value.kind === 'unknown' ? this.resolveUnknown(value) : this.resolveCollection(value);
      this.resolved.set(value, result).set(result, result);
    }
    return result;
  }

  private resolveCollection(value: Value): Value {
    if (value.kind === 'object' && value.block) return this.resolveBlock(value);
    if (childrenOf(value).every((child) => this.resolve(child) === child)) return value;
    return mapChildren(value, (child) => this.resolve(child));
  }

  private resolveBlock(block: ObjectValue): Value {
    const get = (name: string): Value | undefined => {
      const argument = block.entries.get(name);
      return argument && this.resolve(argument);
    };
    return standingFor(block, objectOf({ get, keys: () => block.entries.keys() }, block.block));
  }

  private resolveUnknown(value: UnknownValue): Value {
    const computed = hasAlternatives(value) ? this.compute(value) : undefined;
    if (!computed) return value;
    const converted = value.conversion?.(computed) ?? computed;
    return value.sensitive ? markSensitive(converted) : converted;
  }

  private compute(value: UnknownValue): Value | undefined {
    const { operation, operands, origin } = value;
    if (operation === 'if') return this.branchOf(value);
    const selection = selectionOf(value);
    if (selection) return this.elementOf(value, ...selection);
    const resolved = (): Value[] => operands.map((operand) => this.resolve(operand));
    if (operation === 'template') return joinText(resolved());
    if (operation === 'index' || operation === 'key') return this.within(value, resolved());
    if (operation === '!') {
      const truth = boolOf(resolved()[0]);
      return truth === undefined ? undefined : bool(!truth);
    }
    if (origin?.kind === 'binary' && origin.operator === operation) {
      const [left, right] = resolved();
      return left && right && applyBinary(origin.operator, left, right, false);
    }
    // What `try` gives depends on errors, and an alternative takes for granted that an unknown key is there.
    if (origin?.kind !== 'call' || origin.name !== operation || origin.expand || ['try', 'can'].includes(operation))
      return undefined;
    const args = resolved();
    if (args.every((arg, index) => arg === operands[index])) return undefined;
    const result = args.find(hasFailed) ?? FUNCTIONS.get(operation)?.(args, this.scope);
    return result ?? unknown(operation, args, { reach: value.reach, notNull: value.notNull });
  }

  private branchOf({ operands: [condition, ...branches] }: UnknownValue): Value | undefined {
    if (!condition || mixesSets(branches)) return undefined;
    const truth = this.truthOf(condition);
    const branch = truth === undefined ? undefined : unify(branches)[truth ? 0 : 1];
    return branch && this.resolve(branch);
  }

  private truthOf(condition: Value): boolean | undefined {
    const known = this.guarded(condition) ?? boolOf(this.resolve(condition));
    if (known !== undefined) return known;
    const { atom, negated } = affirmed(condition);
    const truth = this.guarded(atom) ?? this.decide(atom, '', [true, false]);
    return truth === undefined ? undefined : truth !== negated;
  }

  private guarded(condition: Value): boolean | undefined {
    const identity = comparableIdentity(condition);
    const says = (word: string): boolean => this.guards.some((guard) => guard.includes(`${word} ${identity}`));
    if (identity === undefined) return undefined;
    return says('if') || (says('unless') ? false : undefined);
  }

  /** An index into, or any one key of, a collection that this alternative may have made known. */
  private within({ operation, operands }: UnknownValue, [collection, key]: Value[]): Value | undefined {
    if (!collection || (collection === operands[0] && key === operands[1])) return undefined;
    if (operation === 'index') return key && this.resolve(access(collection, key, this.scope));
    return this.decide(operands[0] ?? collection, 'any key', elementsOf(collection) ?? [])?.key;
  }

  private elementOf({ operation, operands }: UnknownValue, written: Value, collection: Value): Value | undefined {
    const key = this.resolve(written);
    const [, , fallback] = operands;
    if (key.kind !== 'unknown') {
      const element =
        operation === 'index'
          ? access(collection, key, this.scope)
          : FUNCTIONS.get(operation)?.([collection, key, ...operands.slice(2)], this.scope);
      return element && this.resolve(element);
    }
    const elements = elementsOf(collection) ?? [];
    const options = [...elements.map(({ value }) => value), ...(fallback ? [fallback] : [])];
    const among = `${!!fallback} ${elements.map((element) => identityOf(element.key)).join()}`;
    const element = this.decide(key, among, options);
    return element && this.resolve(element);
  }

  /** `among` tells apart the lists of options that one unknown picks from. */
  private decide<Option>(decider: Value, among: string, options: readonly Option[]): Option | undefined {
    const identity = comparableIdentity(decider);
    // With no identity, a condition is at least the same as itself.
    const key = identity === undefined ? (among ? Symbol() : decider) : `${identity} ${among}`;
    if (!this.decisions.has(key) && !this.isClosed) {
      this.decisions.set(key, { taken: this.plan[this.decisions.size] ?? 0, options: options.length });
      this.deciders.push(decider);
    }
    const decision = this.decisions.get(key);
    return decision && options[decision.taken];
  }
}

/** What `attempt` gives in each alternative. Undefined if it fails in one, or if there are too many. */
export function inEveryAlternative<Result>(
  { context }: Scope,
  guards: readonly string[],
  attempt: (alternative: Alternative) => Result | undefined,
): Result[] | undefined {
  const results: Result[] = [];
  const strict: Scope = {
    context: { ...context, lenient: false },
    bindings: undefined,
    pinned: undefined,
    trying: false,
  };
  for (let each: Alternative | undefined = new Alternative(strict, guards); each; each = each.next()) {
    const result = results.length < MOST_ALTERNATIVES ? attempt(each) : undefined;
    if (result === undefined) return undefined;
    results.push(result);
  }
  return results;
}
