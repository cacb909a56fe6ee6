import { lineEnd, lineStart, type Location, messageOf, type Reported } from '../../engine';
import type { Outcome } from '../outcome';
import { colors, plain, shown } from '../terminal';
import { accountLines } from '../unseen';
import { changeLines, plannedLines } from './changes';
import { summaryOf } from './summary';

const WIDEST_LINE = 160;

const placeOf = ({ path, range: { start } }: Location): string => plain(`${shown(path)}:${start.line}:${start.column}`);

function frameOf(location: Location, outcome: Outcome, paint: (text: string) => string): string[] {
  const text = location.start < location.end && outcome.redactor.textOf(location.path);
  if (!text) return [];
  const line = lineStart(text, location.start);
  const from = Math.max(line, location.start - WIDEST_LINE / 2);
  const to = Math.min(lineEnd(text, location.start), from + WIDEST_LINE);
  const number = String(location.range.start.line);
  // Wide scripts take two cells, and a tab must stay a tab.
  const cells = (part: string, mark: string): string =>
    part
      .replace(/\p{M}/gu, '')
      .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu, '  ')
      .replace(/[^\t]/gu, mark);
  const marks = cells(text.slice(location.start, Math.min(location.end, to)), '^') || '^';
  return [
    `  ${colors.dim(`${number} |`)} ${plain(text.slice(from, to))}`,
    `  ${colors.dim(`${' '.repeat(number.length)} |`)} ${cells(text.slice(from, location.start), ' ')}${paint(marks)}`,
  ];
}

function findingLines(finding: Reported, outcome: Outcome): string[] {
  const { severity, rule, location, address, related, assumed, secret } = finding;
  const paint = severity === 'warning' ? colors.yellow : colors.cyan;
  const fixes = (outcome.fixes.get(finding) ?? []).map(({ title, unsafe }, index) =>
    unsafe
      ? `  ${index + 1}. unsafe fix: ${plain(title)}. ${colors.dim(plain(unsafe))}`
      : `  ${index + 1}. ${colors.green('fix')}: ${plain(title)}.`,
  );
  const head = [location.path && `${colors.bold(placeOf(location))}:`, paint(severity), rule, plain(address)];
  return [
    head.filter(Boolean).join(' '),
    ...(secret ? [] : frameOf(location, outcome, paint)),
    `  ${plain(messageOf(finding))}`,
    ...plannedLines(finding),
    ...related.map((other) => `  ${other.location.path ? `${placeOf(other.location)}: ` : ''}${plain(other.message)}`),
    ...(assumed ? [colors.dim(`  Provider: ${plain(assumed)}.`)] : []),
    ...fixes,
    '',
  ];
}

function hintOf({ findings }: Outcome): string[] {
  const rule = findings.find(({ unit, rule: id }) => unit && !id.startsWith('plan/'))?.rule;
  return rule ? [colors.dim(`For the cause and the evidence: steadyplan rule ${rule}`)] : [];
}

export function textReport(outcome: Outcome): string {
  if (outcome.diff !== undefined) return outcome.diff;
  const { applied, findings, problems } = outcome;
  const done = applied.map(({ rule, title, unsafe, paths }) =>
    [
      `${colors.green('Fixed')} ${plain(paths.map(shown).join(', '))}: ${plain(title)} (${rule}).`,
      unsafe && plain(unsafe),
    ]
      .filter(Boolean)
      .join('\n  '),
  );
  const faults = problems
    .filter(({ kind }) => kind !== 'input')
    .flatMap(({ kind, location, message }) => [
      `${colors.bold(placeOf(location))}: ${kind === 'note' ? colors.cyan('note') : colors.red('error')} ${plain(message)}`,
      // A variable file that does not parse cannot tell which of its values are secret.
      ...(location.path.includes('.tfvars') ? [] : frameOf(location, outcome, colors.red)),
      '',
    ]);
  const lines = [
    ...(done.length ? [...new Set(done), ''] : []),
    ...faults,
    ...findings.flatMap((finding) => findingLines(finding, outcome)),
    ...changeLines(outcome),
    summaryOf(outcome),
    ...hintOf(outcome),
    ...accountLines(outcome),
  ];
  return `${lines.join('\n')}\n`;
}
