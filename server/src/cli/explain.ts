import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { DISK } from '../disk/files';
import { readPlans } from '../disk/plans';
import { type Applied, BadInput, finish, isWithin, type Problem, type Saving } from '../engine';
import { engineFor } from './check';
import type { VariableFlags } from './inputs';
import { conclude, listsFixes, type ReportFlags } from './reporting';
import { diffOf, type FixFlags, write, writeOrExplain } from './rewriting';
import { absolute, complain, counted, shown } from './terminal';

interface ExplainFlags extends ReportFlags, FixFlags, VariableFlags {
  dir: string;
  catalogue: boolean;
  saveFacts?: boolean;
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

export async function explain(first: string, second: string | undefined, flags: ExplainFlags): Promise<void> {
  const [here, folder] = [absolute('.'), absolute(flags.dir)];
  if (!DISK.list(folder)) throw new BadInput(folder, 'there is no such folder');
  const plans = await readPlans(planPath(first), second && planPath(second), (path) =>
    path === STANDARD_INPUT ? buffer(process.stdin) : readFile(path),
  );
  const engine = engineFor(flags);
  const explanation = engine.explain({ folder, plans, withFacts: flags.catalogue });
  const { unexplained, hitsIn } = explanation;
  const problems = [...explanation.problems];
  const top = isWithin(here, folder) ? here : folder;
  let { findings } = explanation;
  // A module that other roots share must keep its values for them, so those are read too.
  const { selection } = finish(engine.check(findings.some(({ unit }) => unit) ? [top] : []));
  let [applied, diff] = [[] as Applied[], undefined as string | undefined];

  if (flags.saveFacts) problems.push(...saveFacts(explanation.saving(top)));
  if ((flags.fix || flags.diff) && problems.every(({ kind }) => kind !== 'input')) {
    const rewrite = finish(explanation.fixAll(selection, flags.unsafeFixes === true));
    const failure = flags.diff ? undefined : await write(rewrite);
    if (failure) problems.push(failure);
    else if (flags.diff) diff = diffOf(rewrite, explanation.redactor());
    else if (rewrite.texts.size) {
      for (const path of rewrite.texts.keys()) engine.changed(path);
      // The fixes that are left must suit the other roots too, and a changed file has lost its readers.
      finish(engine.check([top]));
      findings = explanation.remaining();
      applied = rewrite.applied;
    }
  }
  const fixes = engine.fixesOf(listsFixes(flags) ? findings : [], { selection, hitsIn });
  const files = second === undefined ? [first] : [first, second];
  const report = { files, findings, problems, baselined: [] };
  conclude(engine, { ...report, fixes, applied, diff, unexplained, redactor: explanation.redactor() }, flags);
}
