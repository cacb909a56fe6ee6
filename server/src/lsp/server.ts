import * as v from 'valibot';
import {
  type ClientCapabilities,
  type Connection,
  createConnection,
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  FileChangeType,
  MessageType,
  ShowMessageNotification,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { builtRules, VERSION } from '../disk/built';
import { DISK } from '../disk/files';
import { BadInput, SettingsFile, validate } from '../engine';
import { codeActions, FIX_ALL, QUICK_FIX } from './actions';
import { COMMANDS, SOURCE } from './commands';
import { pathOf } from './documents';
import { execute } from './command-handlers';
import { hoverAt } from './hover';
import { Session } from './session';

const EditorSettings = v.nullish(v.object(v.pick(SettingsFile, ['rules', 'platform']).entries), {});

const pathsOf = (items: readonly { uri: string }[]): string[] => items.flatMap(({ uri }) => pathOf(uri) ?? []);

/** Calls the handler with the document's path, if it has one. */
function withPath<Params extends { textDocument: { uri: string } }, Result>(
  handler: (path: string, params: Params) => Result,
): (params: Params) => Result | undefined {
  return (params) => {
    const path = pathOf(params.textDocument.uri);
    return path === undefined ? undefined : handler(path, params);
  };
}

function configure(session: Session, settings: unknown): void {
  try {
    if (session.engine.configure(validate(EditorSettings, settings, ''))) session.refresh();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const message = `The steadyplan settings are not used: ${error.message}`;
    void session.connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Error, message });
  }
}

function followWorkspace(session: Session, connection: Connection): void {
  let client: ClientCapabilities['workspace'];
  const pull = async (): Promise<void> => {
    configure(session, await connection.workspace.getConfiguration(SOURCE));
  };
  const log = (error: unknown): void => {
    connection.console.error(String(error));
  };
  connection.onInitialize((params) => {
    client = params.capabilities.workspace;
    session.folders = pathsOf(params.workspaceFolders ?? (params.rootUri ? [{ uri: params.rootUri }] : []));
    configure(session, params.initializationOptions);
    return {
      serverInfo: { name: SOURCE, version: VERSION },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        hoverProvider: true,
        codeActionProvider: { codeActionKinds: [QUICK_FIX, FIX_ALL] },
        executeCommandProvider: { commands: Object.values(COMMANDS), workDoneProgress: true },
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      },
    };
  });
  connection.onInitialized(() => {
    if (client?.didChangeWatchedFiles?.dynamicRegistration)
      connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
        .catch(log);
    if (client?.didChangeConfiguration?.dynamicRegistration)
      connection.client.register(DidChangeConfigurationNotification.type, { section: SOURCE }).catch(log);
    if (client?.configuration) pull().catch(log);
    if (client?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        session.folders = [...session.folders.filter((each) => !pathsOf(removed).includes(each)), ...pathsOf(added)];
        session.reload();
      });
    }
    session.reload();
  });
  connection.onDidChangeConfiguration(({ settings }: { settings?: Record<string, unknown> | null }) => {
    if (settings?.[SOURCE]) configure(session, settings[SOURCE]);
    else if (client?.configuration) pull().catch(log);
  });
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const change of changes)
      for (const path of pathsOf([change])) session.changedOnDisk(path, change.type !== FileChangeType.Changed);
  });
  // A client that watches no files tells of nothing else.
  connection.onDidSaveTextDocument(() => {
    if (client?.didChangeWatchedFiles?.dynamicRegistration) return;
    session.engine.reset();
    session.refresh();
  });
}

function serve(): void {
  const connection = createConnection(process.stdin, process.stdout);
  const session = new Session(connection, DISK, builtRules());
  const { documents } = session;
  followWorkspace(session, connection);
  connection.onDidOpenTextDocument(
    withPath((path, { textDocument: { uri, version, text } }) => {
      documents.opened(path, uri, version, text);
      session.publisher.forget(uri);
      session.swapped(path);
    }),
  );
  connection.onDidChangeTextDocument(
    withPath((path, { textDocument, contentChanges }) => {
      documents.edited(path, textDocument.version, contentChanges);
      session.changed(path);
    }),
  );
  connection.onDidCloseTextDocument(
    withPath((path) => {
      documents.closed(path);
      session.swapped(path);
    }),
  );
  connection.onCodeAction(withPath((path, params) => codeActions(session, path, params)));
  connection.onHover(withPath((path, { position }) => hoverAt(session, path, position)));
  connection.onExecuteCommand((params, token, progress) => execute(session, params, token, progress));
  connection.listen();
}

serve();
