import { childPath, isUnitOrStack, kindOf, parentOf, UNIT_FILE } from '../config/files';
import type { Workspace } from '../config/workspace';

interface Located {
  /** Its name in reports, which keep only plain data. */
  path: string;
  /** Where its settings are looked up. */
  folder: string;
}

/** A module that Terraform is run in. Its inputs are its variable files, once for each environment. */
export interface RootUnit extends Located {
  kind: 'root';
}

/** A file of Crossplane manifests. Its inputs are the packages that are installed around it. */
export interface ManifestUnit extends Located {
  kind: 'manifest';
}

/** A `terragrunt.hcl` or a `terragrunt.stack.hcl`. It gives its root modules their inputs. */
export interface TerragruntUnit extends Located {
  kind: 'terragrunt';
}

/** What is checked as one. */
export type Unit = RootUnit | ManifestUnit | TerragruntUnit;

export const rootUnit = (folder: string): RootUnit => ({ kind: 'root', path: folder, folder });
export const manifestUnit = (path: string): ManifestUnit => ({ kind: 'manifest', path, folder: parentOf(path) });
export const terragruntUnit = (path: string): TerragruntUnit => ({ kind: 'terragrunt', path, folder: parentOf(path) });

/** A unit of a lower rank is more likely to call one of a higher rank than to be called by it. */
export function rankOf({ kind, path }: Unit): number {
  if (kind !== 'root') return kind === 'terragrunt' ? 0 : 3;
  return /\/modules?(?:\/|$)/.test(path) ? 2 : 1;
}

/** What a plan that was made in the folder is of. */
export function unitIn(workspace: Workspace, folder: string): Unit {
  const path = childPath(folder, UNIT_FILE);
  return workspace.file(path) ? terragruntUnit(path) : rootUnit(folder);
}

/** The unit that a report names. A folder may be called `x.yaml` too. */
export function unitAt(workspace: Workspace, path: string): Unit {
  if (isUnitOrStack(path) && !workspace.list(path)) return terragruntUnit(path);
  return kindOf(path) === 'yaml' && !workspace.list(path) ? manifestUnit(path) : rootUnit(path);
}
