import { holderOf, parseOnce } from '../checks/fact-scope';
import type { Subject } from '../checks/inventory';
import { blockOfValue, itemsAt, type Place, placeAt, topOf } from '../checks/places';
import type { Hit } from '../checks/search';
import { enabledOf } from '../config/lifecycle';
import { everyNode } from '../syntax/traversal';
import { attributeOf, type Expression, itemOf } from '../syntax/tree';
import { evaluate } from '../values/evaluate';
import type { ResourceInstance } from '../values/instances';
import { textOf } from '../values/value';
import type { Reach } from './change';

/** Places that a step names with `["key"]`: what holds them is a map, where it would otherwise be a block. */
const mapKeys = new WeakSet<Place>();

export const isMapKey = (place: Place): boolean => mapKeys.has(place);

/** The place that a step's target, such as `self.tags[other.key]`, names. */
export function targetOf(text: string, hit: Hit): Place | undefined {
  const follow = (expression: Expression): Place | undefined => {
    if (expression.kind === 'name') {
      const { place, other } = hit;
      const starts = { value: place, block: holderOf(place), self: topOf(place.subject), other: other && topOf(other) };
      return new Map(Object.entries(starts)).get(expression.name);
    }
    if (expression.kind !== 'get' && expression.kind !== 'index') return undefined;
    const outer = follow(expression.object);
    const key = expression.kind === 'get' ? undefined : evaluate(expression.key, hit.scope);
    const name = expression.kind === 'get' ? expression.name : key?.sensitive ? undefined : textOf(key);
    const [holder, second] = (outer && itemsAt(outer)) ?? [outer];
    if (!holder || second || name === undefined) return undefined;
    const place = placeAt(holder, name);
    if (key) mapKeys.add(place);
    return place;
  };
  return follow(parseOnce(text));
}

export const reachOf = (place: Place): Reach => ({ address: place.subject.address, path: place.path, place });

/** The expression inside the resource that is the place, if the argument spells it out that far. */
export function writtenAt(place: Place): Expression | undefined {
  const { parent, path, attribute, opaqueFrom } = place;
  const key = path.at(-1);
  let expression: Expression | undefined;
  if (parent && blockOfValue(parent.value)) expression = attribute?.value;
  else if (parent) {
    const outer = writtenAt(parent);
    expression = outer?.kind === 'tuple' ? outer.items[Number(key)] : itemOf(outer, String(key))?.value;
  }
  if (opaqueFrom?.length !== path.length) return expression;
  return expression?.kind === 'call' && expression.name === 'jsonencode' ? expression.args[0] : undefined;
}

export function isConstant(expression: Expression): boolean {
  return everyNode(expression).every(({ kind }) => ['string', 'number', 'keyword', 'tuple', 'object'].includes(kind));
}

const isRepeated = ({ block }: Subject): boolean =>
  !!(attributeOf(block, 'count') ?? attributeOf(block, 'for_each') ?? enabledOf(block));

/** The hit's instance, if both of its resources are written once each, side by side. Only then can text move between them. */
export function loneInstance({ place: { subject }, other }: Hit): ResourceInstance | undefined {
  const apart = other && (isRepeated(other) || other.instance?.module !== subject.instance?.module);
  return apart || isRepeated(subject) ? undefined : subject.instance;
}
