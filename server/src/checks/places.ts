import { remembering } from '../syntax/remembering';
import type { Path } from '../syntax/traversal';
import { argumentName, type Attribute, attributeOf, type Block, encloses, type Site } from '../syntax/tree';
import { decodeJson } from '../values/functions/encodings';
import { entriesOf, nameless, nullValue, type Value } from '../values/value';
import { spellingIn, type Subject } from './inventory';

/** One position inside a subject's arguments. An absent argument is a place too, with a null value. */
export interface Place {
  subject: Subject;
  path: Path;
  value: Value;
  parent: Place | undefined;
  /** The innermost block of the resource that this lies in, or is. */
  block: Block;
  /** The argument of that block that this lies in, if it is written as one. */
  attribute: Attribute | undefined;
  /** Inside JSON text: the path of that text, which is as far as `ignore_changes` can point. */
  opaqueFrom: Path | undefined;
  guards: readonly string[];
}

const NO_STEPS: Path = [];

export function topOf(subject: Subject): Place {
  const { arguments: value, block, guards } = subject;
  return {
    subject,
    path: NO_STEPS,
    value,
    parent: undefined,
    block,
    attribute: undefined,
    opaqueFrom: undefined,
    guards,
  };
}

export const blockOfValue = (value: Value): Block | undefined => (value.kind === 'object' ? value.block : undefined);

function child(parent: Place, key: string | number, value: Value, guard?: string): Place {
  const holder = blockOfValue(parent.value);
  const block = blockOfValue(value);
  const path = [...parent.path, key];
  return {
    subject: parent.subject,
    path,
    value,
    parent,
    block: block ?? parent.block,
    attribute: holder ? attributeOf(holder, String(key)) : parent.attribute,
    opaqueFrom: parent.opaqueFrom,
    guards: guard === undefined ? parent.guards : [...parent.guards, guard],
  };
}

/** The place under a name. Under an unknown parent its value is unknown; under an absent one, absent. */
export function placeAt(parent: Place, argument: string): Place {
  const { value, block } = parent;
  const respelled = spellingIn(block, argument);
  // The keys of a map are the user's, in a manifest too.
  const isKey = respelled !== argument && value.kind === 'object' && [...value.entries.keys()].includes(argument);
  const name = isKey ? argument : respelled;
  if (value.kind === 'unknown') return child(parent, name, value.fields?.get(name) ?? nameless());
  return child(parent, name, (value.kind === 'object' && value.entries.get(name)) || nullValue());
}

/** The items of a list, or the blocks of a name; undefined for any other value. */
export function itemsAt(place: Place): Place[] | undefined {
  const { value } = place;
  if (value.kind === 'list') return value.items.map((item, index) => child(place, index, item));
  if (value.kind !== 'unknown' || !value.members) return undefined;
  const sure = value.members.map((item, index) => child(place, index, item));
  return [
    ...sure,
    ...(value.possible ?? []).map((item, index) => child(place, sure.length + index, item.value, item.guard)),
  ];
}

export function fieldsAt(place: Place): Place[] {
  const { value } = place;
  const fields = value.kind === 'object' ? entriesOf(value) : value.kind === 'unknown' ? [...(value.fields ?? [])] : [];
  return fields.map(([key, field]) => child(place, key, field));
}

export function insideJson(place: Place): Place | undefined {
  const value = decodeJson(place.value);
  return value && { ...place, value, opaqueFrom: place.opaqueFrom ?? place.path };
}

/** The place, or all that its lists hold, added to `found`. */
function through(place: Place, found: Place[] = []): Place[] {
  const items = itemsAt(place);
  if (!items) found.push(place);
  else for (const item of items) through(item, found);
  return found;
}

const holdersAt = (place: Place): Place[] =>
  through(place).filter(({ value }) => value.kind === 'object' || (value.kind === 'unknown' && value.fields));

const holdersFrom = (place: Place): Place[] =>
  holdersAt(place).flatMap((holder) => [holder, ...fieldsAt(holder).flatMap(holdersFrom)]);

export const stepsOf = remembering(500_000, (pattern): readonly string[] => pattern.replaceAll('[]', '.[]').split('.'));

/** Told of each unknown value that the path could not enter, with the steps that were left. */
export type OnClosed = (place: Place, steps: readonly string[]) => void;

/** All the places that a fact's path names. */
export const placesOf = (subject: Subject, pattern: string, onClosed?: OnClosed): Place[] =>
  placesFrom(topOf(subject), stepsOf(pattern), onClosed);

export function placesOnPaths(subject: Subject, paths: readonly (readonly string[])[], onClosed?: OnClosed): Place[] {
  const places: Place[] = [];
  for (const steps of paths) for (const place of placesFrom(topOf(subject), steps, onClosed)) places.push(place);
  return places;
}

export function placesFrom(start: Place, steps: readonly string[], onClosed?: OnClosed): Place[] {
  let places = [start];
  for (let index = 0; index < steps.length && places.length; index++) {
    const step = steps[index] ?? '';
    const reached: Place[] = [];
    for (const place of places) {
      const found = placesAfter(place, step);
      if (!found.length && place.value.kind === 'unknown') onClosed?.(place, steps.slice(index));
      for (const each of found) reached.push(each);
    }
    places = reached;
  }
  return places;
}

function placesAfter(place: Place, step: string): Place[] {
  // A single block in the JSON syntax is an object, not a list of one.
  if (step === '[]') return itemsAt(place) ?? (place.value.kind === 'object' ? [place] : []);
  if (step === 'json()') return [insideJson(place) ?? []].flat();
  if (step === '**') return holdersFrom(place);
  if (step === '*') return holdersAt(place).flatMap(fieldsAt);
  return place.value.kind === 'object'
    ? [placeAt(place, step)]
    : holdersAt(place).map((holder) => placeAt(holder, step));
}

/** The unknown values on the way of these paths, inside which nothing can be found. */
export function closedOn(subject: Subject, paths: readonly (readonly string[])[]): Value[] {
  const places: Place[] = [];
  for (const steps of paths) {
    const onTheWay = (place: Place, at: number): void => {
      const step = at < steps.length - 1 ? steps[at] : undefined;
      if (step === undefined) return;
      for (const found of placesAfter(place, step)) {
        places.push(found);
        onTheWay(found, at + 1);
      }
    };
    onTheWay(topOf(subject), 0);
  }
  const inner: Place[] = [];
  for (const place of places) through(place, inner);
  const values = places.concat(inner).map(({ value }) => value);
  // JSON text with unknown parts is entered all the same.
  return values.filter((value) => value.kind === 'unknown' && !value.encodes);
}

/** The blocks that write this place, dynamic ones included. */
export function blocksAt({ parent, path }: Place): Block[] {
  const holder = parent && blockOfValue(parent.value);
  return holder?.blocks.filter((block) => argumentName(block) === path.at(-1)) ?? [];
}

export function headerOf(block: Block): Site {
  return { file: block.file, start: block.file.dialect === 'yaml' ? block.open : block.start, end: block.headerEnd };
}

/** The nearest value that is written somewhere: the place's own or, if it is absent, its holder's. */
export function originOf(place: Place): Site | undefined {
  return (
    place.value.origin ??
    (place.attribute && place.parent && !blockOfValue(place.parent.value) ? originOf(place.parent) : undefined)
  );
}

/** The narrowest text inside the resource that stands for the place. */
export function siteOf(place: Place): Site {
  const { attribute } = place;
  if (!attribute) return headerOf(blocksAt(place)[0] ?? place.block);
  const origin = originOf(place);
  return origin && encloses(attribute, origin) ? origin : attribute.value;
}
