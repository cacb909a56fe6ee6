import { startsWithPath } from '../syntax/traversal';
import type { Change } from './changes';
import { canonical, isShown, type Leaf } from './leaves';
import { isBlank } from './mechanisms';

/** `undone`: the plan asks for just what the last apply left, so nobody has edited it. */
export type Drift = 'undone' | 'moved';

const namesOf = ({ path }: Leaf): string[] => path.filter((step) => typeof step === 'string');

/** Whether this part was changed outside of Terraform, given the drift of its resource. */
export function driftAt(leaf: Leaf, outside: Change | undefined): Drift | undefined {
  const own = namesOf(leaf);
  const related = (outside?.allLeaves ?? []).filter((each) => {
    const names = namesOf(each);
    // Providers often turn null into an empty list or map at the first refresh.
    if (isBlank(each.before) && isBlank(each.after)) return false;
    if (!startsWithPath(names, own) && !startsWithPath(own, names)) return false;
    return names.length !== own.length || canonical(each.after) === canonical(leaf.before);
  });
  if (!related.length) return undefined;
  return isShown(leaf) && related.some(({ before }) => canonical(before) === canonical(leaf.after))
    ? 'undone'
    : 'moved';
}
