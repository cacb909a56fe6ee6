import { parseFragment } from './hcl';
import type { Expression, ObjectItem } from './tree';

export type Path = readonly (string | number)[];

/** Where the language wants a bare expression, the JSON syntax and Terraform 0.11 write it in a string. */
export function unquoted(expression: Expression): Expression {
  return expression.kind === 'string' ? parseFragment(expression.value, 'expression') : expression;
}

/** The steps of a plain reference such as `disk[0].size`. */
export function traversalOf(expression: Expression): Path | undefined {
  const steps: (string | number)[] = [];
  for (let node = expression; ; node = node.object) {
    if (node.kind === 'name') return [node.name, ...steps.reverse()];
    if (node.kind === 'get') steps.push(node.name);
    else if (node.kind === 'index' && node.key.kind === 'number') steps.push(Number(node.key.digits));
    else if (node.kind === 'index' && node.key.kind === 'string') steps.push(node.key.value);
    else return undefined;
  }
}

export const isIdentifier = (text: string): boolean => /^[A-Za-z_][\w-]*$/.test(text);

/** Text as an HCL string that holds exactly it. */
export function quoteString(text: string): string {
  const escaped = JSON.stringify(text).replace(/\\(.)/g, (escape, letter) =>
    letter === 'b' ? '\\u0008' : letter === 'f' ? '\\u000c' : escape,
  );
  return escapeTemplate(escaped);
}

export const escapeTemplate = (text: string): string => text.replace(/([$%])\{/g, '$1$1{');

export function formatPath(path: Path): string {
  const steps = path.map((step) =>
    typeof step === 'number' ? `[${step}]` : isIdentifier(step) ? `.${step}` : `[${quoteString(step)}]`,
  );
  return steps.join('').replace(/^\./, '');
}

export function startsWithPath(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => String(step) === String(path[index]));
}

function keysAndValuesOf(items: readonly ObjectItem[]): Expression[] {
  const parts: Expression[] = [];
  for (const { key, value } of items) parts.push(key, value);
  return parts;
}

export function subexpressions(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'template':
      return expression.parts;
    case 'repeat':
      return [expression.tuple];
    case 'group':
    case 'embedded':
      return [expression.inner];
    case 'get':
      return [expression.object];
    case 'index':
      return [expression.object, expression.key];
    case 'splat':
      return [expression.object, expression.each];
    case 'call':
      return expression.args;
    case 'tuple':
      return expression.items;
    case 'object':
      return keysAndValuesOf(expression.items);
    case 'for':
      return [expression.collection, expression.key, expression.value, expression.condition].filter((part) => !!part);
    case 'conditional':
      return [expression.condition, expression.then, expression.otherwise];
    case 'binary':
      return [expression.left, expression.right];
    case 'unary':
      return [expression.operand];
    default:
      return [];
  }
}

/** The expression and all inside it. It keeps no stack, since a chain of operators can be any length. */
export function everyNode(expression: Expression): Expression[] {
  const nodes = [expression];
  for (const node of nodes) for (const part of subexpressions(node)) nodes.push(part);
  return nodes;
}
