import type { Outcome } from '../outcome';
import { counted } from '../terminal';

export function summaryOf({ findings, files, baselined, problems, fixes, unexplained }: Outcome): string {
  const warnings = findings.filter(({ severity }) => severity === 'warning').length;
  const errors = problems.filter(({ kind }) => kind !== 'note').length;
  const counts = [
    warnings && counted(warnings, 'warning'),
    findings.length > warnings && `${findings.length - warnings} info`,
    errors && counted(errors, 'error'),
  ].filter(Boolean);
  const offered = findings.map((finding) => fixes.get(finding) ?? []);
  const safe = offered.filter((each) => each.some(({ unsafe }) => !unsafe)).length;
  const unsafe = offered.filter(({ length }) => length).length - safe;
  const fixable = [safe && `${safe} with --fix`, unsafe && `${unsafe} with --fix --unsafe-fixes`].filter(Boolean);
  const scope = counted(files.length, unexplained ? 'plan' : 'file');
  const hidden = baselined.length ? ` The baseline hides ${baselined.length}.` : '';
  return `${counts.join(', ') || 'No findings'} in ${scope}.${hidden}${fixable.length ? ` Fixable: ${fixable.join(', ')}.` : ''}`;
}
