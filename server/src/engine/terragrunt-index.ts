import { parentOf } from '../config/files';
import { Root } from '../config/root';
import type { Workspace } from '../config/workspace';
import { readDeployments } from '../terragrunt/deployments';

/** The files and module folders of a unit, and the paths that it looked for. */
function pathsUsedBy(workspace: Workspace, unit: string): Set<string> {
  const { deployments, sought } = readDeployments(workspace, unit);
  for (const { module } of deployments) {
    const { modules, variableFiles } = new Root(workspace, module, [], new Map());
    for (const { folder } of modules) sought.add(folder);
    for (const { path } of variableFiles) sought.add(path);
    if (module.wrapper) sought.add(module.wrapper.folder);
  }
  workspace.trim();
  return sought;
}

/** Which Terragrunt units and stacks use a file. Their paths are computed, so each is read when that is first asked. */
export class TerragruntIndex {
  private readonly used = new Map<string, Set<string> | undefined>();

  add(unit: string): void {
    this.used.set(unit, undefined);
  }

  changed(path: string): void {
    for (const [unit, paths] of this.used) if (paths?.has(path) || paths?.has(parentOf(path))) this.add(unit);
  }

  /** The units that use any of these files or module folders. */
  usersOf(workspace: Workspace, wanted: readonly string[]): string[] {
    for (const [unit, paths] of this.used) if (!paths) this.used.set(unit, pathsUsedBy(workspace, unit));
    return [...this.used].flatMap(([unit, paths]) => (wanted.some((path) => paths?.has(path)) ? unit : []));
  }
}
