import {
  type CancellationToken,
  LSPErrorCodes,
  ResponseError,
  type WorkDoneProgressReporter,
} from 'vscode-languageserver';
import { readPlans } from '../disk/plans';
import { writeAll } from '../disk/writing';
import { accountOf, assumptionsOf, isWithin, kindOf, type Saving } from '../engine';
import {
  COMMANDS,
  type ExplainResult,
  type FixAllResult,
  type LintResult,
  type SaveResult,
  type UnseenResult,
} from './commands';
import { pathOf } from './documents';
import { workspaceEditOf } from './edits';
import type { Pace } from './pacing';
import { PlanView } from './plan-view';
import type { Session } from './session';

const refusal = (message: string): Error => new ResponseError(LSPErrorCodes.RequestFailed, message);

function unlessCancelled<Result>(result: Result | undefined): Result {
  if (result === undefined) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
  return result;
}

async function lint(session: Session, pace: Pace): Promise<LintResult> {
  const { files, findings } = unlessCancelled(await session.lint(pace));
  return { files: files.length, findings: findings.length };
}

/** It publishes nothing: what was not seen is no fault of the code. */
async function unseen(session: Session, pace: Pace): Promise<UnseenResult> {
  const { folders, documents, engine } = session;
  const paths = folders.length ? folders : documents.paths().filter((path) => kindOf(path));
  const sight = unlessCancelled(await session.inBackground(engine.check(paths), pace));
  const groups = accountOf(sight.unseen).map((group) => ({
    ...group,
    parts: group.parts.map(({ location: { path, range }, message }) => ({
      uri: documents.uriOf(path),
      line: range.start.line - 1,
      character: range.start.column - 1,
      message,
    })),
  }));
  return { groups, assumptions: assumptionsOf(sight.assumed) };
}

async function fixAll(session: Session, pace: Pace): Promise<FixAllResult> {
  const checkResult = unlessCancelled(await session.lint(pace));
  const { generation, engine, connection } = session;
  const { texts, applied } = unlessCancelled(await session.inBackground(engine.fixAll(checkResult, false), pace));
  if (generation !== session.generation) throw refusal('A file changed meanwhile, so nothing was fixed. Run it again.');
  if (texts.size && !(await connection.workspace.applyEdit(workspaceEditOf(session, texts))).applied)
    throw refusal('The editor did not apply the fixes.');
  return { fixes: applied.length };
}

function savingFor({ plan, folders }: Session): Saving {
  if (!plan) return { ids: [], refused: [], files: [] };
  const { folder } = plan.explanation;
  return plan.explanation.saving(folders.find((each) => isWithin(each, folder)) ?? folder);
}

async function explain(session: Session, uris: unknown[]): Promise<ExplainResult> {
  const [folder, first, second] = uris.map((uri) => pathOf(String(uri)));
  if (!folder || !first) throw refusal("Give the URI of the root's folder, then those of one or two plans.");
  const plans = await readPlans(folder, first, second);
  const { engine } = session;
  session.plan = new PlanView(engine.explain({ folder, plans, withFacts: true }), engine);
  session.refresh();
  return { report: session.plan.report(), savable: savingFor(session).ids.length > 0 };
}

function saveFacts(session: Session): SaveResult {
  const { ids, files } = savingFor(session);
  writeAll(files);
  session.plan = undefined;
  session.reload();
  return { ids };
}

export async function execute(
  session: Session,
  { command, arguments: args = [] }: { command: string; arguments?: unknown[] },
  token: CancellationToken,
  progress: WorkDoneProgressReporter,
): Promise<unknown> {
  const pace: Pace = {
    isCancelled: () => token.isCancellationRequested,
    onProgress: ({ done, total }) => {
      progress.report(Math.floor((100 * done) / total), `${done} of ${total} folders`);
    },
  };
  progress.begin('steadyplan', 0, undefined, true);
  try {
    if (command === COMMANDS.lint) return await lint(session, pace);
    if (command === COMMANDS.unseen) return await unseen(session, pace);
    if (command === COMMANDS.fixAll) return await fixAll(session, pace);
    if (command === COMMANDS.explain) return await explain(session, args);
    if (command === COMMANDS.saveFacts) return saveFacts(session);
    if (command !== COMMANDS.clearPlan) throw refusal(`There is no command ${command}.`);
    session.plan = undefined;
    session.refresh();
    return null;
  } catch (error) {
    throw error instanceof Error && 'path' in error ? refusal(`${String(error.path)}: ${error.message}`) : error;
  } finally {
    progress.done();
  }
}
