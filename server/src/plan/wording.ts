import { formatPath } from '../syntax/traversal';
import { quote } from '../values/render';
import { fromData } from '../values/value';
import { holdsUnknown, isExact } from './data';
import type { Diagnosis } from './diagnosis';
import { isEmpty } from './leaves';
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
  const { before, after } = leaf;
  const shown = (data: unknown): string => (isEmpty(data) ? 'nothing' : quote(fromData(data)));
  if (secret) return ' The values are sensitive.';
  return holdsUnknown(after) || !isExact([before, after])
    ? ''
    : ` The server has ${shown(before)}, and the configuration ${shown(after)}.`;
}

export function messageOf(diagnosis: Diagnosis): string {
  const { mechanism = 'returns', change, leaf, severity, confirmed, conflict } = diagnosis;
  if (!leaf.path.length)
    return 'This will be created at every apply: both plans create it. If the first was applied, something deletes it, or the provider cannot find it again.';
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
