import * as vscode from 'vscode';
import { registerCommands } from './commands';
import { openExample } from './example';
import { adoptPlainFiles } from './language';
import { registerPlanCommands } from './plans';
import { SELECTOR, Server } from './server';
import { statusBar } from './status';

let server: Server | undefined;

/** Packer, Nomad and Vault have `.hcl` files too. */
const TERRAGRUNT_TEXT = /^(?:inputs\s*=|(?:locals|include|generate|terraform|remote_state|dependency)\b)/m;

function isForeign(document: vscode.TextDocument): boolean {
  const { fileName } = document;
  if (/\.ya?ml$/.test(fileName)) return !/(?:crossplane|upbound)\.io\//.test(document.getText());
  return /(?<!terragrunt|\.stack|\.lock)\.hcl$/.test(fileName) && !TERRAGRUNT_TEXT.test(document.getText());
}

export function activate(context: vscode.ExtensionContext): void {
  const own = (server = new Server(context));
  // The server is a process of its own, so it starts only when there is something for it to read.
  const startFor = (document: vscode.TextDocument): void => {
    if (vscode.languages.match(SELECTOR, document) && !isForeign(document)) void own.started();
  };
  context.subscriptions.push(
    adoptPlainFiles(),
    statusBar(own),
    ...registerCommands(own),
    ...registerPlanCommands(own),
    vscode.commands.registerCommand('steadyplan.openExample', () => openExample(context)),
    vscode.workspace.onDidOpenTextDocument(startFor),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (!own.isWanted) startFor(document);
    }),
  );
  vscode.workspace.textDocuments.forEach(startFor);
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
