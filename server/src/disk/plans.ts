import { readFile } from 'node:fs/promises';
import { BadInput } from '../config/bad-input';
import { readJsonPlan } from '../plan/json-plan';
import type { Plan, Plans } from '../plan/plan';
import { causeOf } from './files';

export async function readPlans(
  first: string,
  second: string | undefined,
  bytesOf: (path: string) => Promise<Uint8Array> = readFile,
): Promise<Plans> {
  const planAt = async (path: string): Promise<Plan> => {
    const bytes = await bytesOf(path).catch((error: unknown) => {
      throw new BadInput(path, `cannot read this plan: ${causeOf(error)}`);
    });
    return readJsonPlan(bytes, path);
  };
  return second === undefined ? [await planAt(first)] : [await planAt(first), await planAt(second)];
}
