import { LIMITS } from '../syntax/limits';
import { encloses, type Expression, type ExpressionOf, type ObjectItem } from '../syntax/tree';
import { access, type Element, elementsOf, memberOf, sampleOf, sureEntriesOf } from './access';
import { commonOf } from './branches';
import { haveCommonType, mixesSets, toSet, unify } from './conversion';
import { comparableIdentity, identityOf } from './identity';
import { applyBinary, truthOf } from './operators';
import { madeAt, originAt, stamped } from './origin';
import { bind, type Budget, insideTry, pinnedAt, resolve, type Scope } from './scope';
import { joinText, TOO_LARGE } from './text';
import {
  bool,
  boolOf,
  compareText,
  composed,
  copyOf,
  exactNumber,
  failure,
  hasFailed,
  isEmpty,
  isNamespace,
  list,
  NAMELESS,
  nameless,
  nullValue,
  number,
  object,
  objectOf,
  partsIn,
  sizeOf,
  standingFor,
  string,
  textOf,
  unknown,
  type UnknownValue,
  type Value,
} from './value';

/** These pick a part of their arguments, or may give null. */
const SELECTING = new Set([
  'lookup',
  'element',
  'one',
  'slice',
  'length',
  'keys',
  'contains',
  'index',
  'coalesce',
  'coalescelist',
  'jsondecode',
  'yamldecode',
  'templatefile',
]);
const MAY_BE_NULL = new Set(['lookup', 'element', 'one', 'jsondecode', 'yamldecode', 'templatefile']);
export const IMPURE = new Set(['timestamp', 'plantimestamp', 'uuid', 'bcrypt']);

const NO_ENTRIES = new Map<string, Value>();

export function evaluate(expression: Expression, scope: Scope): Value {
  const { budget } = scope.context;
  const site = scope.pinned ?? expression;
  if (!budget.spend(1, site)) return nameless();
  budget.depth++;
  let value: Value;
  try {
    value = compute(expression, scope);
  } finally {
    budget.depth--;
  }
  return value.origin ? value : withOrigin(value, expression, site, budget);
}

function withOrigin(made: Value, { kind }: Expression, site: Expression, budget: Budget): Value {
  if (isNamespace(made)) return made;
  let value = made;
  if (sizeOf(value) > LIMITS.valueSize || (value.kind === 'unknown' && value.operation === TOO_LARGE)) {
    budget.refuse(`A value has more than ${LIMITS.valueSize} parts`, site);
    value = nameless();
  }
  if (!originAt(site)) return value;
  // What is looked up has other readers, and its origin must not depend on which of them came first.
  if (kind === 'name' || kind === 'get' || kind === 'index') value = copyOf(value);
  value.origin = site;
  return value;
}

function compute(expression: Expression, scope: Scope): Value {
  // The most common kinds come first, since each case is one more comparison.
  switch (expression.kind) {
    case 'name':
      return resolve(scope, expression.name);
    case 'get':
      return evaluateMember(expression, scope);
    case 'call':
      return evaluateCall(expression, scope);
    case 'string':
      return madeAt(string(expression.value), originAt(scope.pinned ?? expression));
    case 'keyword':
      return madeAt(
        expression.value === null ? nullValue() : bool(expression.value),
        originAt(scope.pinned ?? expression),
      );
    case 'object':
      return evaluateObject(expression, scope);
    case 'binary':
      return evaluateBinary(expression, scope);
    case 'tuple': {
      const items = evaluateEach(expression.items, scope);
      return items.find(hasFailed) ?? list(items);
    }
    case 'for':
      return evaluateFor(expression, scope);
    case 'conditional':
      return evaluateConditional(expression, scope);
    default:
      return computeRare(expression, scope);
  }
}

type Common = 'name' | 'get' | 'call' | 'string' | 'keyword' | 'object' | 'binary' | 'tuple' | 'for' | 'conditional';

/** Apart, since V8 throws away the compiled form of a function whenever it takes a branch for the first time. */
function computeRare(expression: ExpressionOf<Exclude<Expression['kind'], Common>>, scope: Scope): Value {
  switch (expression.kind) {
    case 'group':
      return evaluate(expression.inner, scope);
    case 'unary':
      return evaluateUnary(expression, scope);
    case 'number': {
      const exact = exactNumber(expression.digits);
      return exact === undefined ? unknown(expression.digits, [], { notNull: true }) : number(exact);
    }
    case 'template':
      return joinText(evaluateEach(expression.parts, scope));
    case 'index':
      return access(evaluate(expression.object, scope), evaluate(expression.key, scope), scope);
    case 'embedded':
      return evaluate(expression.inner, pinnedAt(scope, expression, scope.bindings));
    case 'repeat': {
      const tuple = evaluate(expression.tuple, scope);
      if (tuple.kind === 'list') return joinText(tuple.items);
      return hasFailed(tuple) ? tuple : unknown('repeat', [tuple], { notNull: true });
    }
    case 'splat':
      return evaluateSplat(expression, scope);
    case 'unread':
      return nameless();
  }
}

