import { valueOf } from '../../checks/fact-scope';
import { blockOfValue, blocksAt, type Place } from '../../checks/places';
import type { Hit } from '../../checks/search';
import { parseFragment } from '../../syntax/hcl';
import { everyNode } from '../../syntax/traversal';
import type { Expression } from '../../syntax/tree';
import { renderKey } from '../../values/render';
import { argument, atSource, NO_WAY, type Piece, singleBlock, type Way, type Ways, waysOf, write } from '../change';
import { hclOf, literalOf, ValueWriter } from '../hcl-text';
import { isConstant, isMapKey, reachOf, targetOf, writtenAt } from '../targets';
import { wrapping, wrappingEach } from './wrapping';

const refersToAnything = (expression: Expression): boolean =>
  everyNode(expression).some((node) => node.kind === 'name' || (node.kind === 'call' && /file/.test(node.name)));

/** New text in place of an expression. A literal never takes the place of a reference, whose value may change. */
function replacing(written: Expression | undefined, text: string | undefined): Way | undefined {
  if (!written || text === undefined) return undefined;
  const losesReference = refersToAnything(written) && !refersToAnything(parseFragment(`${text}\n`, 'expression'));
  return losesReference ? undefined : { changes: [write(written, text)] };
}

export function overwriting(written: Expression | undefined, text: string | undefined): Way | undefined {
  const way = replacing(written, text);
  return way && { ...way, caveat: 'It replaces the expression that is written here.' };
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
    map && { changes: [{ kind: 'add', at: map, piece }], sources: map === written ? undefined : [map] },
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
  if (plain && text !== undefined) return { ways: waysOf(replacing(written, text)), reach };
  const wraps = (step.wrap ?? []).map((pattern) => wrapping(place, pattern) ?? wrappingEach(place, pattern));
  const ways = waysOf(
    origin && isConstant(origin) && literal !== undefined && atSource(origin, write(origin, literal)),
    ...wraps.map((changes) => changes && { changes, forAnyValue: true }),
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
  return { ways: waysOf(value.kind !== 'null' && wrapping(place, `${join}(value, [${item}])`)), reach };
}
