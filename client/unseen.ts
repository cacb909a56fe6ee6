import * as vscode from 'vscode';
import { COMMANDS, type UnseenResult } from '../server/src/lsp/commands';
import type { Server } from './server';

export const SHOW_STATUS = 'steadyplan.showStatus';
export const SHOW_UNSEEN = 'steadyplan.showUnseen';

/** A list makes an icon of `$(name)`, which a source or a file's name may hold. */
const asText = (text: string): string => text.replaceAll('$(', '\\$(');

/** What a click on the status bar offers. */
export async function showStatus(): Promise<void> {
  const chosen = await vscode.window.showQuickPick([
    { label: 'Show the findings', command: 'workbench.actions.view.problems' },
    { label: 'Show what was not seen', command: SHOW_UNSEEN },
  ]);
  if (chosen) await vscode.commands.executeCommand(chosen.command);
}

/** The account, then the places of one of its lines, then the place itself. */
export async function showUnseen(server: Server): Promise<void> {
  const { window, workspace, Uri } = vscode;
  const account = await server.run<UnseenResult>('Checking the workspace', COMMANDS.unseen);
  if (!account) return;
  const lines = [
    ...account.groups.map(({ summary, advice, parts }) => ({ label: asText(summary), detail: asText(advice), parts })),
    ...account.assumptions.map((text) => ({ label: 'Assumed', detail: asText(text), parts: [] })),
  ];
  if (!lines.length) return void window.showInformationMessage('Nothing was left unseen.');
  const line = await window.showQuickPick(lines, { title: 'Not seen' });
  if (!line?.parts.length) return;
  const places = line.parts.map((part) => ({
    ...part,
    label: asText(`${workspace.asRelativePath(Uri.parse(part.uri))}:${part.line + 1}`),
    detail: asText(part.message),
  }));
  const place = await window.showQuickPick(places, { title: line.label, matchOnDetail: true });
  if (!place) return;
  const position = new vscode.Position(place.line, place.character);
  await window.showTextDocument(Uri.parse(place.uri), { selection: new vscode.Range(position, position) });
}
