import { stopIdleServers } from './servers';
import { SetupError } from './tools';

export interface Trial {
  name: string;
  /** Gives a summary, or throws the reason for failing. */
  run(): Promise<string>;
}

/** The trial cannot be made here, which says nothing against what it tests. */
export class Skipped extends Error {}

/** Prints results as they come, and counts them. */
export class Tally {
  passed = 0;
  failed = 0;
  skipped = 0;

  pass(name: string, summary: string): void {
    this.passed++;
    console.log(`ok    ${name}: ${summary}`);
  }

  fail(name: string, reason: string): void {
    this.failed++;
    console.log(`FAIL  ${name}\n${reason.replace(/^/gm, '      ')}`);
  }

  skip(name: string, reason: string, count: number): void {
    this.skipped += count;
    console.log(`skip  ${name}: ${reason}`);
  }

  /** Takes the next trial only when a job is free, so that a generator can stop when time is up. */
  async run(trials: Iterable<Trial>, jobs: number): Promise<void> {
    const iterator = trials[Symbol.iterator]();
    const queue = { [Symbol.iterator]: () => iterator };
    const work = async (): Promise<void> => {
      for (const trial of queue) {
        const started = Date.now();
        try {
          const summary = await trial.run();
          this.pass(trial.name, `${summary} (${Math.round((Date.now() - started) / 1000)} s)`);
        } catch (error) {
          if (error instanceof SetupError) throw error;
          if (error instanceof Skipped) this.skip(trial.name, error.message, 1);
          else this.fail(trial.name, (error as Error).message);
        }
      }
    };
    await Promise.all(Array.from({ length: jobs }, work));
    await stopIdleServers();
  }

  toString(): string {
    return `${this.skipped > 0 ? `${this.skipped} skipped\n` : ''}${this.passed} passed, ${this.failed} failed`;
  }
}
