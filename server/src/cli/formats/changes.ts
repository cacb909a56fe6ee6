import { type ChangeAccount, changeItems, type Item, type Location, plannedItems, type Reported } from '../../engine';
import type { Outcome } from '../outcome';
import { plain, shown } from '../terminal';

const UNEXPLAINED =
  'Unexplained changes. They may be intended; to see if they return, apply, plan again and give both plans:';

function lineOf({ depth, location, text }: Item): string {
  const place = location?.path
    ? `${shown(location.path)}:${location.range.start.line}:${location.range.start.column}: `
    : '';
  return plain('  '.repeat(depth + 1) + place + text);
}

export const plannedLines = ({ differences }: Reported): string[] => plannedItems(differences).map(lineOf);

export function changeLines({ unexplained, changes }: Outcome): string[] {
  const { open, others } = changeItems(unexplained, changes);
  const section = (title: string, items: Item[]): string[] => (items.length ? [title, ...items.map(lineOf), ''] : []);
  return [...section(UNEXPLAINED, open), ...section('Other changes:', others)];
}

/** `placeOf` gives the fields of a location. */
export function changesAsJson(changes: readonly ChangeAccount[], placeOf: (location: Location) => object): object[] {
  const withPlace = ({ location, ...rest }: { location?: Location }): object => ({
    ...rest,
    ...(location && placeOf(location)),
  });
  return changes.map(({ causes, differences, ...change }) => ({
    ...withPlace(change),
    causes: causes.map(withPlace),
    differences: differences.map((each) => ({ ...withPlace(each), causes: each.causes.map(withPlace) })),
  }));
}
