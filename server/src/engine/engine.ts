import { basename, dirname } from 'pathe';
import type { Fact } from '../catalogue/fact';
import type { Catalogue } from '../checks/rule';
import { type FileAccess, type FolderEntry, isInstalled, kindOf } from '../config/files';
import type { Fix } from '../fixes/repair';
import { type Replacement, replacementsBetween } from '../fixes/replacements';
import { withSuppression } from '../fixes/suppressing';
import type { Plan } from '../plan/plan';
import { isDataFile } from '../values/data-files';
import { type Agenda, type Helper, MANY_FILES, reportsFrom } from './agenda';
import { applyBaselines, baselineOf } from './baseline';
import { Callers } from './callers';
import { inEnvironment } from './chosen-environment';
import { Exclusions } from './exclusions';
import { type ExplainRequest, Explanation } from './explaining';
import { type FixRequest, fixesOf, fixUnits, type Rewrite } from './fixing';
import { distinctProblems, mergeFindings } from './merging';
import { type Fit, fitOf } from './plan-fit';
import type { Preferences } from './preferences';
import { type Options, Project } from './project';
import { Redactor } from './redaction';
import { byPlace, inputProblem, type Report, type Reported } from './report';
import { ReportCache } from './report-cache';
import { type Reports, RootFinder } from './root-finder';
import { Selection } from './selection';
import { mergeSights, undeclaredFlags } from './sight';
import { unitAt } from './unit';
import { asSharedModule } from './trials';
import type { UnitReport } from './unit-report';
import type { Sight } from './unseen';
import { previewsAt, type UpgradePreview, versionSitesIn } from './upgrade-preview';
import { type Requiring, requiringRelease } from './upgrading';
import { walk } from './walk';
import { type Verdict, verdictsIn } from './why';
import type { Work } from './work';

export interface CheckResult extends Report, Sight {
  selection: Selection;
  /** The roots and manifests that have findings. */
  units: string[];
  /** All the roots and manifests. */
  checked: string[];
  /** The findings of other environments than the chosen one. */
  elsewhere: Reported[];
}

/** The one entry point of the language server, the command line and the tests. Paths are absolute. */
export class Engine {
  private readonly project: Project;
  private readonly callers = new Callers();
  private readonly reports: ReportCache;
  /** A single run has no use for a record of what each check read. */
  private hasSeenChanges = false;

  constructor(access: FileAccess, catalogue: Catalogue, options: Options = {}) {
    this.project = new Project(access, catalogue, options);
    this.reports = new ReportCache(this.project);
  }

  get options(): Options {
    return this.project.options;
  }

  /** Learns who calls whom below a folder. Without it, a file that is checked alone has no callers. */
  *index(start: string): Work<void> {
    const { project } = this;
    for (const { configurations, terragruntFiles, yamlFiles } of walk(project, start, new Exclusions(project, start))) {
      for (const path of [...configurations, ...terragruntFiles]) this.callers.read(project.workspace, path);
      for (const path of yamlFiles)
        if (project.workspace.text(path)?.includes('pkg.crossplane.io/')) project.packageFiles.add(path);
      yield;
    }
  }

  *select(paths: readonly string[], helper?: Helper): Work<Selection> {
    const selection = new Selection(this.project);
    const { workspace } = this.project;
    for (const path of paths) {
      if (workspace.list(path) ?? workspace.faultOf(path)) {
        for (const step of selection.addTree(path)) {
          if (selection.files.size >= MANY_FILES) helper?.prepare();
          yield step;
        }
      } else if (workspace.list(dirname(path))?.some(({ name }) => path.endsWith(`/${name}`)))
        selection.addFile(path, this.callers);
      else selection.problems.push(inputProblem({ path, message: 'there is no such file or folder' }));
    }
    return selection;
  }

