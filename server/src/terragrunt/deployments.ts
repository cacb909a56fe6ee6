/** The layer's face: a `terragrunt.hcl` or a `terragrunt.stack.hcl` into the root modules that it deploys. */
import { basename, relative } from 'pathe';
import { childPath, parentOf, pathFrom, STACK_FILE, UNIT_FILE } from '../config/files';
import type { Module } from '../config/module';
import type { ModuleSource } from '../config/module-sources';
import type { Workspace } from '../config/workspace';
import type { Gap } from '../config/wrapper';
import { type Block, blockOf, type SourceFile } from '../syntax/tree';
import { boolOf, textOf } from '../values/value';
import { TerragruntFile } from './configuration';
import { Reading } from './reading';
import { argumentOf, blocksOf, headerOf, settingsIn } from './settings';
import { isRemote, localFolderOf, sourceFrom } from './sources';
import { type Declaration, emptyModule, moduleOfUnit } from './working-folder';

const STACK_FOLDER = '.terragrunt-stack';

export interface Deployment {
  /** In a stack, the unit's path. */
  name: string | undefined;
  /** With its `wrapper`. It has no files where the source is not at hand. */
  module: Module;
}

/** Follows the blocks of a stack as `terragrunt stack generate` would (pkg/config/stack.go), but writes nothing. */
class StackExpansion {
  readonly deployments: Deployment[] = [];

  constructor(private readonly top: SourceFile) {}

  /** `trail` holds the blocks that lead here, the outermost first. */
  expand(stack: TerragruntFile, trail: readonly Block[]): void {
    for (const block of [...blocksOf(stack.file, 'unit'), ...blocksOf(stack.file, 'stack')]) {
      const isEnabled = boolOf(argumentOf(block, 'enabled', stack.scope)) !== false;
      if (isEnabled && !block.damaged && !trail.includes(block)) this.follow(stack, block, trail);
    }
  }

  private follow(stack: TerragruntFile, block: Block, trail: readonly Block[]): void {
    const { home, scope } = stack;
    const [written, path, values, isBeside] = ['source', 'path', 'values', 'no_dot_terragrunt_stack'].map((name) =>
      argumentOf(block, name, scope),
    );
    const autoInclude = blockOf(block, 'autoinclude');
    const overrides = autoInclude && settingsIn(autoInclude, scope);
    const source = written && sourceFrom(written);
    const inside = textOf(path);
    const folder = pathFrom(boolOf(isBeside) ? home : childPath(home, STACK_FOLDER), inside ?? block.labels[0] ?? '');
    const name = relative(parentOf(this.top.path), folder).replaceAll(`${STACK_FOLDER}/`, '');
    const declaration: Declaration = { site: headerOf(trail[0] ?? block), ownFile: this.top, unitBlock: block };

    const original = source && !isRemote(source) ? stack.reading.actual(localFolderOf(source, home)) : undefined;
    const reading = new Reading(
      stack.reading.workspace,
      stack.reading.moduleSources,
      stack.reading,
      original ? { folder, of: original } : undefined,
    );
    const filePath = childPath(folder, block.type === 'unit' ? UNIT_FILE : STACK_FILE);
    const file = source && inside !== undefined ? reading.parse(filePath) : undefined;
    if (!file) {
      let reason: Gap['reason'] = original ? 'missing-folder' : 'not-generated';
      if (!source || inside === undefined) reason = 'source-not-static';
      reading.gaps.push({ reason, site: declaration.site });
      this.deployments.push({ name, module: emptyModule(declaration, folder, reading) });
      return;
    }
    reading.parts.add(file.path).add(filePath);
    const inner = new TerragruntFile(reading, file, filePath, { values, overrides });
    if (block.type === 'stack') this.expand(inner, [...trail, block]);
    else this.deployments.push({ name, module: moduleOfUnit(inner, declaration) });
  }
}

/** `sought` are the paths that a change to may give other deployments. */
export function readDeployments(
  workspace: Workspace,
  path: string,
  moduleSources: readonly ModuleSource[] = [],
): { deployments: Deployment[]; sought: Set<string> } {
  const reading = new Reading(workspace, moduleSources);
  const { sought } = reading;
  const file = reading.parse(path);
  if (!file) return { deployments: [], sought };
  const top = new TerragruntFile(reading, file, path);
  const first = blockOf(file, 'terraform') ?? file.blocks[0];
  const declaration = { site: first ? headerOf(first) : { file, start: 0, end: 0 }, ownFile: file };
  if (basename(path) !== STACK_FILE)
    return { deployments: [{ name: undefined, module: moduleOfUnit(top, declaration) }], sought };
  const expansion = new StackExpansion(file);
  expansion.expand(top, []);
  const empty = { name: undefined, module: emptyModule(declaration, top.home, reading) };
  return { deployments: expansion.deployments.length ? expansion.deployments : [empty], sought };
}
