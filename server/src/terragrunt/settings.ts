/** What one Terragrunt file sets, and how `include` merges it with another, as in pkg/config/include.go. */
import { attributeOf, type Block, blockOf, type Body, type Expression, type Site } from '../syntax/tree';
import { evaluate } from '../values/evaluate';
import { FUNCTIONS } from '../values/functions';
import type { Scope } from '../values/scope';
import { entriesOf, hasFailed, list, nameless, object, type ObjectValue, unknown, type Value } from '../values/value';

export interface Settings {
  source: Value | undefined;
  inputs: Value;
  /** The arguments of each `generate` block, by its name. */
  generate: Value;
  extraArguments: Map<string, ObjectValue>;
  excludeFromCopy: Value[];
  downloadFolder: Value | undefined;
  /** Where something could not be read that may have set any of these. */
  doubts: Site[];
}

export const headerOf = ({ file, start, headerEnd }: Block): Site => ({ file, start, end: headerEnd });

/** The origin of a value that no one expression spells out: it has a place, but no fix can rewrite it. */
export const placeOnly = ({ file, start, end }: Site): Expression => ({ kind: 'unread', file, start, end });

/** An error stops Terragrunt there; a `try` around a use of the value does not catch it. */
export function computed(expression: Expression, scope: Scope): Value {
  const value = evaluate(expression, scope);
  return hasFailed(value) ? { ...nameless(), origin: expression } : value;
}

export function argumentOf(body: Body | undefined, name: string, scope: Scope): Value | undefined {
  const written = attributeOf(body, name);
  const value = written && computed(written.value, scope);
  return value?.kind === 'null' ? undefined : value;
}

export const valuesOf = ({ attributes }: Body, scope: Scope): ObjectValue =>
  object(new Map(attributes.map(({ name, value }) => [name, computed(value, scope)])));

export const blocksOf = (body: Body | undefined, type: string): Block[] =>
  body?.blocks.filter((block) => block.type === type) ?? [];

function byLabel(blocks: readonly Block[], scope: Scope): Map<string, ObjectValue> {
  return new Map(
    blocks.map((block) => [block.labels[0] ?? '', { ...valuesOf(block, scope), origin: placeOnly(headerOf(block)) }]),
  );
}

export function settingsIn(body: Body, scope: Scope): Settings {
  const terraform = blockOf(body, 'terraform');
  const excluded = argumentOf(terraform, 'exclude_from_copy', scope);
  const generate = object(byLabel(blocksOf(body, 'generate'), scope));
  return {
    source: argumentOf(terraform, 'source', scope),
    inputs: argumentOf(body, 'inputs', scope) ?? object(new Map()),
    generate: shallowMerge(argumentOf(body, 'generate', scope) ?? object(new Map()), generate, scope),
    extraArguments: byLabel(blocksOf(terraform, 'extra_arguments'), scope),
    excludeFromCopy: excluded ? [excluded] : [],
    downloadFolder: argumentOf(body, 'download_dir', scope),
    doubts: [],
  };
}

export function mergeSettings(parent: Settings, child: Settings, isDeep: boolean, scope: Scope): Settings {
  return {
    source: child.source ?? parent.source,
    inputs: isDeep ? deepMerge(parent.inputs, child.inputs) : shallowMerge(parent.inputs, child.inputs, scope),
    generate: shallowMerge(parent.generate, child.generate, scope),
    extraArguments: new Map([...parent.extraArguments, ...child.extraArguments]),
    excludeFromCopy: [...parent.excludeFromCopy, ...child.excludeFromCopy],
    downloadFolder: child.downloadFolder ?? parent.downloadFolder,
    doubts: [...parent.doubts, ...child.doubts],
  };
}

const isEmpty = (value: Value): boolean => value.kind === 'object' && !entriesOf(value).length;

function shallowMerge(parent: Value, child: Value, scope: Scope): Value {
  if (isEmpty(parent) || isEmpty(child)) return isEmpty(child) ? parent : child;
  const merged = FUNCTIONS.get('merge')?.([parent, child], scope);
  return merged && !hasFailed(merged) ? merged : nameless();
}

const isCollection = ({ kind }: Value): boolean => kind === 'list' || kind === 'object';

/** Maps are merged key by key and lists are joined. Anything else is replaced. */
function deepMerge(parent: Value | undefined, child: Value): Value {
  if (!parent || (!isCollection(child) && child.kind !== 'unknown')) return child;
  if (isEmpty(parent)) return child;
  const origin = child.origin && placeOnly(child.origin);
  if (parent.kind === 'list' && child.kind === 'list') return { ...list([...parent.items, ...child.items]), origin };
  if (child.kind !== 'object') return child.kind === 'unknown' && isScalar(parent) ? child : nameless();
  if (parent.kind === 'unknown') {
    const fields = new Map(entriesOf(child).map(([key, entry]) => [key, deepMerge(nameless(), entry)]));
    return unknown('deep merge', [parent, child], { fields, reach: 0, notNull: true, origin });
  }
  if (parent.kind !== 'object') return nameless();
  const entries = new Map(entriesOf(parent));
  for (const [key, entry] of entriesOf(child)) entries.set(key, deepMerge(entries.get(key), entry));
  return { ...object(entries), origin };
}

const isScalar = (value: Value): boolean => !isCollection(value) && value.kind !== 'unknown';