  *check(paths: readonly string[], helper?: Helper): Work<CheckResult> {
    const selection = yield* this.select(paths, helper);
    const { reports, shared } = yield* this.reportsOn(selection, helper);
    const { project } = this;
    const problems = reports
      .flatMap((report) => report.problems)
      .filter(({ kind, location }) => kind === 'input' || !kindOf(location.path) || selection.shows(location.path));
    const sights = reports.map(({ sight }) => sight);
    const report = {
      files: [...selection.files],
      // A comment outside the named folders may be there for a caller that was not checked.
      findings: mergeFindings(project, [...reports, ...shared.map(asSharedModule)]).filter((finding) =>
        finding.unit
          ? selection.concerns(finding)
          : selection.shows(finding.location.path) &&
            (selection.covers(finding.location.path) || selection.namedFiles.has(finding.location.path)),
      ),
      problems: distinctProblems([...selection.problems, ...problems, ...undeclaredFlags(project, selection, sights)]),
      baselined: [],
    };
    const units = reports.filter(({ findings, tried }) => findings.length + tried.length).map(({ unit }) => unit.path);
    const checked = reports.map(({ unit }) => unit.path);
    const starts = [...selection.trees.keys()];
    const open = applyBaselines(project, report, starts, (folder) => selection.covers(folder));
    const sight = mergeSights(project, selection, sights);
    return {
      ...open,
      ...sight,
      ...inEnvironment(project.options.environment, open.findings, sight),
      selection,
      units,
      checked,
    };
  }

  /** The helper's part of another engine's check. */
  helpWith(agenda: Agenda): Iterable<UnitReport> {
    for (const path of agenda.packageFiles) this.project.packageFiles.add(path);
    return reportsFrom('last', this.project, agenda);
  }

  /** The verified fixes of each finding. */
  fixesOf(findings: readonly Reported[], request: Pick<FixRequest, 'selection' | 'hitsIn'>): Map<Reported, Fix[]> {
    return fixesOf(this.project, findings, request);
  }

  fixAll(
    { selection, units, baselined, elsewhere }: CheckResult,
    unsafe: boolean,
    only?: FixRequest['only'],
  ): Work<Rewrite> {
    return fixUnits(this.project, units, { selection, unsafe, only, except: baselined, elsewhere });
  }

  /** What a fact makes of each resource of its types, in the units of a check. */
  *why(fact: Fact, checkResult: CheckResult): Work<Verdict[]> {
    const { project } = this;
    const verdicts: Verdict[][] = [];
    for (const path of checkResult.checked) {
      verdicts.push(verdictsIn(project, unitAt(project.workspace, path), fact, checkResult));
      project.workspace.trim();
      yield;
    }
    return verdicts.flat().sort(byPlace);
  }

  namesVersions(path: string): boolean {
    return versionSitesIn(this.project, path).length > 0;
  }

  /** What upgrades would end, for each provider whose version a file names, in the roots that read the file. */
  *upgradesIn(path: string): Work<UpgradePreview[]> {
    const { project } = this;
    const sites = versionSitesIn(project, path);
    if (!sites.length) return [];
    const selection = yield* this.select(project.aliasesOf(path));
    const { reports } = yield* this.reportsOn(selection);
    return yield* previewsAt(project, sites, selection, reports);
  }

  /** The edit that requires a previewed release. Throws `BadInput` if a file that rules it out may not be edited. */
  upgrade(preview: UpgradePreview, selection: Selection): Requiring {
    return requiringRelease(this.project, preview, selection);
  }

  /** Whether a file of this name can matter to any check. Baselines are among the data files. */
  mayRead(path: string): boolean {
    return !!kindOf(path) || isDataFile(path) || path.endsWith('/.gitignore') || this.project.preferences.hasRead(path);
  }

  /** Whether the file has come or gone since its folder was listed. */
  cameOrWent(path: string): boolean {
    const { workspace, access } = this.project;
    const isIn = (entries: FolderEntry[] | undefined): boolean =>
      !!entries?.some(({ name }) => name === basename(path));
    return isIn(workspace.list(dirname(path))) !== isIn(access.list(dirname(path)));
  }

