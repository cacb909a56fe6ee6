import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { BadInput } from '../config/bad-input';
import { COMMANDS, readJsonPlan } from './json-plan';
import type { Plan } from './plan';
import { linesByUnit } from './text/log';
import { textPlansIn } from './text/text-plan';

/** A string cannot be much longer than this. */
const LARGEST_LOG = 400_000_000;

/** What a log holds of one root module. */
export interface UnitPlan {
  /** Its folder as Terragrunt or Atlantis names it; empty if the log names none. */
  unit: string;
  /** Its last plan. */
  plan: Plan;
  /** How many different plans came before that. */
  earlier: number;
}

/** `show -json` prints one line, and `jq` makes that many, with the outer braces in the first column. */
function jsonTextsIn(lines: readonly string[]): string[] {
  const texts = lines.filter((line) => /^\s*\{\s*"format_version"/.test(line));
  if (texts.length) return texts;
  const [start, end] = [lines.indexOf('{'), lines.lastIndexOf('}')];
  const text = start < 0 ? '' : lines.slice(start, end + 1).join('\n');
  return text.includes('"format_version"') && text.includes('"planned_values"') ? [text] : [];
}

/** Where a log has both, JSON tells more. */
function plansIn(lines: readonly string[], path: string): Plan[] {
  const texts = jsonTextsIn(lines);
  return texts.length ? texts.map((text) => readJsonPlan(text, path)) : textPlansIn(lines);
}

function unitPlansIn(text: string, path: string): UnitPlan[] {
  const refuse = (cause: string): never => {
    throw new BadInput(path, `${cause}. ${COMMANDS}`);
  };
  if (text.startsWith('PK\x03\x04'))
    throw new BadInput(path, 'this is a binary plan. In its root module, run `terraform show -json FILE > plan.json`');
  if (!text.trim()) refuse('this is empty');
  const found = [...linesByUnit(text)].flatMap(([unit, lines]) => {
    const plans = plansIn(lines, path);
    const plan = plans.at(-1);
    return plan ? [{ unit, plan, earlier: new Set(plans.map(({ digest }) => digest)).size - 1 }] : [];
  });
  // An error of the wrapper itself is not that of one more unit.
  const units = found.filter(({ unit, plan }) => unit || found.length === 1 || plan.changes.length);
  if (units.length) return units;
  if (text.includes('"@level"')) refuse('this is the event stream of `plan -json`, which holds no values');
  if (/^\s*\{/.test(text)) return [{ unit: '', plan: readJsonPlan(text, path), earlier: 0 }];
  if (text.includes(' -> ')) refuse('this text holds no plan. A part of one must start at its `~ resource` line');
  return refuse('this text holds no plan of Terraform 0.12 or later, or of OpenTofu');
}

/** Reads the plans in a file, be it JSON, text, or a log around either. No message quotes it, as it may hold secrets. */
export function readLog(bytes: Uint8Array, path: string): [UnitPlan, ...UnitPlan[]] {
  if (bytes.length > LARGEST_LOG) throw new BadInput(path, `this is larger than the limit of ${LARGEST_LOG} bytes`);
  const [first, ...others] = unitPlansIn(legacyHookDecode(bytes, 'utf-8'), path);
  const isVoid = ({ plan }: UnitPlan): boolean =>
    plan.errored && plan.changes.every(({ action, type }) => action === 'no-op' || type === 'output');
  if (!first || [first, ...others].every(isVoid))
    throw new BadInput(path, 'planning failed, so this shows no changes. Mend the error that it gave, and plan again');
  return [first, ...others];
}
