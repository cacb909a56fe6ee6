import { readFileSync } from 'node:fs';
import * as v from 'valibot';

/** The records of a JSON Lines file. */
export function readLines<T>(file: string, schema: v.GenericSchema<unknown, T>): T[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      if (!line.trim()) return [];
      const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), line);
      if (!result.success) throw new Error(`${file}:${index + 1}: ${v.summarize(result.issues)}`);
      return [result.output];
    });
}
