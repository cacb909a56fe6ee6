import { type Location, messageOf } from '../../engine';
import type { Outcome } from '../outcome';
import { shown } from '../terminal';
import { changesAsJson } from './changes';

/** A change that is explained without its sources has no place. */
const placeOf = ({ path, range }: Location): object =>
  path ? { file: shown(path), range } : { file: null, range: null };

export function jsonReport({
  files,
  findings,
  problems,
  fixes,
  applied,
  baselined,
  diff,
  unexplained,
  changes,
  unseen,
  assumed,
  evaluations,
}: Outcome): string {
  const report = {
    version: 1,
    files: files.length,
    findings: findings.map((finding) => ({
      rule: finding.rule,
      severity: finding.severity,
      message: messageOf(finding),
      ...placeOf(finding.location),
      address: finding.address,
      attribute: finding.attribute,
      related: finding.related.map(({ location, message, address }) => ({ ...placeOf(location), message, address })),
      fixes: (fixes.get(finding) ?? []).map(({ title, unsafe }) => ({ title, safe: !unsafe, reason: unsafe })),
      provider: finding.assumed,
      environments: finding.environments.length ? finding.environments : undefined,
    })),
    problems: problems.map(({ location, message, kind }) => ({ ...placeOf(location), message, kind })),
    unseen: unseen?.map(({ kind, location, message }) => ({ kind, ...placeOf(location), message })),
    assumed: assumed?.length
      ? assumed.map((each) => ({ ...each, root: shown(each.root), files: each.files.map(shown) }))
      : undefined,
    evaluations,
    baselined: baselined.length || undefined,
    fixed: applied.length
      ? applied.map(({ rule, title, unsafe, paths }) => ({
          rule,
          title,
          safe: !unsafe,
          reason: unsafe,
          files: paths.map(shown),
        }))
      : undefined,
    diff,
    unexplained,
    changes: changes && changesAsJson(changes, placeOf),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}
