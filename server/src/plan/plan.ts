import type { Path } from '../syntax/traversal';

/** A plan, whatever format it was read from. Values are plain data, with the marks of `data.ts` for what is not told. */
export interface Plan {
  /** What `plantimestamp()` gave. */
  timestamp: string | undefined;
  /** A digest of what it was read from. Two runs may well print the same text, but their `timestamp` differs. */
  digest: string;
  /** Planning stopped with an error, so changes may be missing. */
  errored: boolean;
  /** Its log goes on to the end of its apply. */
  applied?: boolean;
  /** Text leaves out what does not change. */
  changes: PlannedChange[];
  /** What changed outside of Terraform, from the last state to the server: `update` or `delete`. Text shows only some. */
  drift: PlannedChange[];
  /** Secret values that belong to no change, such as those of sensitive variables. */
  otherSecrets: unknown[];
  /** How the root module is written, where the format tells. */
  outline: ModuleOutline | undefined;
}

/** One plan, or two with an apply between them. */
export type Plans = readonly [Plan] | readonly [Plan, Plan];

export type Action = 'no-op' | 'create' | 'read' | 'update' | 'replace' | 'delete';

/** What a plan does to a resource instance, or to a root output, whose one attribute is `value`. */
export interface PlannedChange {
  address: string;
  /** As in facts: `aws_vpc`, `data.aws_vpc` or `output`. */
  type: string;
  /** The provider, as `hashicorp/aws`; empty if it is not told. */
  source: string;
  action: Action;
  /** It is replaced because somebody said so, or something triggered it, whatever its values. */
  ordered: boolean;
  /** The `action_reason` of the JSON format, such as `replace_by_triggers` or `read_because_dependency_pending`. */
  reason: string | undefined;
  before: unknown;
  after: unknown;
  /** The parts of each side that are secret. */
  sensitive: { before: Path[]; after: Path[] };
  /** The parts that force a replacement. */
  replacePaths: Path[];
}

export interface ModuleOutline {
  /** Resources and data sources, by their address in the module. */
  resources: Map<string, BlockOutline>;
  calls: Map<string, BlockOutline & { module: ModuleOutline }>;
  outputs: Map<string, Written>;
}

export interface BlockOutline {
  /** Dynamic blocks may be missing. */
  arguments: Map<string, Written>;
  dependsOn: string[];
  /** What `for_each` refers to. */
  forEach: string[];
  /** The version constraint of its provider. */
  constraint: string | undefined;
  /** Only its values were seen, so it may refer to anything. */
  inferred?: boolean;
}

/** How an argument is written. A `call` has no references, and is no constant either. */
export type Written =
  | { kind: 'constant' | 'call' }
  | { kind: 'reference'; references: string[] }
  | { kind: 'blocks'; blocks: Map<string, Written>[] };
