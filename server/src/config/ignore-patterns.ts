/** Patterns in the form of `.gitignore`. */
import ignore, { type Ignore } from 'ignore';
import { remembering } from '../syntax/remembering';
import { childPath, foldersUpFrom, isWithin } from './files';
import type { Workspace } from './workspace';

export interface Filter {
  folder: string;
  patterns: Ignore;
}

export const patternsOf = (patterns: string | string[]): Ignore =>
  ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);

/** The nearest file that has an opinion decides. */
export function hides(filters: readonly Filter[], path: string): boolean {
  for (const { folder, patterns } of filters.toReversed()) {
    const inside = path.slice(childPath(folder, '').length);
    const { ignored = false, unignored = false } = inside && isWithin(folder, path) ? patterns.test(inside) : {};
    if (ignored || unignored) return ignored;
  }
  return false;
}

const patternsIn = remembering(20_000, patternsOf);

const holds = (workspace: Workspace, folder: string, wanted: string): boolean =>
  !!workspace.list(folder)?.some(({ name }) => name === wanted);

export function gitignoreIn(workspace: Workspace, folder: string): Filter[] {
  const text = holds(workspace, folder, '.gitignore') && workspace.text(childPath(folder, '.gitignore'));
  return text ? [{ folder, patterns: patternsIn(text) }] : [];
}

/** Whether git would leave out a new file in the folder, which need not exist. */
export function isKeptOutOfGit(workspace: Workspace, folder: string): boolean {
  const filters: Filter[] = [];
  for (const each of foldersUpFrom(folder)) {
    filters.unshift(...gitignoreIn(workspace, each));
    if (holds(workspace, each, '.git')) break;
  }
  return hides(filters, childPath(folder, 'file'));
}
