/** Settings of V8 for a long check. They hold for the whole process. */
import type * as Os from 'node:os';
import type * as V8 from 'node:v8';

/* eslint-disable @typescript-eslint/no-require-imports -- a small check does not load them */
export const cores = (): number => (require('node:os') as typeof Os).availableParallelism();
const v8 = (): typeof V8 => require('node:v8') as typeof V8;
/* eslint-enable @typescript-eslint/no-require-imports */

const FLAGS = [
  // The parser and the evaluator call themselves at every step: inlining them costs more than seconds of work win back.
  '--no-turbo-inlining',
  '--semi-space-growth-factor=16',
  // A full collection of a small heap frees little.
  '--heap-growing-percent=200',
];

/** Code that is only warm does not repay its compilation, and even less where that takes a core from a check. */
const WITH_SPARE_CORES = ['--interrupt-budget=150000'];
const WITHOUT_SPARE_CORES = ['--interrupt-budget=1000000', '--no-parallel-scavenge'];

/** Past this, V8 would let the heap grow severalfold before collecting, though most of what a root makes dies with it. */
const LARGE_HEAP = 80 * 2 ** 20;

let stage: 'short' | 'long' | 'large' = 'short';

/** Call between units. A changed flag slows the loading of Node's own modules, so a short run is left alone. */
export function tuneForLongRun(threads: number): void {
  if (stage === 'short') {
    stage = 'long';
    v8().setFlagsFromString([...FLAGS, ...(cores() >= 2 * threads ? WITH_SPARE_CORES : WITHOUT_SPARE_CORES)].join(' '));
  } else if (stage === 'long' && v8().getHeapStatistics().used_heap_size > LARGE_HEAP) {
    stage = 'large';
    v8().setFlagsFromString('--heap-growing-percent=25');
  }
}