function evaluateEach(expressions: readonly Expression[], scope: Scope): Value[] {
  const values = new Array<Value>(expressions.length);
  for (let at = 0; at < values.length; at++) values[at] = evaluate(expressions[at] as Expression, scope);
  return values;
}

function evaluateMember(expression: ExpressionOf<'get'>, scope: Scope): Value {
  const { name, object: holder } = expression;
  const member = holder.kind === 'name' ? memberOf(resolve(scope, holder.name), name) : undefined;
  if (member) return member;
  const container = evaluate(holder, scope);
  if (hasFailed(container)) return container;
  return memberOf(container, name) ?? access(container, string(name), scope, originAt(scope.pinned ?? expression));
}

function evaluateUnary({ operator, operand: written }: ExpressionOf<'unary'>, scope: Scope): Value {
  const { lenient } = scope.context;
  const operand = evaluate(written, scope);
  if (operator === '-') return applyBinary('*', operand, number(-1), lenient);
  const truth = truthOf(operand, lenient);
  if (truth !== undefined) return bool(!truth);
  return hasFailed(operand) || operand.kind === 'null' ? failure() : unknown('!', [operand], { notNull: true });
}

function evaluateBinary(expression: ExpressionOf<'binary'>, scope: Scope): Value {
  const { operator } = expression;
  const { lenient } = scope.context;
  const left = evaluate(expression.left, scope);
  const decisive = operator === '||' ? true : operator === '&&' ? false : undefined;
  if (decisive !== undefined && !scope.trying && truthOf(left, lenient) === decisive) return bool(decisive);
  const right = evaluate(expression.right, scope);
  if (decisive === undefined || !scope.trying || !(hasFailed(left) || hasFailed(right)))
    return applyBinary(operator, left, right, lenient);
  // From 1.12 on, an error does not count if the other side decides. Inside `try`, the result then depends on the release.
  const other = hasFailed(left) ? right : left;
  return hasFailed(other) || boolOf(other) === !decisive ? failure() : nameless();
}

function evaluateObject({ items }: ExpressionOf<'object'>, scope: Scope): Value {
  if (!items.length) return objectOf(NO_ENTRIES);
  if (!items.every(hasPlainKey))
    return buildObject(
      items.map(({ key, value }) => ({ key: evaluate(key, scope), value: evaluate(value, scope) })),
      [],
    );
  const entries = new Map<string, Value>();
  let failed = false;
  for (const item of items) {
    const value = evaluate(item.value, scope);
    failed ||= hasFailed(value);
    entries.set(composed(item.key.value), value);
  }
  return failed ? failure() : object(entries);
}

const hasPlainKey = (item: ObjectItem): item is ObjectItem & { key: ExpressionOf<'string'> } =>
  item.key.kind === 'string';

/** `doubts` are what may have added further keys. */
function buildObject(elements: Element[], doubts: Value[], grouped = false): Value {
  const entries = new Map<string, Value>();
  const groups = grouped ? new Map<string, Value[]>() : undefined;
  const open = doubts.slice();
  let hasSecretKey = false;
  for (const { key, value } of elements) {
    const name = textOf(key);
    if (hasFailed(key) || hasFailed(value) || (name === undefined && key.kind !== 'unknown')) return failure();
    if (name === undefined) open.push(key, value);
    else if (!groups) entries.set(name, value);
    else if (!groups.get(name)?.push(value)) groups.set(name, [value]);
    hasSecretKey ||= key.sensitive;
  }
  groups?.forEach((values, name) => entries.set(name, list(values)));
  const result = object(entries);
  result.sensitive ||= hasSecretKey;
  if (!open.length) return result;
  const sure = grouped ? {} : { fields: entries, pairs: pairsAmong(elements) };
  return unknown('object', [result, ...open], { reach: 1, notNull: true, ...sure });
}

/** Those with an unknown key. Of two with the same one, the later holds. */
function pairsAmong(elements: readonly Element[]): Element[] {
  const pairs = elements.filter(({ key }) => key.kind === 'unknown');
  if (pairs.length < 2) return pairs;
  return [...new Map(pairs.map((pair) => [comparableIdentity(pair.key), pair])).values()];
}

