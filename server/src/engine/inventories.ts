import type { Inventory } from '../checks/inventory';
import type { Workspace } from '../config/workspace';
import { analyse } from './analysis';
import type { Project } from './project';
import { unitAt } from './unit';

/** A unit under each of its environments, with no check run on it and nothing evaluated yet. */
export function inventoriesOf(project: Project, workspace: Workspace, path: string, isPlanned = false): Inventory[] {
  const unit = unitAt(project.workspace, path);
  const { providers } = project.preferences.of(unit.folder).catalogue;
  return analyse(project, workspace, unit, { catalogue: { facts: [], providers }, isPlanned }).map(
    ({ inventory }) => inventory,
  );
}
