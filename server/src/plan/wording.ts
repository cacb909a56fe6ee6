import { formatPath } from '../syntax/traversal';
import type { Change } from './changes';
import { contrastsOf } from './contrast';
import { holdsUnknown } from './data';
import type { Deferral } from './deferrals';
import type { Diagnosis } from './diagnosis';
import { isShown } from './leaves';
import { isRespelling, type Mechanism, MECHANISMS } from './mechanisms';

const ADVICE: Partial<Record<Mechanism, string>> = {
  empty: 'Write it as the server does, or ignore changes to it.',
  'server-default': 'Write that value down, or ignore changes to it.',
  'never-read-back': 'Look for another argument that is meant for this value, or ignore changes to it.',
  impure: 'Keep the first result in a resource such as time_static, or ignore changes to it.',
  'two-owners': 'Let one of them own the setting.',
  returns: 'If something else manages it, ignore changes to it; else write it as the server does.',
};

function valuesOf({ leaf, secret }: Diagnosis): string {
  if (secret) return ' The values are sensitive.';
  const [first, ...rest] = holdsUnknown(leaf.after) || !isShown(leaf) ? [] : contrastsOf(leaf);
  if (!first) return '';
  const named = (text: string): string => (text === 'null' ? 'no value' : text);
  const more = rest.length ? `, with ${rest.length} more ${rest.length > 1 ? 'differences' : 'difference'}` : '';
  const start = first.at ? `At ${first.at}, the` : 'The';
  return ` ${start} server has ${named(first.before)}, and the configuration ${named(first.after)}${more}.`;
}

export function deferralText({ holder, awaited }: Deferral, read: Change): string {
  const owner = holder === read.block ? 'its depends_on' : `the depends_on of ${holder}`;
  return `${owner} makes it wait for ${awaited ? `${awaited.address}, which changes` : 'a resource that changes'}`;
}

function ofWhole({ change, confirmed, deferral }: Diagnosis): string {
  if (deferral) {
    const again = confirmed ? ' Both plans show it.' : '';
    return `What uses this data source will change whenever it is read only during the apply, as it is now: ${deferralText(deferral, change)}.${again} Remove that depends_on, and refer to the values that are needed instead.`;
  }
  return confirmed
    ? 'This will be created at every apply: both plans create it. If the first was applied, something deletes it, or the provider cannot find it again.'
    : `This will be created again: ${MECHANISMS.vanishes}. Unless it was deleted once by hand, something removes it after each apply. To be sure, apply, plan again and explain both plans.`;
}

export function messageOf(diagnosis: Diagnosis): string {
  const { mechanism = 'returns', change, leaf, severity, confirmed, conflict } = diagnosis;
  if (!leaf.path.length) return ofWhole(diagnosis);
  const name = formatPath(leaf.path);
  const effect = change.action === 'replace' ? `${name} will force a replacement` : `${name} will change`;
  if (conflict)
    return `${effect} in every other plan: ${conflict.other.address} undoes it, and the two take turns. ${ADVICE['two-owners']}`;
  const advice = isRespelling(mechanism) ? 'Write it as the server does.' : ADVICE[mechanism];
  const again = confirmed && mechanism !== 'returns' ? ' It came back after an apply.' : '';
  if (severity === 'warning' || mechanism === 'impure')
    return `${effect} in every plan: ${MECHANISMS[mechanism]}.${valuesOf(diagnosis)}${again} ${advice}`;
  const doubt = isRespelling(mechanism)
    ? `unless you meant this change: ${MECHANISMS[mechanism]}`
    : `if ${MECHANISMS[mechanism]}`;
  return `${effect} in every plan ${doubt}.${valuesOf(diagnosis)} To be sure, apply, plan again and explain both plans.`;
}
