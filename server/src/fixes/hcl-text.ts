import { parseOnce, valueOf } from '../checks/fact-scope';
import type { Hit } from '../checks/search';
import { parseFragment } from '../syntax/hcl';
import { quoteString } from '../syntax/traversal';
import { type Expression, itemOf, sourceOf } from '../syntax/tree';
import { evaluate } from '../values/evaluate';
import { comparableIdentity, identityOf } from '../values/identity';
import { ResourceInstance } from '../values/instances';
import { render, renderKey } from '../values/render';
import type { Scope } from '../values/scope';
import { childrenOf, entriesOf, type Referent, type Value } from '../values/value';
import { leadsTo } from './dependencies';
import { dedented } from './lines';
import { namesIn } from './references';

/** An expression of any dialect as HCL text. */
export function hclOf(expression: Expression): string {
  if (expression.file.dialect === 'hcl') return dedented(expression);
  switch (expression.kind) {
    case 'string':
      return quoteString(expression.value);
    case 'tuple':
      return `[${expression.items.map(hclOf).join(', ')}]`;
    case 'object': {
      const keyText = (key: Expression): string => (key.kind === 'string' ? renderKey(key.value) : `(${hclOf(key)})`);
      return `{ ${expression.items.map(({ key, value }) => `${keyText(key)} = ${hclOf(value)}`).join(', ')} }`;
    }
    case 'embedded': {
      const { inner } = expression;
      if (inner.kind === 'group') return sourceOf(inner.inner);
      const parts = inner.kind === 'template' ? inner.parts : [inner];
      const text = (part: Expression): string =>
        part.kind === 'string' ? quoteString(part.value).slice(1, -1) : `\${${sourceOf(part)}}`;
      return `"${parts.map(text).join('')}"`;
    }
    default:
      return sourceOf(expression);
  }
}

/** A value as constant HCL. Undefined if a part is unknown or secret. */
export const literalOf = (value: Value): string | undefined =>
  render(
    value,
    () => undefined,
    (part) => part.sensitive,
  );

export const nameOf = ({ resource }: ResourceInstance): string => `${resource.type}.${resource.name}`;

/** Writes values into a resource's module in the user's own words: `var.port` rather than 443. */
export class ValueWriter {
  private phrases: Map<Value, Expression> | undefined;

  constructor(
    private readonly hit: Hit,
    private readonly instance: ResourceInstance,
    /** Whether the text goes into the resource itself, or into a new one beside it. */
    private readonly inside: boolean,
  ) {}

  /** The text for an expression of a fact. */
  expression(text: string, scope: Scope): string | undefined {
    const expression = parseOnce(text);
    const value = valueOf(text, scope);
    const owner = expression.kind === 'get' && this.resourceNamedBy(expression.object, scope);
    // A reference keeps the order of creation, which its value alone would lose.
    if (owner) return this.accepted(this.addressOf(owner, expression.name));
    return this.value(value);
  }

  value(value: Value): string | undefined {
    return render(
      value,
      (part) => this.phraseOf(part),
      (part) => part.sensitive || this.phraseOf(part) !== undefined,
    );
  }

  private resourceNamedBy(expression: Expression, scope: Scope): Referent | undefined {
    const named = expression.kind === 'call' && expression.name === 'target' ? expression.args[0] : expression;
    const value = named && (named !== expression || named.kind === 'name') ? evaluate(named, scope) : undefined;
    const reference = value?.kind === 'unknown' ? value.reference : undefined;
    return named !== expression || !reference?.attribute ? reference?.resource : undefined;
  }

  private addressOf(resource: Referent, attribute: string | undefined): string | undefined {
    const here = resource instanceof ResourceInstance && resource.module === this.instance.module;
    return here ? [resource.localAddress, attribute].filter(Boolean).join('.') : undefined;
  }

  private phraseOf(value: Value): string | undefined {
    const written = [this.knownPhrases().get(value), value.kind === 'unknown' ? value.origin : undefined];
    const reference = value.kind === 'unknown' ? value.reference : undefined;
    const texts = [
      ...written.map((expression) => expression && hclOf(expression)),
      reference && this.addressOf(reference.resource, reference.attribute),
    ];
    const scope = this.inside ? this.instance.scope : this.instance.module.scope;
    const means = (text: string): boolean =>
      comparableIdentity(evaluate(parseFragment(`${text}\n`, 'expression'), scope)) === identityOf(value);
    return texts.find((text) => text !== undefined && this.accepted(text) && means(text));
  }

  private accepted(text: string | undefined): string | undefined {
    if (text === undefined || !this.inside) return text;
    const names = namesIn(parseFragment(`${text}\n`, 'expression'));
    return leadsTo(this.instance.module.module, names, nameOf(this.instance)) ? undefined : text;
  }

  private knownPhrases(): Map<Value, Expression> {
    if (this.phrases) return this.phrases;
    const phrases = (this.phrases = new Map<Value, Expression>());
    const note = (expression: Expression | undefined, value: Value): void => {
      if (expression && !phrases.has(value)) phrases.set(value, expression);
      if (value.kind === 'list' && (!expression || expression.kind === 'tuple'))
        childrenOf(value).forEach((item, index) => {
          note(expression?.items[index], item);
        });
      if (value.kind !== 'object' || (!value.block && expression?.kind !== 'object')) return;
      for (const [name, entry] of entriesOf(value)) {
        const written = value.block
          ? value.block.attributes.find((each) => each.name === name)
          : itemOf(expression, name);
        note(written?.value, entry);
      }
    };
    for (const subject of [this.hit.other, this.hit.place.subject]) if (subject) note(undefined, subject.arguments);
    return phrases;
  }
}
