import { relative } from 'pathe';
import { childPath, type FolderEntry, isWithin, parentOf, pathFrom } from '../config/files';
import { isKeptOutOfGit } from '../config/ignore-patterns';
import type { Root } from '../config/root';
import { LIMITS } from '../syntax/limits';
import { onceFor, remembering } from '../syntax/remembering';

/** Whether `file()` and `templatefile()` read a file of this name. */
export const isDataFile = (path: string): boolean => /\.(?:json|ya?ml|hcl|txt|tpl|tmpl|tftpl|j2)$/.test(path);

/** A message may quote what is read here, so a configuration under review must not reach a key file with it. */
const isHidden = ({ module }: Root, path: string): boolean =>
  path.includes('/.') && /(?:^|\/)\.(?!\.\/|terraform\/)/.test(`${relative(module.folder, path)}/`);

export function listDataFolder(root: Root, folder: string): FolderEntry[] | undefined {
  // Terragrunt runs in a copy of the module, with the unit's files and generated ones added.
  return root.module.wrapper || isHidden(root, folder) ? undefined : root.workspace.list(folder);
}

/** Only inside a module, and not where git ignores it: any other may be built, or lie on the machine that deploys. */
function isSurelyAbsent(root: Root, folder: string): boolean {
  const { module, modules, workspace } = root;
  if (module.wrapper || isHidden(root, folder) || !modules.some((each) => isWithin(each.folder, folder))) return false;
  for (let each = folder; each !== parentOf(each); each = parentOf(each)) {
    const entries = workspace.list(parentOf(each));
    if (entries)
      return (
        !entries.some(({ name }) => childPath(parentOf(each), name) === each) && !isKeptOutOfGit(workspace, folder)
      );
  }
  return false;
}

const absencesIn = onceFor((root: Root) => remembering(100_000, (folder) => isSurelyAbsent(root, folder)));

export const isAbsentFolder = (root: Root, folder: string): boolean => absencesIn(root.original)(folder);

/** For a path that ends in a slash, a text that changes whenever the folder's entries do. */
export function readDataFile(root: Root, path: string): string | undefined {
  if (path.endsWith('/')) {
    const folder = pathFrom(path, '.');
    return JSON.stringify(listDataFolder(root, folder) ?? isAbsentFolder(root, folder));
  }
  const text = !isHidden(root, path) && isDataFile(path) ? root.workspace.text(path) : undefined;
  return text !== undefined && text.length <= LIMITS.fileCharacters ? text : undefined;
}
