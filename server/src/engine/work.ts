export interface Progress {
  done: number;
  total: number;
}

/** Work that pauses often, so that an editor can answer in between, or drop it. */
export type Work<Result> = Generator<Progress | void, Result>;

export function finish<Result>(work: Work<Result>, onProgress?: (progress: Progress) => void): Result {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (step.value) onProgress?.(step.value);
  }
}
