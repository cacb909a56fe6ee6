import { stripVTControlCharacters } from 'node:util';
import { relative } from 'pathe';
import { escapeText } from '../../catalogue/page';
import { type Location, messageOf, type Reported } from '../../engine';
import type { Outcome } from '../outcome';
import { plain } from '../terminal';
import { accountLines } from '../unseen';
import { summaryOf } from './summary';

/** A forge finds mentions and issue numbers after it has read the Markdown, so those get a word joiner too. */
export const asText = (text: string): string =>
  escapeText(plain(text.replace(/[\r\n]+/g, ' '))).replace(/[@#]/g, '$&\u2060');

/** A pull-request comment or a job summary. */
export function markdownReport(outcome: Outcome): string {
  const { findings, problems, applied, unexplained = [], repository } = outcome;
  const placeOf = ({ path, range }: Location): string =>
    path && asText(`${relative(repository, path) || '.'}:${range.start.line}`);
  const placed = (location: Location, message: string): string =>
    `- ${[placeOf(location), asText(message)].filter(Boolean).join(': ')}`;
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
      related.map((other) => placed(other.location, other.message)).join('\n'),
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
    ...listed(
      '### Unexplained changes',
      unexplained.map(
        ({ address, action, attributes }) => `- ${asText(`${address} (${action}) ${attributes.join(', ')}`.trim())}`,
      ),
    ),
    ...accountLines(outcome).map((line) => asText(stripVTControlCharacters(line).trim())),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

const listed = (heading: string, items: readonly string[]): string[] =>
  items.length ? [heading, items.join('\n')] : [];
