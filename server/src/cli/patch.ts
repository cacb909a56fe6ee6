import { FILE_HEADERS_ONLY, formatPatch, structuredPatch, type StructuredPatchHunk } from 'diff';

interface Sides {
  before: string;
  after: string;
}

/** A line of a patch, with the numbers that the next line of each side has there. */
interface Line {
  text: string;
  oldNumber: number;
  newNumber: number;
  secret: boolean;
}

const USUAL_CONTEXT = 3;

const isChange = ({ text }: Line): boolean => /^[-+]/.test(text);

function linesOf(hunk: StructuredPatchHunk, before: readonly string[], after: readonly string[]): Line[] {
  let [oldNumber, newNumber] = [hunk.oldStart, hunk.newStart];
  let secret = false;
  return hunk.lines.map((written) => {
    const mark = written.charAt(0);
    // "\ No newline at end of file" goes with the line before it.
    if (mark === '\\') return { text: written, oldNumber, newNumber, secret };
    const text = mark + ((mark === '+' ? after[newNumber - 1] : before[oldNumber - 1]) ?? '');
    secret = text !== written;
    const line = { text, oldNumber, newNumber, secret };
    if (mark !== '+') oldNumber++;
    if (mark !== '-') newNumber++;
    return line;
  });
}

/** A blanked context line would match nothing, so a hunk is cut there. */
function withoutSecretContext(lines: readonly Line[]): Line[][] {
  const pieces: Line[][] = [[]];
  for (const line of lines) {
    const piece = pieces.at(-1) ?? [];
    const endsChange = line.text.startsWith('\\') && piece.slice(-1).some(isChange);
    if (line.secret && !isChange(line) && !endsChange) pieces.push([]);
    else piece.push(line);
  }
  return pieces.filter((piece) => piece.some(isChange));
}

const hunkOf = (lines: readonly Line[]): StructuredPatchHunk => ({
  oldStart: lines[0]?.oldNumber ?? 1,
  oldLines: lines.filter(({ text }) => /^[- ]/.test(text)).length,
  newStart: lines[0]?.newNumber ?? 1,
  newLines: lines.filter(({ text }) => /^[+ ]/.test(text)).length,
  lines: lines.map(({ text }) => text),
});

/** A unified diff that shows the lines of `blanked`. It applies unless a changed line holds a secret. */
export function patchOf(name: string, real: Sides, blanked: Sides): { text: string; applies: boolean } {
  const [before, after] = [blanked.before.split('\n'), blanked.after.split('\n')];
  const patchWith = (context: number) => {
    const patch = structuredPatch(`a/${name}`, `b/${name}`, real.before, real.after, undefined, undefined, { context });
    return { patch, hunks: patch.hunks.map((hunk) => linesOf(hunk, before, after)) };
  };
  const usual = patchWith(USUAL_CONTEXT);
  // `patch` forgives context that is lopsided by one line, and not by three.
  const { patch, hunks } = usual.hunks.flat().some((line) => line.secret && !isChange(line)) ? patchWith(1) : usual;
  return {
    text: formatPatch({ ...patch, hunks: hunks.flatMap(withoutSecretContext).map(hunkOf) }, FILE_HEADERS_ONLY),
    applies: !hunks.flat().some((line) => line.secret && isChange(line)),
  };
}
