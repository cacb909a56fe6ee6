import * as vscode from 'vscode';
import { SOURCE } from '../server/src/lsp/commands';
import type { Server } from './server';
import { SHOW_STATUS } from './unseen';

export function statusBar(server: Server): vscode.Disposable {
  const item = vscode.window.createStatusBarItem(SOURCE, vscode.StatusBarAlignment.Left);
  item.name = SOURCE;
  item.command = SHOW_STATUS;
  const update = (): void => {
    if (!server.isWanted) return;
    const all = vscode.languages.getDiagnostics().flatMap(([, diagnostics]) => diagnostics);
    const count = all.filter(({ source, code }) => source === SOURCE && code !== undefined).length;
    item.text = `$(${count ? 'sync' : 'check'}) steadyplan ${count}`;
    item.tooltip = `Findings in the files checked so far: ${count}. Click for what was not seen.`;
    item.show();
  };
  return vscode.Disposable.from(item, server.onWanted(update), vscode.languages.onDidChangeDiagnostics(update));
}
