import { relative } from 'pathe';
import type { Root } from '../config/root';
import { LIMITS } from '../syntax/limits';

/** Whether `file()` and `templatefile()` read a file of this name. */
export const isDataFile = (path: string): boolean => /\.(?:json|ya?ml|hcl|txt|tpl|tmpl|tftpl|j2)$/.test(path);

export function readDataFile({ workspace, module }: Root, path: string): string | undefined {
  // A message may quote what is read here, so a configuration under review must not reach a key file with it.
  const hidden = /(?:^|\/)\.(?!\.\/|terraform\/)/.test(relative(module.folder, path));
  const text = !hidden && isDataFile(path) ? workspace.text(path) : undefined;
  return text !== undefined && text.length <= LIMITS.fileCharacters ? text : undefined;
}
