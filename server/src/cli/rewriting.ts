import { DISK } from '../disk/files';
import { type FileChange, writeAll, WriteFailure } from '../disk/writing';
import { inputProblem, type Problem, type Redactor, refusalOf, type Rewrite } from '../engine';
import { patchOf } from './patch';
import { complain, plain, shown } from './terminal';

export interface FixFlags {
  fix?: boolean;
  unsafeFixes?: boolean;
  diff?: boolean;
}

/** One change for each file, however many links lead to it. */
function changesOf({ texts, originals }: Rewrite): (FileChange & { before: string })[] {
  const changes = [...texts].map(([path, after]) => ({ path, after, before: originals.get(path) ?? '' }));
  const isReal = ({ path }: FileChange): number => Number(DISK.realPath(path) === path);
  const distinct = new Map(
    changes.sort((a, b) => isReal(a) - isReal(b)).map((each) => [DISK.realPath(each.path), each]),
  );
  return [...distinct.values()]
    .filter(({ before, after }) => before !== after)
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** A patch for all files, without their secrets. */
export function diffOf(rewrite: Rewrite, redactor: Redactor): string {
  const afterwards = redactor.after(rewrite.texts);
  const patches = changesOf(rewrite).map(({ path, before, after }) => {
    const blanked = { before: redactor.textOf(path) ?? '', after: afterwards.textOf(path) ?? '' };
    const { text, applies } = patchOf(shown(path), { before, after }, blanked);
    if (!applies) complain(`${shown(path)}: a changed line holds a secret, so this patch will not apply. Use --fix`);
    return text;
  });
  const text = patches.join('');
  return process.stdout.isTTY ? text.split(/\r?\n/).map(plain).join('\n') : text;
}

/** Writes all files or none; else the problem says which were written. */
export async function write(rewrite: Rewrite): Promise<Problem | undefined> {
  const changes = changesOf(rewrite);
  for (const change of changes) {
    const refusal = await refusalOf(change.path, change.after);
    if (refusal) return refusal;
  }
  return writeOrExplain(changes);
}

export function writeOrExplain(changes: readonly FileChange[]): Problem | undefined {
  try {
    writeAll(changes);
    return undefined;
  } catch (error) {
    if (!(error instanceof WriteFailure)) throw error;
    const { path, message, written } = error;
    const rest = written.length ? `Only these were written: ${written.map(shown).join(', ')}` : 'No file was changed';
    return inputProblem({ path, message: `cannot write this file: ${message}. ${rest}` });
  }
}
