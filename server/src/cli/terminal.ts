import { relative } from 'pathe';
import picocolors from 'picocolors';
import { pathFrom, type Progress } from '../engine';

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;

export const colors = picocolors.createColors(
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb'),
);

/** Users' text must not move the cursor, change colours or reorder what is shown. */
export const plain = (text: string): string => text.replace(/[^\P{Cc}\t]|[\u202a-\u202e\u2066-\u2069]/gu, '\uFFFD');

export const absolute = (path: string): string => pathFrom(process.cwd(), path);

/** As the user would type it here. */
export const shown = (path: string): string => relative(process.cwd(), path) || '.';

export function print(text: string): void {
  process.stdout.write(text);
}

export function complain(message: string): void {
  process.stderr.write(`steadyplan: ${plain(message)}\n`);
}

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

const QUIET_START = 500;
const REDRAW = 100;

/** Runs work with a progress line, which only a long run on a terminal shows. */
export function withProgress<Result>(work: (onProgress: (progress: Progress) => void) => Result): Result {
  let next = Date.now() + QUIET_START;
  let drawn = false;
  const result = work(({ done, total }) => {
    if (Date.now() < next || !process.stderr.isTTY || TERM === 'dumb') return;
    process.stderr.write(`\rChecking folder ${done + 1} of ${total}`);
    [next, drawn] = [Date.now() + REDRAW, true];
  });
  if (drawn as boolean) process.stderr.write('\r\x1b[K');
  return result;
}
