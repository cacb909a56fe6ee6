import { at, isExact, UNKNOWN } from './data';
import { canonical, scalarsIn } from './leaves';
import type { Plan, PlannedChange, Plans } from './plan';

/** An id that a server makes up, as against one that is made of a name. */
const RANDOM_ID = /^(?:[a-z]+-[\da-f]{17}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d{16,})$/;

const contentOf = ({ changes }: Plan): string =>
  canonical(changes.map(({ address, action, before, after }) => [address, action, before, after]));

/** The id that a replacement does away with. One that an argument gives would come back. */
function doomedId({ action, before, after }: PlannedChange): string | undefined {
  const id = at(before, 'id');
  if (action !== 'replace' || at(after, 'id') !== UNKNOWN || typeof id !== 'string') return undefined;
  return RANDOM_ID.test(id) && isExact(before) && scalarsIn(before).filter((part) => part === id).length === 1
    ? id
    : undefined;
}

function doubtAbout(first: Plan, second: Plan): string | undefined {
  if (first.applied && !second.applied) return undefined;
  if (first.timestamp && first.timestamp === second.timestamp && contentOf(first) === contentOf(second))
    return 'The two files hold the same plan, made at the same time, so they count as one. Apply it, and plan again.';
  if (first.digest === second.digest)
    return 'The two plans are identical and carry no time, so they cannot be told from the same plan given twice, and count as one. If you applied between them, every change here came back. To prove it, give the log of the apply and then the new plan, or the output of `terraform show -json` for each.';
  const doomed = new Set(first.changes.flatMap((change) => doomedId(change) ?? []));
  const left = second.changes.filter((change) => doomed.has(doomedId(change) ?? ''));
  // One id alone may be that of another resource, so all must have stayed, with nothing else done.
  return left.length && left.length === doomed.size && contentOf(first) === contentOf(second)
    ? 'The first plan was not applied: the second has the same changes, and what was to be replaced still has its id. They count as one.'
    : undefined;
}

/** The plans that count as evidence, the earlier first, and why one of two does not. */
export function inSuccession(plans: Plans): { plans: Plans; doubt?: string } {
  const [first, second] = plans;
  if (!second) return { plans };
  const doubt = doubtAbout(first, second);
  if (doubt) return { plans: [second], doubt };
  const isReversed = Date.parse(second.timestamp ?? '') < Date.parse(first.timestamp ?? '');
  return { plans: isReversed ? [second, first] : plans };
}
