import { fullFacts } from '../disk/built';
import type { Engine, UnseenKind } from '../engine';
import { githubReport } from './formats/github';
import { gitlabReport } from './formats/gitlab';
import { jsonReport } from './formats/json';
import { markdownReport } from './formats/markdown';
import { sarifReport } from './formats/sarif';
import { textReport } from './formats/text';
import { exitCodeOf, type FailOn, type Outcome } from './outcome';
import type { FixFlags } from './rewriting';
import { absolute, complain, print, shown } from './terminal';
import { accountLines } from './unseen';

export const FORMATS = {
  text: textReport,
  json: jsonReport,
  sarif: sarifReport,
  github: githubReport,
  gitlab: gitlabReport,
  markdown: markdownReport,
};

export interface ReportFlags {
  format: keyof typeof FORMATS;
  failOn: FailOn;
  failOnUnseen?: UnseenKind[];
}

/** Verifying fixes is most of a run's work, and only some outputs list them. */
export const listsFixes = ({ format, diff }: ReportFlags & FixFlags): boolean =>
  format === 'text' ? !diff : format !== 'github' && format !== 'gitlab';

/** Prints the outcome and sets the exit code. */
export function conclude(
  engine: Engine,
  given: Omit<Outcome, 'repository' | 'factsOf'>,
  { format, failOn, failOnUnseen = [] }: ReportFlags,
): void {
  const here = absolute('.');
  const outcome: Outcome = {
    ...given,
    repository: engine.repositoryOf(here) ?? here,
    factsOf: (unit) => fullFacts(engine.preferencesAt(unit).catalogue),
  };
  print(FORMATS[format](outcome));
  const unprinted = given.problems.filter(
    ({ kind }) => kind === 'input' || (format === 'text' && given.diff !== undefined),
  );
  for (const { location, message } of unprinted) complain(`${shown(location.path)}: ${message}`);
  const missed = failOnUnseen.filter((kind) => given.unseen?.some((part) => part.kind === kind));
  // A patch and the formats of CI systems have no room for the account.
  const isPrinted = format === 'json' || format === 'markdown' || (format === 'text' && given.diff === undefined);
  if (!isPrinted) for (const line of accountLines(given)) process.stderr.write(`${line}\n`);
  if (missed.length) complain(`--fail-on-unseen: this run fails on ${[...new Set(missed)].join(', ')}`);
  process.exitCode = exitCodeOf(outcome, failOn, missed.length > 0);
}
