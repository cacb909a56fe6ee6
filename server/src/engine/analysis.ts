import { dirname, relative } from 'pathe';
import type { Inventory } from '../checks/inventory';
import { ManifestInventory, packagesIn } from '../checks/manifest-inventory';
import { RootInventory } from '../checks/root-inventory';
import type { Catalogue, Rule } from '../checks/rule';
import { findHits, type Hit } from '../checks/search';
import { type Suppression, suppressionsOf } from '../checks/suppression';
import { childPath, kindOf, kindOfName } from '../config/files';
import { Root } from '../config/root';
import { levelOf, type RuleLevel } from '../config/settings';
import type { Workspace } from '../config/workspace';
import type { Analysis } from '../fixes/comparison';
import type { Expression } from '../syntax/tree';
import type { Project } from './project';
import { inputProblem, type Problem, startOf } from './report';

export interface UnitAnalysis extends Analysis {
  environment: string | undefined;
  /** Each suppression comment with a rule that it silenced. */
  silenced: [Suppression, string][];
  problems: Problem[];
}

export const folderOf = ({ workspace }: Project, unit: string): string =>
  kindOf(unit) === 'yaml' && !workspace.list(unit) ? dirname(unit) : unit;

export function levelAt(project: Project, folder: string, rule: Pick<Rule, 'id' | 'provider'>): RuleLevel | undefined {
  return levelOf(project.options, rule) ?? levelOf(project.preferences.of(folder).settings, rule);
}

/** Runs the checks on a unit, once for each environment. */
export function analyse(
  project: Project,
  workspace: Workspace,
  unit: string,
  only?: { rule?: Rule; catalogue?: Catalogue },
): UnitAnalysis[] {
  const folder = folderOf(project, unit);
  const { settings, catalogue: own } = project.preferences.of(folder);
  const catalogue = only?.catalogue ?? own;
  const { options } = project;

  const analysis = (inventory: Inventory, environment?: string, problems: Problem[] = []): UnitAnalysis => {
    const found = findHits(inventory, {
      catalogue,
      platform: { ...settings.platform, ...options.platform },
      wanted: (rule) => (only?.rule ? rule === only.rule : levelAt(project, folder, rule) !== 'off'),
      onFailure: ({ id }, error) => {
        const message = `The rule ${id} failed here, which is a fault of steadyplan: ${String(error)}`;
        problems.push({ kind: 'input', location: startOf(unit), message });
      },
    });
    const silenced: UnitAnalysis['silenced'] = [];
    const isHeard = (hit: Hit): boolean => {
      const comments = suppressionsOf(hit);
      for (const comment of comments) silenced.push([comment, hit.rule.id]);
      const home = dirname(hit.place.subject.block.file.path);
      return !comments.length && levelAt(project, home, hit.rule) !== 'off';
    };
    return { inventory, environment, hits: found.filter(isHeard), silenced, problems };
  };

  if (folder !== unit) {
    const file = workspace.file(unit);
    return file?.blocks.length ? [analysis(new ManifestInventory(file, packagesAround(project, unit)))] : [];
  }
  const module = workspace.module(unit);
  if (!module) return [];
  const named = Object.entries(options.environments ?? (options.varFiles ? {} : settings.environments));
  const environments: [string | undefined, string[]][] = named.length ? named : [[undefined, []]];
  return environments.map(([name, files]) => {
    const paths = [...(options.varFiles ?? settings.varFiles), ...files];
    const missing = paths.filter((path) => !workspace.file(path));
    const root = new Root(workspace, module, paths, options.providerVersions ?? new Map());
    const problems = missing.map((path) => inputProblem({ path, message: 'this variable file does not exist' }));
    return analysis(new RootInventory(root, catalogue), name, problems);
  });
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
    .flatMap((each) => ((file) => (file ? packagesIn(file) : []))(workspace.file(each)));
}
