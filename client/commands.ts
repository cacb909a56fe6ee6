import * as vscode from 'vscode';
import { COMMANDS, type FixAllResult, type LintResult } from '../server/src/lsp/commands';
import type { Server } from './server';
import { SHOW_STATUS, SHOW_UNSEEN, showStatus, showUnseen } from './unseen';

export function registerCommands(server: Server): vscode.Disposable[] {
  const { commands, window } = vscode;
  return [
    commands.registerCommand('steadyplan.lintWorkspace', async () => {
      const result = await server.run<LintResult>('Linting the workspace', COMMANDS.lint);
      if (!result) return;
      if (result.findings) await commands.executeCommand('workbench.panel.markers.view.focus');
      void window.showInformationMessage(`Files checked: ${result.files}. Findings: ${result.findings}.`);
    }),
    commands.registerCommand('steadyplan.fixAll', async () => {
      const result = await server.run<FixAllResult>('Fixing safe findings', COMMANDS.fixAll);
      if (!result) return;
      const message = result.fixes
        ? `Fixes applied: ${result.fixes}. Review and save the files.`
        : 'No finding has a safe fix.';
      void window.showInformationMessage(message);
    }),
    commands.registerCommand(SHOW_STATUS, showStatus),
    commands.registerCommand(SHOW_UNSEEN, () => showUnseen(server)),
    commands.registerCommand('steadyplan.restartServer', async () => {
      await server.stop();
      await server.started();
    }),
  ];
}
