import type { Inventory } from '../checks/inventory';
import { topOf } from '../checks/places';
import { secretsIn } from '../checks/secrecy';
import { hideLiterals, hideValue } from '../secrets/in-sources';
import { Secrets } from '../secrets/secrets';
import { withoutKeys } from './changes';
import { hideMarked } from './marks';
import { descend, Sources } from './placement';
import type { Plan, Plans } from './plan';

/** A provider marks arguments that the sources do not, such as a password that is written as a literal. */
function hideWhereWritten({ changes }: Plan, sources: Sources, secrets: Secrets): void {
  for (const change of changes) {
    const paths = [...change.sensitive.before, ...change.sensitive.after];
    const subject = paths.length ? sources.subjectOf({ ...change, block: withoutKeys(change.address) }) : undefined;
    if (!subject) continue;
    for (const path of paths) {
      const { place, exact } = descend(topOf(subject), path, change.after);
      const { attribute, value } = place;
      if (!attribute || (value.kind === 'null' && !value.origin)) continue;
      if (exact) hideValue(value, secrets);
      hideLiterals((exact && value.origin) || attribute.value, secrets);
    }
  }
}

/** The secrets of the plans and, where those are at hand, of the sources. */
export function secretsOfPlans(plans: Plans, inventory: Inventory | undefined): Secrets {
  const secrets = inventory ? secretsIn(inventory).copy() : new Secrets();
  const sources = inventory && new Sources(inventory);
  for (const plan of plans) {
    hideMarked(plan, secrets);
    if (sources) hideWhereWritten(plan, sources, secrets);
  }
  return secrets;
}
