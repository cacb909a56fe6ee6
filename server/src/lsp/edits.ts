import type { WorkspaceEdit } from 'vscode-languageserver';
import type { Session } from './session';

/** Each edit carries the version of the document that it was made for, so that the client refuses a stale one. */
export function workspaceEditOf({ documents, engine }: Session, texts: ReadonlyMap<string, string>): WorkspaceEdit {
  // Links to one file are edited once, through the one that is open.
  const isOpen = ([path]: [string, string]): number => Number(!!documents.get(path));
  const distinct = new Map(
    [...texts].sort((a, b) => isOpen(a) - isOpen(b)).map((entry) => [documents.realPath(entry[0]), entry]),
  );
  const documentChanges = [...distinct.values()].map(([path, text]) => ({
    textDocument: { uri: documents.uriOf(path), version: documents.get(path)?.version ?? null },
    edits: engine.replacementsTo(path, text).map((each) => ({
      range: documents.rangeOf(each.location),
      newText: each.text,
    })),
  }));
  return { documentChanges };
}
