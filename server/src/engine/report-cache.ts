import type { Project } from './project';
import { QuietTrials } from './quiet-trials';
import type { Unit } from './unit';
import { type Memory, reportOn, type UnitReport } from './unit-report';

/** The roots that were edited last keep their quiet checks. That bounds memory, whatever the size of the repository. */
const REMEMBERED_ROOTS = 64;

/** Keeps each unit's report until a file that it read changes, and then what helps to make it again. */
export class ReportCache {
  private readonly reports = new Map<string, UnitReport>();
  /** The one used longest ago first. They check themselves against the files, so nothing needs to clear them. */
  private readonly memories = new Map<string, Memory>();

  constructor(private readonly project: Project) {}

  /** `isEdited` says that the report is likely to be asked for again after a small change. `made` spares making it. */
  of(unit: Unit, isEdited: boolean, made?: UnitReport): UnitReport {
    const { project } = this;
    let report = this.reports.get(unit.path);
    if (!report) {
      const memory = isEdited && unit.kind === 'root' ? this.remember(unit.path) : this.memories.get(unit.path);
      this.reports.set(unit.path, (report = made ?? reportOn(project, project.workspace, unit, memory)));
      project.noteReader(unit.path, report.sources);
    }
    return report;
  }

  units(): Unit[] {
    return [...this.reports.values()].map(({ unit }) => unit);
  }

  forget(unit: string): void {
    this.project.forgetReader(unit, this.reports.get(unit)?.sources ?? []);
    this.reports.delete(unit);
  }

  clear(): void {
    this.reports.clear();
  }

  private remember(root: string): Memory {
    const { memories } = this;
    const memory: Memory = memories.get(root) ?? { checks: new Map(), trials: new QuietTrials() };
    memories.delete(root);
    memories.set(root, memory);
    for (const oldest of memories.keys()) if (memories.size > REMEMBERED_ROOTS) memories.delete(oldest);
    return memory;
  }
}
