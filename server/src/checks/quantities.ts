/** Spellings of durations and quantities, which servers rewrite. */

const SECONDS_IN: Record<string, number> = { ns: 1e-9, us: 1e-6, µs: 1e-6, ms: 1e-3, s: 1, m: 60, h: 3600, d: 86_400 };
const DURATION_PART = /(\d+(?:\.\d+)?)(ns|us|µs|ms|s|m|h|d)/g;

/** `"72h"`, `"1h30m"`, `"3d"` or a plain number, in seconds. */
export function secondsOf(text: string): number | undefined {
  if (/^\d+$/.test(text)) return Number(text);
  if (!text || text.length > 64 || text.replace(DURATION_PART, '')) return undefined;
  const total = [...text.matchAll(DURATION_PART)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (SECONDS_IN[unit] ?? 0),
    0,
  );
  return Number(total.toPrecision(15));
}

/** Whole seconds as Go prints a duration. */
export function goDuration(seconds: number): string | undefined {
  if (!Number.isSafeInteger(seconds)) return undefined;
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}h` : ''}${hours || minutes ? `${minutes}m` : ''}${seconds % 60}s`;
}

const DECIMAL = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
const BINARY = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const NANO = 10n ** 9n;

/** A Kubernetes quantity in billionths, rounded up as the API server does. */
export function nanosOf(text: string): bigint | undefined {
  const [, whole = '', fraction = '', suffix = ''] =
    /^\+?(\d{0,30})(?:\.(\d{0,30}))?([KMGTPE]i|[numkMGTPE])?$/.exec(text) ?? [];
  if (!whole && !fraction) return undefined;
  const unit = suffix.endsWith('i')
    ? 1024n ** BigInt(BINARY.indexOf(suffix)) * NANO
    : 1000n ** BigInt(DECIMAL.indexOf(suffix));
  const divisor = 10n ** BigInt(fraction.length);
  return (BigInt(whole + fraction) * unit + divisor - 1n) / divisor;
}

/** A Kubernetes quantity in its canonical form: no fraction, and the largest suffix of its family that fits. */
export function canonicalQuantity(text: string): string | undefined {
  const nanos = nanosOf(text);
  if (nanos === undefined) return undefined;
  if (nanos === 0n) return '0';
  const binary = text.endsWith('i') && nanos % NANO === 0n && nanos >= 1024n * NANO;
  const [suffixes, base] = binary ? [BINARY, 1024n] : [DECIMAL, 1000n];
  let amount = binary ? nanos / NANO : nanos;
  let index = 0;
  for (; amount % base === 0n && index < suffixes.length - 1; index++) amount /= base;
  return `${amount}${suffixes[index]}`;
}
