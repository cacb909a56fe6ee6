import { valueOf } from '../../checks/fact-scope';
import { blockOfValue, blocksAt, type Place } from '../../checks/places';
import type { Hit } from '../../checks/search';
import { parseFragment } from '../../syntax/hcl';
import { everyNode, traversalOf } from '../../syntax/traversal';
import { attributeOf, type Expression, sourceOf } from '../../syntax/tree';
import { renderKey } from '../../values/render';
import { argument, type Change, NO_WAY, type Piece, singleBlock, type Way, type Ways, waysOf } from '../change';
import { hclOf, literalOf, ValueWriter } from '../hcl-text';
import { isConstant, isMapKey, reachOf, targetOf, writtenAt } from '../targets';

export const write = (at: Expression, expression: string): Change => ({ kind: 'write', at, expression });

/** The pattern, such as `lower(value)`, with an expression for its `value`. */
function filled(pattern: string, inner: string): string {
  const holes = everyNode(parseFragment(pattern, 'expression')).filter(
    (node) => node.kind === 'name' && node.name === 'value',
  );
  const closed = inner.startsWith('<<') ? `${inner}\n` : inner;
  return holes
    .sort((a, b) => b.start - a.start)
    .reduce((text, { start, end }) => text.slice(0, start) + closed + text.slice(end), pattern);
}

/** Puts the pattern around the expression at the place. A variable that may be null stays so. */
export function wrapping(place: Place, pattern: string): Change[] | undefined {
  const written = writtenAt(place);
  if (!written) return undefined;
  const [kind, name, more] = traversalOf(written) ?? [];
  const variable = place.subject.instance?.module.module.variables.get(String(name));
  const fallback = kind === 'var' && more === undefined ? attributeOf(variable, 'default')?.value : undefined;
  const guard = fallback && sourceOf(fallback) === 'null' ? `${hclOf(written)} == null ? null : ` : '';
  return [write(written, guard + filled(pattern, hclOf(written)))];
}

function wrappingEach({ parent, path }: Place, pattern: string): Change[] | undefined {
  const each = filled(pattern, 'item');
  const loop =
    typeof path.at(-1) === 'number' ? `[for item in value : ${each}]` : `{ for key, item in value : key => ${each} }`;
  return parent && !blockOfValue(parent.value) ? wrapping(parent, loop) : undefined;
}

export function overwriting(written: Expression | undefined, text: string | undefined): Way | undefined {
  if (!written || text === undefined) return undefined;
  return { changes: [write(written, text)], caveat: 'It puts a fixed value in place of an expression.' };
}

/** Ways to add what the place's holder does not have yet, making the blocks and maps above it too. */
export function adding(place: Place, piece: Piece, constant: boolean): Way[] {
  const { parent } = place;
  if (!parent) return [];
  const block = blockOfValue(parent.value);
  // A dynamic block that is empty here gives a second block to a caller that fills it.
  if (place.value.kind === 'null' && blocksAt(place).length) return [];
  if (block) return waysOf([{ kind: 'add', at: block, piece }]);
  const entry = piece.kind === 'argument' ? `{ ${renderKey(piece.name)} = ${String(piece.value)} }` : undefined;
  if (parent.value.kind === 'null' && !parent.value.origin) {
    const name = String(parent.path.at(-1));
    return adding(parent, isMapKey(place) && entry ? argument(name, entry) : singleBlock(name, piece), constant);
  }
  const written = writtenAt(parent);
  const { origin } = parent.value;
  const map = written?.kind === 'object' ? written : constant && origin?.kind === 'object' ? origin : undefined;
  return waysOf(
    map && [{ kind: 'add', at: map, piece }],
    !!entry && map !== written && written && [write(written, `merge(${hclOf(written)}, ${entry})`)],
  );
}

export function set(step: { set: string; to: string; wrap?: string[] }, hit: Hit): Ways {
  const place = targetOf(step.set, hit);
  const instance = place?.subject.instance;
  if (!place || !instance) return NO_WAY;
  const wanted = valueOf(step.to, hit.scope);
  const [text, literal] = [new ValueWriter(hit, instance, true).expression(step.to, hit.scope), literalOf(wanted)];
  const { value, parent } = place;
  // A set puts its items in a new order when one of them changes.
  const reach = [reachOf(parent?.value.kind === 'list' && parent.value.isSet ? parent : place)];
  const written = writtenAt(place);
  if (value.kind === 'null' && !value.origin && !written) {
    const piece = argument(String(place.path.at(-1)), text ?? '');
    return { ways: text === undefined ? [] : adding(place, piece, text === literal), reach };
  }
  const { origin } = value;
  const plain = written && (isConstant(written) || (value.kind === 'unknown' && origin === written && !step.wrap));
  if (plain && text !== undefined) return { ways: waysOf([write(written, text)]), reach };
  const ways = waysOf(
    origin && isConstant(origin) && literal !== undefined && [write(origin, literal)],
    ...(step.wrap ?? []).map((pattern) => wrapping(place, pattern) ?? wrappingEach(place, pattern)),
    overwriting(written, text),
  );
  return { ways, reach };
}

export function append(step: { append: string; item: string }, hit: Hit): Ways {
  const place = targetOf(step.append, hit);
  const instance = place?.subject.instance;
  const item = instance && new ValueWriter(hit, instance, true).expression(step.item, hit.scope);
  if (!place || item === undefined) return NO_WAY;
  const [written, reach] = [writtenAt(place), [reachOf(place)]];
  const { value } = place;
  if (written?.kind === 'tuple')
    return { ways: waysOf([{ kind: 'add', at: written, piece: { kind: 'item', value: item } }]), reach };
  if (!written)
    return { ways: value.origin ? [] : adding(place, argument(String(place.path.at(-1)), [item]), false), reach };
  // `concat` refuses a set, which an unknown value may be.
  const join = value.kind === 'list' && !value.isSet ? 'concat' : 'setunion';
  return { ways: waysOf(value.kind !== 'null' && [write(written, `${join}(${hclOf(written)}, [${item}])`)]), reach };
}
