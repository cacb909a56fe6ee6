import { everyNode, subexpressions } from '../syntax/traversal';
import type { Attribute, Body, Expression, Site, SourceFile } from '../syntax/tree';

export function attributesIn({ attributes, blocks }: Body): Attribute[] {
  return [...attributes, ...blocks.flatMap(attributesIn)];
}

/** Each node of an expression with its place in the file: inside a JSON string, that is the whole string. */
export function nodesOf(expression: Expression, partsOf = subexpressions): { node: Expression; site: Site }[] {
  const nodes = [{ node: expression, site: expression as Site }];
  for (const { node, site } of nodes)
    for (const part of partsOf(node)) nodes.push({ node: part, site: part.file === site.file ? part : site });
  return nodes;
}

export function stringsIn(file: SourceFile): { text: string; site: Site }[] {
  return attributesIn(file)
    .flatMap(({ value }) => nodesOf(value))
    .flatMap(({ node, site }) => (node.kind === 'string' ? [{ text: node.value, site }] : []));
}

/** Leaves out what is only code: conditions, indexes, and the keys of an object that is put together from references. */
export function contentsOf(node: Expression): Expression[] {
  if (node.kind === 'conditional') return [node.then, node.otherwise];
  if (node.kind === 'index') return [node.object];
  if (node.kind === 'for') return subexpressions(node).filter((part) => part !== node.condition);
  if (node.kind !== 'object' || everyNode(node).every(({ kind }) => kind !== 'name')) return subexpressions(node);
  return node.items.map(({ value }) => value);
}

const passesOn = (call: Expression): boolean =>
  call.kind === 'call' && (call.args.length === 1 || ['try', 'coalesce', 'merge', 'concat'].includes(call.name));

/** The parts that an expression's value may hold whole. A condition, an index or a format only chooses or joins. */
export function ingredientsOf(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts) {
    if (part.kind === 'conditional') parts.push(part.then, part.otherwise);
    else if (part.kind === 'object') for (const { value } of part.items) parts.push(value);
    else if (['group', 'embedded', 'tuple'].includes(part.kind) || passesOn(part))
      for (const inner of subexpressions(part)) parts.push(inner);
  }
  return parts;
}

export const isSensitiveCall = (node: Expression): boolean =>
  node.kind === 'call' && /^(?:core::)?sensitive$/.test(node.name);
