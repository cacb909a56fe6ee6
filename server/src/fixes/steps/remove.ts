import { valueOf } from '../../checks/fact-scope';
import { blockOfValue, blocksAt, type Place, placeAt } from '../../checks/places';
import type { Hit } from '../../checks/search';
import { everyNode, quoteString } from '../../syntax/traversal';
import { type Body, encloses, type Expression, itemOf, type Site } from '../../syntax/tree';
import { childrenOf, textOf } from '../../values/value';
import { type Change, NO_WAY, type Way, type Ways, waysOf } from '../change';
import { literalOf } from '../hcl-text';
import { isConstant, reachOf, targetOf, writtenAt } from '../targets';
import { wrapping, write } from './set';

export const removal = (at: Site): Change => ({ kind: 'remove', at });

/** The list item or map entry whose value is this expression. */
function entryAround(expression: Expression, body: Body = expression.file): Site | undefined {
  const block = body.blocks.find((each) => encloses(each, expression));
  if (block) return entryAround(expression, block);
  const attribute = body.attributes.find((each) => encloses(each, expression));
  for (const node of attribute ? everyNode(attribute.value) : []) {
    if (node.kind === 'tuple' && node.items.includes(expression)) return expression;
    const item = node.kind === 'object' ? node.items.find(({ value }) => value === expression) : undefined;
    if (item) return { file: node.file, start: item.start, end: item.end };
  }
  return undefined;
}

/** Where an item or key is written: in the resource, in the literal that it belongs to, or in one that was merged in. */
function entryOf(place: Place): Site | undefined {
  const key = place.path.at(-1);
  const inHolder = typeof key === 'string' ? itemOf(place.parent?.value.origin, key)?.value : undefined;
  const expression = writtenAt(place) ?? inHolder ?? place.value.origin;
  return expression && entryAround(expression);
}

function removingEntries(holder: Place, places: readonly Place[]): Way[] {
  const sites = places.flatMap((place) => entryOf(place) ?? []);
  const byKey = places.every(({ path }) => typeof path.at(-1) === 'string');
  const unwanted = places.map(({ path, value }) => (byKey ? quoteString(String(path.at(-1))) : literalOf(value)));
  const test = (name: string): string =>
    unwanted.length === 1 ? `${name} != ${unwanted[0]}` : `!contains([${unwanted.join(', ')}], ${name})`;
  const filter = byKey
    ? `{ for key, item in value : key => item if ${test('key')} }`
    : `[for item in value : item if ${test('item')}]`;
  return waysOf(
    sites.length === places.length && sites.map(removal),
    !unwanted.includes(undefined) && wrapping(holder, filter),
  );
}

export function remove(step: { remove: string }, hit: Hit): Ways {
  const place = targetOf(step.remove, hit);
  const parent = place?.parent;
  if (!place || !parent) return NO_WAY;
  const { value, attribute } = place;
  const reach = [reachOf(typeof place.path.at(-1) === 'number' ? parent : place)];
  const block = blockOfValue(value);
  if (block) return { ways: waysOf(block.type !== 'content' && [removal(block)]), reach };
  if (!blockOfValue(parent.value))
    return { ways: value.kind === 'null' ? waysOf([]) : removingEntries(parent, [place]), reach };
  if (!attribute) return { ways: waysOf(blocksAt(place).map(removal)), reach };
  const { origin } = value;
  const supplied = origin && origin !== attribute.value && isConstant(origin) ? origin : undefined;
  const entry = supplied && entryAround(supplied);
  return {
    ways: waysOf([removal(attribute)], supplied && [write(supplied, 'null')], entry && [removal(entry)]),
    reach,
  };
}

export function removeKeys(step: { removeKeys: string; keys: string }, hit: Hit): Ways {
  const place = targetOf(step.removeKeys, hit);
  const keys = childrenOf(valueOf(step.keys, hit.scope)).flatMap((key) => (key.sensitive ? [] : (textOf(key) ?? [])));
  if (!place || !keys.length) return NO_WAY;
  const places = keys.map((key) => placeAt(place, key));
  const emptied = place.value.kind === 'object' && childrenOf(place.value).length === keys.length;
  const whole = emptied && place.attribute?.value === writtenAt(place) ? place.attribute : undefined;
  const ways = [...waysOf(whole && [removal(whole)]), ...removingEntries(place, places)];
  return { ways, reach: whole ? [reachOf(place)] : places.map(reachOf) };
}
