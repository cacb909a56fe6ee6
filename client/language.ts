import * as vscode from 'vscode';

export const OWN_LANGUAGE = 'steadyplan-hcl';

/**
 * Gives our grammar to the Terraform and Terragrunt files that no other extension claims. The manifest claims no file extension,
 * because the last extension to do so wins, and would switch off HashiCorp's or OpenTofu's.
 */
export function adoptPlainFiles(): vscode.Disposable {
  // Changing a language opens the document again, and a user who picks plain text means it.
  const seen = new WeakSet<vscode.TextDocument>();
  const adopt = (document: vscode.TextDocument): void => {
    const unclaimed = !seen.has(document) && document.languageId === 'plaintext';
    seen.add(document);
    if (
      unclaimed &&
      /(?:\.(?:tf|tofu|tfvars|terraform\.lock\.hcl)|\/terragrunt(?:\.stack)?\.hcl)$/.test(document.uri.path)
    )
      void vscode.languages.setTextDocumentLanguage(document, OWN_LANGUAGE);
  };
  vscode.workspace.textDocuments.forEach(adopt);
  return vscode.workspace.onDidOpenTextDocument(adopt);
}
