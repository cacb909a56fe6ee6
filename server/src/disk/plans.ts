import { readFile } from 'node:fs/promises';
import { BadInput } from '../config/bad-input';
import type { Plans } from '../plan/plan';
import { readLog, type UnitPlan } from '../plan/reading';
import { type PlannedRoots, plannedRoots } from '../plan/roots';
import { causeOf, DISK } from './files';

type BytesOf = (path: string) => Promise<Uint8Array>;

/** The plans of one file or two, each with its root module. `folder` is that root, or holds the units of a log. */
export async function readRoots(
  folder: string,
  first: string,
  second: string | undefined,
  bytesOf: BytesOf = readFile,
): Promise<PlannedRoots> {
  const logAt = async (path: string): Promise<{ path: string; units: UnitPlan[] }> => {
    const bytes = await bytesOf(path).catch((error: unknown) => {
      throw new BadInput(path, `cannot read this plan: ${causeOf(error)}`);
    });
    return { path, units: readLog(bytes, path) };
  };
  const earlier = second === undefined ? undefined : await logAt(first);
  return plannedRoots(folder, await logAt(second ?? first), earlier, (path) => !!DISK.list(path));
}

/** The plans of the one root in `folder`. */
export async function readPlans(folder: string, first: string, second: string | undefined): Promise<Plans> {
  const { roots } = await readRoots(folder, first, second);
  const [root] = roots;
  if (root && roots.length === 1) return root.plans;
  throw new BadInput(second ?? first, `this holds the plans of ${roots.length} units. Choose the folder of one`);
}
