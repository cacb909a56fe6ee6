import type { Catalogue } from '../checks/rule';
import type { Hit } from '../checks/search';
import { memoryAccess } from '../config/memory-files';
import { analyse } from './analysis';
import { Engine } from './engine';
import { finish } from './work';
import { type Options, Project } from './project';
import { unitAt } from './unit';

export type Files = Record<string, string>;

const TOP = '/repo';

const nameOf = (path: string): string => path.slice(TOP.length + 1);

export function withTexts(files: Files, texts: Map<string, string>): Files {
  return { ...files, ...Object.fromEntries([...texts].map(([path, text]) => [nameOf(path), text])) };
}

/** Checks files that are only in memory. Each finding's fixes come with the files that they give. */
export function checkFiles(files: Files, catalogue: Catalogue, options: Options = {}) {
  const engine = new Engine(memoryAccess(files, TOP), catalogue, options);
  const checkResult = finish(engine.check([TOP]));
  const fixes = engine.fixesOf(checkResult.findings, checkResult);
  const findings = checkResult.findings.map((finding) => ({
    ...finding,
    file: nameOf(finding.location.path),
    text: files[nameOf(finding.location.path)]?.slice(finding.location.start, finding.location.end),
    fixes: (fixes.get(finding) ?? []).map((fix) => ({ ...fix, files: withTexts(files, fix.texts()) })),
  }));
  const fixAll = (unsafe: boolean): Files => withTexts(files, finish(engine.fixAll(checkResult, unsafe)).texts);
  return { findings, problems: checkResult.problems, fixAll };
}

/** Unlike findings, hits say which case of a fact held. */
export function hitsIn(files: Files, catalogue: Catalogue): Hit[] {
  const access = memoryAccess(files, TOP);
  const { units } = finish(new Engine(access, catalogue).check([TOP]));
  const project = new Project(access, catalogue, {});
  return units.flatMap((unit) =>
    analyse(project, project.workspace, unitAt(project.workspace, unit)).flatMap(({ hits }) => hits),
  );
}
