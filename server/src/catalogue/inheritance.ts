import * as v from 'valibot';
import type { Path } from '../syntax/traversal';
import { quote, render } from '../values/render';
import { fromData } from '../values/value';
import type { Definition } from './definitions';
import { Mistake } from './mistakes';
import { CaseFields, type Fields, type WrittenCase } from './schema';

/** A case or a row, with what it inherits. */
export interface WholeCase {
  name: string;
  at: Path;
  isRow: boolean;
  fields: Fields;
  /** Where in the fact each field is written. */
  fieldAt: Partial<Record<keyof Fields, Path>>;
  definitions: Map<string, Definition>;
}

/** YAML data as HCL. */
export function constantOf(data: unknown, at: Path): string {
  const value = fromData(data);
  const text = render(
    value,
    () => undefined,
    () => false,
  );
  if (text === undefined) throw new Mistake(at, `${quote(value)} cannot be held exactly. Write it in quotes.`);
  return text;
}

/** A key of `let` is a name, or a name with parameters. */
function definitionsIn(written: Fields['let'] = {}, at: Path): [string, Definition][] {
  return Object.entries(written).map(([head, body]) => {
    const [, name, list] = /^([A-Za-z_]\w*)(?:\(\s*([A-Za-z_]\w*(?:\s*,\s*[A-Za-z_]\w*)*)\s*\))?$/.exec(head) ?? [];
    if (!name) throw new Mistake([...at, head], `"${head}" is neither a name nor like "name(a, b)".`);
    return [name, { body, parameters: list?.split(/\s*,\s*/), at: [...at, head] }];
  });
}

function inherit(outer: WholeCase, fields: Fields, name: string, at: Path): WholeCase {
  return {
    name: [outer.name, name].filter(Boolean).join(', '),
    at,
    isRow: false,
    fields: { ...outer.fields, ...fields },
    fieldAt: { ...outer.fieldAt, ...Object.fromEntries(Object.keys(fields).map((key) => [key, [...at, key]])) },
    definitions: new Map([...outer.definitions, ...definitionsIn(fields.let, [...at, 'let'])]),
  };
}

const isField = (column: string): boolean => Object.hasOwn(CaseFields.entries, column);

function rowOf(outer: WholeCase, columns: string[], cells: unknown[], index: number): WholeCase {
  const at = [...outer.at, 'rows', index];
  if (cells.length > columns.length)
    throw new Mistake(at, `this row has ${cells.length} cells, for ${columns.length} columns.`);
  const named = columns.map((column, position) => [column, cells[position] ?? null] as const);
  const own = v.safeParse(
    CaseFields,
    Object.fromEntries(named.filter(([column, cell]) => isField(column) && cell !== null)),
  );
  if (!own.success) throw new Mistake(at, `at ${v.getDotPath(own.issues[0])}: ${own.issues[0].message}`);
  const row = inherit(outer, own.output, `row ${index + 1}`, at);
  for (const [column, cell] of named.filter(([column]) => !isField(column)))
    row.definitions.set(column, { body: constantOf(cell, at), at: [...outer.at, 'columns', columns.indexOf(column)] });
  return { ...row, isRow: true };
}

function rowsOf(outer: WholeCase, { rows, columns }: WrittenCase): WholeCase[] {
  if (!rows) return [outer];
  if (!columns) throw new Mistake([...outer.at, 'rows'], '"rows" needs "columns".');
  return rows.map((cells, index) => rowOf(outer, columns, cells, index));
}

/** The cases of a fact, each row of a table being one. */
export function wholeCases(shared: WrittenCase, cases: WrittenCase[] | undefined): WholeCase[] {
  const nothing: WholeCase = { name: '', at: [], isRow: false, fields: {}, fieldAt: {}, definitions: new Map() };
  const fact = inherit(nothing, shared, '', []);
  if (!cases) return rowsOf(fact, shared);
  if (shared.rows) throw new Mistake(['rows'], 'in a fact with "cases", "rows" stand on a case.');
  return cases.flatMap((own, index) =>
    rowsOf(inherit(fact, own, `case ${index + 1}`, ['cases', index]), { columns: shared.columns, ...own }),
  );
}
