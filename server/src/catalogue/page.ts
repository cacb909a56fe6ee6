import type { Case } from '../checks/rule';
import { parseFragment } from '../syntax/hcl';
import { basisOf, type Fact, familyOf, resourcesOf } from './fact';

const EFFECTS: Record<Fact['effect'], string> = {
  update: 'an update at every apply',
  reboot: 'a reboot at every apply',
  replace: 'a replacement at every apply',
  'failed-apply': 'a failed apply',
};

/** Text as Markdown that shows just that text. Code spans are kept. */
export function escapeMarkdown(text: string): string {
  return text.replace(/`[^`\n]+`|[\\`*_[\]<>|~&]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

/** Users' text, in which nothing is markup and no address is a link. */
export const escapeText = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&').replace(/[\r\n]+/g, ' ');

const code = (text: string): string => `\`${text.replace(/[`|\n]/g, ' ')}\``;

export function releasesOf({ versions: { from, fixed } = {} }: Case): string {
  return [from && `from ${from}`, fixed && `before ${fixed}`].filter(Boolean).join(', ') || 'all';
}

type Escape = (text: string) => string;

export function evidenceList({ evidence, id }: Fact, escape: Escape = escapeMarkdown): string {
  const lines = evidence.map((each) => {
    const note = escape(each.note);
    if (each.basis === 'reproduced') return `- Reproduced (${code(`npm run prove ${id}`)}): ${note}`;
    const label = each.basis.charAt(0).toUpperCase() + each.basis.slice(1);
    return `- ${each.url ? `[${label}](<${each.url}>)` : label}: ${note}`;
  });
  return lines.join('\n');
}

function exampleSection(heading: string, example: Record<string, string> | undefined): string[] {
  const files = Object.entries(example ?? {}).map(([name, text], _, all) => {
    const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
    const language = /\.ya?ml$/.test(name) ? 'yaml' : name.endsWith('.json') ? 'json' : 'hcl';
    return `${all.length > 1 ? `${code(name)}:\n\n` : ''}${fence}${language}\n${text.trimEnd()}\n${fence}`;
  });
  return files.length ? [`## ${heading}`, ...files] : [];
}

function fixList({ cases }: Fact, escape: Escape): string[] {
  const withoutNames = (text: string): string => {
    const template = parseFragment(text, 'template');
    const parts = template.kind === 'template' ? template.parts : [template];
    return escape(parts.map((part) => (part.kind === 'string' ? part.value : '…')).join(''));
  };
  const lines = cases.flatMap(({ fixes = [], versions }) =>
    fixes.flatMap((fix) => {
      if (fix === 'upgrade')
        return versions?.fixed
          ? `- Require ${versions.fixed} or later (unsafe: a new release may change other things).`
          : [];
      if (fix === 'ignore') return '- Add the argument to `ignore_changes` (unsafe: it hides real drift too).';
      return `- ${withoutNames(fix.title)} (${fix.unsafe ? `unsafe: ${withoutNames(fix.unsafe).replace(/\.$/, '')}` : 'safe'}).`;
    }),
  );
  return lines.length ? ['## Fixes', [...new Set(lines)].join('\n')] : [];
}

/** A rule's page, for the docs, the editor and the terminal. */
export function pageOf(fact: Fact, escape: Escape = escapeMarkdown): string {
  const distinct = (items: string[]): string[] => [...new Set(items)];
  const summary = [
    `- Resources: ${resourcesOf(fact).map(code).join(', ')}`,
    `- Arguments: ${distinct(fact.cases.flatMap(({ argument }) => argument))
      .map(code)
      .join(', ')}`,
    `- Releases: ${distinct(fact.cases.map(releasesOf)).join('; ')}`,
    `- Effect: ${EFFECTS[fact.effect]}`,
    `- Mechanism: ${familyOf(fact)}`,
    `- Basis: ${basisOf(fact)}`,
  ];
  const sections = [
    `# ${escape(fact.id)}`,
    `${escape(fact.title)}.`,
    summary.join('\n'),
    '## Why',
    escape(fact.explanation.trim()),
    ...exampleSection('Never settles', fact.examples.bad[0]),
    ...exampleSection('Settles', fact.examples.good[0]),
    ...fixList(fact, escape),
    ...(fact.evidence.length ? ['## Evidence', evidenceList(fact, escape)] : []),
  ];
  return `${sections.join('\n\n')}\n`;
}
