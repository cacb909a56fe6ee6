/** What a fact tells the engine. docs/adding-a-fact.md describes each field; expressions are kept as HCL text. */

export const CHECK_NAMES = [
  'normal-form',
  'order',
  'default-echo',
  'write-only',
  'two-owners',
  'outside-owner',
  'version-bug',
  'platform',
  'impure',
  'unsteady',
  'backslashes',
  'idle-entry',
  'needless-entry',
] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

export type Severity = 'warning' | 'info';
export type Effect = 'update' | 'reboot' | 'replace' | 'failed-apply';
export type Presence = 'set' | 'absent' | 'any';

export type Step =
  | { set: string; to: string; wrap?: string[] }
  | { remove: string }
  | { rename: string; to: string }
  | { append: string; item: string }
  | { addBlock: string; with: Record<string, string> }
  | { dynamic: string; blank?: string; by?: string; deep?: boolean }
  | { sort: string }
  | { removeKeys: string; keys: string }
  | { ignore: string[] }
  | { extract: string; as: string; with: Record<string, string> }
  | { retype: string; to: string }
  | { absorb: string[] }
  | { forget: string }
  | { freeze: string }
  | { separators: string }
  | { toVariable: string; name: string }
  | { unmerge: string; reference: string }
  | { mergeWithData: string; copy: string[] };

export interface Remedy {
  title: string;
  /** Why it is not safe; absent if it is. */
  unsafe?: string;
  when?: string;
  steps: Step[];
}

export interface SecondResource {
  /** `['self']` for another instance of the same type. */
  resources: string[];
  same: Record<string, string[]>;
  provider?: string;
  absent?: boolean;
  /** Each account has its own copy of the setting, even on a resource that they share. */
  sameProvider?: boolean;
}

export interface Case {
  resources: string[];
  argument: string[];
  presence?: Presence;
  versions?: { from?: string; fixed?: string; whenOpen?: boolean };
  when?: string;
  other?: SecondResource;
  stored?: string;
  sortBy?: string;
  natural?: boolean;
  changes?: string[];
  once?: boolean;
  /** Where it differs from the fact's. */
  effect?: Effect;
  severity?: Severity;
  message: string;
  fixes?: (Remedy | 'upgrade' | 'ignore')[];
  /** Never in a file: a plan showed this of one value, and says nothing of others. */
  observed?: boolean;
}

export interface Rule {
  id: string;
  provider: string;
  check: CheckName;
  readonly cases: Case[];
  /** Where the cases are read on first use: the families of all the types that its provider's facts aim at. */
  readonly families?: readonly string[];
}

export interface Provider {
  /** Empty for faults of the language itself, which hold on any provider. */
  sources: string[];
  sameAs?: Record<string, Record<string, string>>;
  scope?: string[];
  platform?: Record<string, { description: string; values: string[] }>;
  /** The source that releases are published under from `at` on. */
  moved?: { to: string; at: string };
  /** The Crossplane package built on it, the provider release in each of its tags, and the type behind each kind. */
  crossplane?: { package: string; embeds: Record<string, string>; kinds?: Record<string, string> };
}

export interface Catalogue<Entry extends Rule = Rule> {
  facts: Entry[];
  providers: Record<string, Provider>;
  /** Where `facts` is a selection: all of them, for the rule that asks what an entry of `ignore_changes` hides. */
  whole?: Catalogue;
}

/** What `*` stands for where the pattern matches the type; an empty string for an exact match. */
export function matchType(pattern: string, type: string): string | undefined {
  const star = pattern.indexOf('*');
  if (star < 0) return pattern === type ? '' : undefined;
  const after = pattern.slice(star + 1);
  if (type.length < pattern.length || !type.endsWith(after) || !type.startsWith(pattern.slice(0, star)))
    return undefined;
  const middle = type.slice(star, type.length - after.length);
  // A wildcard stays among resources: data sources, outputs and Crossplane kinds are named.
  return type !== 'output' && !/[./]/.test(middle) ? middle : undefined;
}

/** The family of a pattern that may match a type of any provider. */
const ANY_FAMILY = '*';

/** The first word of a type or a pattern, such as `aws`. For a registry module, it ends with the publisher. */
export function familyOf(type: string): string {
  const [, word = ''] = /^(?:data\.)?((?:module\.)?[^_./]*)/.exec(type) ?? [];
  return word.includes('*') ? ANY_FAMILY : word;
}

/** Answers without reading the rule's cases. */
export const mayAimAt = ({ families }: Rule, family: string): boolean =>
  !families || families.includes(family) || families.includes(ANY_FAMILY);
