import { stripVTControlCharacters } from 'node:util';
import { relative } from 'pathe';
import { escapeText } from '../../catalogue/page';
import { changeItems, type Item, type Location, messageOf, plannedItems, type Reported } from '../../engine';
import type { Outcome } from '../outcome';
import { plain } from '../terminal';
import { accountLines } from '../unseen';
import { summaryOf } from './summary';

/** A forge finds mentions and issue numbers after it has read the Markdown, so those get a word joiner too. */
export const asText = (text: string): string =>
  escapeText(plain(text.replace(/[\r\n]+/g, ' '))).replace(/[@#]/g, '$&\u2060');

/** A pull-request comment or a job summary. */
export function markdownReport(outcome: Outcome): string {
  const { findings, problems, applied, unexplained, changes, repository } = outcome;
  const placeOf = ({ path, range }: Location): string =>
    path && asText(`${relative(repository, path) || '.'}:${range.start.line}`);
  const placed = (location: Location, message: string): string =>
    `- ${[placeOf(location), asText(message)].filter(Boolean).join(': ')}`;
  const lineOf = ({ depth, location, text }: Item): string =>
    '  '.repeat(depth) + (location ? placed(location, text) : `- ${asText(text)}`);
  const { open, others } = changeItems(unexplained, changes);
  const sectionOf = (finding: Reported): string[] => {
    const { severity, rule, address, location, related } = finding;
    const fixes = (outcome.fixes.get(finding) ?? []).map(
      ({ title, unsafe }, index) =>
        `${index + 1}. ${asText(title)}. ${unsafe ? `**Unsafe:** ${asText(unsafe)}` : '**Safe.**'}`,
    );
    return [
      `### ${asText(address || rule)}`,
      [`**${severity}**`, asText(rule), placeOf(location)].filter(Boolean).join(' · '),
      asText(messageOf(finding)),
      [
        ...plannedItems(finding.differences).map(lineOf),
        ...related.map((other) => placed(other.location, other.message)),
      ].join('\n'),
      ...listed('Fixes:', fixes),
    ];
  };
  const blocks = [
    '## steadyplan',
    asText(summaryOf(outcome)),
    ...listed(
      '### Fixed',
      applied.map(({ title, rule }) => `- ${asText(`${title} (${rule})`)}`),
    ),
    ...listed(
      '### Problems',
      problems.map(({ location, message }) => placed(location, message)),
    ),
    ...findings.flatMap(sectionOf),
    ...listed('### Unexplained changes', open.map(lineOf)),
    ...listed('### Other changes', others.map(lineOf)),
    ...accountLines(outcome).map((line) => asText(stripVTControlCharacters(line).trim())),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

const listed = (heading: string, items: readonly string[]): string[] =>
  items.length ? [heading, items.join('\n')] : [];
