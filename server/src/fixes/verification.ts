import type { Rule } from '../checks/rule';
import type { Workspace } from '../config/workspace';
import type { Proposal } from './proposals';
import { textsAfter } from './texts';
import { type Faults, type Analysis, Comparison } from './comparison';

/** What a fix is tried in. A unit is a root's folder or a manifest's path. */
export interface FixContext {
  workspace: Workspace;
  isWritable(path: string): boolean;
  /** The path and every other one that is the same file. */
  aliasesOf(path: string): string[];
  /** The units that read the file. */
  readersOf(path: string): string[];
  analyse(workspace: Workspace, unit: string, rule: Rule): Analysis[];
}

/** Tries the fixes of one rule on one unit. */
export class Verifier {
  private readonly before = new Map<string, Analysis[]>();

  constructor(
    private readonly context: FixContext,
    private readonly unit: string,
    private readonly rule: Rule,
    analyses: Analysis[],
  ) {
    this.before.set(
      unit,
      analyses.map(({ inventory, hits }) => ({ inventory, hits: hits.filter((hit) => hit.rule === rule) })),
    );
  }

  /** The new texts, if together the proposals parse, end their findings and change no other value. */
  try(proposals: readonly Proposal[]): Map<string, string> | Faults {
    const { context } = this;
    const paths = (proposal: Proposal): string[] => proposal.changes.map(({ at }) => at.file.path);
    const closed = new Set([...new Set(proposals.flatMap(paths))].filter((path) => !context.isWritable(path)));
    if (closed.size) return proposals.filter((proposal) => paths(proposal).some((path) => closed.has(path)));
    const edited = textsAfter(proposals.flatMap((proposal) => proposal.changes));
    if (!edited?.size) return [undefined];
    const texts = new Map<string, string>();
    for (const [path, text] of edited) {
      for (const alias of context.aliasesOf(path)) {
        if (texts.has(alias) && texts.get(alias) !== text) return [undefined];
        texts.set(alias, text);
      }
    }
    const workspace = context.workspace.with(texts);
    const errors = (where: Workspace, path: string): number => where.file(path)?.errors.length ?? 0;
    if ([...edited.keys()].some((path) => errors(workspace, path) >= Math.max(1, errors(context.workspace, path))))
      return [undefined];
    const comparison = new Comparison(proposals, (path) => context.aliasesOf(path));
    for (const unit of new Set([this.unit, ...[...texts.keys()].flatMap((path) => context.readersOf(path))])) {
      const before = this.before.get(unit) ?? context.analyse(context.workspace, unit, this.rule);
      this.before.set(unit, before);
      const after = context.analyse(workspace, unit, this.rule);
      const faults = before.flatMap((analysis, index) =>
        after[index] ? comparison.faults(analysis, after[index]) : [undefined],
      );
      if (faults.length) return faults;
    }
    return texts;
  }
}
