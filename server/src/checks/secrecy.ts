import { secretsOf } from '../secrets/in-sources';
import { type Mask, Secrets } from '../secrets/secrets';
import { resolve } from '../values/scope';
import type { Inventory, Subject } from './inventory';
import { blockOfValue, type Place, stepsOf } from './places';
import type { Hit } from './search';

/** A hit that knows of more secrets than its sources do, as one from a plan does. */
export type HitWithSecrets = Hit & { secrets?: Secrets };

export const secretsIn = ({ configuration }: Inventory): Secrets =>
  configuration ? secretsOf(configuration.root) : new Secrets();

export const secretsAt = ({ secrets, inventory }: HitWithSecrets): Secrets => secrets ?? secretsIn(inventory);

function sensitiveKeysOfAddress({ instance }: Subject): string[] {
  if (!instance) return [];
  const each = resolve(instance.scope, 'each');
  const own = each.kind === 'object' ? each.entries.get('key') : undefined;
  const keys = [own, ...instance.module.calls.map(({ repetition }) => repetition.key)];
  return keys.flatMap((key) => (key?.sensitive && key.kind === 'string' ? key.value : []));
}

function sensitiveKeysOfPath({ parent, path, value }: Place): string[] {
  if (!parent) return [];
  const key = path.at(-1);
  // A key that is absent was named by the fact.
  const isAbsent = value.kind === 'null' && !value.origin;
  const sensitive = parent.value.sensitive && !blockOfValue(parent.value) && !isAbsent;
  return [...sensitiveKeysOfPath(parent), ...(sensitive && typeof key === 'string' ? [key] : [])];
}

const sensitiveKeysAt = (place: Place): string[] => [
  ...sensitiveKeysOfAddress(place.subject),
  ...sensitiveKeysOfPath(place),
];

/** The keys in the hits' addresses and paths that may be made of a secret, however short they are. */
export function secretKeysOf(hits: readonly Hit[]): string[] {
  const keys = hits.flatMap((hit) => {
    const { place, other, variant } = hit;
    const isNamedByFact = (key: string): boolean => variant.argument.some((pattern) => stepsOf(pattern).includes(key));
    return [...sensitiveKeysAt(place), ...(other ? sensitiveKeysOfAddress(other) : [])].filter(
      (key) => !isNamedByFact(key) && secretsAt(hit).hidesKey(key),
    );
  });
  return [...new Set(keys)];
}

/** Takes the secrets out of text about the hits of one finding. */
export function maskFor(hits: readonly Hit[]): Mask {
  const keys = secretKeysOf(hits);
  const all = [...new Set(hits.map(secretsAt))];
  return (text) => all.reduce((rest, secrets) => secrets.mask(rest, keys), text);
}

/** The same for text about a place that has no hit. */
export function maskAt(place: Place, inventory: Inventory): Mask {
  const secrets = secretsIn(inventory);
  const keys = sensitiveKeysAt(place).filter((key) => secrets.hidesKey(key));
  return (text) => secrets.mask(text, keys);
}
