/** Checks a part of a large repository on a second core. */
import { join } from 'node:path';
import type * as Threads from 'node:worker_threads';
import { builtRules } from '../disk/built';
import { DISK } from '../disk/files';
import { type Agenda, Engine, type Helper, type Options, type UnitReport } from '../engine';
import { cores, tuneForLongRun } from './tuning';

interface Job {
  options: Options;
  reports: Threads.MessagePort;
  /** In shared memory: 1 while the thread takes units. */
  busy: Int32Array;
}

/** After this many milliseconds the thread is taken for lost, and the first one makes what is missing. */
const PATIENCE = 60_000;

// eslint-disable-next-line @typescript-eslint/no-require-imports -- a small check does not load it
const threads = (): typeof Threads => require('node:worker_threads') as typeof Threads;

interface Running {
  worker: Threads.Worker;
  received: Threads.MessagePort;
}

function spawn(options: Options, busy: Int32Array): Running {
  const { MessageChannel, Worker } = threads();
  const { port1: received, port2: reports } = new MessageChannel();
  const worker = new Worker(join(__dirname, 'cli.js'), {
    env: { STEADYPLAN_SECOND_THREAD: '1' },
    execArgv: [],
    // V8 would reserve far more addresses than it needs, which `ulimit -v` counts.
    resourceLimits: { codeRangeSizeMb: 32 },
    workerData: { options, reports, busy } satisfies Job,
    transferList: [reports],
  });
  // The first thread meets the same fault when it makes the missing report, and tells of it.
  worker.on('error', () => undefined).unref();
  return { worker, received };
}

/** Serves one check. */
export class SecondThread implements Helper {
  private isPrepared = false;
  private running: Running | undefined;
  private readonly busy = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

  constructor(private readonly options: Options) {}

  get isRunning(): boolean {
    return !!this.running;
  }

  prepare(): void {
    if (this.isPrepared) return;
    this.isPrepared = true;
    try {
      if (cores() > 1) this.running = spawn(this.options, this.busy);
    } catch {
      // Node can be told to forbid threads.
    }
  }

  start(agenda: Agenda): void {
    this.prepare();
    this.running?.worker.postMessage(agenda);
  }

  finish(): UnitReport[] {
    if (!this.running) return [];
    const { worker, received } = this.running;
    Atomics.wait(this.busy, 0, 1, PATIENCE);
    const made: UnitReport[] = [];
    for (let each; (each = threads().receiveMessageOnPort(received));) made.push(each.message as UnitReport);
    void worker.terminate();
    return made;
  }
}

export const isSecondThread = process.env.STEADYPLAN_SECOND_THREAD === '1' && !threads().isMainThread;

/** What the second thread runs. */
export function help(): void {
  const { options, reports, busy } = threads().workerData as Job;
  const engine = new Engine(DISK, builtRules(), options);
  threads().parentPort?.once('message', (agenda: Agenda) => {
    Atomics.store(busy, 0, 1);
    try {
      tuneForLongRun(2);
      for (const report of engine.helpWith(agenda)) {
        reports.postMessage(report);
        tuneForLongRun(2);
      }
    } finally {
      Atomics.store(busy, 0, 0);
      Atomics.notify(busy, 0);
    }
  });
}
