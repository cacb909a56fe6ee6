/** Whether other units read a unit's file, or link to it. It goes by the text alone, so it also finds readers outside the run. */
import { basename } from 'pathe';
import { childPath, foldersUpFrom, isWithin, kindOfName, parentOf, UNIT_FILE } from '../config/files';
import type { Workspace } from '../config/workspace';
import { everyNode } from '../syntax/traversal';
import { attributeOf, type Body, type Expression, literalString, type SourceFile } from '../syntax/tree';
import { blocksOf } from './settings';

function terragruntFilesBelow(workspace: Workspace, folder: string): string[] {
  return (workspace.list(folder) ?? []).flatMap(({ name, kind, link }) => {
    const path = childPath(folder, name);
    if (kind === 'file') return kindOfName(name) === 'terragrunt' ? path : [];
    return link || name.startsWith('.') || name === 'node_modules' ? [] : terragruntFilesBelow(workspace, path);
  });
}

const nodesIn = ({ attributes, blocks }: Body): Expression[] => [
  ...attributes.flatMap(({ value }) => everyNode(value)),
  ...blocks.flatMap(nodesIn),
];

/** The expressions that name a Terragrunt file to take in. */
function pathsIn(file: SourceFile): Expression[] {
  const calls = file.text.includes('read_terragrunt_config') ? nodesIn(file) : [];
  return [
    ...calls.flatMap((node) => (node.kind === 'call' && node.name === 'read_terragrunt_config' && node.args[0]) || []),
    ...blocksOf(file, 'include').flatMap((block) => attributeOf(block, 'path')?.value ?? []),
    ...[...blocksOf(file, 'unit'), ...blocksOf(file, 'stack')].flatMap(
      (block) => attributeOf(block, 'source')?.value ?? [],
    ),
  ];
}

/** The last steps of a path, as far as they are written out. */
function lastSteps(path: Expression): string[] {
  if (path.kind === 'group') return lastSteps(path.inner);
  const end = literalString(path.kind === 'template' ? path.parts.at(-1) : path) ?? '';
  const steps = end
    .replace(/\?.*/, '')
    .split('/')
    .slice(path.kind === 'string' ? 0 : 1);
  return steps.slice(steps.lastIndexOf('..') + 1).filter((step) => step && step !== '.');
}

function mayName(written: Expression, path: string, hasUnitsBelow: boolean): boolean {
  if (written.kind === 'group') return mayName(written.inner, path, hasUnitsBelow);
  if (written.kind === 'call' && written.name === 'find_in_parent_folders') {
    const [name, fallback] = written.args;
    const isPlain = !name || /^[^/]*\.hcl$/.test(literalString(name) ?? '');
    const isFound = isPlain
      ? hasUnitsBelow && (literalString(name) ?? UNIT_FILE) === basename(path)
      : mayName(name, path, hasUnitsBelow);
    return isFound || (!!fallback && mayName(fallback, path, hasUnitsBelow));
  }
  const ending = ['', ...lastSteps(written)].join('/');
  return path.endsWith(ending) || parentOf(path).endsWith(ending);
}

/** `around` are paths that the unit reads. Outside a repository, the search starts from the folder that holds them all. */
export function isReadByOthers(workspace: Workspace, path: string, around: readonly string[]): boolean {
  const folder = parentOf(path);
  const above = foldersUpFrom(folder);
  const top =
    above.find((each) => workspace.list(each)?.some(({ name }) => name === '.git')) ??
    above.find((each) => around.every((other) => isWithin(each, other))) ??
    folder;
  const others = terragruntFilesBelow(workspace, top).filter((other) => other !== path);
  const real = workspace.access.realPath(path);
  if (others.some((other) => workspace.access.realPath(other) === real)) return true;
  const hasUnitsBelow = others.some((other) => isWithin(folder, other) && parentOf(other) !== folder);
  return others
    .flatMap((other) => workspace.file(other) ?? [])
    .some((file) => pathsIn(file).some((written) => mayName(written, path, hasUnitsBelow)));
}
