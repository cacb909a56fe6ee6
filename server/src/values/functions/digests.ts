import type * as Crypto from 'node:crypto';
import type { Implementation } from '../scope';
import type { Value } from '../value';
import { ofStrings } from './strings';

const DIGESTS = ['md5', 'sha1', 'sha256', 'sha512', 'base64sha256', 'base64sha512'];

function digestFunction(name: string): Implementation {
  return ofStrings((text) => {
    // Most runs need no digest, and loading the library slows the start.
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const { createHash } = require('node:crypto') as typeof Crypto;
    return createHash(name.replace('base64', ''))
      .update(text)
      .digest(name.startsWith('base64') ? 'base64' : 'hex');
  });
}

export const DIGEST_FUNCTIONS: Record<string, Implementation> = Object.fromEntries(
  DIGESTS.map((name) => [name, digestFunction(name)]),
);

/** The kind of digest that an unknown value is as a whole: `sha256` for `filesha256(…)` and `sha256(…)` alike. */
export function digestOf(value: Value): string | undefined {
  const name = value.kind === 'unknown' ? value.operation.replace(/^file/, '') : '';
  return DIGESTS.includes(name) ? name : undefined;
}
