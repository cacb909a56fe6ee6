import type { Functions } from '../scope';
import { COLLECTION_FUNCTIONS } from './collections';
import { DIGEST_FUNCTIONS } from './digests';
import { ENCODING_FUNCTIONS } from './encodings';
import { FILE_FUNCTIONS } from './files';
import { NETWORK_FUNCTIONS } from './networks';
import { NOTATION_FUNCTIONS } from './notations';
import { withPreconditions } from './preconditions';
import { STRING_FUNCTIONS } from './strings';

/** The pure functions that are computed. A call of any other is unknown, but the same for the same arguments. */
export const FUNCTIONS: Functions = new Map(
  Object.entries({
    ...COLLECTION_FUNCTIONS,
    ...STRING_FUNCTIONS,
    ...ENCODING_FUNCTIONS,
    ...NOTATION_FUNCTIONS,
    ...DIGEST_FUNCTIONS,
    ...FILE_FUNCTIONS,
    ...NETWORK_FUNCTIONS,
  }).map(([name, implementation]) => [name, withPreconditions(name, implementation)]),
);