function evaluateSplat({ object: source, each }: ExpressionOf<'splat'>, scope: Scope): Value {
  const collection = evaluate(source, scope);
  const apply = (item: Value): Value => evaluate(each, bind(scope, '*', item));
  if (collection.kind === 'null') return list([]);
  if (hasFailed(collection)) return collection;
  const single = collection.kind !== 'unknown' || (collection.reference && !collection.reference.attribute);
  if (single) {
    const items = (collection.kind === 'list' ? collection.items : [collection]).map(apply);
    return items.find(hasFailed) ?? list(items);
  }
  const sample = sampleOf(collection);
  const value = apply(sample.value);
  const lookup = (key: string): Value | undefined => ((item) => item && apply(item))(collection.lookup?.(key));
  const operation = collection.operation === 'guarded' ? 'guarded' : 'splat';
  return unknown(operation, [collection, value], {
    reach: 0,
    notNull: true,
    lookup,
    sample: { ...sample, value },
    members: collection.members?.map(apply),
  });
}

function evaluateFor(loop: ExpressionOf<'for'>, scope: Scope): Value {
  const collection = evaluate(loop.collection, scope);
  if (hasFailed(collection)) return collection;
  // Most loops of a module are over inputs that nobody gave.
  if (isEmpty(collection)) return loop.key ? objectOf(NO_ENTRIES) : list([]);
  return repeatFor(loop, collection, scope);
}

function repeatFor(loop: ExpressionOf<'for'>, collection: Value, scope: Scope): Value {
  const { lenient, budget } = scope.context;
  const doubts: Value[] = [];
  const results: Element[] = [];

  const visit = ({ key, value }: Element, sure: boolean): (Element & { filter?: Value }) | undefined => {
    const inner = bind(bind(scope, loop.keyName, key), loop.valueName, value);
    const condition = loop.condition ? evaluate(loop.condition, inner) : undefined;
    const wanted = condition ? truthOf(condition, lenient) : true;
    if (wanted === false) return undefined;
    const result = {
      key: loop.key ? evaluate(loop.key, inner) : key,
      value: evaluate(loop.value, inner),
      filter: wanted ? undefined : condition,
    };
    if (sure && wanted) results.push(result);
    else doubts.push(condition ?? key, result.key, result.value);
    return result;
  };

  let sample: UnknownValue['sample'];
  if (collection.kind === 'unknown') {
    doubts.push(collection);
    for (const value of collection.members ?? [])
      visit({ key: unknown('position', [collection, value], { reach: 0 }), value }, true);
    for (const entry of sureEntriesOf(collection)) visit(entry, true);
    const any = sampleOf(collection);
    // With an origin, the key stays the same object wherever it is named, which shows a loop that keeps every key.
    const key = stamped(any.key, originAt(scope.pinned ?? loop), false);
    const result = visit({ key, value: any.value }, false);
    if (result && !loop.grouped && !(result.filter && hasFailed(result.filter))) {
      const { filter } = result;
      const guard = filter ? (): string => `${any.guard()} if ${identityOf(filter)}` : any.guard;
      sample = { key: result.key, value: result.value, guard };
    }
  } else {
    const elements = lenient && collection.kind === 'null' ? [] : elementsOf(collection);
    if (!elements) return failure();
    if (budget.endlessLoops.has(loop) || !budget.spend(elements.length, loop)) return nameless();
    for (const element of elements) visit(element, true);
    // A fact's loop is not at fault for the value that it asked for.
    if (loop.file.path) budget.noteLoop(loop);
  }

  let result: Value;
  if (loop.key) {
    result = loop.grouped || !repeatsKey(results) ? buildObject(results, doubts, loop.grouped) : failure();
  } else {
    const members = results.map(({ value }) => value);
    result =
      members.find(hasFailed) ??
      (doubts.length
        ? unknown('for', [list(members), ...doubts], { reach: 1, notNull: true, members })
        : list(members));
  }
  if (sample && result.kind === 'unknown' && !result.failed) result.sample = sample;
  return result;
}

function repeatsKey(elements: readonly Element[]): boolean {
  if (elements.length < 2) return false;
  const names = elements.map(({ key }) => textOf(key)).filter((name) => name !== undefined);
  return names.length > 1 && new Set(names).size < names.length;
}

function holdsOnlyText(value: Value): boolean {
  if (value.kind === 'list' || value.kind === 'object') return partsIn(value).every(holdsOnlyText);
  return value.kind !== 'number' && value.kind !== 'bool';
}

function evaluateConditional(expression: ExpressionOf<'conditional'>, scope: Scope): Value {
  const condition = evaluate(expression.condition, scope);
  const truth = truthOf(condition, scope.context.lenient);
  if (truth === undefined) {
    if (condition.kind !== 'unknown' || condition.failed) return failure();
    const branches = [evaluate(expression.then, scope), evaluate(expression.otherwise, scope)];
    const common = commonOf(condition, branches[0], branches[1]);
    if (common) return common;
    const notNull = branches.every((branch) => (branch.kind === 'unknown' ? branch.notNull : branch.kind !== 'null'));
    return unknown('if', [condition, ...branches], { reach: 1, notNull });
  }
  const chosen = evaluate(truth ? expression.then : expression.otherwise, scope);
  // The branch that is not taken matters only for its type, and text stays text whatever that is.
  if (scope.context.lenient || (!scope.trying && holdsOnlyText(chosen))) return chosen;
  const branches = [chosen, evaluate(truth ? expression.otherwise : expression.then, scope)];
  const doubtful =
    scope.trying && branches.some((branch) => branch.kind === 'unknown' && branch.origin?.kind === 'number');
  if (doubtful || ((scope.trying || mixesSets(branches)) && !haveCommonType(branches))) return nameless();
  const converted = unify(branches)[0] ?? chosen;
  return converted !== chosen && converted.kind === 'list' && converted.isSet
    ? standingFor(converted, toSet(converted.items))
    : converted;
}

