/** The workspaces that a root's own code names, by comparing `terraform.workspace` or looking it up. */
import { isWorkspaceName } from '../config/inputs';
import type { Module } from '../config/module';
import type { Root } from '../config/root';
import { groupBy } from '../syntax/grouping';
import { onceFor } from '../syntax/remembering';
import { everyNode, traversalOf } from '../syntax/traversal';
import { type Expression, expressionsIn, type Site, type SourceFile, sourceOf } from '../syntax/tree';
import { evaluate } from './evaluate';
import { Configuration } from './instances';
import { childrenOf, type Value } from './value';

const WORKSPACE = /\.workspace\b(?<=\b(?:terraform|tofu)\.workspace)/;

interface Mention {
  /** A name, a list of names, or a map by name. */
  names: Expression;
  /** Terraform fails in any other workspace. */
  isComplete: boolean;
}

export interface WorkspaceNames {
  names: string[];
  /** One for each set of names that every condition treats alike. */
  distinct: string[];
  /** Whether the root may be deployed in a workspace that it does not name. */
  allowsOthers: boolean;
}

const namesWorkspace = onceFor(({ text }: SourceFile) => WORKSPACE.test(text));
export const readsWorkspace = ({ files }: Module): boolean => files.some(namesWorkspace);

/** `terraform.workspace`, or a local that is nothing else. */
function isWorkspace(expression: Expression | undefined, module: Module, seen: readonly unknown[] = []): boolean {
  if (expression?.kind === 'group' || expression?.kind === 'embedded')
    return isWorkspace(expression.inner, module, seen);
  const [namespace, name, more] = (expression && traversalOf(expression)) ?? [];
  if (more !== undefined || seen.includes(name)) return false;
  if (namespace === 'local') return isWorkspace(module.locals.get(String(name))?.value, module, [...seen, name]);
  return (namespace === 'terraform' || namespace === 'tofu') && name === 'workspace';
}

function namesBeside(node: Expression, module: Module): Expression | undefined {
  if (node.kind === 'index') return isWorkspace(node.key, module) ? node.object : undefined;
  if (node.kind === 'call' && (node.name === 'lookup' || node.name === 'contains'))
    return isWorkspace(node.args[1], module) ? node.args[0] : undefined;
  if (node.kind !== 'binary' || (node.operator !== '==' && node.operator !== '!=')) return undefined;
  if (isWorkspace(node.left, module)) return node.right;
  return isWorkspace(node.right, module) ? node.left : undefined;
}

const mayFallBack = (node: Expression): boolean =>
  node.kind === 'conditional' || (node.kind === 'call' && (node.name === 'try' || node.name === 'can'));

const mentionsIn = onceFor((module: Module): Mention[] => {
  const aliases = [...module.locals.values()].filter(({ value }) => isWorkspace(value, module));
  const words = ['workspace', ...aliases.map(({ name }) => name)];
  const mayMention = (site: Site): boolean => words.some((word) => sourceOf(site).includes(word));
  const blocks = module.files.flatMap((file) =>
    file.dialect === 'hcl' ? file.blocks.filter(mayMention) : file.blocks,
  );
  const mentioning = blocks.flatMap(expressionsIn).filter((each) => each.file.dialect !== 'hcl' || mayMention(each));
  return mentioning.flatMap((expression) => {
    const nodes = everyNode(expression);
    return nodes.flatMap((node) => {
      const names = namesBeside(node, module);
      return names ? { names, isComplete: node.kind === 'index' && !nodes.some(mayFallBack) } : [];
    });
  });
});

function namesIn(value: Value): string[] {
  if (value.kind === 'object') return value.sensitive ? [] : [...value.entries.keys()];
  const items = value.kind === 'list' ? childrenOf(value) : [value];
  return items.flatMap((item) => (item.kind === 'string' && !item.sensitive ? item.value : []));
}

/** A module that the root calls is left out: it may name the workspaces of other callers. */
export function workspacesNamedIn(root: Root): WorkspaceNames {
  const { scope } = new Configuration(root, () => undefined).top;
  const lists = mentionsIn(root.module)
    .map(({ names, isComplete }) => ({ value: evaluate(names, scope), isComplete }))
    .map(({ value, isComplete }) => ({ names: namesIn(value), isMap: value.kind === 'object', isComplete }))
    .filter(({ names }) => names.length);
  const complete = lists.filter(({ isComplete }) => isComplete);
  const mentioned = (complete.length ? complete : lists).flatMap((list) => list.names);
  const names = [...new Set(mentioned)].filter(isWorkspaceName).sort();
  const treatmentOf = (name: string): string =>
    lists.map((list) => list.names.includes(name) && (list.isMap ? name : true)).join();
  const distinct = [...groupBy(names, treatmentOf).values()].map(([first]) => first);
  return { names, distinct, allowsOthers: !complete.length };
}
