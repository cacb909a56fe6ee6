import { groupBy } from '../syntax/grouping';
import { parentOf } from '../config/files';
import type { Site, SourceFile } from '../syntax/tree';
import { type Change, Clash, distinctChanges, joinPieces } from './change';
import { HCL_LAYOUT } from './hcl-layout';
import { JSON_LAYOUT } from './json-layout';
import { type Edit, spliced } from './lines';
import { rewrittenPassages } from './passages';
import { type Replacement, replacementsIn } from './replacements';

/** The new text of each file that changes, or undefined if the changes cannot all be made. */
export function textsAfter(changes: readonly Change[]): Map<string, string> | undefined {
  const passages = passagesByFile(changes);
  return passages && new Map(passages.map(([{ path, text }, edits]) => [path, spliced(text, edits)]));
}

/** The same as whole lines to replace. It costs as much as the blocks that change, however long their files are. */
export function replacementsFor(changes: readonly Change[]): Replacement[] {
  const passages = passagesByFile(changes) ?? [];
  return passages.flatMap(([file, edits]) => edits.flatMap((edit) => replacementsIn(file, edit)));
}

function passagesByFile(changes: readonly Change[]): [SourceFile, Edit[]][] | undefined {
  const distinct = distinctChanges(changes);
  if (declareOneNameTwice(distinct)) return undefined;
  try {
    return [...groupBy(distinct, ({ at }) => at.file.path).values()]
      .map((ofFile): [SourceFile, Edit[]] => {
        const { file } = ofFile[0].at;
        return [file, rewrittenPassages(file, editsOf(file, ofFile))];
      })
      .filter(([, edits]) => edits.length);
  } catch (error) {
    if (error instanceof Clash) return undefined;
    throw error;
  }
}

/** Each fix picks a name that is free before any of them is made. */
function declareOneNameTwice(changes: readonly Change[]): boolean {
  const names = changes.flatMap((change) =>
    change.kind === 'declare' && change.piece.kind === 'block' && change.piece.labels.length
      ? [parentOf(change.at.file.path), change.piece.type, ...change.piece.labels].join(' ')
      : [],
  );
  return new Set(names).size < names.length;
}

function editsOf(file: SourceFile, changes: readonly Change[]): Edit[] {
  if (file.dialect === 'yaml' && changes.some(({ kind }) => kind !== 'replace')) throw new Clash();
  const layout = file.dialect === 'json' ? JSON_LAYOUT : HCL_LAYOUT;
  const removed = changes.filter(({ kind }) => kind === 'remove').map(({ at }) => at);
  const edits = joinNeighbours(removed).map((site) => layout.remove(site));
  for (const change of changes) {
    if (change.kind === 'write') edits.push(layout.write(change.at, change.expression));
    else if (change.kind === 'replace') edits.push({ start: change.at.start, end: change.at.end, text: change.text });
  }
  const additions = changes.filter((change) => 'piece' in change);
  for (const group of groupBy(additions, ({ kind, at }) => `${kind} ${at.start} ${at.end}`).values()) {
    const [first] = group;
    const pieces = joinPieces(group.map(({ piece }) => piece));
    edits.push(...(first.kind === 'add' ? layout.add(first.at, pieces) : layout.declare(first.at, pieces)));
  }
  return edits;
}

/** Neighbours are removed as one, or each would claim the comma between them. */
function joinNeighbours(sites: readonly Site[]): Site[] {
  const joined: Site[] = [];
  for (const { file, start, end } of sites.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && last.end <= start && /^[\s,]*$/.test(file.text.slice(last.end, start))) last.end = end;
    else joined.push({ file, start, end });
  }
  return joined;
}
