import type { CodeAction, CodeActionParams, Position, Range } from 'vscode-languageserver';
import { finish, type Fix, kindOf, type Reported } from '../engine';
import { diagnosticOf } from './diagnostics';
import { workspaceEditOf } from './edits';
import type { Session } from './session';

export const QUICK_FIX = 'quickfix';
export const FIX_ALL = 'source.fixAll.steadyplan';

const isBefore = (a: Position, b: Position): boolean =>
  a.line < b.line || (a.line === b.line && a.character < b.character);
export const overlaps = (a: Range, b: Range): boolean => !isBefore(a.end, b.start) && !isBefore(b.end, a.start);

export function codeActions(session: Session, path: string, { range, context }: CodeActionParams): CodeAction[] {
  if (!kindOf(path)) return [];
  const { engine, documents, plan } = session;
  const wanted = (kind: string): boolean =>
    context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? kind === QUICK_FIX;
  if (!wanted(QUICK_FIX) && !wanted(FIX_ALL)) return [];
  const checkResult = session.checkFile(path);
  const actions: CodeAction[] = [];
  if (wanted(FIX_ALL)) {
    const { texts } = finish(engine.fixAll(checkResult, false));
    if (texts.size)
      actions.push({ title: 'Fix all safe findings', kind: FIX_ALL, edit: workspaceEditOf(session, texts) });
  }
  if (!wanted(QUICK_FIX)) return actions;
  // The light bulb is wanted anywhere on the line.
  const lines = { start: { line: range.start.line, character: 0 }, end: { line: range.end.line, character: Infinity } };
  const here = ({ location }: Reported): boolean =>
    location.path === path && overlaps(documents.rangeOf(location), lines);
  const { selection } = checkResult;
  const ofPlan = { selection, hitsIn: plan?.explanation.hitsIn };
  const fixes = new Map([
    ...engine.fixesOf(checkResult.findings.filter(here), { selection }),
    ...engine.fixesOf(plan?.beside(checkResult.findings).filter(here) ?? [], ofPlan),
  ]);
  return [...actions, ...[...fixes].flatMap(([finding, offered]) => actionsFor(session, finding, offered))];
}

function actionsFor(session: Session, finding: Reported, fixes: readonly Fix[]): CodeAction[] {
  const { rule, location } = finding;
  const action = (title: string, texts: ReadonlyMap<string, string>, isPreferred: boolean): CodeAction => ({
    title,
    kind: QUICK_FIX,
    diagnostics: [diagnosticOf(finding, session.documents)],
    isPreferred,
    edit: workspaceEditOf(session, texts),
  });
  const cures = fixes.map((fix, index) =>
    action(fix.unsafe ? `${fix.title} (unsafe)` : fix.title, fix.texts(), index === 0 && fix.kind !== 'ignore'),
  );
  const suppressed = session.engine.withSuppression(finding);
  return [
    ...cures,
    ...(suppressed ? [action(`Suppress ${rule} here`, new Map([[location.path, suppressed]]), false)] : []),
  ];
}
