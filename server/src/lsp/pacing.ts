import { setImmediate } from 'node:timers/promises';
import type { Progress, Work } from '../engine';

/** Milliseconds of work between two looks at the client's messages. */
const SLICE = 8;

export interface Pace {
  isCancelled?: () => boolean;
  /** Resolves when more urgent work is done. */
  giveWay?: () => Promise<unknown>;
  onProgress?: (progress: Progress) => void;
}

/** Runs work in slices. Undefined if it was cancelled. */
export async function paced<Result>(work: Work<Result>, pace: Pace = {}): Promise<Result | undefined> {
  for (;;) {
    await pace.giveWay?.();
    if (pace.isCancelled?.()) return undefined;
    const deadline = performance.now() + SLICE;
    let progress: Progress | undefined;
    do {
      const step = work.next();
      if (step.done) return step.value;
      progress = step.value ?? progress;
    } while (performance.now() < deadline);
    if (progress) pace.onProgress?.(progress);
    // The protocol library takes one message from its queue in each turn of the event loop.
    for (let turn = 0; turn < 3; turn++) await setImmediate();
  }
}
