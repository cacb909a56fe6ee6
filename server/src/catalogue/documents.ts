import * as v from 'valibot';
import type { Node } from 'yaml';
import { BadInput, validate } from '../config/bad-input';
import type { Path } from '../syntax/traversal';
import { yamlLibrary } from '../syntax/yaml';

export interface Document<Data> {
  path: string;
  data: Data;
  /** The line of what the keys lead to, or of the nearest thing around it. */
  lineOf: (keys: Path) => number;
}

/** Reads YAML, or JSON, which is YAML too. */
export function readDocument<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
  path: string,
): Document<v.InferOutput<Schema>> {
  const { LineCounter, parseDocument } = yamlLibrary();
  const lineCounter = new LineCounter();
  const tree = parseDocument(text, { logLevel: 'error', merge: true, lineCounter });
  const lineOf = (keys: Path): number => {
    const start = (tree.getIn(keys, true) as Node | undefined)?.range?.[0];
    if (start !== undefined) return lineCounter.linePos(start).line;
    return keys.length ? lineOf(keys.slice(0, -1)) : 1;
  };
  let data: unknown;
  try {
    if (tree.errors[0]) throw tree.errors[0];
    data = tree.toJS();
  } catch (error) {
    throw new BadInput(path, (error as Error).message.split('\n')[0] ?? '');
  }
  try {
    return { path, data: validate(schema, data, path), lineOf };
  } catch (error) {
    const keys = v.safeParse(schema, data).issues?.[0].path?.map(({ key }) => key as string | number) ?? [];
    throw new BadInput(path, `line ${lineOf(keys)}: ${(error as Error).message}`);
  }
}
