import { FACT_NAMES } from '../checks/fact-scope';
import { parseFragment } from '../syntax/hcl';
import { type Path, subexpressions } from '../syntax/traversal';
import { type Expression, type ExpressionOf, sourceOf } from '../syntax/tree';
import { Mistake } from './mistakes';

/** One entry of `let`, or one column of a table. */
export interface Definition {
  body: string;
  parameters?: string[];
  at: Path;
}

export type Form = 'expression' | 'template';

/** Definitions that each use the one before twice would otherwise fill the memory. */
const LONGEST = 100_000;

/** Text, and whether it needs brackets to stand beside an operator. */
interface Expansion {
  text: string;
  loose: boolean;
}

interface Surroundings {
  /** What the parameters and loop variables are written as. */
  locals: ReadonlyMap<string, Expansion>;
  /** The names that a loop must not take, since text that is put inside it may use them. */
  taken: ReadonlySet<string>;
  /** The definitions that are being written out. */
  within: readonly Definition[];
}

const LOOSE = new Set(['conditional', 'binary', 'unary', 'splat', 'number']);

export function parsed(text: string, form: Form, at: Path): Expression {
  const expression = parseFragment(text, form);
  const [fault] = expression.file.errors;
  if (fault) throw new Mistake(at, `in ${JSON.stringify(text)}: ${fault.message}`);
  return expression;
}

function isOperand(part: Expression, whole: Expression): boolean {
  if (whole.kind === 'get' || whole.kind === 'index' || whole.kind === 'splat') return part === whole.object;
  return whole.kind === 'binary' || whole.kind === 'unary' || whole.kind === 'conditional';
}

/**
 * Writes definitions out where they are used. So a name costs nothing until it is reached, and means the same in
 * whichever scope an expression is evaluated.
 */
export class Expander {
  constructor(
    private readonly definitions: ReadonlyMap<string, Definition>,
    private readonly onUse: (definition: Definition) => void,
  ) {
    for (const [name, { at }] of definitions)
      if (FACT_NAMES.has(name)) throw new Mistake(at, `"${name}" already has a meaning. Choose another name.`);
  }

  expand(expression: Expression, form: Form): string {
    if (!this.definitions.size) return expression.file.text;
    const { text } = this.node(expression, { locals: new Map(), taken: FACT_NAMES, within: [] });
    const { file, start, end } = expression;
    return form === 'template' ? file.text.slice(0, start) + text + file.text.slice(end) : text;
  }

  private node(node: Expression, around: Surroundings): Expansion {
    if (node.kind === 'name') {
      const definition = this.definitions.get(node.name);
      const local = around.locals.get(node.name);
      return local ?? (definition && !definition.parameters ? this.use(definition, [], around) : plain(sourceOf(node)));
    }
    const called = node.kind === 'call' ? this.definitions.get(node.name) : undefined;
    if (node.kind === 'call' && called?.parameters) {
      if (node.expand || node.args.length !== called.parameters.length)
        throw new Mistake(called.at, `${sourceOf(node)} does not fit ${node.name}(${called.parameters.join(', ')}).`);
      const args = node.args.map((arg) => this.node(arg, around));
      return this.use(called, args, around);
    }
    if (node.kind === 'for') return this.loop(node, around);
    return { text: this.withParts(node, () => around), loose: LOOSE.has(node.kind) };
  }

  /** The node's text with each of its parts written out. */
  private withParts(node: Expression, surroundingsOf: (part: Expression) => Surroundings): string {
    let [text, at] = ['', node.start];
    for (const part of outermostUses(node).sort((a, b) => a.part.start - b.part.start)) {
      const inner = this.node(part.part, surroundingsOf(part.part));
      const bracketed = inner.loose && part.isOperand && (part.part.kind === 'name' || part.part.kind === 'call');
      text += node.file.text.slice(at, part.part.start) + (bracketed ? `(${inner.text})` : inner.text);
      at = part.part.end;
    }
    return text + node.file.text.slice(at, node.end);
  }

  private loop(loop: ExpressionOf<'for'>, around: Surroundings): Expansion {
    const [locals, taken] = [new Map(around.locals), new Set(around.taken)];
    const names = [loop.keyName ?? [], loop.valueName].flat().map((name) => {
      let free = name;
      for (let count = 2; taken.has(free); count++) free = `${name}_${count}`;
      taken.add(free);
      locals.set(name, plain(free));
      return free;
    });
    const text = this.withParts(loop, (part) =>
      part.start < loop.collection.end ? around : { ...around, locals, taken },
    );
    return plain(text.replace(/\bfor\s+[\w-]+(?:\s*,\s*[\w-]+)?/, `for ${names.join(', ')}`));
  }

  private use(definition: Definition, args: Expansion[], { taken, within }: Surroundings): Expansion {
    const { body, parameters = [], at } = definition;
    if (within.includes(definition)) throw new Mistake(at, 'this is defined by itself.');
    this.onUse(definition);
    const locals = new Map(parameters.map((name, index) => [name, args[index] ?? plain('null')]));
    const expansion = this.node(parsed(body, 'expression', at), { locals, taken, within: [...within, definition] });
    if (expansion.text.length > LONGEST) throw new Mistake(at, `written out, this has over ${LONGEST} characters.`);
    return expansion;
  }
}

const plain = (text: string): Expansion => ({ text, loose: false });

/** The names, calls and loops inside a node that lie in no other of them. All other text stays as it is. */
function outermostUses(whole: Expression): { part: Expression; isOperand: boolean }[] {
  return subexpressions(whole).flatMap((part) => {
    // A splat's `*` stands for the text before it.
    if (part.kind === 'name' && part.name === '*') return [];
    const isUse = part.kind === 'name' || part.kind === 'call' || part.kind === 'for';
    return isUse ? [{ part, isOperand: isOperand(part, whole) }] : outermostUses(part);
  });
}
