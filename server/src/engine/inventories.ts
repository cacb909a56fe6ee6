import type { Inventory } from '../checks/inventory';
import type { Workspace } from '../config/workspace';
import { analyse, folderOf } from './analysis';
import type { Project } from './project';

/** A unit under each of its environments, with no check run on it and nothing evaluated yet. */
export function inventoriesOf(project: Project, workspace: Workspace, unit: string): Inventory[] {
  const { providers } = project.preferences.of(folderOf(project, unit)).catalogue;
  return analyse(project, workspace, unit, { catalogue: { facts: [], providers } }).map(({ inventory }) => inventory);
}
