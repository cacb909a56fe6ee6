import type * as Crypto from 'node:crypto';
import { fingerprintOf, identityOf, type Reported } from '../../engine';

/** Gives each call its own hash, which stays when lines move. Twins are told apart by their order. */
export function fingerprinter(repository: string): (subject: Reported | string) => string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- slow to load, and only two formats need it
  const { createHash } = require('node:crypto') as typeof Crypto;
  const seen = new Map<string, number>();
  return (subject) => {
    const text = typeof subject === 'string' ? subject : fingerprintOf(identityOf(subject, repository));
    const earlier = seen.get(text) ?? 0;
    seen.set(text, earlier + 1);
    return createHash('sha256').update(`${text} ${earlier}`).digest('hex').slice(0, 32);
  };
}

const WINDOW = 100;
const END_OF_FILE = '\uffff';

function hashOf(window: string): string {
  let hash = 0n;
  for (let at = 0; at < WINDOW; at++) hash = BigInt.asUintN(64, hash * 37n + BigInt(window.charCodeAt(at) || 0));
  return hash.toString(16);
}

/**
 * Gives a line's `primaryLocationLineHash`, the only fingerprint that GitHub reads, as its upload action computes it: a
 * hash of the next 100 characters that are not blanks, and how many lines so far start the same.
 */
export function lineHasher(text: string): (line: number) => string {
  const dense = text.replace(/\r\n?/g, '\n').replace(/[ \t]/g, '') + END_OF_FILE;
  const counts = new Map<string, number>();
  const lines = [...dense.matchAll(/(?<![^\n])[^]/g)].map(({ index }) => {
    const window = dense.slice(index, index + WINDOW);
    counts.set(window, (counts.get(window) ?? 0) + 1);
    return { window, count: counts.get(window) };
  });
  return (line) => {
    const { window = '', count = 1 } = lines[line - 1] ?? {};
    return `${hashOf(window)}:${count}`;
  };
}
