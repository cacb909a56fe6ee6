import { createHash } from 'node:crypto';
import { FACTS_FOLDER } from '../scripts/project';
import { succeed } from './processes';
import type { Tally, Trial } from './tally';

/** The history is all that a fresh clone has, so a change is recent if it is this close to the last commit. */
const RECENT_SECONDS = 24 * 60 * 60;

const git = (...args: string[]): Promise<string> => succeed('git', args, { cwd: FACTS_FOLDER, env: process.env });

/** The items in an order that is the same for one commit, and another for the next. */
export async function shuffled<Item>(items: readonly Item[], nameOf: (item: Item) => string): Promise<Item[]> {
  const commit = await git('rev-parse', 'HEAD');
  const rank = (item: Item): string => createHash('sha256').update(commit).update(nameOf(item)).digest('hex');
  return items.toSorted((a, b) => rank(a).localeCompare(rank(b)));
}

/** So many of the trials, chosen by the commit. The others count as skipped. */
export async function sampled(
  trials: readonly Trial[],
  size: number | undefined,
  tally: Tally,
): Promise<readonly Trial[]> {
  if (size === undefined || size >= trials.length) return trials;
  tally.skip(`${trials.length - size} others`, 'not in the sample', trials.length - size);
  return (await shuffled(trials, ({ name }) => name)).slice(0, size);
}

/** The ids of the facts that changed in the day before the last commit, or since. */
export async function changedFacts(): Promise<Set<string>> {
  const since = Number(await git('log', '-1', '--format=%ct')) - RECENT_SECONDS;
  const lists = [
    await git('log', `--max-age=${since}`, '--format=', '--name-only', '--relative', '--', '.'),
    await git('diff', '--name-only', '--relative', 'HEAD'),
    await git('ls-files', '--others'),
  ];
  return new Set(lists.flatMap((list) => list.split('\n')).map((path) => path.replace(/\.yaml$/, '')));
}

/** The first few of each group. */
export function firstOfEach<Item>(items: readonly Item[], groupOf: (item: Item) => unknown, count: number): Item[] {
  const seen = new Map<unknown, number>();
  return items.filter((item) => {
    const before = seen.get(groupOf(item)) ?? 0;
    seen.set(groupOf(item), before + 1);
    return before < count;
  });
}
