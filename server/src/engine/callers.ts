import { dirname } from 'pathe';
import { pathFrom } from '../config/files';
import type { Workspace } from '../config/workspace';

const LOCAL_SOURCE = /\bsource"?\s*[=:]\s*"(?:\$\{path\.module\}\/|(?=\.\.?[/\\"]))([^"\n]*)"/g;
/** A `source` that is built from locals or variables, and may come out as a local path. */
const COMPUTED_SOURCE = /\bsource"?\s*[=:]\s*(?:[(!]|(?:local|var)\.|"(?:(?:\.|\$\{path\.)[^"\n]*)?\$\{(?!path\.))/;
const MODULE_CALL = /^[ \t]*module\s|"module"\s*:/m;

/**
 * Which folders may call which, going by text alone: it finds the roots above one file without parsing a repository.
 * A false edge, as from a comment, only costs time.
 */
export class Callers {
  private readonly calleesOfFile = new Map<string, string[]>();
  private readonly callingFiles = new Map<string, Set<string>>();
  private readonly mayCallAny = new Set<string>();

  read(workspace: Workspace, path: string): void {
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
