import { dirname } from 'pathe';
import * as v from 'valibot';
import { parseJsonTree } from '../syntax/json';
import { firstStrayByte } from '../syntax/stray-bytes';
import { BadInput, validate } from './bad-input';
import { childPath, type FileAccess, Unreadable, pathFrom } from './files';

export const SETTINGS_FILE = '.steadyplan.json';

const described = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.optional(v.pipe(schema, v.description(description)));
const paths = v.array(v.pipe(v.string(), v.nonEmpty()));

export const SettingsFile = v.strictObject({
  $schema: v.optional(v.string()),
  rules: described(
    v.record(v.string(), v.picklist(['off', 'info', 'warning'])),
    'The severity of rules, by id. "PROVIDER/*" names all of a provider.',
  ),
  platform: described(
    v.record(v.string(), v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
    'What the files do not show about your servers. It settles findings that would be info.',
  ),
  exclude: described(paths, 'Files and folders to leave out, written as in .gitignore.'),
  varFiles: described(paths, 'Variable files to read for every root module in this folder and below.'),
  environments: described(
    v.record(v.string(), paths),
    'Variable files by environment. Each environment is checked in turn.',
  ),
  baseline: described(v.pipe(v.string(), v.nonEmpty()), 'The baseline file, if it is not .steadyplan-baseline.json.'),
  facts: described(paths, 'Files with facts of your own.'),
});

export type RuleLevel = 'off' | 'info' | 'warning';

/** What holds in one folder. Paths are absolute. */
export interface Settings {
  rules: Record<string, RuleLevel>;
  platform: Record<string, string>;
  exclude: { folder: string; patterns: string[] }[];
  varFiles: string[];
  environments: Record<string, string[]>;
  facts: string[];
  baseline: string | undefined;
  /** The settings files that were read, the outermost first. */
  sources: { path: string; written: v.InferOutput<typeof SettingsFile> }[];
}

export const NO_SETTINGS: Settings = {
  rules: {},
  platform: {},
  exclude: [],
  varFiles: [],
  environments: {},
  facts: [],
  baseline: undefined,
  sources: [],
};

export function readText(access: FileAccess, path: string): string | undefined {
  try {
    const text = access.read(path);
    const stray = firstStrayByte(text ?? '');
    if (stray >= 0) throw new Unreadable(`line ${text?.slice(0, stray).split('\n').length} is not UTF-8 text`);
    return text;
  } catch (error) {
    throw error instanceof Unreadable ? new BadInput(path, error.message) : error;
  }
}

export function readJson(text: string, path: string): unknown {
  const { fault } = parseJsonTree(text);
  if (fault) throw new BadInput(path, `line ${text.slice(0, fault.start).split('\n').length}: ${fault.message}`);
  return JSON.parse(text.trimStart());
}

/** The settings of a folder, given those of its parent. A nearer file adds to them; its variable files replace theirs. */
export function inherit(outer: Settings, folder: string, access: FileAccess): Settings {
  const path = childPath(folder, SETTINGS_FILE);
  const text = readText(access, path);
  if (text === undefined) return outer;
  const written = validate(SettingsFile, readJson(text, path), path);
  const absolute = (names: string[]): string[] => names.map((name) => pathFrom(dirname(path), name));
  const environments = Object.entries(written.environments ?? {}).map(([name, files]): [string, string[]] => [
    name,
    absolute(files),
  ]);
  return {
    rules: { ...outer.rules, ...written.rules },
    platform: { ...outer.platform, ...written.platform },
    exclude: written.exclude ? [...outer.exclude, { folder, patterns: written.exclude }] : outer.exclude,
    varFiles: written.varFiles ? absolute(written.varFiles) : outer.varFiles,
    environments: written.environments ? Object.fromEntries(environments) : outer.environments,
    facts: [...new Set([...outer.facts, ...absolute(written.facts ?? [])])],
    baseline: written.baseline ? pathFrom(folder, written.baseline) : outer.baseline,
    sources: [...outer.sources, { path, written }],
  };
}

export function levelOf(
  { rules = {} }: Partial<Pick<Settings, 'rules'>>,
  rule: { id: string; provider: string },
): RuleLevel | undefined {
  return rules[rule.id] ?? rules[`${rule.provider}/*`];
}
