import { formatEntry } from '../config/ignore-changes';
import { type Slip, slipIn } from '../config/idle-entries';
import type { Block } from '../syntax/tree';
import { bind } from '../values/scope';
import { fromData } from '../values/value';
import type { Check } from './check';
import { entriesIn, placeOfEntry, type WrittenEntry } from './entries';

const slipsIn = (resource: Block): (WrittenEntry & Slip)[] =>
  entriesIn(resource).flatMap((written) => {
    const slip = slipIn(resource, written.entry);
    return slip ? { ...written, ...slip } : [];
  });

/** An entry of `ignore_changes` that does nothing. Its place has the path that was meant. */
export const idleEntry: Check = {
  presence: 'any',
  findsStored: true,
  concerns: ({ block }) => slipsIn(block).length > 0,
  places: (subject) =>
    slipsIn(subject.block).map((slip) =>
      placeOfEntry(
        subject,
        slip,
        slip.meant.map(({ key }) => key),
      ),
    ),
  examine({ subject, value }, _, scope) {
    const slip = slipsIn(subject.block).find(({ item }) => item === value.origin);
    return slip && bind(scope, 'stored', fromData({ form: slip.form, entry: formatEntry(slip.meant) }));
  },
};
