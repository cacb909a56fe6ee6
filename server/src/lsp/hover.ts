import { dirname } from 'pathe';
import type { Hover, Position } from 'vscode-languageserver';
import { escapeMarkdown, escapeText, evidenceList } from '../catalogue/page';
import { fullFacts } from '../disk/built';
import { kindOf, REMARKS, type Reported } from '../engine';
import { overlaps } from './actions';
import type { Session } from './session';

/** The diagnostic beside it already shows the message. */
export function hoverAt(session: Session, path: string, position: Position): Hover | undefined {
  if (!kindOf(path)) return undefined;
  const { documents, engine, plan } = session;
  const checkResult = session.checkFile(path);
  const here = ({ location }: Reported): boolean =>
    location.path === path && overlaps(documents.rangeOf(location), { start: position, end: position });
  const [checked, planned] = [checkResult.findings.filter(here), plan?.beside(checkResult.findings).filter(here) ?? []];
  const [first] = [...checked, ...planned];
  if (!first) return undefined;
  const fixes = engine.fixesOf(checked, checkResult);
  const sections = [...checked, ...planned].map((finding) => {
    const { rule, assumed, unit } = finding;
    const fact = fullFacts(engine.preferencesAt(unit || dirname(path)).catalogue).find(({ id }) => id === rule);
    const offered = (fixes.get(finding) ?? []).map(
      ({ title, unsafe }) => `- ${escapeText(`${title}. ${unsafe ? `Unsafe: ${unsafe}` : 'Safe.'}`)}`,
    );
    return [
      `**${escapeMarkdown(fact?.title ?? REMARKS.get(rule) ?? rule)}** (${escapeText(rule)})`,
      fact && escapeMarkdown(fact.explanation.trim()),
      assumed && `**Provider:** ${escapeText(assumed)}.`,
      offered.length && `**Fixes**\n\n${offered.join('\n')}`,
      fact?.evidence.length && `**Evidence**\n\n${evidenceList(fact)}`,
    ]
      .filter(Boolean)
      .join('\n\n');
  });
  return {
    contents: { kind: 'markdown', value: sections.join('\n\n---\n\n') },
    range: documents.rangeOf(first.location),
  };
}
