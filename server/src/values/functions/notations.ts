import type { Implementation } from '../scope';
import { ofStrings } from './strings';

const MILLISECONDS_IN = { h: 3_600_000, m: 60_000, s: 1000 };

/** Only for whole units added to a UTC time. */
function timeadd(time: string, duration: string): string | undefined {
  const start = Date.parse(time);
  if (!/^-?(?:\d{1,6}[hms]){1,3}$/.test(duration) || Number.isNaN(start)) return undefined;
  const format = (at: number): string => new Date(at).toISOString().replace('.000', '');
  const length = [...duration.matchAll(/(\d+)([hms])/g)].reduce(
    (sum, [, amount, unit]) => sum + Number(amount) * MILLISECONDS_IN[unit as 'h' | 'm' | 's'],
    0,
  );
  const result = format(duration.startsWith('-') ? start - length : start + length);
  return format(start) === time && /^\d{4}-[^.]*$/.test(result) ? result : undefined;
}

export const NOTATION_FUNCTIONS: Record<string, Implementation> = {
  timeadd: ofStrings(timeadd),
};
