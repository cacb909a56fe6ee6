import {
  argumentName,
  type Attribute,
  type Block,
  blockOf,
  type Expression,
  itemOf,
  literalString,
  type SourceFile,
} from '../syntax/tree';
import { type FolderEntry, kindOfName } from './files';
import { ignoreChangesOf } from './ignore-changes';
import { normalSource } from './providers';
import type { Wrapper } from './wrapper';

export interface Resource {
  /** `aws_vpc`, or `data.aws_vpc`. */
  type: string;
  name: string;
  block: Block;
}

export interface Requirement {
  source: string | undefined;
  /** The source in its normal form. */
  address: string | undefined;
  /** The entry in `required_providers`. */
  entry: Attribute;
  constraint: Expression | undefined;
}

/** A folder's declarations, with override files merged in. */
export interface Module {
  folder: string;
  files: SourceFile[];
  /** By type, then by name. */
  resources: Map<string, Map<string, Resource>>;
  variables: Map<string, Block>;
  locals: Map<string, Attribute>;
  outputs: Map<string, Block>;
  calls: Map<string, Block>;
  /** By `name` or `name.alias`. */
  providers: Map<string, Block>;
  /** By local name. */
  requirements: Map<string, Requirement>;
  settings: Block[];
  /** Some file could not be read in full, so that anything may be missing. */
  incomplete: boolean;
  /** Of a root that Terragrunt puts together. Its `files` then come from several places. */
  wrapper?: Wrapper;
}

const isOverride = (path: string): boolean => /[/_]override\.(?:tf|tofu)(?:\.json)?$/.test(path);

export function configurationNames(entries: FolderEntry[]): string[] {
  const names = entries
    .filter(({ name, kind }) => kind === 'file' && kindOfName(name) === 'configuration')
    .map(({ name }) => name);
  const hidden = new Set(
    names.filter((name) => name.includes('.tofu')).map((name) => name.replace(/\.tofu(\.json)?$/, '.tf$1')),
  );
  return names.filter((name) => !hidden.has(name) || /\.tofu(?:\.json)?$/.test(name)).sort();
}

export function buildModule(folder: string, files: SourceFile[]): Module {
  const module: Module = {
    folder,
    files,
    resources: new Map(),
    variables: new Map(),
    locals: new Map(),
    outputs: new Map(),
    calls: new Map(),
    providers: new Map(),
    requirements: new Map(),
    settings: [],
    incomplete: files.some((file) => file.errors.length > 0),
  };
  for (const overriding of [false, true]) {
    for (const file of files) {
      if (isOverride(file.path) === overriding) for (const block of file.blocks) declare(module, block, overriding);
    }
  }
  return module;
}

function declare(module: Module, block: Block, overriding: boolean): void {
  const [first = '', second] = block.labels;
  const merged = (base: Block | undefined): Block =>
    !base ? block : overriding ? override(base, effectivePart(base, block)) : base;
  const named = (blocks: Map<string, Block>, name: string): unknown => blocks.set(name, merged(blocks.get(name)));
  if ((block.type === 'resource' || block.type === 'data') && second !== undefined) {
    const type = block.type === 'data' ? `data.${first}` : first;
    const ofType = module.resources.get(type) ?? new Map<string, Resource>();
    module.resources.set(type, ofType.set(second, { type, name: second, block: merged(ofType.get(second)?.block) }));
  } else if (block.type === 'variable') named(module.variables, first);
  else if (block.type === 'output') named(module.outputs, first);
  else if (block.type === 'module') named(module.calls, first);
  else if (block.type === 'locals') for (const local of block.attributes) module.locals.set(local.name, local);
  else if (block.type === 'provider') {
    const alias = literalString(block.attributes.find(({ name }) => name === 'alias')?.value);
    named(module.providers, alias ? `${first}.${alias}` : first);
  } else if (block.type === 'terraform') {
    module.settings.push(block);
    for (const inner of block.blocks) if (inner.type === 'required_providers') declareRequirements(module, inner);
  }
}

function declareRequirements(module: Module, block: Block): void {
  for (const entry of block.attributes) {
    const source = literalString(itemOf(entry.value, 'source')?.value);
    const constraint = entry.value.kind === 'object' ? itemOf(entry.value, 'version')?.value : entry.value;
    module.requirements.set(entry.name, {
      source,
      address: source === undefined ? undefined : normalSource(source),
      entry,
      constraint,
    });
  }
}

/** An override replaces arguments, and all nested blocks of a type. Only `lifecycle` merges further. */
function override(base: Block, patch: Block): Block {
  const replaced = new Set([...patch.attributes.map(({ name }) => name), ...patch.blocks.map(argumentName)]);
  const lifecycle = blockOf(base, 'lifecycle');
  const patched = patch.blocks.map((block) =>
    block.type === 'lifecycle' && lifecycle ? override(lifecycle, block) : block,
  );
  return {
    ...base,
    attributes: [...base.attributes.filter(({ name }) => !replaced.has(name)), ...patch.attributes],
    blocks: [...base.blocks.filter((block) => !replaced.has(argumentName(block))), ...patched],
    damaged: base.damaged || patch.damaged,
  };
}

const isEmptyCollection = (value: Expression): boolean =>
  (value.kind === 'tuple' || value.kind === 'object') && value.items.length === 0;

/**
 * An override without what the programs pass over: an empty `providers` or `ignore_changes` counts as not set, nothing
 * takes back `ignore_changes = all`, and OpenTofu does not merge `enabled`.
 */
function effectivePart(base: Block, patch: Block): Block {
  const ignored = ignoreChangesOf(base)?.value;
  const ignoresAll = !!ignored && ignored.kind !== 'tuple';
  const counts = ({ name, value }: Attribute): boolean =>
    name === 'ignore_changes' ? !ignoresAll && !isEmptyCollection(value) : name !== 'enabled';
  return {
    ...patch,
    attributes: patch.attributes.filter(
      ({ name, value }) => !(patch.type === 'module' && name === 'providers' && isEmptyCollection(value)),
    ),
    blocks: patch.blocks.map((block) =>
      block.type === 'lifecycle' ? { ...block, attributes: block.attributes.filter(counts) } : block,
    ),
  };
}
