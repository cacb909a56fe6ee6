/** The engine's face: all that the command line and the language server may use of the layers below. */

export type { Catalogue, Effect } from '../checks/rule';
export { BadInput, validate } from '../config/bad-input';
export {
  type FileAccess,
  foldersUpFrom,
  isInstalled,
  isUnitOrStack,
  isWithin,
  kindOf,
  pathFrom,
} from '../config/files';
export { type Input, isWorkspaceName, type TextValue } from '../config/inputs';
export { levelOf, readText, type RuleLevel, SETTINGS_FILE, SettingsFile } from '../config/settings';
export { withRuleOff } from '../config/settings-edits';
export { parseVersion, type Version } from '../config/versions';
export type { Fix } from '../fixes/repair';
export type { Plans } from '../plan/plan';
export type { PlannedRoot, PlannedRoots } from '../plan/roots';
export { groupBy } from '../syntax/grouping';
export { hasLoneReturn, lineEnd, lineStart, type Location } from '../syntax/positions';
export type { Agenda, Helper } from './agenda';
export { fingerprintOf, identityOf } from './baseline';
export { changeItems, type Item, plannedItems } from './change-outline';
export { type CheckResult, Engine } from './engine';
export type { Explanation, Unexplained } from './explaining';
export { testFact } from './fact-testing';
export type { Applied, Rewrite } from './fixing';
export { hintFor, ruleNamesIn, strangersIn } from './names';
export type { ChangeAccount } from './plan-changes';
export type { Fit } from './plan-fit';
export type { Options } from './project';
export type { Redactor } from './redaction';
export { refusalOf } from './refusal';
export {
  inputProblem,
  messageOf,
  type Problem,
  REMARKS,
  type Report,
  type Reported,
  UNUSED_SUPPRESSION,
} from './report';
export type { Saving } from './saving';
export { accountOf, assumptionsOf, type Sight, UNSEEN_KINDS, type UnseenKind } from './unseen';
export type { UnitReport } from './unit-report';
export type { UpgradePreview } from './upgrade-preview';
export type { Verdict } from './why';
export { finish, type Progress, type Work } from './work';
