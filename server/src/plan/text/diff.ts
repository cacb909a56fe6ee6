import type { Path } from '../../syntax/traversal';
import { HIDDEN, holdsUnknown, holdsWithheld, isRecord, isRetold, REST, retold, UNKNOWN, withheld } from '../data';
import { endsHeredoc, textsOf } from './heredoc';
import { type Mark, QUOTED, splitMark, unquote } from './tokens';

/** A side that does not have the value is undefined. */
export interface Sides {
  before: unknown;
  after: unknown;
}

/** A value, and what is left of the line that it ends on. */
interface Term extends Sides {
  tail: string;
}

interface Position {
  path: Path;
  depth: number;
  mark: Mark;
  /** It lies in a value that is added or removed whole, where Terraform hides only what is empty. */
  isWhole: boolean;
  /** Paths end where JSON text starts. */
  inJson: boolean;
}

const DEEPEST = 60;
const MOST_HIDDEN = 500;

const KEY = new RegExp(String.raw`^(${QUOTED}|[^\s="]+(?: [^\s="]+){0,20})\s*=\s*`);
const BLOCK = new RegExp(String.raw`^([\w-]+)\s+(?:(${QUOTED})\s+)?(?=\{|\(known after apply\))`);
const STRING = new RegExp(`^${QUOTED}`);
const LITERAL = /^(?:null|true|false|-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)(?=$|[\s,])/;
const NOT_SHOWN = /^\((?:sensitive(?: value)?|write-only attribute[^)]{0,20}|ephemeral[^)]{0,20})\)/;
const FORCES = /^(?:#\s*forces replacement|#\s*whitespace changes force replacement)/;
const UNCHANGED = /^#\s*\((\d+) unchanged \w+ hidden\)/;
/** How CI systems blot out their secrets. */
const MASKED = /(?<!\*)\*{3}(?!\*)|\[MASKED\]/;

const both = (value: unknown, tail = ''): Term => ({ before: value, after: value, tail });
const untold = (tail = ''): Term => ({ before: withheld(), after: withheld(), tail });

/** Reads the nested diff of one resource, by its brackets. What it cannot read becomes a value that is not shown. */
export class DiffReader {
  readonly sensitive: Path[] = [];
  readonly replacePaths: Path[] = [];

  constructor(
    private readonly lines: readonly string[],
    /** The line to read next. */
    public index: number,
    /** Whether a line cannot belong to a diff, so that one which is cut off ends there. */
    private readonly isBoundary: (line: string) => boolean,
  ) {}

  /** The lines after a resource's opening brace. */
  body(mark: Mark): Sides {
    const isWhole = mark === '+' || mark === '-';
    const { before, after } = this.record({ path: [], depth: 0, mark, isWhole, inJson: false }, !isWhole);
    return { before: mark === '+' ? null : before, after: mark === '-' ? null : after };
  }

  /** The next entry under "Changes to Outputs", if there is one. */
  output(): (Sides & { name: string; mark: Mark }) | undefined {
    const { mark, text } = splitMark(this.lines[this.index] ?? '');
    const [start, name] = KEY.exec(text) ?? [];
    if (!mark || !start || !name) return undefined;
    this.index++;
    const position = { path: ['value'], depth: 0, mark, isWhole: mark !== '~', inJson: false };
    return { name: unquote(name), mark, ...this.value(text.slice(start.length), position) };
  }

  private next(): { mark: Mark; text: string } | undefined {
    for (let line; (line = this.lines[this.index]) !== undefined && !this.isBoundary(line);) {
      this.index++;
      if (line.trim()) return splitMark(line);
    }
    return undefined;
  }

  private inside({ path, depth, isWhole, inJson }: Position, mark: Mark, ...steps: Path): Position {
    const inner = inJson ? path : [...path, ...steps];
    return { path: inner, depth: depth + 1, mark, isWhole: isWhole || mark === '+' || mark === '-', inJson };
  }

  /** Takes a remark on replacement off the start of a text. */
  private afterRemark(tail: string, { path }: Position): string {
    const text = tail.trimStart();
    const [remark = ''] = FORCES.exec(text) ?? [];
    // An index counts only the blocks that are shown.
    if (remark) this.replacePaths.push(path.filter((step) => typeof step === 'string'));
    return text.slice(remark.length).trimStart();
  }

  /** One term, or two with an arrow between them. */
  private value(text: string, position: Position): Sides {
    let term = this.term(text, position);
    const tail = this.afterRemark(term.tail, position);
    if (tail.startsWith('->')) {
      const planned = this.term(tail.slice(2).trimStart(), position);
      const isMasked = isRetold(planned.after) && planned.after === term.before;
      term = isMasked ? untold(planned.tail) : { ...planned, before: term.before };
    } else term.tail = tail;
    const rest = this.afterRemark(term.tail.replace(/^,/, ''), position);
    if (!/^(?:$|[,#]|\/\/)/.test(rest)) term = this.unread(rest, position);
    // Nothing on the server is unknown: this value has no earlier one.
    const before = position.mark === '+' || term.before === UNKNOWN ? undefined : term.before;
    return { before, after: position.mark === '-' ? undefined : term.after };
  }

  /** Such as a value that somebody blotted out before pasting. */
  private unread(text: string, position: Position, tail = ''): Term {
    this.afterRemark(text.slice(text.lastIndexOf('#')), position);
    return position.mark ? untold(tail) : both(HIDDEN, tail);
  }

  private term(text: string, position: Position): Term {
    const [quoted] = STRING.exec(text) ?? [];
    if (quoted) return both(MASKED.test(quoted) ? retold(unquote(quoted)) : unquote(quoted), text.slice(quoted.length));
    const [literal] = LITERAL.exec(text) ?? [];
    if (literal) {
      // A double would make different numbers of this length equal.
      const value: unknown = /\d{16}|^-?0\d/.test(literal) ? retold(literal) : JSON.parse(literal);
      return both(value, text.slice(literal.length));
    }
    const [secret] = NOT_SHOWN.exec(text) ?? [];
    if (secret) {
      this.sensitive.push(position.path);
      const tail = text.slice(secret.length);
      return position.mark ? untold(tail) : both(HIDDEN, tail);
    }
    if (text.startsWith('(known after apply)')) return both(UNKNOWN, text.slice('(known after apply)'.length));
    if (text.startsWith('[]')) return both([], text.slice(2));
    if (text.startsWith('{}')) return both({}, text.slice(2));
    const [, opener = '', rest = ''] = /^(\[|\{|jsonencode\(|<<[-~]?EOT)(.*)/.exec(text) ?? [];
    if (!opener || position.depth > DEEPEST) return this.unread(text, position);
    const remark = this.afterRemark(rest, position);
    if (opener === 'jsonencode(') return this.json(remark, rest.includes('# whitespace changes'), position);
    if (remark && !remark.startsWith('#')) return this.unread(text, position);
    if (opener === '[') return this.list(position);
    return opener === '{' ? this.record(position, false) : this.heredoc(position);
  }

  private list(position: Position): Term {
    const [before, after]: [unknown[], unknown[]] = [[], []];
    let isDamaged = false;
    for (let line; (line = this.next());) {
      const { mark, text } = line;
      if (text.startsWith(']')) return isDamaged ? untold(text.slice(1)) : { before, after, tail: text.slice(1) };
      if (/^[})]/.test(text)) {
        this.index--;
        break;
      }
      if (text.startsWith('#')) {
        const count = Math.min(Number(UNCHANGED.exec(text)?.[1] ?? 0), MOST_HIDDEN);
        for (const side of [before, after]) side.push(...Array<symbol>(count).fill(HIDDEN));
        continue;
      }
      // Only an edit by hand puts a removed item into an added list.
      isDamaged ||= position.mark === '+' && mark === '-';
      const item = this.value(text, this.inside(position, mark, after.length));
      isDamaged ||= /^(?:\[?\.\.\.|…)/.test(text);
      if (item.before !== undefined) before.push(item.before);
      if (item.after !== undefined) after.push(item.after);
    }
    return this.unread('', position);
  }

  /** A block, an object or a map. */
  private record(position: Position, mayHaveMore: boolean): Term {
    const entries = new Map<string, Sides>();
    const blocks = new Map<string, [unknown[], unknown[]]>();
    let [hasMore, isDamaged, staysSecret] = [mayHaveMore, false, false];
    let lastBlock: string | undefined;
    let tail: string | undefined;
    let isSecret = false;
    for (let line; tail === undefined && (line = this.next());) {
      const { mark, text } = line;
      const [assignment, key] = KEY.exec(text) ?? [];
      const [header, name, label] = BLOCK.exec(text) ?? [];
      if (text.startsWith('}')) tail = text.slice(1);
      else if (text.startsWith('#')) {
        hasMore ||= UNCHANGED.test(text) && !position.isWhole;
        isSecret ||= text.includes('in this block is (or was) sensitive');
        staysSecret = text.endsWith('The value is unchanged.');
      } else if (assignment && key) {
        const inner = this.inside(position, staysSecret ? '' : mark, unquote(key));
        entries.set(unquote(key), this.value(text.slice(assignment.length), inner));
        staysSecret = false;
      } else if (header && name) {
        const [before, after] = blocks.get(name) ?? [[], []];
        blocks.set(name, [before, after]);
        lastBlock = name;
        const item = this.value(text.slice(header.length), this.inside(position, mark, name, after.length));
        const labelled = (body: unknown): unknown => (label ? { [unquote(label)]: body } : body);
        if (item.before !== undefined) before.push(labelled(item.before));
        if (item.after !== undefined) after.push(labelled(item.after));
      } else isDamaged = true;
    }
    if (isSecret) {
      this.sensitive.push(position.path);
      return position.mark ? untold(tail) : both(HIDDEN, tail);
    }
    const isCut = tail === undefined;
    // A value that becomes unknown is shown as removed, up to its last line.
    const seemsRemoved = entries.size > 0 && [...entries.values()].every(({ after }) => after === undefined);
    if (isCut && seemsRemoved && position.depth && !position.isWhole) return untold();
    for (const [name, [before, after]] of blocks) {
      // The block that takes the place of a removed one may be in the part that is missing.
      const isUnsure = (isDamaged || (isCut && name === lastBlock)) && before.length !== after.length;
      entries.set(name, isUnsure ? untold() : { before, after: after.includes(UNKNOWN) ? UNKNOWN : after });
    }
    hasMore ||= isDamaged || isCut;
    if (hasMore) entries.set(REST, both(HIDDEN));
    // Where keys are hidden, one that is known to be missing has to say so.
    const missing = hasMore && !position.inJson ? null : undefined;
    const side = (name: keyof Sides): unknown =>
      Object.fromEntries(
        [...entries]
          .map(([key, sides]): [string, unknown] => [key, sides[name] === undefined ? missing : sides[name]])
          .filter(([, value]) => value !== undefined),
      );
    return { before: side('before'), after: side('after'), tail: tail ?? '' };
  }

  private json(rest: string, isRespaced: boolean, position: Position): Term {
    const [, empty, afterEmpty] = /^(\{\}|\[\])\)(.*)/.exec(rest) ?? [];
    if (empty) return both(retold(empty), afterEmpty?.replace(/^\s*# whitespace changes(?! force)/, ''));
    const first = rest && !rest.startsWith('#') ? undefined : this.next();
    if (!first) return this.unread(rest, position);
    const sides = this.value(first.text, { ...this.inside(position, first.mark), inJson: true });
    const last = this.next();
    const isClosed = !!last?.text.startsWith(')');
    if (last && !isClosed) this.index--;
    const tail = last && isClosed ? last.text.slice(1) : '';
    const isReadable = (isClosed || first.mark === '~') && !holdsWithheld(sides) && !holdsUnknown(sides);
    // Terraform says so itself, however little of the document was pasted.
    if (!isReadable && isRespaced) return respaced(both(retold(JSON.stringify([REST])), tail), position);
    if (!isReadable) return this.unread('', position, tail);
    const textOf = (data: unknown): string | undefined =>
      isRecord(data) || Array.isArray(data)
        ? retold(JSON.stringify(data, (_, part: unknown) => (part === HIDDEN ? REST : part)))
        : undefined;
    const [before, after] = [textOf(sides.before), textOf(sides.after)];
    return respaced({ before, after, tail }, position);
  }

  private heredoc(position: Position): Term {
    const [start, opener = ''] = [this.index, this.lines[this.index - 1]];
    for (let line; (line = this.lines[this.index]) !== undefined; this.index++) {
      if (endsHeredoc(line, opener)) {
        const [before, after] = textsOf(this.lines.slice(start, this.index++), line) ?? [];
        const tail = line.trim().slice('EOT'.length);
        return before === undefined ? untold(tail) : respaced({ before, after, tail }, position);
      }
      // The text of a heredoc may look like anything, but is indented far.
      if (/^[-+]? {0,4}[#`]/.test(line) && this.isBoundary(line)) break;
    }
    return this.unread('', position);
  }
}

/** Text that is marked as changed and shows no change differs in white space. */
function respaced(term: Term, { mark }: Position): Term {
  const isRespaced = mark === '~' && isRetold(term.before) && term.before === term.after && !term.tail.includes('->');
  return isRespaced ? { ...term, before: ` ${term.before as string}` } : term;
}
