import { createHash } from 'node:crypto';
import type { Action, Plan, PlannedChange } from '../plan';
import { DiffReader } from './diff';
import { withBraces } from './masked-braces';
import { type Mark, QUOTED, splitMark } from './tokens';

const STEP = String.raw`[\p{L}\p{N}_*<>-]+(?:\[(?:${QUOTED}|[^\]"]{1,200})\])?`;
const HEADING = new RegExp(
  String.raw`^\s*(?:#\s*)?(${STEP}(?:\.${STEP}){1,60}) (\(deposed object \w+\) )?((?:will|must|is tainted|has|was) .*)`,
  'u',
);
const OPENING = /^\s*(?:([-+.]\/[-+.]|<=|!~|[-+~!.])\s*)?(resource|data|ephemeral) "([^"]+)" "([^"]+)" \{/;
const FENCE = /^\s{0,3}```/;
const SUMMARY = /^\s*Plan: \d+ to /;
const START = /^\s*(?:Terraform|OpenTofu) (?:will perform|planned) the following actions/;
const NO_CHANGES = /^\s*No changes\. /;
const APPLIED = /^\s*Apply complete!/;
const FAILED = /^\s*(?:Planning failed\.|(?:Terraform|OpenTofu) planned the following actions, but then)/;
const ERROR = /^[│\s]{0,4}Error: /;

const ACTIONS: [RegExp, Action][] = [
  [/replaced/, 'replace'],
  [/^will be created/, 'create'],
  [/^will be read/, 'read'],
  [/^will be updated|^has (?:been )?changed/, 'update'],
  [/^will be destroyed|^has been deleted/, 'delete'],
];

const BY_SYMBOL: Record<string, Action> = { '+': 'create', '-': 'delete', '<=': 'read', '.': 'no-op' };
const MARKS: Partial<Record<Action, Mark>> = { create: '+', delete: '-' };

/** The words for each `action_reason` that says why a change is made. */
const REASONS = Object.entries({
  'is tainted': 'replace_because_tainted',
  'as requested': 'replace_by_request',
  replace_triggered_by: 'replace_by_triggers',
  'must be replaced': 'replace_because_cannot_update',
  'config refers to values not yet known': 'read_because_config_unknown',
  'with changes pending': 'read_because_dependency_pending',
  'to verify a check block': 'read_because_check_nested_block',
});

interface Heading {
  address: string;
  isDeposed: boolean;
  /** With the remarks below it. */
  words: string;
}

const isBoundary = (line: string): boolean =>
  [OPENING, FENCE, SUMMARY, START].some((pattern) => pattern.test(line)) || HEADING.test(line);

function actionOf(heading: Heading | undefined, symbol = ''): Action {
  if (heading) return ACTIONS.find(([pattern]) => pattern.test(heading.words))?.[1] ?? 'no-op';
  return symbol.includes('/') ? 'replace' : (BY_SYMBOL[symbol] ?? 'update');
}

function resourceAt(reader: DiffReader, opening: string[], heading: Heading | undefined): PlannedChange {
  const [, symbol, mode, name = '', label] = opening;
  const type = mode === 'data' ? `data.${name}` : name;
  const action = actionOf(heading, symbol);
  const reason = REASONS.find(([words]) => heading?.words.includes(words))?.[1];
  const sides = reader.body(MARKS[action] ?? '~');
  const { sensitive, replacePaths } = reader;
  return {
    address: heading?.address ?? `${type}.${label}`,
    type,
    source: '',
    action,
    ordered: /tainted|by_request|by_triggers/.test(reason ?? ''),
    reason,
    ...sides,
    sensitive: { before: sensitive, after: sensitive },
    replacePaths,
  };
}

function outputAt(reader: DiffReader): PlannedChange | undefined {
  const { name, mark = '', before = null, after = null } = reader.output() ?? {};
  if (name === undefined) return undefined;
  return {
    address: `output.${name}`,
    type: 'output',
    source: '',
    action: actionOf(undefined, mark),
    ordered: false,
    reason: undefined,
    before: { value: before },
    after: { value: after },
    sensitive: { before: reader.sensitive, after: reader.sensitive },
    replacePaths: [],
  };
}

/** Collects the plans of a log, one after another. */
class PlanList {
  readonly plans: Plan[] = [];
  private open: { plan: Plan; hash: ReturnType<typeof createHash> } | undefined;

  /** The plan that is being printed, or a new one. Its digest is of these lines only, whatever the log has around them. */
  current(lines: readonly string[] = []): Plan {
    if (!this.open) {
      const nothing = { timestamp: undefined, otherSecrets: [], outline: undefined };
      this.open = {
        plan: { ...nothing, digest: '', errored: false, changes: [], drift: [] },
        hash: createHash('sha256'),
      };
      this.plans.push(this.open.plan);
    }
    for (const line of lines) this.open.hash.update(`${line}\n`);
    return this.open.plan;
  }

  closeApplied(): void {
    if (this.open) this.open.plan.applied = true;
    this.close();
  }

  close(): void {
    if (this.open) this.open.plan.digest = this.open.hash.digest('hex');
    this.open = undefined;
  }
}

/** The plans among the lines of one unit, in their order. All other lines are passed over. */
export function textPlansIn(given: readonly string[]): Plan[] {
  // Terraform escapes a no-break space in a string, so a bare one comes from a web page.
  const lines = withBraces(given.map((line) => line.replaceAll('\u00a0', ' ')));
  const list = new PlanList();
  let heading: Heading | undefined;
  let [isOver, hasError] = [false, false];
  const begin = (): void => {
    if (isOver) list.close();
    isOver = false;
  };
  for (let index = 0; index < lines.length;) {
    const [start, line = ''] = [index, lines[index++]];
    const [, address, deposed, words = ''] = HEADING.exec(line) ?? [];
    const opening = OPENING.exec(line);
    if (address) heading = { address, isDeposed: !!deposed, words };
    else if (opening) {
      const own = heading?.address.includes(`${opening[3]}.`) ? heading : undefined;
      heading = undefined;
      // With neither a heading nor a mark, it is configuration that somebody pasted too.
      if (!own && !opening[1]) continue;
      const reader = new DiffReader(lines, index, isBoundary);
      const change = resourceAt(reader, opening, own);
      index = reader.index;
      begin();
      const plan = list.current([change.address, ...lines.slice(start, index)]);
      if (own?.isDeposed || opening[2] === 'ephemeral' || own?.words.startsWith('was deferred')) continue;
      (/^has (?:been|changed)/.test(own?.words ?? '') ? plan.drift : plan.changes).push(change);
    } else if (heading && splitMark(line).text.startsWith('# (')) heading.words += line;
    else if (line.trim() === 'Changes to Outputs:') {
      for (;;) {
        const reader = new DiffReader(lines, index, isBoundary);
        const output = outputAt(reader);
        if (!output) break;
        list.current(lines.slice(index, reader.index)).changes.push(output);
        index = reader.index;
      }
      isOver = true;
    } else if (FAILED.test(line) || NO_CHANGES.test(line)) {
      begin();
      list.current().errored = FAILED.test(line);
      isOver = !START.test(line);
    } else if (SUMMARY.test(line)) isOver = true;
    else if (APPLIED.test(line)) list.closeApplied();
    else hasError ||= ERROR.test(line);
  }
  // Before Terraform 1.4, a plan that fails prints only the error.
  if (hasError && !list.plans.length) list.current().errored = true;
  list.close();
  return list.plans;
}
