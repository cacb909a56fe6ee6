import { dirname } from 'pathe';
import { builtRules } from '../disk/built';
import { DISK } from '../disk/files';
import {
  type Applied,
  type CheckResult,
  Engine,
  finish,
  inputProblem,
  isWithin,
  kindOf,
  type Problem,
  type Version,
} from '../engine';
import { type ChoiceFlags, unknownRules } from './choices';
import { inputOptions, type VariableFlags } from './inputs';
import { conclude, listsFixes, type ReportFlags } from './reporting';
import { diffOf, type FixFlags, write, writeOrExplain } from './rewriting';
import { SecondThread } from './second-thread';
import { absolute, complain, counted, print, shown, withProgress } from './terminal';
import { tuneForLongRun } from './tuning';

export interface InputFlags extends VariableFlags, ChoiceFlags {
  environment?: [string, string][];
  providerVersion?: [string, Version][];
  baseline?: string | false;
}

export function engineFor(flags: InputFlags): Engine {
  const { environment, providerVersion, baseline } = flags;
  const environments: Record<string, string[]> = Object.create(null) as Record<string, string[]>;
  for (const [name, path] of environment ?? []) (environments[name] ??= []).push(absolute(path));
  return new Engine(DISK, builtRules(), {
    ...inputOptions(flags),
    environments: environment && environments,
    providerVersions: new Map(providerVersion),
    baseline: baseline && absolute(baseline),
    onlyRules: flags.rule,
    fixChoice: { number: flags.fixNumber, curesOnly: flags.curesOnly },
  });
}

const MANY_FOLDERS = 10;

export function runCheck(engine: Engine, written: readonly string[], flags: InputFlags): CheckResult {
  const paths = (written.length ? written : ['.']).map(absolute);
  const here = absolute('.');
  // The callers of a single file's module are looked for in the working directory.
  if (paths.some((path) => kindOf(path) && isWithin(here, path))) finish(engine.index(here));
  const second = new SecondThread(engine.options);
  const checkResult = withProgress((show) =>
    finish(engine.check(paths, second), (progress) => {
      if (progress.total > MANY_FOLDERS) tuneForLongRun(second.isRunning ? 2 : 1);
      show(progress);
    }),
  );
  checkResult.problems.push(...unknownRules(engine, flags, [here, ...checkResult.checked]));
  const known = Object.keys(engine.preferencesAt(here).catalogue.providers);
  for (const name of new Map(flags.providerVersion).keys()) {
    const message = `--provider-version: no rule is about a provider named "${name}". There are: ${known.join(', ')}`;
    if (!known.includes(name.replace(/-beta$/, ''))) checkResult.problems.push(inputProblem({ path: here, message }));
  }
  if (!checkResult.files.length && !checkResult.problems.length)
    complain(`no Terraform, OpenTofu, Terragrunt or Crossplane files found in ${paths.map(shown).join(', ')}`);
  return checkResult;
}

export async function check(paths: string[], flags: InputFlags & ReportFlags & FixFlags): Promise<void> {
  const engine = engineFor(flags);
  let checkResult = runCheck(engine, paths, flags);
  let applied: Applied[] = [];
  let diff: string | undefined;
  // With settings that cannot be read, nobody knows what is excluded from fixing.
  if ((flags.fix || flags.diff) && checkResult.problems.every(({ kind }) => kind !== 'input')) {
    const rewrite = finish(engine.fixAll(checkResult, flags.unsafeFixes === true));
    if (flags.diff) diff = diffOf(rewrite, engine.redactorFor(checkResult.units));
    else if (rewrite.texts.size) {
      const failure = await write(rewrite);
      engine.reset();
      checkResult = runCheck(engine, paths, flags);
      if (failure) checkResult.problems.push(failure);
      else applied = rewrite.applied;
    }
  }
  const fixes = engine.fixesOf(listsFixes(flags) ? checkResult.findings : [], checkResult);
  conclude(engine, { ...checkResult, fixes, applied, diff, redactor: engine.redactorFor(checkResult.units) }, flags);
}

export function baseline(paths: string[], flags: InputFlags): void {
  const engine = engineFor({ ...flags, baseline: false });
  const checkResult = runCheck(engine, paths, flags);
  const { findings, problems, selection } = checkResult;
  const partial = [...selection.namedFiles].map((file) =>
    inputProblem({ path: file, message: `a baseline is made of whole folders; give ${shown(dirname(file))}` }),
  );
  const refusals = [...problems.filter(({ kind }) => kind !== 'note'), ...partial];
  if (refusals.length) return refuseBaseline(refusals);
  const chosen = flags.baseline ? absolute(flags.baseline) : undefined;
  const { path, text } = engine.baselineOf(checkResult, absolute('.'), chosen);
  const failure = writeOrExplain([{ path, before: undefined, after: text }]);
  if (failure) return refuseBaseline([failure]);
  print(`Wrote ${counted(findings.filter(({ unit }) => unit).length, 'finding')} to ${shown(path)}.\n`);
}

function refuseBaseline(problems: readonly Problem[]): void {
  for (const { location, message } of problems) complain(`${shown(location.path)}: ${message}`);
  complain('the baseline was not written');
  process.exitCode = 2;
}
