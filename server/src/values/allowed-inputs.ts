/** The inputs that a variable allows, where they are few enough to try. */
import { everyNode, traversalOf, unquoted } from '../syntax/traversal';
import { attributeOf, type Block, type Expression, literalString, sourceOf } from '../syntax/tree';
import { evaluate } from './evaluate';
import { FUNCTIONS } from './functions';
import { renderKey } from './render';
import { type Budget, type Scope, scopeOf } from './scope';
import { boolOf, hasFailed, nameless, namespace, type Value } from './value';

const MOST_CHOICES = 8;

/** The constants in a validation such as `contains(["a", "b"], var.name)`. */
function listedFor(variable: Block): string[] {
  const conditions = variable.blocks.flatMap((block) => attributeOf(block, 'condition')?.value ?? []);
  return conditions.flatMap(everyNode).flatMap((node) => {
    const [choices, subject] = node.kind === 'call' && node.name === 'contains' ? node.args : [];
    const isAboutIt = subject && traversalOf(subject)?.join('.') === `var.${variable.labels[0] ?? ''}`;
    const items = isAboutIt && choices?.kind === 'tuple' ? choices.items : [];
    const isFew = items.length <= MOST_CHOICES && items.every(({ kind }) => kind === 'string' || kind === 'number');
    return isFew && variable.file.dialect === 'hcl' ? items.map(sourceOf) : [];
  });
}

function inputsOfType(written: Expression, matters: (attribute: string) => boolean): string[] {
  const type = unquoted(written);
  if (type.kind === 'name') return type.name === 'bool' ? ['true', 'false'] : [];
  const [inner] = type.kind === 'call' ? type.args : [];
  if (type.kind !== 'call' || !inner) return [];
  if (inner.kind === 'object') {
    const inputs = ['{}'];
    for (const { key, value } of inner.items) {
      const name = literalString(key) ?? '';
      if (matters(name))
        for (const input of inputsOfType(value, matters)) inputs.push(`{ ${renderKey(name)} = ${input} }`);
    }
    return inputs;
  }
  const inputs = inputsOfType(inner, matters);
  if (type.name === 'optional') return inputs;
  return inputs.map((input) => (type.name === 'map' ? `{ key = ${input} }` : `[${input}]`));
}

/**
 * Each as HCL, the shortest first. One sets a single boolean or object, and leaves out all else: an optional attribute
 * is then null or its default, and a required one is unknown.
 */
export function inputsToTry(variable: Block, matters: (attribute: string) => boolean): string[] {
  const [type, fallback] = ['type', 'default'].map((name) => attributeOf(variable, name)?.value);
  const inputs = [...listedFor(variable), ...(type ? inputsOfType(type, matters) : [])];
  const others = new Set(inputs.filter((input) => !fallback || input !== sourceOf(fallback)));
  return [...others].sort((a, b) => a.length - b.length);
}

/** Whether one of the `validation` or `precondition` blocks surely stops Terraform. */
export function refuses(checks: readonly Block[], scope: Scope): boolean {
  return checks.some((check) => {
    const condition = check.type === 'postcondition' ? undefined : attributeOf(check, 'condition');
    const result = condition && evaluate(condition.value, scope);
    return !!result && (hasFailed(result) || boolOf(result) === false);
  });
}

/** Whether a variable's validation refuses a value, whatever else it reads. Authors write such a default to demand an input. */
export function refusesOwnValue(variable: Block, value: Value, budget: Budget): boolean {
  if (!variable.blocks.length) return false;
  const variables = namespace((name) => (name === variable.labels[0] ? value : nameless()));
  const resolve = (name: string): Value => (name === 'var' ? variables : nameless());
  return refuses(
    variable.blocks,
    scopeOf({ lenient: false, functions: FUNCTIONS, budget, resolve, readFile: () => undefined }),
  );
}
