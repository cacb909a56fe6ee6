import { foldersUpFrom, isWithin, kindOf, parentOf } from '../config/files';
import { type Filter, gitignoreIn, hides, patternsOf } from '../config/ignore-patterns';
import type { Project } from './project';

const filterOf = (folder: string, patterns: string[]): Filter => ({ folder, patterns: patternsOf(patterns) });

/** What `.gitignore` and the `exclude` setting leave out below one folder. A folder that is asked for by name is kept. */
export class Exclusions {
  private readonly git = new Map<string, Filter[]>();
  private readonly excluded = new Map<object, Filter[]>();

  constructor(
    private readonly project: Project,
    private readonly start: string,
  ) {
    const top = project.repositoryOf(start) ?? start;
    const above = foldersUpFrom(start)
      .filter((folder) => isWithin(top, folder))
      .reverse();
    this.git.set(start, this.keepingStart(above.flatMap((folder) => gitignoreIn(project.workspace, folder))));
  }

  hidesFolder(folder: string): boolean {
    return hides(this.gitFilters(parentOf(folder)), `${folder}/`) || hides(this.settingFilters(folder), `${folder}/`);
  }

  /** Variable and lock files are often kept out of git, and are part of their module all the same. */
  hidesFile(path: string): boolean {
    const kept = kindOf(path) === 'variables' || kindOf(path) === 'lock';
    return (!kept && hides(this.gitFilters(parentOf(path)), path)) || hides(this.settingFilters(parentOf(path)), path);
  }

  private keepingStart(filters: Filter[]): Filter[] {
    return filters.filter((filter) => !hides([filter], `${this.start}/`));
  }

  private gitFilters(folder: string): Filter[] {
    let filters = this.git.get(folder);
    if (!filters) {
      filters = isWithin(this.start, folder)
        ? [...this.gitFilters(parentOf(folder)), ...gitignoreIn(this.project.workspace, folder)]
        : [];
      this.git.set(folder, filters);
    }
    return filters;
  }

  private settingFilters(folder: string): Filter[] {
    const { exclude } = this.project.preferences.of(folder).settings;
    let filters = this.excluded.get(exclude);
    if (!filters) {
      filters = this.keepingStart(exclude.map((each) => filterOf(each.folder, each.patterns)));
      this.excluded.set(exclude, filters);
    }
    return filters;
  }
}

export function isExcluded(project: Project, path: string): boolean {
  const { exclude } = project.preferences.of(parentOf(path)).settings;
  return hides(
    exclude.map(({ folder, patterns }) => filterOf(folder, patterns)),
    path,
  );
}
