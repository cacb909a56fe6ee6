import { dirname, isAbsolute, normalize } from 'pathe';
import { remembering } from '../syntax/remembering';

export interface FolderEntry {
  name: string;
  /** For a symbolic link, what it points at. */
  kind: 'file' | 'folder';
  link: boolean;
}

/** The engine's only way to the disk. Paths are absolute, with forward slashes on every system. */
export interface FileAccess {
  /** The text with its byte order mark and `STRAY_BYTE`s, or undefined if there is no such file. Throws `Unreadable`. */
  read(path: string): string | undefined;
  /** The entries, or undefined if there is no such folder. Throws `Unreadable`. */
  list(folder: string): FolderEntry[] | undefined;
  /** The path with symbolic links resolved. */
  realPath(path: string): string;
}

/** Its message is the cause alone; whoever catches it names the file. */
export class Unreadable extends Error {}

export class Encrypted extends Unreadable {
  constructor(readonly tool: string) {
    super(`it is encrypted with ${tool}`);
  }
}

export type FileKind = 'configuration' | 'variables' | 'lock' | 'yaml' | 'terragrunt';

export const LOCK_FILE = '.terraform.lock.hcl';

export const UNIT_FILE = 'terragrunt.hcl';
export const STACK_FILE = 'terragrunt.stack.hcl';

/** Whether Terragrunt starts from this file. It may include or read any other `.hcl` file. */
export const isUnitOrStack = (path: string): boolean =>
  path.endsWith(`/${UNIT_FILE}`) || path.endsWith(`/${STACK_FILE}`);

export const hasConfigurationSuffix = (name: string): boolean => /\.(?:tf|tofu)(?:\.json)?$/.test(name);

/** Terraform skips configuration files whose names start with a dot, but not variable files. */
export function kindOfName(name: string): FileKind | undefined {
  if (name === LOCK_FILE) return 'lock';
  if (hasConfigurationSuffix(name)) return name.startsWith('.') ? undefined : 'configuration';
  if (/\.tfvars(?:\.json)?$/.test(name)) return 'variables';
  if (/(?<!\.(?:tftest|tofutest|tfmock))\.hcl$/.test(name)) return 'terragrunt';
  return /\.ya?ml$/.test(name) ? 'yaml' : undefined;
}

export const kindOf = (path: string): FileKind | undefined => kindOfName(path.slice(path.lastIndexOf('/') + 1));

/** Whether `terraform init` or Terragrunt put the file there, so that it is not the user's to change. */
export const isInstalled = (path: string): boolean => /\/\.terra(?:form|grunt-cache|grunt-stack)\//.test(path);

/** `dirname` for a path that is already normal. That one normalises first, and this is asked of every file. */
export function parentOf(path: string): string {
  const cut = path.lastIndexOf('/');
  return cut > 2 ? path.slice(0, cut) : dirname(path);
}

export const childPath = (folder: string, name: string): string =>
  (folder.endsWith('/') ? folder : `${folder}/`) + name;

const normalForm = remembering(500_000, (path) => normalize(path).replace(/(?<=[^:/])\/$/, ''));

/** A written path from a folder. Unlike `resolve`, it keeps the two slashes of a network share. */
export const pathFrom = (folder: string, path: string): string =>
  normalForm(isAbsolute(path) ? path : childPath(folder, path));

/** The folder and those above it, up to the root of its drive or network share. */
export function foldersUpFrom(folder: string): string[] {
  const parent = folderAbove(folder);
  return parent === undefined ? [folder] : [folder, ...foldersUpFrom(parent)];
}

/** Undefined for the root of a drive or network share. */
export function folderAbove(folder: string): string | undefined {
  const parent = dirname(folder);
  const isTop = parent === folder || parent === '.' || /^[A-Za-z]:\/?$|^\/\/[^/]+\/[^/]+\/?$/.test(folder);
  return isTop ? undefined : parent;
}

export const isWithin = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(childPath(folder, ''));

/** The same files, but for some whose text is given. */
export function withTexts(files: FileAccess, texts: ReadonlyMap<string, string>): FileAccess {
  return {
    read: (path) => texts.get(path) ?? files.read(path),
    list: (folder) => files.list(folder),
    realPath: (path) => files.realPath(path),
  };
}
