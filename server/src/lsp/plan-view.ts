import { relative } from 'pathe';
import { escapeText } from '../catalogue/page';
import {
  changeItems,
  type Engine,
  type Explanation,
  type Item,
  lineEnd,
  lineStart,
  type Location,
  plannedItems,
  type Problem,
  type Reported,
} from '../engine';

const nameOf = ({ rule, address, attribute }: Reported): string => `${rule} ${address} ${attribute}`;

/** The findings of a plan in the editor. Each stays until its line is changed. */
export class PlanView {
  findings: Reported[];
  private readonly lines: Map<string, string>;

  constructor(
    readonly explanation: Explanation,
    private readonly engine: Engine,
  ) {
    this.findings = explanation.findings;
    this.lines = new Map(this.findings.map((finding) => [nameOf(finding), this.lineAt(finding.location)]));
  }

  update(): void {
    if (!this.findings.length) return;
    const shown = new Set(this.findings.map(nameOf));
    this.findings = this.explanation
      .remaining()
      .filter(
        (finding) => shown.has(nameOf(finding)) && this.lines.get(nameOf(finding)) === this.lineAt(finding.location),
      );
  }

  /** Those that a check does not report already. */
  beside(items: readonly (Reported | Problem)[]): Reported[] {
    const known = new Set(items.flatMap((item) => ('key' in item ? item.key : [])));
    return this.findings.filter(({ key }) => !key || !known.has(key));
  }

  report(): string {
    const { folder, unexplained, changes, problems } = this.explanation;
    const lineOf = ({ depth, location, text }: Item): string => {
      const place = location?.path ? `${relative(folder, location.path)}:${location.range.start.line}: ` : '';
      return `${'  '.repeat(depth)}- ${escapeText(place + text)}`;
    };
    const sections = this.findings.map(({ severity, rule, address, location, message, related, differences }) =>
      [
        `## ${escapeText(address)}`,
        [severity, rule, location.path && `${relative(folder, location.path)}:${location.range.start.line}`]
          .filter(Boolean)
          .map(escapeText)
          .join(' · '),
        escapeText(message),
        [
          ...plannedItems(differences).map(lineOf),
          ...related.flatMap((other) => (other.address ? `- ${escapeText(other.message)}` : [])),
        ].join('\n'),
      ].join('\n\n'),
    );
    const { open, others } = changeItems(unexplained, changes);
    const doubt = 'They may be intended. To see if they return, apply, plan again and explain both plans.';
    return [
      '# Why the plan does not settle',
      ...problems.flatMap(({ kind, message }) => (kind === 'note' ? escapeText(message) : [])),
      ...(sections.length ? sections : ['No change in it is known to return.']),
      ...(open.length ? ['## Unexplained changes', doubt, open.map(lineOf).join('\n')] : []),
      ...(others.length ? ['## Other changes', others.map(lineOf).join('\n')] : []),
    ].join('\n\n');
  }

  /** White space does not count, since a formatter may move it. */
  private lineAt({ path, start }: Location): string {
    const text = path && this.engine.textOf(path);
    return text.slice(lineStart(text, start), lineEnd(text, start)).replace(/\s+/g, '');
  }
}
