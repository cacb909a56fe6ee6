import { holdsUnknown, isRecord, UNKNOWN } from './data';
import type { Diagnosis } from './diagnosis';
import { canonical, isEmpty, isShown, type Leaf } from './leaves';
import { innerLeaves, isRespelling, MECHANISMS } from './mechanisms';

/** One possible reason for a change. `kind` is for programs. */
export interface Suspicion {
  kind: string;
  message: string;
}

const SCALED = /desired|replicas|capacity|(?:node|instance|worker)_count|num_nodes|target_size|storage|disk_size/;

function hasAllOf(more: unknown, fewer: unknown): boolean {
  if (!Array.isArray(more) || !Array.isArray(fewer) || more.length <= fewer.length) return false;
  const items = new Set(more.map(canonical));
  return fewer.every((item) => items.has(canonical(item)));
}

function isLaterVersion(a: unknown, b: unknown): boolean {
  if (typeof a !== 'string' || typeof b !== 'string' || ![a, b].every((text) => /^v?\d/.test(text))) return false;
  return a.localeCompare(b, 'en', { numeric: true }) > 0;
}

/** What the shape of two values hints at, though it proves nothing. */
function hintOf({ path, before, after }: Leaf): Suspicion | undefined {
  const name = String(path.findLast((step) => typeof step === 'string'));
  const isLabel = path.some((step) => /^(?:tags|tags_all|labels|annotations)$/.test(String(step)));
  if (after === UNKNOWN && typeof before === 'string' && /\d{4}-\d\d-\d\dT\d\d:/.test(before))
    return { kind: 'impure', message: 'The old value holds a time, so it may come from timestamp().' };
  if (typeof before === 'number' && typeof after === 'number' && SCALED.test(name))
    return { kind: 'autoscaler', message: 'An autoscaler may move this number.' };
  if (/version/.test(name) && isLaterVersion(before, after))
    return { kind: 'upgraded', message: 'The server has a later or fuller version, so it may upgrade by itself.' };
  if (isLabel && (isEmpty(after) || isRecord(before)))
    return { kind: 'labelled-outside', message: 'A policy, a controller or another tool may add it.' };
  if (hasAllOf(before, after))
    return { kind: 'extra-items', message: 'The server has more items. It may add them, or another resource may.' };
  if (hasAllOf(after, before))
    return { kind: 'dropped-items', message: 'The server has fewer items. It may drop them, or another resource may.' };
  if (typeof before === 'string' && typeof after === 'string' && before.length > 15 && after.startsWith(before))
    return { kind: 'shortened', message: 'The server has only the start of the text, so it may cut it short.' };
  return undefined;
}

const DRIFT = {
  undone: 'It was changed outside of Terraform since the last apply, and this plan puts it back.',
  moved: 'It was changed outside of Terraform since the last apply.',
};

const EDIT = { kind: 'edit', message: 'The configuration or its inputs were edited, and one apply will settle it.' };

function generalOf({ leaf, secret }: Diagnosis): Suspicion {
  if (holdsUnknown(leaf.after))
    return {
      kind: 'computed',
      message: 'The provider works it out anew, or it takes a value that only the apply gives.',
    };
  if (secret)
    return { kind: 'never-read-back', message: 'The server may return this secret hashed, masked or not at all.' };
  return !isShown(leaf)
    ? {
        kind: 'never-read-back',
        message: 'The text hides this value, or is cut off. If it is a secret, the server may not return it.',
      }
    : { kind: 'not-kept', message: 'The server does not keep the value as given, or something else sets it back.' };
}

/** The likeliest first: what the plans show, then what the values hint at, then what can always be. */
export function suspicionsOf(diagnosis: Diagnosis): Suspicion[] {
  const { leaf, mechanism, confirmed, drift, secret, conflict } = diagnosis;
  if (conflict) return [{ kind: 'two-owners', message: `${conflict.other.address} undoes it.` }];
  const words = mechanism && MECHANISMS[mechanism];
  const shown = words ? [{ kind: mechanism, message: `${words.charAt(0).toUpperCase()}${words.slice(1)}.` }] : [];
  if (mechanism === 'impure') return shown;
  const outside = drift ? [{ kind: 'drift', message: DRIFT[drift] }] : [];
  const hints = secret ? [] : [leaf, ...(innerLeaves(leaf) ?? [])].flatMap((each) => hintOf(each) ?? []).slice(0, 1);
  const edit = confirmed || drift === 'undone' ? [] : [EDIT];
  if (isRespelling(mechanism) || mechanism === 'empty') return [...shown, ...outside, ...edit];
  if (mechanism === 'returns') return [...outside, ...hints, generalOf(diagnosis)];
  // Most values that are new to the server were just written.
  if (mechanism === 'never-read-back' || hints[0]?.kind === 'dropped-items')
    return [...outside, ...edit, ...shown, ...hints];
  return [...outside, ...hints, ...shown, ...edit, ...(mechanism ? [] : [generalOf(diagnosis)])];
}