function evaluateCall(call: ExpressionOf<'call'>, scope: Scope): Value {
  const name = call.name.startsWith('core::') ? call.name.slice('core::'.length) : call.name;
  return name === 'try' || name === 'can' ? evaluateTry(name, call.args, scope) : callFunction(name, call, scope);
}

function callFunction(name: string, call: ExpressionOf<'call'>, scope: Scope): Value {
  const truths = scope.context.lenient ? truthsUntilDecided(name, call, scope) : undefined;
  let args = truths ? [truths] : evaluateEach(call.args, scope);
  const spread = call.expand ? args.at(-1) : undefined;
  if (spread?.kind === 'list') args = [...args.slice(0, -1), ...spread.items];
  let steps = 0;
  let sensitive = false;
  for (const arg of args) {
    if (hasFailed(arg)) return failure();
    steps += sizeOf(arg) >> 4;
    sensitive ||= arg.sensitive;
  }
  const site = scope.pinned ?? call;
  if (!scope.context.budget.spend(steps, site)) return nameless();
  const result = spread && spread.kind !== 'list' ? undefined : scope.context.functions.get(name)?.(args, scope, site);
  if (!result) {
    const reach = !SELECTING.has(name) ? args.length : isOpaque(args[0]) ? 1 : 0;
    return unknown(IMPURE.has(name) ? NAMELESS + name : name, args, { reach, notNull: !MAY_BE_NULL.has(name) });
  }
  const origin = originAt(site);
  return (origin ?? sensitive) && sizeOf(result) <= LIMITS.valueSize ? stamped(result, origin, sensitive) : result;
}

/**
 * In a fact, `alltrue([for each in values(block) : …])` and the same with `anytrue` stop at the first argument that
 * decides, as `&&` does, so that the others are not evaluated. Undefined for any other call.
 */
function truthsUntilDecided(name: string, { args: [loop] }: ExpressionOf<'call'>, scope: Scope): Value | undefined {
  if ((name !== 'alltrue' && name !== 'anytrue') || loop?.kind !== 'for') return undefined;
  const { collection, valueName, keyName, key, condition } = loop;
  const written = collection.kind === 'call' && collection.name === 'values' ? collection.args[0] : undefined;
  const holder = written && !(keyName ?? key ?? condition) ? evaluate(written, scope) : undefined;
  if (holder?.kind !== 'object') return undefined;
  const truths: Value[] = [];
  for (const argument of [...holder.entries.keys()].sort(compareText)) {
    const truth = evaluate(loop.value, bind(scope, valueName, holder.entries.get(argument) ?? nullValue()));
    if (hasFailed(truth)) return truth;
    truths.push(truth);
    if (boolOf(truth) === (name === 'anytrue')) break;
  }
  return list(truths);
}

const isOpaque = (value: Value | undefined): boolean => value?.kind === 'unknown' && !value.fields && !value.members;

function evaluateTry(name: 'try' | 'can', attempts: Expression[], scope: Scope): Value {
  const trying = insideTry(scope);
  for (const attempt of attempts) {
    const value = evaluate(attempt, trying);
    if (hasFailed(value)) continue;
    if (!mayFail(value, scope.pinned ?? attempt)) return name === 'can' ? bool(true) : value;
    const fallbacks = evaluateEach(attempts.slice(attempts.indexOf(attempt) + 1), trying);
    return unknown(name, [value, ...fallbacks], { reach: value.kind === 'unknown' ? 1 : 0, notNull: name === 'can' });
  }
  return name === 'can' ? bool(false) : failure();
}

/** Whether the attempt itself did something to an unknown value, which could turn out to be an error. */
function mayFail(value: Value, attempt: Expression): boolean {
  if (value.kind === 'unknown' && value.operation === NAMELESS) return true;
  if (value.origin && !encloses(attempt, value.origin)) return false;
  if (value.kind === 'unknown') {
    const first = value.operands[0];
    return !!first && !(value.reference && first.kind === 'unknown' && first.operands.length === 0);
  }
  for (const part of partsIn(value)) if (mayFail(part, attempt)) return true;
  return false;
}
