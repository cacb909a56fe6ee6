import { valueOf } from '../../checks/fact-scope';
import { blockOfValue, blocksAt, itemsAt, placeAt, topOf } from '../../checks/places';
import type { Hit } from '../../checks/search';
import { attributeOf, type Block } from '../../syntax/tree';
import type { ResourceInstance } from '../../values/instances';
import { bind, type Scope } from '../../values/scope';
import { argument, type Change, newBlock, NO_WAY, type Piece, removal, type Ways, waysOf } from '../change';
import { leadsTo, namesInBody } from '../dependencies';
import { dedented } from '../lines';
import { hclOf, nameOf, ValueWriter } from '../hcl-text';
import { loneInstance, reachOf, targetOf } from '../targets';
import { freeName } from './resources';
import { adding } from './set';

/** The arguments of a new block; undefined if one of them cannot be written here. */
function bodyFrom(values: Record<string, string>, writer: ValueWriter, scope: Scope): Piece[] | undefined {
  const given = Object.entries(values).filter(([, expression]) => valueOf(expression, scope).kind !== 'null');
  const body = given.flatMap(([name, expression]) => {
    const text = writer.expression(expression, scope);
    return text === undefined ? [] : [argument(name, text)];
  });
  return body.length === given.length ? body : undefined;
}

export function addBlock(step: { addBlock: string; with: Record<string, string> }, hit: Hit): Ways {
  const place = targetOf(step.addBlock, hit);
  const instance = place?.subject.instance;
  // Written as `name = [...]`, it cannot have blocks as well.
  if (!place?.parent || !instance || (blockOfValue(place.parent.value) && place.attribute)) return NO_WAY;
  const body = bodyFrom(step.with, new ValueWriter(hit, instance, true), hit.scope);
  return {
    ways: body ? adding(place, newBlock(String(place.path.at(-1)), [], body), false) : [],
    reach: [reachOf(place)],
  };
}

export function rename(step: { rename: string; to: string }, hit: Hit): Ways {
  const place = targetOf(step.rename, hit);
  if (!place?.parent) return NO_WAY;
  const twin = placeAt(place.parent, step.to);
  const { origin } = place.parent.value;
  const name = String(place.path.at(-1));
  const entries = blockOfValue(place.parent.value)
    ? place.attribute
      ? [place.attribute]
      : blocksAt(place).filter(({ type }) => type === name)
    : origin?.kind === 'object'
      ? origin.items.flatMap(({ key }) => (key.kind === 'string' && key.value === name ? [key] : []))
      : [];
  const changes = entries.map(({ file, start }): Change => {
    const at = file.text.indexOf(name, start);
    return { kind: 'replace', at: { file, start: at, end: at + name.length }, text: step.to };
  });
  return { ways: waysOf(twin.value.kind === 'null' && changes), reach: [reachOf(place), reachOf(twin)] };
}

export const copyOf = (block: Block): Piece => ({ kind: 'copy', text: dedented(block) });

export function absorb(step: { absorb: string[] }, hit: Hit): Ways {
  const { other, place } = hit;
  const instance = loneInstance(hit);
  if (!other || !instance) return NO_WAY;
  const [own, theirs] = [place.subject, other].map((each) => step.absorb.map((name) => placeAt(topOf(each), name)));
  if (!own || !theirs || [...own, ...theirs].some(({ attribute }) => attribute)) return NO_WAY;
  const blocks = theirs.flatMap(blocksAt);
  const cyclic = leadsTo(instance.module.module, blocks.flatMap(namesInBody), nameOf(instance));
  const changes = blocks.map((block): Change => ({ kind: 'add', at: place.subject.block, piece: copyOf(block) }));
  const movable = blocks.length > 0 && !cyclic && blocks.every(({ file }) => file.dialect === 'hcl');
  return { ways: waysOf(movable && changes), reach: own.map(reachOf) };
}

/** A new resource must use the same provider configuration as the one that it comes from. */
export function providerArgument({ resource }: ResourceInstance): Piece[] {
  const provider = attributeOf(resource.block, 'provider');
  return provider ? [argument('provider', hclOf(provider.value))] : [];
}

export function extract(step: { extract: string; as: string; with: Record<string, string> }, hit: Hit): Ways {
  const place = targetOf(step.extract, hit);
  const instance = loneInstance({ ...hit, other: undefined });
  if (place?.value.kind !== 'list' || !instance) return NO_WAY;
  const written = place.attribute ? [place.attribute] : blocksAt(place);
  const spelledOut = place.attribute
    ? place.attribute.value.kind === 'tuple'
    : blocksAt(place).every(({ type }) => type !== 'dynamic');
  if (!spelledOut) return NO_WAY;
  const writer = new ValueWriter(hit, instance, false);
  const [changes, reach] = [written.map(removal), [reachOf(place)]];
  for (const [index, { value }] of (itemsAt(place) ?? []).entries()) {
    const body = bodyFrom(step.with, writer, bind(hit.scope, 'item', value));
    if (!body) return NO_WAY;
    const name = freeName(
      instance.module.module,
      step.as,
      `${instance.resource.name}_${place.path.at(-1)}_${index + 1}`,
    );
    const piece = newBlock('resource', [step.as, name], [...providerArgument(instance), ...body]);
    changes.push({ kind: 'declare', at: instance.resource.block, piece });
    reach.push({ address: `${instance.module.prefix}${step.as}.${name}`, path: [] });
  }
  return { ways: waysOf(changes), reach };
}
