import { relative } from 'pathe';
import { type Location, messageOf } from '../../engine';
import type { Outcome } from '../outcome';

const escaped = (text: string, unsafe: RegExp): string => text.replace(unsafe, encodeURIComponent);

function annotation(level: string, { path, range: { start, end } }: Location, title: string, message: string): string {
  // GitHub takes columns only within one line.
  const columns = start.line === end.line ? { col: start.column, endColumn: end.column } : {};
  const properties = Object.entries({
    ...(path && { file: path, line: start.line, endLine: end.line, ...columns }),
    title,
  });
  const list = properties.map(([key, value]) => `${key}=${escaped(String(value), /[%:,\p{Cc}]/gu)}`).join(',');
  return `::${level} ${list}::${escaped(message, /[%\p{Cc}]/gu)}\n`;
}

/** Workflow commands, which GitHub shows as annotations. */
export function githubReport({ findings, problems, repository }: Outcome): string {
  const inRepository = (location: Location): Location => ({
    ...location,
    path: location.path && (relative(repository, location.path) || '.'),
  });
  return [
    ...problems.map(({ kind, location, message }) =>
      annotation(kind === 'note' ? 'notice' : 'error', inRepository(location), 'steadyplan', message),
    ),
    ...findings.map((finding) =>
      annotation(
        finding.severity === 'warning' ? 'warning' : 'notice',
        inRepository(finding.location),
        finding.rule,
        messageOf(finding),
      ),
    ),
  ].join('');
}
