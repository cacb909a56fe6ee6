import { dirname } from 'pathe';
import { isInstalled, isUnitOrStack, kindOf, pathFrom } from '../config/files';
import type { Workspace } from '../config/workspace';
import { TerragruntIndex } from './terragrunt-index';

const LOCAL_SOURCE = /\bsource"?\s*[=:]\s*"(?:\$\{path\.module\}\/|(?=\.\.?[/\\"]))([^"\n]*)"/g;
/** A `source` that is built from locals or variables, and may come out as a local path. */
const COMPUTED_SOURCE = /\bsource"?\s*[=:]\s*(?:[(!]|(?:local|var)\.|"(?:(?:\.|\$\{path\.)[^"\n]*)?\$\{(?!path\.))/;
const MODULE_CALL = /^[ \t]*module\s|"module"\s*:/m;

/**
 * Which folders may call which, going by text alone: it finds the roots above one file without parsing a repository.
 * A false edge, as from a comment, only costs time.
 */
export class Callers {
  readonly terragrunt = new TerragruntIndex();
  private readonly calleesOfFile = new Map<string, string[]>();
  private readonly callingFiles = new Map<string, Set<string>>();
  private readonly mayCallAny = new Set<string>();

  /** Call for each file that is found, and again when it changes. */
  read(workspace: Workspace, path: string): void {
    if (isUnitOrStack(path) && !isInstalled(path)) this.terragrunt.add(path);
    if (kindOf(path) !== 'configuration') return;
    for (const callee of this.calleesOfFile.get(path) ?? []) this.callingFiles.get(callee)?.delete(path);
    const text = workspace.text(path) ?? '';
    if (COMPUTED_SOURCE.test(text) && MODULE_CALL.test(text)) this.mayCallAny.add(path);
    else this.mayCallAny.delete(path);
    const sources = [...text.matchAll(LOCAL_SOURCE)];
    const callees = sources.map(([, source = '']) => pathFrom(dirname(path), source));
    this.calleesOfFile.set(path, callees);
    for (const callee of callees)
      this.callingFiles.set(callee, (this.callingFiles.get(callee) ?? new Set<string>()).add(path));
  }

  /** The folder and all that may lead to it, the outermost first. */
  above(folder: string): string[] {
    const found = new Set([folder, ...[...this.mayCallAny].map((path) => dirname(path))]);
    for (const callee of found) for (const path of this.callingFiles.get(callee) ?? []) found.add(dirname(path));
    return [...found].reverse();
  }
}
