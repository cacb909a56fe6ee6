import { spawn, type SpawnOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { basename, join } from 'node:path';

export interface Exit {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Options extends Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'> {
  stopSignal?: NodeJS.Signals;
}

export interface Running {
  exit: Promise<Exit>;
  /** What it has printed so far. */
  stdout(): string;
  ended(): boolean;
  stop(): Promise<Exit>;
}

/** Only a hang reaches this: a busy machine must not fail a proof. */
const patienceMinutes = 15;

const stoppers = new Set<() => void>();
let runFolder: string | undefined;

process.on('exit', () => {
  for (const stop of stoppers) stop();
  if (runFolder) rmSync(runFolder, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** A new empty folder that lasts until this process ends. */
export function temporaryFolder(name: string): string {
  runFolder ??= mkdtempSync(join(tmpdir(), 'steadyplan-lab-'));
  return mkdtempSync(join(runFolder, `${name}-`));
}

/** Starts a program in a process group of its own, so that stopping it also stops its plugins. */
export function start(command: string, args: readonly string[], options: Options = {}): Running {
  const { stopSignal = 'SIGKILL', ...spawnOptions } = options;
  // Nothing is inherited unless asked for, so that nobody's real credentials reach a provider or a server.
  const env = { PATH: '/usr/bin:/bin', ...options.env };
  const child = spawn(command, args, { ...spawnOptions, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  child.on('error', (error) => (output.stderr += error.message));

  const signal = (): void => {
    if (!stoppers.has(signal) || child.pid === undefined) return;
    try {
      process.kill(-child.pid, stopSignal);
    } catch {
      // It ended a moment ago, and its `close` event is on the way.
    }
  };
  stoppers.add(signal);
  const exit = new Promise<Exit>((resolve) => {
    child.on('close', (code) => {
      stoppers.delete(signal);
      resolve({ code, ...output });
    });
  });
  return {
    exit,
    stdout: () => output.stdout,
    ended: () => !stoppers.has(signal),
    stop() {
      signal();
      return exit;
    },
  };
}

/** Runs a program to its end, whatever its exit code. */
export async function run(command: string, args: readonly string[], options: Options = {}): Promise<Exit> {
  const running = start(command, args, options);
  const timer = setTimeout(() => void running.stop(), patienceMinutes * 60_000);
  const exit = await running.exit;
  clearTimeout(timer);
  if (exit.code !== null) return exit;
  throw new Error(`${basename(command)} was killed, or did not end in ${patienceMinutes} minutes:\n${lastWords(exit)}`);
}

/** Runs a program that must succeed, and gives its output. */
export async function succeed(command: string, args: readonly string[], options: Options = {}): Promise<string> {
  const exit = await run(command, args, options);
  if (exit.code !== 0) throw new Error(`${basename(command)} ${args[0] ?? ''} failed:\n${lastWords(exit)}`);
  return exit.stdout;
}

export function lastWords({ stdout, stderr }: Exit): string {
  return (stderr.trim() || stdout.trim()).split('\n').slice(-25).join('\n');
}
