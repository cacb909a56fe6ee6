/** The warnings on pinned public repositories that have been read and judged. */
import { join } from 'pathe';
import * as v from 'valibot';
import { readLines } from '../recall/lines';

export const REPOSITORIES = join(__dirname, 'repositories.jsonl');
export const JUDGED = join(__dirname, 'judged.jsonl');
export const VERDICTS = ['true', 'false', 'undecided'] as const;

const Pinned = v.object({ repository: v.string(), commit: v.pipe(v.string(), v.regex(/^[0-9a-f]{40}$/)) });

const Warning = v.object({
  rule: v.string(),
  repository: v.string(),
  file: v.string(),
  address: v.string(),
  attribute: v.string(),
});
export type Warning = v.InferOutput<typeof Warning>;

const Judged = v.object({
  ...Warning.entries,
  verdict: v.picklist(VERDICTS),
  reason: v.pipe(v.string(), v.nonEmpty()),
});
export type Judged = v.InferOutput<typeof Judged>;

export const readPinned = (file: string): v.InferOutput<typeof Pinned>[] => readLines(file, Pinned);
export const readJudged = (file: string): Judged[] => readLines(file, Judged);

const identity = ({ rule, repository, file, address, attribute }: Warning): string =>
  JSON.stringify([rule, repository, file, address, attribute]);

export interface Comparison {
  kept: Judged[];
  added: Warning[];
  gone: Judged[];
}

/** A judgement answers for one warning: roots that share a module can give several that look alike. */
export function compare(warnings: Warning[], judged: Judged[]): Comparison {
  const comparison: Comparison = { kept: [], added: [], gone: [...judged] };
  for (const warning of warnings) {
    const index = comparison.gone.findIndex((entry) => identity(entry) === identity(warning));
    if (index < 0) comparison.added.push(warning);
    else comparison.kept.push(...comparison.gone.splice(index, 1));
  }
  return comparison;
}
