/** GitHub masks each line of a secret. If that is JSON, every brace in the log becomes three stars. */
const MASKED_OPENING = /\b(?:resource|data) "[\w-]+" "[\w-]+" \*{3}/;

const columnOf = (line: string): number => line.search(/[^\s+~!<=/-]/);

/** Puts back the braces that give a diff its shape. Those inside strings stay masked. */
export function withBraces(lines: string[]): string[] {
  if (!lines.some((line) => MASKED_OPENING.test(line))) return lines;
  const filled = lines.filter((line) => line.trim());
  return filled.map((line, index) => {
    const opens = columnOf(filled[index + 1] ?? '') > columnOf(line) || MASKED_OPENING.test(line);
    if (!opens) return line.replace(/(?<=[ (])\*{6}(?=$|[ ,)])/, '{}').replace(/^(\s*)\*{3}/, '$1}');
    return line.replace(/(?<= )\*{3}(?=(?: # forces replacement)?$)/, '{');
  });
}
