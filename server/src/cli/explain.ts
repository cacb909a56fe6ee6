import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { DISK } from '../disk/files';
import { readPlans } from '../disk/plans';
import {
  type Applied,
  BadInput,
  type Engine,
  finish,
  isWithin,
  type Problem,
  type Report,
  type Reported,
  type Saving,
} from '../engine';
import { engineFor, type InputFlags } from './check';
import { unknownRules } from './choices';
import { conclude, listsFixes, type ReportFlags } from './reporting';
import { diffOf, type FixFlags, write, writeOrExplain } from './rewriting';
import { absolute, complain, counted, shown } from './terminal';

interface ExplainFlags extends ReportFlags, FixFlags, InputFlags {
  dir: string;
  catalogue: boolean;
  saveFacts?: boolean;
  updateBaseline?: boolean;
}

const STANDARD_INPUT = absolute('standard input');

const planPath = (written: string): string => (written === '-' ? STANDARD_INPUT : absolute(written));

function saveFacts({ ids, files }: Saving): Problem[] {
  const failure = writeOrExplain(files);
  if (failure) return [failure];
  if (files[0]) complain(`saved ${counted(ids.length, 'fact')} in ${shown(files[0].path)}: ${ids.join(', ')}`);
  else complain('no fact was saved: that takes a new fault which two plans, with an apply between them, confirm');
  return [];
}

function updateBaseline(engine: Engine, findings: Reported[], { baseline }: InputFlags): Problem[] {
  const { path, text } = engine.baselineOf({ findings }, absolute('.'), baseline ? absolute(baseline) : undefined);
  const failure = writeOrExplain([{ path, before: undefined, after: text }]);
  if (failure) return [failure];
  complain(`added ${counted(findings.filter(({ unit }) => unit).length, 'finding')} to ${shown(path)}`);
  engine.changed(path);
  return [];
}

export async function explain(first: string, second: string | undefined, flags: ExplainFlags): Promise<void> {
  const [here, folder] = [absolute('.'), absolute(flags.dir)];
  if (!DISK.list(folder)) throw new BadInput(folder, 'there is no such folder');
  const plans = await readPlans(planPath(first), second && planPath(second), (path) =>
    path === STANDARD_INPUT ? buffer(process.stdin) : readFile(path),
  );
  const engine = engineFor(flags);
  const explanation = engine.explain({ folder, plans, withFacts: flags.catalogue });
  const { unexplained, hitsIn } = explanation;
  const problems = [...explanation.problems, ...unknownRules(engine, flags, [folder])];
  const top = isWithin(here, folder) ? here : folder;
  if (flags.updateBaseline) problems.push(...updateBaseline(engine, explanation.findings, flags));
  const files = second === undefined ? [first] : [first, second];
  const reportOf = (findings: Reported[]): Report => engine.withBaselines({ files, findings, problems, baselined: [] });
  let report = reportOf(explanation.findings);
  // A module that other roots share must keep its values for them, so those are read too.
  const { selection } = finish(engine.check(report.findings.some(({ unit }) => unit) ? [top] : []));
  let [applied, diff] = [[] as Applied[], undefined as string | undefined];

  if (flags.saveFacts) problems.push(...saveFacts(explanation.saving(top)));
  if ((flags.fix || flags.diff) && problems.every(({ kind }) => kind !== 'input')) {
    const rewrite = finish(explanation.fixAll(selection, flags.unsafeFixes === true, report.baselined));
    const failure = flags.diff ? undefined : await write(rewrite);
    if (failure) problems.push(failure);
    else if (flags.diff) diff = diffOf(rewrite, explanation.redactor());
    else if (rewrite.texts.size) {
      for (const path of rewrite.texts.keys()) engine.changed(path);
      // The fixes that are left must suit the other roots too, and a changed file has lost its readers.
      finish(engine.check([top]));
      report = reportOf(explanation.remaining());
      applied = rewrite.applied;
    }
  }
  const fixes = engine.fixesOf(listsFixes(flags) ? report.findings : [], { selection, hitsIn });
  conclude(engine, { ...report, fixes, applied, diff, unexplained, redactor: explanation.redactor() }, flags);
}
