import { spawn } from 'node:child_process';
import { createMessageConnection } from 'vscode-jsonrpc/node';
import { URI } from 'vscode-uri';

interface Published {
  version?: number;
  diagnostics: unknown[];
}

const PATIENCE = 45_000;

/** An editor, as the bundled server sees it over standard input and output. */
export async function connect(cli: string, folders: string[], nodeFlags: string[] = []) {
  const server = spawn(process.execPath, [...nodeFlags, cli, 'lsp', '--stdio']);
  const connection = createMessageConnection(server.stdout, server.stdin);
  const published = new Map<string, Published>();
  const versions = new Map<string, number>();
  let clock = 0;
  const waiting = new Set<() => void>();
  const [edits, errors]: [unknown[], unknown[]] = [[], []];
  const uriOf = (path: string): string => (path.startsWith('untitled:') ? path : URI.file(path).toString());
  connection.onNotification('textDocument/publishDiagnostics', (params: Published & { uri: string }) => {
    published.set(params.uri, params);
    for (const wake of waiting) wake();
  });
  connection.onNotification('window/logMessage', (params: unknown) => void errors.push(params));
  connection.onRequest('client/registerCapability', () => null);
  connection.onRequest('workspace/applyEdit', ({ edit }: { edit: unknown }) => ({ applied: edits.push(edit) > 0 }));
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: process.pid,
    workspaceFolders: folders.map((folder) => ({ uri: uriOf(folder), name: folder })),
    capabilities: { workspace: { workspaceFolders: true, didChangeWatchedFiles: { dynamicRegistration: true } } },
  });
  await connection.sendNotification('initialized', {});

  /**
   * Resolves with the file's diagnostics once they are those of its newest text, and pass the test. It rejects if the
   * server ends or stays silent.
   */
  const until = (path: string, isWanted: (diagnostics: unknown[]) => boolean = () => true): Promise<unknown[]> =>
    new Promise((resolve, reject) => {
      const stop = (): void => {
        waiting.delete(look);
        clearTimeout(timer);
        server.off('exit', giveUp);
      };
      const giveUp = (): void => {
        stop();
        reject(
          new Error(`The diagnostics of ${path} never came. The last: ${JSON.stringify(published.get(uriOf(path)))}`),
        );
      };
      const look = (): void => {
        const latest = published.get(uriOf(path));
        if (!latest || latest.version !== versions.get(path) || !isWanted(latest.diagnostics)) return;
        stop();
        resolve(latest.diagnostics);
      };
      const timer = setTimeout(giveUp, PATIENCE);
      server.once('exit', giveUp);
      waiting.add(look);
      look();
    });
  const next = (path: string) => ({
    uri: uriOf(path),
    version: versions.set(path, ++clock).get(path),
  });

  return {
    server,
    connection,
    edits,
    errors,
    uriOf,
    until,
    open: (path: string, text: string) =>
      connection.sendNotification('textDocument/didOpen', {
        textDocument: { ...next(path), languageId: 'terraform', text },
      }),
    change: (path: string, text: string, range?: unknown) =>
      connection.sendNotification('textDocument/didChange', {
        textDocument: next(path),
        contentChanges: [{ text, range }],
      }),
    close(path: string) {
      versions.delete(path);
      return connection.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(path) } });
    },
    /** 1: created, 2: changed, 3: deleted. */
    onDisk: (path: string, type: number) =>
      connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri: uriOf(path), type }] }),
    actions: (path: string, line: number, only?: string[]) =>
      connection.sendRequest('textDocument/codeAction', {
        textDocument: { uri: uriOf(path) },
        range: { start: { line, character: 0 }, end: { line, character: 0 } },
        context: { diagnostics: [], only },
      }),
    execute: (name: string, ...args: string[]) =>
      connection.sendRequest('workspace/executeCommand', { command: `steadyplan.server.${name}`, arguments: args }),
    stop(): void {
      connection.dispose();
      server.kill();
    },
  };
}
