import { relative } from 'pathe';
import { type Location, messageOf } from '../../engine';
import type { Outcome } from '../outcome';
import { fingerprinter } from './fingerprints';

/** GitLab's Code Quality report. */
export function gitlabReport({ findings, problems, repository }: Outcome): string {
  const pathOf = ({ path }: Location): string => relative(repository, path) || '.';
  const placeOf = (location: Location): object => ({
    path: pathOf(location),
    lines: { begin: location.range.start.line },
  });
  const fingerprint = fingerprinter(repository);
  const issues = [
    ...problems.map(({ kind, location, message }) => ({
      description: message,
      check_name: 'steadyplan/problem',
      fingerprint: fingerprint(`${pathOf(location)} ${message}`),
      severity: kind === 'note' ? 'info' : 'critical',
      location: placeOf(location),
    })),
    ...findings.map((finding) => ({
      description: messageOf(finding),
      check_name: finding.rule,
      fingerprint: fingerprint(finding),
      severity: finding.severity === 'warning' ? 'major' : 'info',
      location: placeOf(finding.location),
    })),
  ];
  return `${JSON.stringify(issues, null, 2)}\n`;
}
