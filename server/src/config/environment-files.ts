/** Finds a root's variable files where teams keep them, and tells which of them are used together. */
import { basename, relative } from 'pathe';
import { groupBy } from '../syntax/grouping';
import { childPath, kindOfName, parentOf, UNIT_FILE } from './files';
import { configurationNames, type Module } from './module';
import type { Workspace } from './workspace';

export interface FileEnvironment {
  /** Undefined where there are only files that all environments would share. */
  name: string | undefined;
  /** A later one wins. */
  paths: string[];
  /** The variables that other files set, which may be given together with these. */
  doubtful: string[];
}

interface Layer {
  /** The file's or the folder's name, without the suffix. */
  name: string;
  paths: string[];
  assigned: Set<string>;
}

const HOMES = /^(?:envs?|environments?|(?:tf)?vars|variables|configs?|stages|workspaces|projects)$/i;
const STAGES =
  /^(?:dev|develop(?:ment)?|test(?:ing)?|qa|uat|int(?:egration)?|stg|stag(?:e|ing)|preprod|prd|prod(?:uction)?|live|sandbox|demo)$/i;
const SHARED = /^(?:common|shared|globals?|defaults?|base|all|general|terraform|.*\.auto)$/i;
const NOT_VALUES = /^(?:examples?|samples?|templates?|tmpl|dist|backends?)$/i;

export const wordsOf = (name: string): string[] => name.split(/[-_./]/);

const stemOf = (path: string): string => basename(path).replace(/\.tfvars(?:\.json)?$/, '');

/** Whether its name says that the file is a pattern to copy, or configures the backend. */
export const isNeverDeployed = (path: string): boolean => wordsOf(stemOf(path)).some((word) => NOT_VALUES.test(word));

const isAutomatic = (name: string): boolean => /(?:^terraform|\.auto)\.tfvars(?:\.json)?$/.test(name);

/** The files that may be environments of the root, going by their names and folders. */
export function candidatesIn(workspace: Workspace, root: string): string[] {
  const entriesOf = (folder: string, kind: 'file' | 'folder', fits: (name: string) => boolean): string[] =>
    (workspace.list(folder) ?? [])
      .filter((entry) => entry.kind === kind && fits(entry.name))
      .map(({ name }) => childPath(folder, name))
      .sort();
  const holdsOnlyValues = (folder: string): boolean =>
    !configurationNames(workspace.list(folder) ?? []).length &&
    !entriesOf(folder, 'file', (name) => name === UNIT_FILE).length;
  const isValues = (name: string): boolean => kindOfName(name) === 'variables' && !isNeverDeployed(name);
  const homes = entriesOf(root, 'folder', (name) => HOMES.test(name) || STAGES.test(name)).filter(holdsOnlyValues);
  const inner = homes
    .flatMap((home) => entriesOf(home, 'folder', (name) => !name.startsWith('.') && !NOT_VALUES.test(name)))
    .filter(holdsOnlyValues);
  return [
    ...entriesOf(root, 'file', (name) => isValues(name) && !isAutomatic(name)),
    ...[...homes, ...inner].flatMap((folder) => entriesOf(folder, 'file', isValues)),
  ];
}

/** A file is the root's if it parses, and most of its names are the root's variables. */
function layerOf(workspace: Workspace, path: string, { variables }: Module): Layer | undefined {
  const file = workspace.file(path);
  if (!file || file.errors.length) return undefined;
  const names = file.attributes.map(({ name }) => name).filter((name) => variables.has(name));
  if (names.length * 2 <= file.attributes.length) return undefined;
  return { name: stemOf(path), paths: [path], assigned: new Set(names) };
}

const overlap = (a: Layer, b: Layer): boolean => [...a.assigned].some((name) => b.assigned.has(name));
const folderOf = ({ paths: [path = ''] }: Layer): string => parentOf(path);
const stageOf = ({ name }: Layer): string | undefined => wordsOf(name).find((word) => STAGES.test(word));

function stacked(name: string, layers: readonly Layer[]): Layer {
  const assigned = new Set(layers.flatMap((layer) => [...layer.assigned]));
  return { name, paths: layers.flatMap(({ paths }) => paths), assigned };
}

/** In a folder such as `env/prod`, files that set different variables are parts of one environment. */
function environmentsInFolder(name: string, layers: readonly Layer[]): Layer[] {
  const shared = layers.filter((layer) => SHARED.test(layer.name));
  const own = layers.filter((layer) => !shared.includes(layer));
  const areRivals = own.some((a) => own.some((b) => a !== b && overlap(a, b)));
  if (!areRivals) return [stacked(name, [...shared, ...own])];
  return own.map((layer) => stacked(`${name}/${layer.name}`, [...shared, layer]));
}

/** Whether `other` may be given with `own`, as `secrets` or `prod` may with `prod-eu`. */
function mayAccompany(own: Layer, other: Layer): boolean {
  const [stage, otherStage] = [stageOf(own), stageOf(other)];
  if (stage && otherStage && stage !== otherStage) return false;
  return !overlap(own, other) || wordsOf(other.name).every((word) => wordsOf(own.name).includes(word));
}

export function environmentsAmong(workspace: Workspace, module: Module, paths: readonly string[]): FileEnvironment[] {
  const layers = paths.flatMap((path) => layerOf(workspace, path, module) ?? []);
  const shared: Layer[] = [];
  const rivals: Layer[] = [];
  for (const [folder, inFolder] of groupBy(layers, folderOf)) {
    const name = basename(folder);
    if (folder === module.folder || HOMES.test(name))
      for (const layer of inFolder) (SHARED.test(layer.name) ? shared : rivals).push(layer);
    else if (SHARED.test(name)) shared.push(...inFolder);
    else rivals.push(...environmentsInFolder(name, inFolder));
  }
  const base = stacked('', shared);
  if (!rivals.length) return shared.length ? [{ name: undefined, paths: base.paths, doubtful: [] }] : [];
  return rivals.map((own) => {
    const others = rivals.filter((other) => other !== own);
    const accompanying = others.filter((other) => mayAccompany(own, other));
    const doubtful = [...stacked('', accompanying).assigned].filter((name) => !own.assigned.has(name));
    const hasNamesake = others.some(({ name }) => name === own.name);
    const name = hasNamesake ? relative(module.folder, own.paths.at(-1) ?? '') : own.name;
    return { name, paths: [...base.paths, ...own.paths], doubtful };
  });
}
