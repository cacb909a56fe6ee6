import * as vscode from 'vscode';
import { COMMANDS, type ExplainResult, type SaveResult } from '../server/src/lsp/commands';
import type { Server } from './server';

const REPORT = vscode.Uri.parse('steadyplan:/Plan.md');
const SAVE = 'Save as local facts';

async function choosePlans(): Promise<vscode.Uri[]> {
  const { window } = vscode;
  const choose = async (title: string): Promise<vscode.Uri[]> =>
    (await window.showOpenDialog({
      title,
      openLabel: 'Explain',
      filters: { Plans: ['json', 'txt', 'log', 'md'], 'All files': ['*'] },
    })) ?? [];
  const [one, two] = ['One plan', 'Two plans, with an apply between them'];
  const count = await window.showQuickPick([one, two], { title: 'Explain a plan, as text or as JSON' });
  const first = count ? await choose(count === one ? 'The plan' : 'The first plan') : [];
  const second = count === two && first.length ? await choose('The plan that was made after the apply') : [];
  return count === two && !second.length ? [] : [...first, ...second];
}

/** The plan's own folder if it is a module; else the user says which. */
async function chooseRoot(plan: vscode.Uri): Promise<vscode.Uri | undefined> {
  const { Uri, window, workspace } = vscode;
  const beside = Uri.joinPath(plan, '..');
  if ((await workspace.fs.readDirectory(beside)).some(([name]) => /\.(?:tf|tofu)(?:\.json)?$/.test(name)))
    return beside;
  const files = await workspace.findFiles('**/*.{tf,tofu,tf.json}', '**/.terraform/**');
  const folders = new Map(
    files.map((file) => Uri.joinPath(file, '..')).map((uri) => [workspace.asRelativePath(uri), uri]),
  );
  if (folders.size < 2) return [...folders.values()][0] ?? beside;
  const name = await window.showQuickPick([...folders.keys()].sort(), { title: 'The root module that was planned' });
  return name === undefined ? undefined : folders.get(name);
}

export function registerPlanCommands(server: Server): vscode.Disposable[] {
  const { commands, window, workspace } = vscode;
  const changed = new vscode.EventEmitter<vscode.Uri>();
  let report = '';

  const save = async (): Promise<void> => {
    const result = await server.run<SaveResult>('Saving facts', COMMANDS.saveFacts);
    const none = 'No fact was saved: that takes a new fault which two plans confirm.';
    if (result) void window.showInformationMessage(result.ids.length ? `Saved ${result.ids.join(', ')}.` : none);
  };

  const explain = async (...given: unknown[]): Promise<void> => {
    const named = given.filter((each) => each instanceof vscode.Uri);
    const plans = named.length ? named : await choosePlans();
    const root = plans[0] && (await chooseRoot(plans[0]));
    const result =
      root && (await server.run<ExplainResult>('Explaining', COMMANDS.explain, ...[root, ...plans].map(String)));
    if (!result) return;
    report = result.report;
    changed.fire(REPORT);
    await commands.executeCommand('markdown.showPreviewToSide', REPORT);
    if (!result.savable) return;
    void window
      .showInformationMessage('The two plans confirm a fault that no rule knows.', SAVE)
      .then((choice) => choice && save());
  };

  return [
    workspace.registerTextDocumentContentProvider(REPORT.scheme, {
      onDidChange: changed.event,
      provideTextDocumentContent: () => report,
    }),
    commands.registerCommand('steadyplan.explainPlan', explain),
    commands.registerCommand('steadyplan.saveFacts', save),
    commands.registerCommand('steadyplan.clearPlan', () => server.run('Clearing', COMMANDS.clearPlan)),
  ];
}
