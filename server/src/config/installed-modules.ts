/** `.terraform/modules/modules.json`, where `init` records what it installed for each call. */
import * as v from 'valibot';
import { pathFrom } from './files';
import { allows, parseConstraint, parseVersion } from './versions';
import type { Workspace } from './workspace';

const Manifest = v.object({
  Modules: v.array(
    v.object({ Key: v.string(), Dir: v.string(), Source: v.optional(v.string()), Version: v.optional(v.string()) }),
  ),
});

export interface Installation {
  folder: string;
  source: string | undefined;
  version: string | undefined;
}

/** By the names of the calls that lead to each, joined with dots. */
export function installationsIn(workspace: Workspace, folder: string, dataFolder?: string): Map<string, Installation> {
  if (!dataFolder && !workspace.list(folder)?.some(({ name }) => name === '.terraform')) return new Map();
  try {
    const text = workspace.text(pathFrom(folder, `${dataFolder ?? '.terraform'}/modules/modules.json`));
    const { Modules } = v.parse(Manifest, JSON.parse(text ?? '{"Modules":[]}'));
    return new Map(
      Modules.map(({ Key, Dir, Source, Version }) => [
        Key,
        { folder: pathFrom(folder, Dir), source: Source, version: Version },
      ]),
    );
  } catch (error) {
    // The manifest is Terraform's own, and is mid-write during `init`. Without it those modules are unknown.
    if (error instanceof SyntaxError || v.isValiError(error)) return new Map();
    throw error;
  }
}

/** `init` records a source with its shorthand spelt out, as `git::https://github.com/a/b.git` for `github.com/a/b`. */
export function withoutSpelling(source: string): string {
  const [address = '', query] = source.split('?');
  const place = address
    .toLowerCase()
    .replace(/^(?:\w+::)?(?:\w+:\/\/)?(?:git@)?(?:registry\.(?:terraform\.io|opentofu\.org)\/)?/, '')
    .replace(/^([^/]+)\.(s3[\w.-]*\.amazonaws\.com)/, '$2/$1')
    .replace(/\.git(?=\/|$)/, '')
    .split(/[/:]/)
    .filter((part) => part !== '' && part !== '.');
  const parameters = new URLSearchParams(query);
  parameters.sort();
  return `${place.join('/')}?${parameters.toString()}`;
}

/** Whether Terraform would ask for a new `init`. What is not known is taken to be as it was at the last one. */
export function isStale(installed: Installation, source: string | undefined, constraint: string | undefined): boolean {
  if (source && installed.source && withoutSpelling(source) !== withoutSpelling(installed.source)) return true;
  // For a module, unlike a provider, `~> 1` sets no upper bound.
  const allowed = constraint && parseConstraint(constraint.replace(/~>(?=\s*\d+\s*(?:,|$))/g, '>='));
  const version = parseVersion(installed.version ?? '');
  return !!allowed && version !== undefined && !allows(allowed, version);
}
