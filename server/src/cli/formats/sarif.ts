import { pathToFileURL } from 'node:url';
import { relative } from 'pathe';
import { pageOf } from '../../catalogue/page';
import { VERSION } from '../../disk/built';
import { DISK } from '../../disk/files';
import {
  type Fix,
  groupBy,
  isWithin,
  type Location,
  messageOf,
  type Problem,
  REMARKS,
  type Reported,
} from '../../engine';
import type { Outcome } from '../outcome';
import { fingerprinter, lineHasher } from './fingerprints';

const BASE_ID = '%SRCROOT%';
/** GitHub's limit. */
const LONGEST_DESCRIPTION = 1024;

const regionOf = ({ range: { start, end } }: Location): object => ({
  startLine: start.line,
  startColumn: start.column,
  endLine: end.line,
  endColumn: end.column,
});

/** In a SARIF message, `{0}` is a placeholder and `[text](target)` is a link. */
const withoutPlaceholders = (text: string): string => text.replace(/[{}]/g, '$&$&');
const escaped = (text: string): string => withoutPlaceholders(text).replace(/\[([^\]]*)\](?=\()/g, '\\[$1\\]');
const link = (text: string, id: number): string => `[${withoutPlaceholders(text).replace(/[\\[\]]/g, '\\$&')}](${id})`;

function description(text: string): object {
  const isLong = text.length > LONGEST_DESCRIPTION;
  return { text: isLong ? `${text.slice(0, text.lastIndexOf(' ', LONGEST_DESCRIPTION - 1))}…` : text };
}

function ruleOf({ rule: id, unit }: Reported, outcome: Outcome): object {
  const fact = unit ? outcome.factsOf(unit).find((each) => each.id === id) : undefined;
  const title = fact?.title ?? REMARKS.get(id) ?? id;
  const text = fact?.explanation.trim() ?? title;
  return {
    id,
    shortDescription: description(title),
    fullDescription: description(text),
    help: { text, markdown: fact && pageOf(fact) },
  };
}

class SarifRun {
  private readonly fingerprint: (finding: Reported) => string;
  private readonly artifacts = new Map<string, object>();
  private readonly lineHashers = new Map<string, (line: number) => string>();

  constructor(private readonly outcome: Outcome) {
    this.fingerprint = fingerprinter(outcome.repository);
  }

  toJSON(): object {
    const { findings, problems, repository } = this.outcome;
    const firsts = [...groupBy(findings, ({ rule }) => rule).values()]
      .map(([first]) => first)
      .sort((a, b) => (a.rule < b.rule ? -1 : 1));
    const ids = firsts.map(({ rule }) => rule);
    const rules = firsts.map((first) => ruleOf(first, this.outcome));
    const invocation = {
      executionSuccessful: problems.every(({ kind }) => kind !== 'input'),
      toolExecutionNotifications: problems.map((problem) => this.notificationOf(problem)),
    };
    return {
      tool: { driver: { name: 'steadyplan', version: VERSION, rules } },
      originalUriBaseIds: { [BASE_ID]: { uri: pathToFileURL(`${repository}/`).href } },
      columnKind: 'utf16CodeUnits',
      invocations: [invocation],
      results: findings.map((finding) => this.resultOf(finding, ids.indexOf(finding.rule))),
    };
  }

  private notificationOf({ kind, location, message }: Problem): object {
    const level = kind === 'note' ? 'note' : 'error';
    return { level, message: { text: escaped(message) }, locations: [this.placeOf(location)] };
  }

  private resultOf(finding: Reported, ruleIndex: number): object {
    const { rule, severity, location, address, related, secret } = finding;
    // GitHub shows only the related locations that the message links to.
    const links = related.map(({ message }, index) => link(message, index + 1));
    const logicalLocations = address ? [{ fullyQualifiedName: address, kind: 'resource' }] : undefined;
    return {
      ruleId: rule,
      ruleIndex,
      level: severity === 'warning' ? 'warning' : 'note',
      message: { text: [escaped(messageOf(finding)), ...links].join(' ') },
      locations: [{ ...this.placeOf(location), logicalLocations }],
      relatedLocations: related.map((other, index) => ({
        id: index + 1,
        ...this.placeOf(other.location),
        message: { text: escaped(other.message) },
      })),
      partialFingerprints: {
        'steadyplan/v1': this.fingerprint(finding),
        primaryLocationLineHash: location.path ? this.lineHashOf(location) : undefined,
      },
      fixes: secret ? [] : (this.outcome.fixes.get(finding) ?? []).flatMap((fix) => this.fixOf(fix) ?? []),
    };
  }

  /** Undefined if it would show a secret: a tool applies it as it stands, so it cannot be blanked. */
  private fixOf(fix: Fix): object | undefined {
    const replacements = fix.replacements();
    if (!replacements.every((each) => this.outcome.redactor.mayShow(each))) return undefined;
    const artifactChanges = [...groupBy(replacements, ({ location }) => location.path)].map(([path, ofFile]) => ({
      artifactLocation: this.artifactOf(path),
      replacements: ofFile.map(({ location, text }) => ({
        deletedRegion: regionOf(location),
        insertedContent: { text },
      })),
    }));
    const text = escaped(fix.unsafe ? `${fix.title} (unsafe). ${fix.unsafe}` : fix.title);
    return { description: { text }, artifactChanges, properties: { safe: !fix.unsafe } };
  }

  /** A change that is explained without its sources has no place. */
  private placeOf(location: Location): object {
    if (!location.path) return {};
    return { physicalLocation: { artifactLocation: this.artifactOf(location.path), region: regionOf(location) } };
  }

  private artifactOf(path: string): object {
    let artifact = this.artifacts.get(path);
    if (artifact) return artifact;
    const { repository } = this.outcome;
    // GitHub cannot show a result in a symbolic link.
    const inside = [DISK.realPath(path), path].find((each) => isWithin(repository, each));
    const steps = inside && (relative(repository, inside) || '.').split('/');
    artifact = steps
      ? { uri: steps.map(encodeURIComponent).join('/'), uriBaseId: BASE_ID }
      : { uri: pathToFileURL(path).href };
    this.artifacts.set(path, artifact);
    return artifact;
  }

  /** Of the text without its secrets, since a short one could be guessed from its hash. */
  private lineHashOf({ path, range }: Location): string {
    const hasher = this.lineHashers.get(path) ?? lineHasher(this.outcome.redactor.textOf(path) ?? '');
    this.lineHashers.set(path, hasher);
    return hasher(range.start.line);
  }
}

export function sarifReport(outcome: Outcome): string {
  const log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [new SarifRun(outcome)],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}
