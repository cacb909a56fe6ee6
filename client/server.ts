import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { ExecuteCommandRequest, LanguageClient, TransportKind, WorkDoneProgress } from 'vscode-languageclient/node';
import { SOURCE } from '../server/src/lsp/commands';
import { OWN_LANGUAGE } from './language';

/** Files are chosen by name, so that it does not matter which extension gave them their language. */
export const SELECTOR = [
  { scheme: 'file', pattern: '**/*.{tf,tofu,tfvars,tf.json,tofu.json,tfvars.json,hcl,yaml,yml}' },
  { scheme: 'file', pattern: '**/.terraform.lock.hcl' },
  ...['terraform', 'opentofu', OWN_LANGUAGE].map((language) => ({ scheme: 'untitled', language })),
];

/** The language server, started on first use. */
export class Server {
  private readonly client: LanguageClient;
  private readonly wanted = new vscode.EventEmitter<void>();
  readonly onWanted = this.wanted.event;
  isWanted = false;

  constructor(context: vscode.ExtensionContext) {
    const run = { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.stdio };
    const initializationOptions = (): unknown => vscode.workspace.getConfiguration().get(SOURCE);
    this.client = new LanguageClient(SOURCE, SOURCE, run, { documentSelector: SELECTOR, initializationOptions });
  }

  async started(): Promise<void> {
    this.isWanted = true;
    this.wanted.fire();
    await this.client.start();
  }

  async stop(): Promise<void> {
    if (this.client.isRunning()) await this.client.stop();
  }

  /** Runs a server command under a notification that shows its progress and can cancel it. */
  async run<Result>(title: string, command: string, ...args: string[]): Promise<Result | undefined> {
    await this.started();
    const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
    return vscode.window.withProgress(options, async (progress, token) => {
      const workDoneToken = randomUUID();
      let shown = 0;
      const listener = this.client.onProgress(WorkDoneProgress.type, workDoneToken, (step) => {
        if (step.kind !== 'report') return;
        progress.report({ message: step.message, increment: Math.max(0, (step.percentage ?? 0) - shown) });
        shown = Math.max(shown, step.percentage ?? 0);
      });
      try {
        return (await this.client.sendRequest(
          ExecuteCommandRequest.type,
          { command, arguments: args, workDoneToken },
          token,
        )) as Result;
      } catch (error) {
        // A notification makes a link, even to a command, of `[text](target)`, which a file's name may hold.
        const message = (error as Error).message.replaceAll('](', '] (');
        if (!token.isCancellationRequested) void vscode.window.showErrorMessage(message);
        return undefined;
      } finally {
        listener.dispose();
      }
    });
  }
}
