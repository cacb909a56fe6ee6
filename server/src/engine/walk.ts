import { childPath, isUnitOrStack, kindOfName } from '../config/files';
import { configurationNames } from '../config/module';
import type { Exclusions } from './exclusions';
import type { Project } from './project';
import type { Problem } from './report';
import { startOf } from './report';

export interface Visit {
  folder: string;
  configurations: string[];
  /** Terragrunt's units and stacks. */
  terragruntFiles: string[];
  /** Excluded ones too: few are manifests, and that is the cheaper test. */
  yamlFiles: string[];
  variableFiles: string[];
  problem: Problem | undefined;
}

/** The folders from `start` down. Links to folders are not followed, so that no loop or stranger's tree is entered. */
export function* walk(project: Project, start: string, exclusions: Exclusions): Generator<Visit> {
  const { workspace } = project;
  const pending = [start];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    const here = folder;
    const entries = workspace.list(here) ?? [];
    const fault = workspace.faultOf(here);
    const shown = (names: string[]): string[] =>
      names.map((name) => childPath(here, name)).filter((path) => !exclusions.hidesFile(path));
    const files = entries.filter(({ kind, name }) => kind === 'file' && kindOfName(name));
    for (const { name, link } of files) if (link) project.noteLink(childPath(here, name));
    yield {
      folder,
      configurations: shown(configurationNames(files)),
      terragruntFiles: shown(files.flatMap(({ name }) => (isUnitOrStack(`/${name}`) ? name : []))),
      yamlFiles: files.filter(({ name }) => kindOfName(name) === 'yaml').map(({ name }) => childPath(here, name)),
      variableFiles: shown(files.flatMap(({ name }) => (kindOfName(name) === 'variables' ? name : []))),
      problem: fault
        ? { kind: 'syntax', location: startOf(folder), message: `Cannot read this folder: ${fault}.` }
        : undefined,
    };
    const inner = entries
      .filter(({ kind, link, name }) => kind === 'folder' && !link && !name.startsWith('.') && name !== 'node_modules')
      .map(({ name }) => childPath(here, name));
    pending.push(
      ...inner
        .filter((path) => !exclusions.hidesFolder(path))
        .sort()
        .reverse(),
    );
  }
}
