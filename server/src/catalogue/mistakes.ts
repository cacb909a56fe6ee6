import { FACT_FUNCTIONS } from '../checks/fact-functions';
import { stepsOf } from '../checks/places';
import { type Path, subexpressions } from '../syntax/traversal';
import type { Expression, ExpressionOf } from '../syntax/tree';
import { FUNCTIONS } from '../values/functions';
import { compilePattern } from '../values/text';
import { ARGUMENT_COUNTS } from './signatures';

/** What is wrong with a fact, and the keys that lead to it. Left alone, most would only make the fact silent for ever. */
export class Mistake extends Error {
  constructor(
    readonly at: Path,
    cause: string,
  ) {
    super(cause);
  }
}

/** The names that an expression uses and does not bind. */
export function freeNames(expression: Expression): string[] {
  if (expression.kind === 'name') return expression.name === '*' ? [] : [expression.name];
  if (expression.kind !== 'for') return subexpressions(expression).flatMap(freeNames);
  const [, ...body] = subexpressions(expression);
  const inBody = body.flatMap(freeNames).filter((name) => name !== expression.keyName && name !== expression.valueName);
  return [...freeNames(expression.collection), ...inBody];
}

export const isFunction = (name: string): boolean => FACT_FUNCTIONS.has(name) || name === 'try' || name === 'can';

/** Terraform does not know these, so they must never be written into a configuration. */
export const isOwnFunction = (name: string): boolean => FACT_FUNCTIONS.has(name) && !FUNCTIONS.has(name);

export function mistakeInCall({ name, args, expand }: ExpressionOf<'call'>): string | undefined {
  const { least, most } = ARGUMENT_COUNTS.get(name) ?? { least: 0, most: Infinity };
  if (!expand && (args.length < least || args.length > most)) {
    const range = most === Infinity ? `at least ${least}` : [...new Set([least, most])].join(' to ');
    return `${name} takes ${range} argument${range.endsWith('1') ? '' : 's'}, not ${args.length}.`;
  }
  const pattern = name === 'matches' ? args[1] : name === 'regex' || name === 'regexall' ? args[0] : undefined;
  if (pattern?.kind === 'string' && !compilePattern(pattern.value))
    return `${JSON.stringify(pattern.value)} is not an RE2 pattern.`;
  return undefined;
}

export function mistakeInPath(path: string): string | undefined {
  const steps = stepsOf(path);
  const odd = steps.find((step) => !/^(?:\*\*?|\[\]|json\(\)|[^*[\]()]+)$/.test(step));
  if (odd !== undefined) return `the path "${path}" has a step "${odd}". A step is a name, *, **, [] or json().`;
  if (steps[0] === 'json()') return `the path "${path}" must start with an argument.`;
  const unfinished = steps.some(
    (step, index) => step === '**' && /^(?:|\*\*|\[\]|json\(\))$/.test(steps[index + 1] ?? ''),
  );
  return unfinished ? `in the path "${path}", a name or * must follow **.` : undefined;
}

const startOf = (target: Expression): Expression =>
  target.kind === 'get' || target.kind === 'index' ? startOf(target.object) : target;

export function mistakeInTarget(target: Expression): string | undefined {
  const start = startOf(target);
  if (start.kind === 'name' && ['value', 'block', 'self', 'other'].includes(start.name)) return undefined;
  return `the target "${target.file.text}" must start with value, block, self or other.`;
}
