/** Puts together what Terragrunt runs Terraform in: the source, the unit's own files over it, and the generated ones. */
import ignore from 'ignore';
import { normalize } from 'pathe';
import { childPath, isWithin, kindOfName, LOCK_FILE, pathFrom } from '../config/files';
import { buildModule, configurationNames, type Module } from '../config/module';
import type { Wrapper } from '../config/wrapper';
import type { Block, Site, SourceFile } from '../syntax/tree';
import { GivenValues } from '../values/given';
import { childrenOf, textOf } from '../values/value';
import type { TerragruntFile } from './configuration';
import { generate, isSigned } from './generated';
import type { Reading } from './reading';
import type { Settings } from './settings';
import { isReadByOthers } from './sharing';
import { foldersOf } from './sources';
import { Variables } from './variables';

const CACHE = '.terragrunt-cache';

/** Where a unit is declared. */
export interface Declaration {
  site: Site;
  ownFile: SourceFile;
  unitBlock?: Block;
}

/** The files of a folder that Terraform reads by itself, by name. */
function filesIn(folder: string, reading: Reading): [string, SourceFile][] {
  const isRead = (name: string): boolean =>
    kindOfName(name) === 'configuration' ||
    name === LOCK_FILE ||
    /(?:^terraform|\.auto)\.tfvars(?:\.json)?$/.test(name);
  return reading.namesIn(folder, 'file').flatMap((name): [string, SourceFile][] => {
    const file = isRead(name) ? reading.workspace.file(childPath(folder, name)) : undefined;
    return file ? [[name, file]] : [];
  });
}

/** Whether a file of the unit, by its relative path, is copied over the source. */
function copyFilter({ excludeFromCopy }: Settings): (name: string) => boolean {
  const patterns = excludeFromCopy.flatMap(childrenOf).flatMap((pattern) => textOf(pattern) ?? []);
  const excluded = ignore({ ignorecase: false }).add(patterns.map((pattern) => `/${pattern}`));
  return (name) => (name === LOCK_FILE || !/(?:^|\/)\./.test(name)) && !excluded.ignores(name);
}

function configurationsOf(files: ReadonlyMap<string, SourceFile>): SourceFile[] {
  const entries = [...files.keys()].map((name) => ({ name, kind: 'file' as const, link: false }));
  return configurationNames(entries).flatMap((name) => files.get(name) ?? []);
}

function wrapperOf({ site, ownFile, unitBlock }: Declaration, folder: string, reading: Reading): Wrapper {
  const files = [...reading.files];
  let isShared: boolean | undefined;
  return {
    folder,
    site,
    ownFile,
    unitBlock,
    unitFile: undefined,
    isReadByOthers: () =>
      (isShared ??= isReadByOthers(reading.workspace, ownFile.path, [
        ...files.map(({ path }) => path),
        ...reading.parts,
      ])),
    files,
    parts: [...reading.parts],
    assignments: [],
    lock: undefined,
    workingFolder: folder,
    isCheckout: false,
    copiedTo: (path) => path,
    gaps: reading.gaps,
    limits: reading.limits,
  };
}

/** Carries what was read, and what could not be, where there is no unit to check. */
export function emptyModule(declaration: Declaration, folder: string, reading: Reading): Module {
  return { ...buildModule(folder, []), incomplete: true, wrapper: wrapperOf(declaration, folder, reading) };
}

export function moduleOfUnit(unit: TerragruntFile, declaration: Declaration): Module {
  const { reading, home, scope } = unit;
  const settings = unit.settings();
  const own = reading.actual(home);
  const site = settings.source?.origin?.file === declaration.ownFile ? settings.source.origin : declaration.site;
  for (const doubt of settings.doubts) reading.gaps.push({ reason: 'include', site: doubt });

  const cache = pathFrom(home, textOf(settings.downloadFolder) ?? CACHE);
  const folders = foldersOf(settings.source, home, cache, reading);
  if (typeof folders === 'string') reading.gaps.push({ reason: folders, site });
  const { module: folder, working } = typeof folders === 'string' ? { module: own, working: undefined } : folders;
  const isCopied = copyFilter(settings);
  const files = new Map([
    // The cache also holds what an earlier run generated.
    ...filesIn(folder, reading).filter(([, file]) => folder !== working || !isSigned(file)),
    ...filesIn(own, reading).filter(([name]) => isCopied(name)),
  ]);
  reading.parts.add(own).add(folder);
  if (typeof folders === 'string' && !configurationsOf(files).length) return emptyModule(declaration, own, reading);

  const given = new GivenValues();
  const generatedIn = childPath(home, `${CACHE}/generated`);
  const isWhole = generate(settings.generate, { files, folder: generatedIn, site, reading, given });
  const module = buildModule(folder, configurationsOf(files));
  module.incomplete ||= !isWhole || typeof folders === 'string' || settings.doubts.length > 0;
  given.giveTo(module);

  const copiedTo = (path: string): string => {
    const name = path.slice(childPath(folder, '').length);
    const isOwn = name && isWithin(folder, path) && isCopied(name) && reading.exists(childPath(own, name));
    return isOwn ? childPath(own, name) : path;
  };
  const variableFile = (written: string): SourceFile | undefined => {
    const path = reading.actual(copiedTo(pathFrom(folder, written)));
    return files.get(normalize(written)) ?? (reading.exists(path) ? reading.workspace.file(path) : undefined);
  };
  const assignments = new Variables({ module, files, variableFile }, site, scope, reading, given).assignments(settings);
  module.wrapper = {
    ...wrapperOf({ ...declaration, site }, own, reading),
    unitFile: unit.file,
    assignments,
    lock: files.get(LOCK_FILE),
    workingFolder: working ?? home,
    isCheckout: typeof folders !== 'string' && folders.isCheckout === true,
    copiedTo,
  };
  return module;
}
