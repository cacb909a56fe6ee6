/**
 * What `ignore_changes` covers. Terraform compares an entry with a value's path step by step, and converts nothing: a dot
 * never matches a map's key, nor `["0"]` a list's index. Only a last step in quotes is special. In a map it names one
 * key, and on anything else it is dropped, so that all of its holder is ignored. An entry that leads through a
 * block which is not written does nothing.
 */
import { onceFor } from '../syntax/remembering';
import { isIdentifier, type Path, quoteString, startsWithPath, unquoted } from '../syntax/traversal';
import { type Attribute, attributeOf, type Block, blockOf, type Expression } from '../syntax/tree';
import { type Shape, shapesAlong } from './argument-shapes';

interface Step {
  key: string | number;
  /** `["key"]`, as against `.key` or `[0]`. */
  quoted: boolean;
}

/** No steps stand for `all`. */
export type Entry = readonly Step[];

export function ignoreChangesOf(resource: Block): Attribute | undefined {
  return attributeOf(blockOf(resource, 'lifecycle'), 'ignore_changes');
}

/** An entry that cannot be read, such as the old "*", may cover anything. */
export function entryOf(item: Expression): Entry {
  const steps: Step[] = [];
  for (let node = unquoted(item); ; node = node.object) {
    if (node.kind === 'name') return [{ key: node.name, quoted: false }, ...steps.reverse()];
    if (node.kind === 'get') steps.push({ key: node.name, quoted: false });
    else if (node.kind !== 'index') return [];
    else if (node.key.kind === 'number') steps.push({ key: Number(node.key.digits), quoted: false });
    else if (node.key.kind === 'string') steps.push({ key: node.key.value, quoted: true });
    else return [];
  }
}

const entriesOf = onceFor((resource: Block): Entry[] => {
  const value = ignoreChangesOf(resource)?.value;
  if (!value) return [];
  return value.kind === 'tuple' ? value.items.map(entryOf) : [[]];
});

function matches({ key, quoted }: Step, step: Path[number] | undefined, holder: Shape | undefined): boolean {
  if (typeof key === 'number') return key === step && holder !== 'absent';
  if (key !== step) return false;
  return quoted ? holder !== 'object' : holder !== 'map';
}

/** Whether a last step in quotes takes its whole holder with it. */
function widens({ key }: Step, holder: Shape | undefined, isBlock: boolean): boolean {
  if (holder === 'unknown') return /^\d+$/.test(String(key));
  // Terraform refuses `block[0]["name"]`.
  return holder !== 'map' && !isBlock;
}

function covers(entry: Entry, path: Path, shapes: readonly Shape[], isJson: boolean): boolean {
  let at = 0;
  for (const [index, step] of entry.entries()) {
    const holder = shapes[at - 1];
    const isBlock = holder === 'object' && shapes[at - 2] === 'blocks';
    if (step.quoted && index === entry.length - 1 && widens(step, holder, isBlock)) return true;
    // A single block has no index in its path if it is written as a JSON object, and none in the entry if its schema says so.
    if (step.key === 0 && holder === 'map, object or block') continue;
    if (typeof step.key === 'string' && path[at] === 0 && !step.quoted && (holder === 'blocks' || isJson)) at++;
    if (!matches(step, path[at], shapes[at - 1])) return false;
    at++;
  }
  return true;
}

/** Where that depends on a schema, an entry that may cover the path does. */
export function ignores(resource: Block, path: Path): boolean {
  const entries = entriesOf(resource).filter(([first]) => !first || first.key === path[0]);
  const isJson = resource.file.dialect === 'json';
  return entries.some((entry) => covers(entry, path, shapesAlong(resource, path), isJson));
}

/** Whether some part of the argument is ignored, so that its value in state may not be the configured one. */
export function ignoresPartOf(resource: Block, name: string): boolean {
  return entriesOf(resource).some(([first]) => !first || first.key === name);
}

/** Whether an entry names something inside the blocks at the path, whichever of them it picks. */
export function ignoresInside(resource: Block, path: Path): boolean {
  const names = path.filter((step) => typeof step === 'string');
  return entriesOf(resource)
    .map((entry) => entry.map(({ key }) => key).filter((key) => typeof key === 'string'))
    .some((keys) => keys.length > names.length && startsWithPath(keys, names));
}

/** The narrowest entry that covers the path whatever the schema says. */
export function entryFor(resource: Block, path: Path): Entry {
  const shapes = shapesAlong(resource, path);
  const steps: Step[] = [];
  for (const [index, key] of path.entries()) {
    const holder = shapes[index - 1];
    if (holder === 'absent' || holder === 'map, object or block') break;
    if (typeof key === 'number') steps.push({ key, quoted: false });
    else if (holder === 'map') steps.push({ key, quoted: true });
    // As the last step, quotes are right for both.
    else if (holder === 'map or object' || !isIdentifier(key)) return [...steps, { key, quoted: true }];
    else steps.push({ key, quoted: false });
  }
  return steps;
}

export function formatEntry(entry: Entry): string {
  const steps = entry.map(({ key, quoted }) => {
    if (typeof key === 'number') return `[${key}]`;
    return quoted ? `[${quoteString(key)}]` : `.${key}`;
  });
  return steps.join('').replace(/^\./, '');
}
