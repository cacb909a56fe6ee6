/** The tree that HCL, Terraform's JSON syntax and Crossplane YAML are all read into. Offsets count UTF-16 units. */

export interface Span {
  start: number;
  end: number;
}

export interface Site extends Span {
  file: SourceFile;
}

export interface SourceFile {
  path: string;
  /** Exactly as read, a byte order mark included, so that edits leave every other byte alone. */
  text: string;
  dialect: 'hcl' | 'json' | 'yaml';
  attributes: Attribute[];
  blocks: Block[];
  errors: SyntaxFault[];
  /** What keeps the file from being used in full, though it is no fault of the configuration. */
  notes: SyntaxFault[];
  /** Of a variable file: whether all of it is ciphertext, or only values. */
  encrypted?: 'whole' | 'values';
  /** Only the comments that address steadyplan. */
  directives: Span[];
  /** Of a file that is generated in memory: where the user wrote a part of it. */
  writtenAt?: (span: Span) => Site;
}

export interface SyntaxFault extends Span {
  message: string;
}

export interface Body {
  attributes: Attribute[];
  blocks: Block[];
}

export interface Attribute extends Site {
  kind: 'attribute';
  name: string;
  nameEnd: number;
  value: Expression;
}

export interface Block extends Site, Body {
  kind: 'block';
  type: string;
  labels: string[];
  headerEnd: number;
  /** The offset of the opening brace. */
  open: number;
  /** A syntax error cut it short, so what it lacks may only be unread. */
  damaged: boolean;
}

export interface ObjectItem extends Span {
  key: Expression;
  value: Expression;
}

export type BinaryOperator = '||' | '&&' | '==' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%';

export type Expression = Site &
  (
    | { kind: 'keyword'; value: boolean | null }
    | { kind: 'number'; digits: string }
    | { kind: 'string'; value: string }
    | { kind: 'template'; parts: Expression[] }
    /** A `%{ for }` directive: the strings of a tuple, joined. */
    | { kind: 'repeat'; tuple: Expression }
    /** Parentheses, or a template that is one interpolation. */
    | { kind: 'group'; inner: Expression }
    /** A template inside a JSON string, whose offsets are not the file's. */
    | { kind: 'embedded'; inner: Expression; source: string }
    | { kind: 'name'; name: string }
    | { kind: 'get'; object: Expression; name: string }
    | { kind: 'index'; object: Expression; key: Expression }
    /** `each` is the rest of the traversal, starting from the name `*`. */
    | { kind: 'splat'; object: Expression; each: Expression }
    | { kind: 'call'; name: string; args: Expression[]; expand: boolean }
    | { kind: 'tuple'; items: Expression[] }
    | { kind: 'object'; items: ObjectItem[] }
    | {
        kind: 'for';
        keyName: string | undefined;
        valueName: string;
        collection: Expression;
        key: Expression | undefined;
        value: Expression;
        condition: Expression | undefined;
        grouped: boolean;
      }
    | { kind: 'conditional'; condition: Expression; then: Expression; otherwise: Expression }
    | { kind: 'binary'; operator: BinaryOperator; left: Expression; right: Expression }
    | { kind: 'unary'; operator: '-' | '!'; operand: Expression }
    /** Text that could not be read, or a Go template action. */
    | { kind: 'unread' }
  );

export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

export function emptyFile(path: string, text: string, dialect: SourceFile['dialect']): SourceFile {
  return { path, text, dialect, attributes: [], blocks: [], errors: [], notes: [], directives: [] };
}

export function attributeOf(body: Body | undefined, name: string): Attribute | undefined {
  if (body) for (const attribute of body.attributes) if (attribute.name === name) return attribute;
  return undefined;
}

/** The name of the argument that a nested block writes: a dynamic block's is its label. */
export function argumentName(block: Block): string {
  return block.type === 'dynamic' ? (block.labels[0] ?? '') : block.type;
}

export function blockOf(body: Body | undefined, type: string): Block | undefined {
  if (body) for (const block of body.blocks) if (block.type === type) return block;
  return undefined;
}

/** The value of each argument, at any depth of blocks. */
export const expressionsIn = ({ attributes, blocks }: Body): Expression[] => [
  ...attributes.map(({ value }) => value),
  ...blocks.flatMap(expressionsIn),
];

export function literalString(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'string' ? expression.value : undefined;
}

export function itemOf(expression: Expression | undefined, key: string): ObjectItem | undefined {
  return expression?.kind === 'object'
    ? expression.items.findLast((item) => literalString(item.key) === key)
    : undefined;
}

/** The site, or for generated text, the one that it comes from. */
export const writtenSite = (site: Site): Site => site.file.writtenAt?.(site) ?? site;

export function sourceOf(site: Site): string {
  return site.file.text.slice(site.start, site.end);
}

export function encloses(outer: Site, inner: Site): boolean {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}
