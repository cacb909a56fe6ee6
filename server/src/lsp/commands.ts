/** What the server does on `workspace/executeCommand`. The VS Code client shares these names. */
export const COMMANDS = {
  lint: 'steadyplan.server.lintWorkspace',
  fixAll: 'steadyplan.server.fixAll',
  unseen: 'steadyplan.server.unseen',
  /** Takes the URI of the root's folder, then those of one or two plans. */
  explain: 'steadyplan.server.explainPlan',
  clearPlan: 'steadyplan.server.clearPlan',
  saveFacts: 'steadyplan.server.saveFacts',
} as const;

export interface LintResult {
  files: number;
  findings: number;
}

/** What a check of the workspace does not see, in groups, and what it assumes. Lines and characters count from 0. */
export interface UnseenResult {
  groups: {
    kind: string;
    summary: string;
    advice: string;
    parts: { uri: string; line: number; character: number; message: string }[];
  }[];
  assumptions: string[];
}

export interface FixAllResult {
  fixes: number;
}

export interface ExplainResult {
  /** Markdown. */
  report: string;
  /** Whether a fault could be saved as a local fact. */
  savable: boolean;
}

export interface SaveResult {
  ids: string[];
}

export const SOURCE = 'steadyplan';
