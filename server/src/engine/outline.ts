import { typeOfCall } from '../checks/registry-calls';
import type { RootInventory } from '../checks/root-inventory';
import { parentOf } from '../config/files';
import { importedBy } from '../config/imports';
import { ignoreChangesOf, META_ARGUMENTS } from '../config/lifecycle';
import { onceFor } from '../syntax/remembering';
import { argumentName, type Attribute, type Block, type SourceFile, sourceOf } from '../syntax/tree';
import { ARGUMENT_NAMES, ROOT_PARTS } from '../values/reads';

/**
 * The text of each part that `Reads` knows, by its names joined with line breaks. It holds no positions, so that two
 * outlines differ only where a value may.
 */
export type Outline = Map<string, string>;

/** The key of all text whose readers are not recorded. When it changes, everything is checked again. */
export const FRAME = '';

const CALL_META_ARGUMENTS = new Set(['source', 'version', 'count', 'for_each', 'providers', 'lifecycle']);
/** No check reads these in a variable or an output. */
const FOR_PEOPLE = new Set(['description', 'precondition']);

const UNREAD_BLOCKS = new Set(['moved', 'removed', 'check']);

function add(outline: Outline, names: readonly string[], text: string): void {
  const key = names.join('\n');
  const earlier = outline.get(key);
  outline.set(key, earlier === undefined ? text : `${earlier}\0${text}`);
}

type Argument = [name: string, text: string];

const argumentsIn = ({ attributes, blocks }: Block): Argument[] => [
  ...attributes.map((attribute): Argument => [attribute.name, sourceOf(attribute)]),
  ...blocks.map((block): Argument => [argumentName(block), sourceOf(block)]),
];

function textOf(block: Block, counts: (name: string) => boolean): string {
  if (block.damaged) return `damaged ${sourceOf(block)}`;
  return argumentsIn(block)
    .flatMap(([name, text]) => (counts(name) ? text : []))
    .join('\0');
}

/** Which arguments and blocks are written, at any depth. */
const layoutOf = ({ attributes, blocks }: Block): string =>
  [
    ...attributes.map(({ name }) => name),
    ...blocks.map((block) => `${block.type} ${argumentName(block)} {${layoutOf(block)}}`),
  ].join();

function addWithArguments(outline: Outline, names: string[], block: Block, isOwn: (name: string) => boolean): void {
  const all = argumentsIn(block);
  add(outline, names, textOf(block, isOwn));
  add(outline, [...names, ARGUMENT_NAMES], all.map(([name]) => name).join());
  for (const [name, text] of all) add(outline, [...names, name], text);
}

function addBlock(outline: Outline, folder: string, block: Block): void {
  const { type, labels, damaged } = block;
  const [first = '', second] = labels;
  const addToType = (name: string): void => add(outline, [ROOT_PARTS.types, name], `${damaged} ${sourceOf(block)}`);
  if ((type === 'resource' || type === 'data') && second !== undefined) {
    const resourceType = type === 'data' ? `data.${first}` : first;
    // What `ignore_changes` covers depends on how the other arguments are written.
    const isOwn = (name: string): boolean => META_ARGUMENTS.has(name) || !!ignoreChangesOf(block);
    addWithArguments(outline, [folder, `${resourceType}.${second}`], block, isOwn);
    add(outline, [ROOT_PARTS.types, resourceType], `${second} ${textOf(block, isOwn)} ${layoutOf(block)}`);
    add(outline, [ROOT_PARTS.texts, resourceType], sourceOf(block));
  } else if (type === 'module') {
    addWithArguments(outline, [folder, `module.${first}`], block, (name) => CALL_META_ARGUMENTS.has(name));
    const callType = typeOfCall(block);
    if (callType) addToType(callType);
  } else if (type === 'variable' || type === 'output') {
    const name = `${type === 'variable' ? 'var' : 'output'}.${first}`;
    add(
      outline,
      [folder, name],
      textOf(block, (argument) => !FOR_PEOPLE.has(argument)),
    );
    if (type === 'output') addToType(type);
  } else if (type === 'locals') {
    for (const local of block.attributes) add(outline, [folder, `local.${local.name}`], definitionOf(local));
  } else if (type === 'import') {
    // Checks ask only which resources are imported.
    const resource = importedBy(block);
    if (resource) add(outline, [ROOT_PARTS.types, resource.split('.')[0] ?? ''], `import ${resource}`);
  } else if (!UNREAD_BLOCKS.has(type)) add(outline, [FRAME], `${damaged} ${sourceOf(block)}`);
}

const definitionOf = ({ value }: Attribute): string => `${value.kind} ${sourceOf(value)}`;

const outlineOfModuleFile = onceFor((file: SourceFile): Outline => {
  const outline: Outline = new Map();
  // A block of the JSON syntax has no text of its own to compare.
  if (file.dialect !== 'hcl') add(outline, [FRAME], file.text);
  else for (const block of file.blocks) addBlock(outline, parentOf(file.path), block);
  return outline;
});

/** What belongs to no one file of a module. */
function outlineOfRoot(inventory: RootInventory): Outline {
  const { root, configuration, declarations } = inventory;
  const outline: Outline = new Map();
  const frame = [root.lock?.text, root.lock?.errors.length];
  for (const { folder, files, calls } of root.modules) {
    frame.push(folder, ...files.map(({ path }) => path));
    // An override's `ignore_changes` is read together with the arguments in another file.
    if (files.some(({ path, text }) => path.includes('override.') && text.includes('ignore_changes')))
      frame.push(...files.map(({ text }) => text));
    for (const [name, call] of calls) frame.push(name, root.callee(call)?.folder);
  }
  for (const file of root.variableFiles) {
    const isPlain = file.dialect === 'hcl' && !file.errors.length && !file.encrypted;
    frame.push(file.path, isPlain ? undefined : `${file.encrypted} ${file.errors.length} ${file.text}`);
    for (const assignment of file.attributes)
      add(outline, [ROOT_PARTS.assignments, assignment.name], `${file.path} ${definitionOf(assignment)}`);
  }
  add(outline, [FRAME], frame.join('\0'));
  add(outline, [ROOT_PARTS.types], [...declarations.keys()].join());
  add(outline, [ROOT_PARTS.providerNames], inventory.providerNames().join());
  add(outline, [ROOT_PARTS.incomplete], String(inventory.incomplete));
  add(outline, [ROOT_PARTS.impureText], String(configuration.impureText));
  return outline;
}

/** The root's own outline, and then those of its modules' files. While the first has one frame, they line up. */
export function outlinesOf(inventory: RootInventory): Outline[] {
  return [outlineOfRoot(inventory), ...inventory.root.modules.flatMap(({ files }) => files.map(outlineOfModuleFile))];
}

export function changedKeys(before: Outline | undefined, after: Outline): string[] {
  if (!before) return [FRAME];
  if (before === after) return [];
  return [...new Set([...before.keys(), ...after.keys()])].filter((key) => before.get(key) !== after.get(key));
}
