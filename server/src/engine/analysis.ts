import { dirname, relative } from 'pathe';
import { ManifestInventory, packagesIn } from '../checks/manifest-inventory';
import { RootInventory } from '../checks/root-inventory';
import type { Catalogue, Rule } from '../checks/rule';
import { findHits, type Hit } from '../checks/search';
import { type Suppression, suppressionsOf } from '../checks/suppression';
import { childPath, kindOfName, parentOf } from '../config/files';
import { Root } from '../config/root';
import { levelOf, type RuleLevel } from '../config/settings';
import type { Workspace } from '../config/workspace';
import type { Expression, SourceFile } from '../syntax/tree';
import type { Project } from './project';
import { inputProblem, type Problem, startOf } from './report';
import { environmentsOf, type ManifestUnit, type RootUnit, type Unit, unitAt } from './unit';

/** What the checks look at, for a unit in one environment. */
export type Examined = { environment: string | undefined; problems: Problem[] } & (
  | { kind: 'root'; inventory: RootInventory; variableFiles: readonly string[] }
  | { kind: 'manifest'; inventory: ManifestInventory; file: SourceFile }
);

export type UnitAnalysis = Examined & {
  hits: Hit[];
  /** Each suppression comment with a rule that it silenced. */
  silenced: [Suppression, string][];
};

export const folderOf = ({ workspace }: Project, unit: string): string => unitAt(workspace, unit).folder;

export function levelAt(project: Project, folder: string, rule: Pick<Rule, 'id' | 'provider'>): RuleLevel | undefined {
  return levelOf(project.options, rule) ?? levelOf(project.preferences.of(folder).settings, rule);
}

/** Runs the checks on a unit, once for each environment. */
export function analyse(
  project: Project,
  workspace: Workspace,
  named: Unit | string,
  only?: { rule?: Rule; catalogue?: Catalogue },
): UnitAnalysis[] {
  const unit = typeof named === 'string' ? unitAt(project.workspace, named) : named;
  const { settings, catalogue: own } = project.preferences.of(unit.folder);
  const catalogue = only?.catalogue ?? own;
  return examinedIn(project, workspace, unit, catalogue).map((examined) => {
    const found = findHits(examined.inventory, {
      catalogue,
      platform: { ...settings.platform, ...project.options.platform },
      wanted: (rule) => (only?.rule ? rule === only.rule : levelAt(project, unit.folder, rule) !== 'off'),
      onFailure: ({ id }, error) => {
        const message = `The rule ${id} failed here, which is a fault of steadyplan: ${String(error)}`;
        examined.problems.push({ kind: 'input', location: startOf(unit.path), message });
      },
    });
    const silenced: UnitAnalysis['silenced'] = [];
    const isHeard = (hit: Hit): boolean => {
      const comments = suppressionsOf(hit);
      for (const comment of comments) silenced.push([comment, hit.rule.id]);
      const home = parentOf(hit.place.subject.block.file.path);
      return !comments.length && levelAt(project, home, hit.rule) !== 'off';
    };
    return { ...examined, hits: found.filter(isHeard), silenced };
  });
}

function examinedIn(project: Project, workspace: Workspace, unit: Unit, catalogue: Catalogue): Examined[] {
  switch (unit.kind) {
    case 'root':
      return examinedInRoot(project, workspace, unit, catalogue);
    case 'manifest':
      return examinedInManifest(project, workspace, unit);
  }
}

function examinedInRoot(
  project: Project,
  workspace: Workspace,
  { folder }: RootUnit,
  catalogue: Catalogue,
): Examined[] {
  const { options, preferences } = project;
  const module = workspace.module(folder);
  if (!module) return [];
  return environmentsOf(options, preferences.of(folder).settings).map(({ name, variableFiles }) => {
    const root = new Root(workspace, module, variableFiles, options.providerVersions ?? new Map());
    const problems = variableFiles
      .filter((path) => !workspace.file(path))
      .map((path) => inputProblem({ path, message: 'this variable file does not exist' }));
    return { kind: 'root', inventory: new RootInventory(root, catalogue), variableFiles, environment: name, problems };
  });
}

function examinedInManifest(project: Project, workspace: Workspace, { path }: ManifestUnit): Examined[] {
  const file = workspace.file(path);
  if (!file?.blocks.length) return [];
  const inventory = new ManifestInventory(file, packagesAround(project, path));
  return [{ kind: 'manifest', inventory, file, environment: undefined, problems: [] }];
}

/** The installed Crossplane packages, the nearest first. */
function packagesAround({ workspace, packageFiles }: Project, path: string): Expression[] {
  const folder = dirname(path);
  const siblings = (workspace.list(folder) ?? []).filter(
    ({ name, kind }) => kind === 'file' && kindOfName(name) === 'yaml',
  );
  const distance = (other: string): number => (other === path ? 0 : relative(folder, other).split('/').length);
  return [...new Set([...siblings.map(({ name }) => childPath(folder, name)), ...packageFiles])]
    .sort((a, b) => distance(a) - distance(b))
    .flatMap((each) => workspace.file(each) ?? [])
    .flatMap(packagesIn);
}