  wasFolder(path: string): boolean {
    return this.project.workspace.wasFolder(path);
  }

  /** Call when a file's text changed, and after `reset` when it came or went. */
  changed(path: string): void {
    const { project, reports } = this;
    this.hasSeenChanges = true;
    for (const alias of project.aliasesOf(path)) {
      if (project.preferences.hasRead(alias)) this.reset();
      project.workspace.changed(alias);
      this.callers.read(project.workspace, alias);
      this.callers.terragrunt.changed(alias);
      for (const unit of project.readersOf(alias)) reports.forget(unit);
    }
    if (kindOf(path) !== 'yaml') return;
    const installed = project.packageFiles.delete(path);
    const installs = project.workspace.text(path)?.includes('pkg.crossplane.io/') === true;
    if (installs) project.packageFiles.add(path);
    for (const unit of reports.units()) {
      if (unit.kind === 'manifest' && (installed || installs || unit.folder === dirname(path)))
        reports.forget(unit.path);
    }
  }

  /** Call when files came or went, or when it is not known what changed. */
  reset(): void {
    this.project.reset();
    this.reports.clear();
  }

  /** Replaces the options, and says whether they differ. */
  configure(options: Pick<Options, 'rules' | 'platform' | 'environment' | 'workspaceName'>): boolean {
    if (JSON.stringify(options) === JSON.stringify(this.project.options)) return false;
    this.project.options = options;
    this.reset();
    return true;
  }

  /** What plans show, put on the sources of the root that was planned. */
  explain(request: ExplainRequest): Explanation {
    return new Explanation(this.project, request);
  }

  /** Which of a plan's addresses the root in a folder has. */
  fitOf(folder: string, plan: Plan): Fit {
    return fitOf(this.project, folder, plan);
  }

  /** The baseline that accepts a check's findings: at `chosen`, or else where one holds in `folder`. */
  baselineOf(
    checkResult: Parameters<typeof baselineOf>[1],
    folder: string,
    chosen?: string,
  ): { path: string; text: string } {
    return baselineOf(this.project, checkResult, folder, chosen);
  }

  /** Moves aside those of a plan's findings that a baseline accepts. */
  withBaselines(report: Report): Report {
    return applyBaselines(this.project, report, [], () => false);
  }

  /** Gives the text of files for showing, with the results of these units. */
  redactorFor(units: Iterable<string>): Redactor {
    return new Redactor(this.project, new Set(units));
  }

  /** A file's text with its secrets, so not for showing. */
  textOf(path: string): string {
    return this.project.workspace.file(path)?.text ?? '';
  }

  /** Whether a file still has the text that was parsed. */
  isCurrent(path: string): boolean {
    return this.textOf(path) === (this.project.workspace.text(path) ?? '');
  }

  /** The lines to replace in a file to get this text. */
  replacementsTo(path: string, text: string): Replacement[] {
    return replacementsBetween(path, this.textOf(path), text);
  }

  /** The text of a finding's file with a comment that silences it, if one can stand there. */
  withSuppression({ location: { path, start }, rule }: Reported): string | undefined {
    const file = isInstalled(path) ? undefined : this.project.workspace.file(path);
    return file && withSuppression(file, start, rule);
  }

  /** The settings and facts that hold in a folder or a unit. */
  preferencesAt(path: string): Preferences {
    return this.project.preferences.of(unitAt(this.project.workspace, path).folder);
  }

  repositoryOf(folder: string): string | undefined {
    return this.project.repositoryOf(folder);
  }

  private reportsOn(selection: Selection, helper?: Helper): Work<Reports> {
    const isEdited = this.hasSeenChanges && selection.namedFiles.size > 0;
    return new RootFinder(this.project, this.reports, isEdited).reportsOn(selection, helper);
  }
}
