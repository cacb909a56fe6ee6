import { everyNode } from '../syntax/traversal';
import { type Expression, type ExpressionOf, literalString, type SourceFile } from '../syntax/tree';
import { type Node, nodeOf } from './references';

/** Any item of a list; any item of a set, where it is also the key; any key of a map. */
export const ITEM = Symbol('item');
export const SET_ITEM = Symbol('set item');
export const ANY_KEY = Symbol('key');

/** The way from a value down to the part of it that an edit changes. It is empty if that is the whole value. */
export type Part = readonly (string | typeof ITEM | typeof SET_ITEM | typeof ANY_KEY)[];

/** An expression whose value holds the changed part. */
export interface Carrier {
  node: Node;
  part: Part;
}

/** The expression makes something else of the changed part, so that it can be followed no further. */
export const CONSUMED = 'consumed';

/** Where the part goes next: nowhere, if the list is empty. */
export type Next = Carrier[] | typeof CONSUMED;

const isListItem = (step: Part[number] | undefined): boolean => step === ITEM || step === SET_ITEM;

/** The uses of a name that a `for`, a splat or a repeated block binds. Shadowed ones count too. */
export function usesOf(
  name: string | undefined,
  within: readonly (Expression | undefined)[],
  file: SourceFile,
  part: Part,
): Carrier[] {
  return within
    .flatMap((expression) => (expression ? everyNode(expression) : []))
    .filter((expression) => expression.kind === 'name' && expression.name === name)
    .flatMap((expression) => nodeOf(expression, file) ?? [])
    .map((node) => ({ node, part }));
}

/** Whether the keys of a collection change with the part. `addsOrDrops` says that the part may come or go. */
export const changesKeys = ([head, next]: Part, addsOrDrops: boolean): boolean =>
  head === SET_ITEM || (addsOrDrops && next === undefined);

/** `container[key]`. An undefined key may be any. */
function selecting(key: string | undefined, node: Node, part: Part): Next {
  const [head, ...rest] = part;
  if (head === undefined || head === SET_ITEM) return CONSUMED;
  // The path of a single block in the JSON syntax has no index, where a reference to it has one.
  if (key === '0' && typeof head === 'string' && head !== key) return [{ node, part }];
  return typeof head !== 'string' || key === undefined || key === head ? [{ node, part: rest }] : [];
}

const keyText = (key: Expression | undefined): string | undefined =>
  key?.kind === 'number' ? key.digits : literalString(key);

const KEEPING = new Set(['try', 'tomap', 'sensitive', 'nonsensitive', 'jsonencode']);
const REPOSITIONING = new Set(['concat', 'values', 'compact', 'tolist', 'coalescelist']);

function throughCall(
  { name, args, expand }: ExpressionOf<'call'>,
  position: number,
  node: Node,
  part: Part,
  addsOrDrops: boolean,
): Next {
  const [head, ...rest] = part;
  const next = (changed: Part): Next => [{ node, part: head === undefined ? part : changed }];
  if (expand && position === args.length - 1) return name === 'merge' && rest.length ? next(rest) : CONSUMED;
  if (KEEPING.has(name) || (name === 'lookup' && position === 2)) return next(part);
  if (REPOSITIONING.has(name)) return next([head === SET_ITEM ? head : ITEM, ...rest]);
  if (name === 'toset') return next([SET_ITEM, ...rest]);
  if (name === 'flatten')
    return next([ITEM, ...part.filter((_, index) => !part.slice(0, index + 1).every(isListItem))]);
  // A key that comes or goes hides or reveals that of an earlier map.
  if (name === 'merge')
    return head !== undefined || args.slice(0, position).every(isLiteralMap) ? next(part) : CONSUMED;
  if (position > 0 || head === undefined) return CONSUMED;
  if (name === 'lookup') return selecting(keyText(args[1]), node, part);
  if (name === 'element' || name === 'one') return selecting(undefined, node, part);
  return (name === 'length' || name === 'keys') && !changesKeys(part, addsOrDrops) ? [] : CONSUMED;
}

const isLiteralMap = (map: Expression): boolean =>
  map.kind === 'object' && map.items.every(({ key }) => key.kind === 'string');

function throughFor(loop: ExpressionOf<'for'>, inner: Expression, node: Node, part: Part, addsOrDrops: boolean): Next {
  if (inner === loop.value)
    return [{ node, part: [loop.key ? ANY_KEY : ITEM, ...(loop.grouped ? ([ITEM] as const) : []), ...part] }];
  if (inner !== loop.collection || !part.length || (addsOrDrops && part.length === 1)) return CONSUMED;
  const [body, rest] = [[loop.key, loop.value, loop.condition], part.slice(1)];
  return [
    ...usesOf(loop.valueName, body, node.attribute.file, rest),
    ...(part[0] === SET_ITEM ? usesOf(loop.keyName, body, node.attribute.file, rest) : []),
  ];
}

/** Follows the changed part from an expression into its parent, going by the source alone: every branch counts. */
export function intoParent({ node: { expression, position }, part }: Carrier, node: Node, addsOrDrops: boolean): Next {
  const parent = node.expression;
  switch (parent.kind) {
    case 'group':
    case 'embedded':
      return [{ node, part }];
    case 'tuple':
      return [{ node, part: [ITEM, ...part] }];
    case 'object': {
      const item = parent.items[position >> 1];
      return item?.value === expression ? [{ node, part: [literalString(item.key) ?? ANY_KEY, ...part] }] : CONSUMED;
    }
    case 'get':
      return selecting(parent.name, node, part);
    case 'index':
      return expression === parent.object ? selecting(keyText(parent.key), node, part) : CONSUMED;
    case 'splat':
      if (expression === parent.each) return [{ node, part: [ITEM, ...part] }];
      return part.length
        ? usesOf('*', [parent.each], node.attribute.file, isListItem(part[0]) ? part.slice(1) : part)
        : CONSUMED;
    case 'conditional':
      return expression === parent.condition ? CONSUMED : [{ node, part }];
    case 'binary': {
      const isNullTest = [parent.left, parent.right].some((side) => side.kind === 'keyword' && side.value === null);
      return isNullTest && part.length ? [] : CONSUMED;
    }
    case 'for':
      return throughFor(parent, expression, node, part, addsOrDrops);
    case 'call':
      return throughCall(parent, position, node, part, addsOrDrops);
    default:
      return CONSUMED;
  }
}
