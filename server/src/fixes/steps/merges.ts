import { wholeAttribute } from '../../checks/fact-functions';
import { blocksAt, placeAt, topOf } from '../../checks/places';
import type { Hit } from '../../checks/search';
import type { Expression } from '../../syntax/tree';
import type { Value } from '../../values/value';
import { type Change, newBlock, NO_WAY, removal, type Ways, waysOf, write } from '../change';
import { hclOf, ValueWriter } from '../hcl-text';
import { loneInstance, reachOf, targetOf, writtenAt } from '../targets';
import { copyOf, providerArgument } from './blocks';
import { freeName } from './resources';

const operandsOfMerge = (value: Value): readonly Value[] | undefined =>
  value.kind === 'unknown' && value.operation === 'merge' ? value.operands : undefined;

/** Takes a whole attribute of a data source out of the `merge` calls that make a value. */
export function unmerge(step: { unmerge: string; reference: string }, hit: Hit): Ways {
  const place = targetOf(step.unmerge, hit);
  const instance = place?.subject.instance;
  if (!place || !instance) return NO_WAY;
  const isUnwanted = (value: Value): boolean => wholeAttribute(value) === step.reference;
  const sources: Expression[] = [];
  const atOrigin = (value: Value): Change[] => {
    const [operands, call] = [operandsOfMerge(value), value.origin];
    if (!operands || call?.kind !== 'call' || call.expand) return [];
    const [dropped, staying] = [true, false].map((unwanted) =>
      call.args.filter((_, index) => ((operand) => !!operand && isUnwanted(operand))(operands[index]) === unwanted),
    );
    const [only, second] = staying ?? [];
    if (dropped?.length && call !== writtenAt(place)) sources.push(call);
    if (dropped?.length && only && !second) return [write(call, hclOf(only))];
    return [...(dropped ?? []).map(removal), ...operands.flatMap(atOrigin)];
  };
  const partsOf = (value: Value): Value[] => operandsOfMerge(value)?.flatMap(partsOf) ?? [value];
  const parts = partsOf(place.value);
  const kept = parts.filter((part) => !isUnwanted(part));
  const hidesOthers = parts.findLastIndex(isUnwanted) > parts.findIndex((part) => !isUnwanted(part));
  const caveat = hidesOthers
    ? 'Until now the data source overrode the values before it, which will take effect.'
    : undefined;
  const writer = new ValueWriter(hit, instance, true);
  const rest = kept.map((part) => writer.value(part));
  const written = writtenAt(place);
  const ways = waysOf(
    rest.length > 0 && { caveat, changes: atOrigin(place.value), sources: sources.length ? sources : undefined },
    written &&
      rest.length > 0 &&
      !rest.includes(undefined) && {
        changes: [write(written, rest.length > 1 ? `merge(${rest.join(', ')})` : rest.join(''))],
        caveat: 'It writes the remaining keys here, apart from the shared map.',
      },
  );
  return { ways, reach: [reachOf(place)] };
}

/** Reads the present values with the data source of the resource's own type, and merges the argument over them. */
export function mergeWithData(step: { mergeWithData: string; copy: string[] }, hit: Hit): Ways {
  const place = targetOf(step.mergeWithData, hit);
  const [instance, written] = [loneInstance(hit), place && writtenAt(place)];
  if (!place || !instance || !written) return NO_WAY;
  const { type, block } = instance.resource;
  const name = freeName(instance.module.module, `data.${type}`, instance.resource.name);
  const copied = step.copy.flatMap((each) => blocksAt(placeAt(topOf(place.subject), each))).map(copyOf);
  const changes: Change[] = [
    write(written, `merge(data.${type}.${name}.${place.path.join('.')}, ${hclOf(written)})`),
    { kind: 'declare', at: block, piece: newBlock('data', [type, name], [...providerArgument(instance), ...copied]) },
  ];
  return {
    ways: waysOf(changes),
    reach: [reachOf(place), { address: `${instance.module.prefix}data.${type}.${name}`, path: [] }],
  };
}
