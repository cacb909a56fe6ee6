import { UNIT_FILE } from '../config/files';
import { agendaOf, type Helper, MANY_FILES, reportsFrom } from './agenda';
import type { Project } from './project';
import type { ReportCache } from './report-cache';
import type { Selection } from './selection';
import { modulesUsedBy } from './trials';
import { manifestUnit, rankOf, rootUnit, terragruntUnit, type Unit } from './unit';
import type { UnitReport } from './unit-report';
import type { Work } from './work';

export interface Reports {
  reports: UnitReport[];
  /** Of the modules whose only callers here are examples, tests and other shared modules. */
  shared: UnitReport[];
}

/** Tells the roots of one check from the modules that they call, by reporting on them. */
export class RootFinder {
  /** The reports that were made with a helper. Each counts only once it is asked for. */
  private readonly ahead = new Map<string, UnitReport>();

  constructor(
    private readonly project: Project,
    private readonly cache: ReportCache,
    private readonly isEdited: boolean,
  ) {}

  /** Takes each folder for a root until a caller shows up, so that every file is parsed about once. */
  *reportsOn({ folders, terragruntFiles, manifests, files }: Selection, helper?: Helper): Work<Reports> {
    const candidates = [
      ...[...terragruntFiles].map(terragruntUnit),
      ...[...folders].map(rootUnit).sort((a, b) => rankOf(a) - rankOf(b)),
      ...[...manifests].map(manifestUnit),
    ];
    if (helper && files.size >= MANY_FILES && candidates.length > 1) yield* this.shareWith(helper, candidates);
    const called = new Set<string>();
    const isRoot = ({ path }: Unit): boolean => !called.has(path) || this.isDeployed(path);
    const reports: UnitReport[] = [];
    for (const [done, unit] of candidates.entries()) {
      if (!isRoot(unit)) continue;
      const report = this.reportOn(unit);
      reports.push(report);
      for (const folder of report.called) called.add(folder);
      if (!this.ahead.size) yield { done, total: candidates.length };
    }
    const roots = reports.filter(({ unit }) => isRoot(unit));
    const modules = candidates.filter((unit) => !isRoot(unit));
    return { reports: roots, shared: yield* this.reportsOnShared(modules, roots) };
  }

  private *shareWith(helper: Helper, units: Unit[]): Work<void> {
    const agenda = agendaOf(this.project, units);
    helper.start(agenda);
    for (const report of reportsFrom('first', this.project, agenda)) {
      this.ahead.set(report.unit.path, report);
      yield { done: agenda.taken.reduce((sum, taken) => sum + taken) - 1, total: units.length };
    }
    for (const report of helper.finish()) this.ahead.set(report.unit.path, report);
  }

  /** Of the modules that are called, checks those by themselves whose inputs no caller here settles. */
  private *reportsOnShared(modules: readonly Unit[], roots: readonly UnitReport[]): Work<UnitReport[]> {
    const used = new Set(roots.flatMap(modulesUsedBy));
    const reports: UnitReport[] = [];
    for (const unit of modules) {
      if (unit.kind !== 'root' || used.has(unit.path)) continue;
      const report = this.reportOn(unit);
      reports.push(report);
      for (const folder of modulesUsedBy(report)) used.add(folder);
      yield;
    }
    for (const { path } of modules) if (used.has(path)) this.cache.forget(path);
    return reports.filter(({ unit }) => !used.has(unit.path));
  }

  private reportOn(unit: Unit): UnitReport {
    const report = this.cache.of(unit, this.isEdited, this.ahead.get(unit.path));
    this.project.workspace.trim();
    return report;
  }

  /** A root that a test or an example also calls is still a root, unless Terragrunt runs it. */
  private isDeployed(folder: string): boolean {
    const entries = this.project.workspace.list(folder) ?? [];
    if (entries.some(({ name }) => name === UNIT_FILE)) return false;
    return entries.some(({ name }) => /(?:^terraform|\.auto)\.tfvars(?:\.json)?$/.test(name));
  }
}
