import { dirname } from 'pathe';
import { describe, groupKey } from '../checks/finding';
import { RootInventory } from '../checks/root-inventory';
import { suppressionsIn } from '../checks/suppression';
import { isInstalled } from '../config/files';
import type { Workspace } from '../config/workspace';
import { groupBy } from '../syntax/grouping';
import { locate, type Location } from '../syntax/positions';
import type { SourceFile } from '../syntax/tree';
import type { Project } from './project';
import type { Problem, Reported } from './report';
import { folderOf, levelAt, analyse, type UnitAnalysis } from './analysis';

export interface SuppressedRule {
  location: Location;
  rule: string;
  used: boolean;
}

/** What one root or manifest file gave, as plain data. */
export interface UnitReport {
  unit: string;
  /** The folders of the modules that it calls. */
  called: string[];
  /** Its module folders, and the files that it reads elsewhere. */
  sources: string[];
  findings: Reported[];
  problems: Problem[];
  suppressions: SuppressedRule[];
}

function findingsOf(project: Project, unit: string, analyses: readonly UnitAnalysis[]): Reported[] {
  const environmentOf = new Map(analyses.flatMap(({ hits, environment }) => hits.map((hit) => [hit, environment])));
  return [...groupBy(environmentOf.keys(), groupKey)].map(([key, hits]) => {
    const finding = describe(hits);
    const [{ rule, place }] = hits;
    const level =
      levelAt(project, dirname(place.subject.block.file.path), rule) ?? levelAt(project, folderOf(project, unit), rule);
    const environments = [...new Set(hits.flatMap((hit) => environmentOf.get(hit) ?? []))];
    return { ...finding, severity: level && level !== 'off' ? level : finding.severity, unit, key, environments };
  });
}

export function reportOn(project: Project, workspace: Workspace, unit: string): UnitReport {
  const analyses = analyse(project, workspace, unit);
  const findings = findingsOf(project, unit, analyses);
  const roots = analyses.flatMap(({ inventory }) => (inventory instanceof RootInventory ? inventory.root : []));
  const modules = roots[0]?.modules ?? [];
  const others = roots.flatMap(({ variableFiles, lock }) => [...variableFiles, ...(lock ? [lock] : [])]);
  const manifest = folderOf(project, unit) === unit ? undefined : workspace.file(unit);
  const files = [
    ...new Set([...modules.flatMap((module) => module.files), ...others, ...(manifest ? [manifest] : [])]),
  ];
  const own = files.filter(({ path }) => !isInstalled(path));
  const limits = roots.flatMap((root) => [...root.limits]);
  const problems = [
    ...project.preferences.of(folderOf(project, unit)).problems,
    ...analyses.flatMap((analysis) => analysis.problems),
    ...own.flatMap(syntaxProblems),
    ...limits.map(([message, site]): Problem => ({ kind: 'note', location: locate(site), message })),
  ];
  const silenced = groupBy(
    analyses.flatMap((analysis) => analysis.silenced),
    ([comment]) => comment,
  );
  // What could not be read or evaluated may be what a comment silences.
  const unsure = problems.length > 0;
  const suppressions = own
    .flatMap((file) => (file.directives.length ? suppressionsIn(file) : []))
    .flatMap((comment) =>
      comment.rules.map((rule) => ({
        location: locate(comment.comment),
        rule,
        used: unsure || !!silenced.get(comment)?.some(([, id]) => id === rule),
      })),
    );
  const folders = modules.map(({ folder }) => folder);
  const sources = [unit, ...folders, ...others.map(({ path }) => path)];
  return { unit, called: folders.slice(1), sources, findings, problems, suppressions };
}

function syntaxProblems(file: SourceFile): Problem[] {
  return file.errors.map(({ message, start, end }) => ({
    kind: 'syntax',
    location: locate({ file, start, end }),
    message,
  }));
}
