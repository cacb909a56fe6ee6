import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { BadInput, validate } from '../config/bad-input';
import { normalSource } from '../config/providers';
import type { Path } from '../syntax/traversal';
import { at, isRecord, UNKNOWN } from './data';
import { outlineOf } from './json-outline';
import type { Action, Plan, PlannedChange } from './plan';

const Change = v.object({
  actions: v.array(v.string()),
  before: v.optional(v.unknown()),
  after: v.optional(v.unknown()),
  after_unknown: v.optional(v.unknown()),
  before_sensitive: v.optional(v.unknown()),
  after_sensitive: v.optional(v.unknown()),
  replace_paths: v.nullish(v.array(v.array(v.union([v.string(), v.number()]))), []),
});

const ResourceChange = v.object({
  address: v.string(),
  mode: v.optional(v.string(), 'managed'),
  type: v.string(),
  provider_name: v.optional(v.string(), ''),
  action_reason: v.optional(v.string()),
  deposed: v.optional(v.string()),
  change: Change,
});

const PlanFile = v.object({
  timestamp: v.optional(v.string()),
  errored: v.optional(v.boolean(), false),
  variables: v.optional(v.unknown()),
  resource_changes: v.nullish(v.array(ResourceChange), []),
  resource_drift: v.nullish(v.array(ResourceChange), []),
  output_changes: v.nullish(v.record(v.string(), Change), {}),
  configuration: v.optional(v.unknown()),
});

type PlanFile = v.InferOutput<typeof PlanFile>;

function actionOf(actions: readonly string[]): Action {
  if (actions.length > 1) return 'replace';
  return (['create', 'read', 'update', 'delete'] as const).find((action) => action === actions[0]) ?? 'no-op';
}

function withUnknowns(after: unknown, unknown: unknown): unknown {
  if (unknown === true) return UNKNOWN;
  if (Array.isArray(unknown) && Array.isArray(after))
    return after.map((item, index) => withUnknowns(item, unknown[index]));
  if (!isRecord(unknown) || !isRecord(after)) return after;
  const keys = new Set([...Object.keys(after), ...Object.keys(unknown)]);
  return Object.fromEntries([...keys].map((key) => [key, withUnknowns(at(after, key), at(unknown, key))]));
}

/** The marks mirror a value, with `true` for each part that is marked. */
function markedPaths(marks: unknown, path: Path = []): Path[] {
  if (marks === true) return [path];
  if (Array.isArray(marks)) return marks.flatMap((mark, index) => markedPaths(mark, [...path, index]));
  return isRecord(marks) ? Object.entries(marks).flatMap(([key, mark]) => markedPaths(mark, [...path, key])) : [];
}

/** `shaped` puts a value, or its marks, where the model has it. */
function sidesOf(
  change: v.InferOutput<typeof Change>,
  shaped = (side: unknown): unknown => side,
): Pick<PlannedChange, 'action' | 'before' | 'after' | 'sensitive' | 'replacePaths'> {
  const action = actionOf(change.actions);
  return {
    action,
    before: shaped(change.before),
    after: action === 'no-op' ? shaped(change.after) : withUnknowns(shaped(change.after), shaped(change.after_unknown)),
    sensitive: {
      before: markedPaths(shaped(change.before_sensitive)),
      after: markedPaths(shaped(change.after_sensitive)),
    },
    replacePaths: change.replace_paths,
  };
}

function changesIn(resources: PlanFile['resource_changes']): PlannedChange[] {
  return resources
    .filter(({ deposed }) => !deposed)
    .map(({ address, mode, type, provider_name, action_reason, change }) => ({
      address,
      type: mode === 'data' ? `data.${type}` : type,
      source: normalSource(provider_name),
      ordered: /tainted|by_request|by_triggers/.test(action_reason ?? ''),
      reason: action_reason,
      ...sidesOf(change),
    }));
}

function planOf(file: PlanFile, digest: string): Plan {
  const { timestamp, variables, resource_changes, resource_drift, output_changes, configuration } = file;
  const outputs = Object.entries(output_changes).map(([name, change]) => ({
    address: `output.${name}`,
    type: 'output',
    source: '',
    ordered: false,
    reason: undefined,
    ...sidesOf(change, (value) => ({ value })),
  }));
  const ofDeposed = resource_changes
    .filter(({ deposed }) => deposed)
    .flatMap(({ change }) => markedPaths(change.before_sensitive).map((path) => at(change.before, ...path)));
  const ofVariables = Object.keys(isRecord(variables) ? variables : {})
    .filter((name) => at(configuration, 'root_module', 'variables', name, 'sensitive'))
    .map((name) => at(variables, name, 'value'));
  return {
    timestamp,
    digest,
    errored: file.errored,
    changes: [...changesIn(resource_changes), ...outputs],
    drift: changesIn(resource_drift),
    otherSecrets: [...ofDeposed, ...ofVariables],
    outline: configuration === undefined ? undefined : outlineOf(configuration),
  };
}

/** The end of each message about a file that is no plan. */
export const COMMANDS =
  'Give the text that `terraform plan` prints, or run `terraform plan -out=tfplan`, then `terraform show -json tfplan > plan.json`';

/** Reads the output of `terraform show -json`. No message quotes the input, which may hold secrets. */
export function readJsonPlan(text: string, path: string): Plan {
  const refuse = (cause: string): never => {
    throw new BadInput(path, `${cause}. ${COMMANDS}`);
  };
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    refuse('this JSON is cut off or damaged');
  }
  const has = (...keys: string[]): boolean => keys.some((key) => at(data, key) !== undefined);
  const major = /^\d{1,5}(?=\.|$)/.exec(String(at(data, 'format_version')))?.[0];
  if (major && Number(major) > 1)
    refuse(`format_version ${major} is newer than this release of steadyplan reads, which is 1`);
  if (!has('planned_values', 'resource_changes', 'output_changes', 'configuration'))
    refuse(has('lineage', 'values', 'format_version') ? 'this is a state, not a plan' : 'this JSON is not a plan');
  if (!major) refuse('this JSON has no format_version');
  try {
    return planOf(validate(PlanFile, data, path), createHash('sha256').update(text).digest('hex'));
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return refuse(`this plan is damaged ${/^at [\w.]+/.exec(error.message)?.[0] ?? ''}`.trim());
  }
}
