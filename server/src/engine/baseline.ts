import { findNodeAtLocation } from 'jsonc-parser';
import { dirname, relative } from 'pathe';
import * as v from 'valibot';
import type { Finding } from '../checks/finding';
import { BadInput, validate } from '../config/bad-input';
import { childPath, foldersUpFrom, kindOf, pathFrom } from '../config/files';
import { readJson, readText } from '../config/settings';
import { withoutKeys } from '../plan/changes';
import { HIDDEN_KEY } from '../secrets/secrets';
import { groupBy } from '../syntax/grouping';
import { parseJsonTree } from '../syntax/json';
import { locate, type Location } from '../syntax/positions';
import { emptyFile } from '../syntax/tree';
import type { Project } from './project';
import { inputProblem, remark, type Report, type Reported, STALE_BASELINE } from './report';
import type { Selection } from './selection';
import { levelAt } from './analysis';

const BASELINE_FILE = '.steadyplan-baseline.json';
const FORMAT = 1;

const Entry = v.object({
  rule: v.string(),
  folder: v.string(),
  resource: v.string(),
  attribute: v.string(),
  count: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
type Entry = v.InferOutput<typeof Entry>;
type Identity = Omit<Entry, 'count'>;

const BaselineFile = v.object({
  version: v.literal(FORMAT, `this release reads only version ${FORMAT} of the baseline format`),
  findings: v.array(Entry),
});

/** What names a finding however its lines, its file's name or its instances change. */
export function identityOf({ rule, location, address, attribute }: Finding, from: string): Identity {
  return {
    rule,
    folder: relative(from, dirname(location.path)) || '.',
    resource: withoutKeys(address).replace(/^(?:module\.[^.]+\.)+/, ''),
    attribute: attribute.replace(/\[\d+\]/g, ''),
  };
}

export const fingerprintOf = ({ rule, folder, resource, attribute }: Identity): string =>
  JSON.stringify([folder, resource, attribute, rule]);

/** Only `explain` can tell whether such an entry still matches. */
const isFromPlan = ({ rule }: Identity): boolean => rule.startsWith('plan/');

function readEntries(project: Project, path: string): (Entry & { location: Location })[] {
  const text = readText(project.access, path);
  if (text === undefined) throw new BadInput(path, 'this baseline file does not exist');
  const { findings } = validate(BaselineFile, readJson(text, path), path);
  const [{ root }, file] = [parseJsonTree(text), emptyFile(path, text, 'json')];
  const nodes = (root && findNodeAtLocation(root, ['findings'])?.children) ?? [];
  return findings.map((entry, index) => {
    const { offset = 0, length = 0 } = nodes[index] ?? {};
    return { ...entry, location: locate({ file, start: offset, end: offset + length }) };
  });
}

/** The baseline that holds in a folder: the one that was chosen, or that the settings name, or else the nearest. */
function baselineAt(project: Project, folder: string, chosen: string | false | undefined): string | undefined {
  const named = chosen ?? project.preferences.of(folder).settings.baseline;
  if (named !== undefined) return named || undefined;
  return foldersUpFrom(folder)
    .map((each) => childPath(each, BASELINE_FILE))
    .find((path) => project.workspace.file(path));
}

/** A finding moves from its resource or call to the variable file of each environment, once those are found. */
function wasAt(entry: Entry, finding: Reported, home: string): boolean {
  const identity = identityOf(finding, home);
  return finding.through.some(
    (path) => fingerprintOf({ ...identity, folder: relative(home, dirname(path)) || '.' }) === fingerprintOf(entry),
  );
}

/**
 * The findings that each entry accepts. An entry may spell out a key that its finding hides, and then the paths must
 * agree up to that key.
 */
function matchEntries(entries: readonly Entry[], findings: readonly Reported[], home: string): Reported[][] {
  const exact = groupBy(findings, (finding) => fingerprintOf(identityOf(finding, home)));
  const matches = entries.map((entry) => exact.get(fingerprintOf(entry))?.splice(0, entry.count) ?? []);
  const blockOf = (identity: Identity): string => fingerprintOf({ ...identity, attribute: '' });
  const left = groupBy([...exact.values()].flat(), (finding) => blockOf(identityOf(finding, home)));
  const covers = (hidden: string, other: string): boolean => {
    const cut = hidden.indexOf(HIDDEN_KEY);
    return cut >= 0 && other.startsWith(hidden.slice(0, cut)) && /[.[]/.test(other.charAt(cut));
  };
  const inVariableFiles = [...exact.values()]
    .flat()
    .filter(({ location, environments }) => environments.length && kindOf(location.path) === 'variables');
  const taken = new Set<Reported>();
  return entries.map((entry, index) => {
    const matched = matches[index] ?? [];
    const alike = matched.length < entry.count ? (left.get(blockOf(entry)) ?? []) : [];
    const more = alike
      .filter((finding) => !taken.has(finding) && covers(identityOf(finding, home).attribute, entry.attribute))
      .slice(0, entry.count - matched.length);
    const isShort = matched.length + more.length < entry.count;
    const moved = isShort ? inVariableFiles.filter((each) => !taken.has(each) && wasAt(entry, each, home)) : [];
    for (const finding of [...more, ...moved]) taken.add(finding);
    return [...matched, ...more, ...moved];
  });
}

/** Moves the known findings aside. Entries for folders that were checked in full must match something. */
export function applyBaselines(
  project: Project,
  report: Report,
  starts: readonly string[],
  isCovered: (folder: string) => boolean,
): Report {
  const { problems } = report;
  const pathAt = (folder: string): string | undefined => baselineAt(project, folder, project.options.baseline);
  const byBaseline = groupBy(report.findings, ({ unit, location }) => unit && pathAt(dirname(location.path)));
  const [baselined, stale] = [new Set<Reported>(), [] as Reported[]];
  for (const path of new Set([...byBaseline.keys(), ...starts.map(pathAt)])) {
    if (!path) continue;
    const home = dirname(path);
    const level = levelAt(project, home, { id: STALE_BASELINE, provider: 'steadyplan' }) ?? 'info';
    try {
      const entries = readEntries(project, path);
      const matches = matchEntries(entries, byBaseline.get(path) ?? [], home);
      for (const [index, entry] of entries.entries()) {
        const matched = matches[index] ?? [];
        for (const finding of matched) baselined.add(finding);
        const mayMatch = problems.length > 0 || isFromPlan(entry) || !!project.options.onlyRules;
        if (matched.length >= entry.count || level === 'off' || mayMatch) continue;
        const message = `This baseline entry is stale: ${entry.rule} no longer finds ${entry.resource} in ${entry.folder}. Run "steadyplan baseline" to drop it.`;
        if (isCovered(pathFrom(home, entry.folder))) stale.push(remark(STALE_BASELINE, level, entry.location, message));
      }
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      problems.push(inputProblem(error));
    }
  }
  const findings = [...report.findings.filter((finding) => !baselined.has(finding)), ...stale];
  return { ...report, findings, baselined: [...baselined] };
}

/** A baseline that accepts these findings, and keeps its entries for folders that were not checked. */
function baselineText(
  project: Project,
  path: string,
  findings: readonly Reported[],
  isCovered: (folder: string) => boolean,
): string {
  const home = dirname(path);
  const earlier = readText(project.access, path) === undefined ? [] : readEntries(project, path);
  const identities = findings.filter(({ unit }) => unit).map((finding) => identityOf(finding, home));
  const entries = new Map<string, Entry>();
  for (const { rule, folder, resource, attribute, count } of earlier) {
    const entry = { rule, folder, resource, attribute, count };
    if (isFromPlan(entry) || !isCovered(pathFrom(home, folder))) entries.set(fingerprintOf(entry), entry);
  }
  for (const [key, alike] of groupBy(identities, fingerprintOf)) entries.set(key, { ...alike[0], count: alike.length });
  const sorted = [...entries.keys()].sort().map((key) => entries.get(key));
  return `${JSON.stringify({ version: FORMAT, findings: sorted }, null, 2)}\n`;
}

/**
 * The baseline that accepts these findings: at `chosen`, or else where one holds in `folder`. With no selection, it
 * only adds to the entries.
 */
export function baselineOf(
  project: Project,
  { findings, selection }: { findings: readonly Reported[]; selection?: Selection },
  folder: string,
  chosen: string | undefined,
): { path: string; text: string } {
  const path = baselineAt(project, folder, chosen) ?? childPath(folder, BASELINE_FILE);
  return { path, text: baselineText(project, path, findings, (each) => selection?.covers(each) === true) };
}
