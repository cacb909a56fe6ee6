import type { Document, Node, Pair, Scalar, YAMLMap } from 'yaml';
import { LIMITS } from './limits';
import { noteStrayByte } from './stray-bytes';
import { type Attribute, type Block, emptyFile, type Expression, type SourceFile } from './tree';
import { yamlLibrary } from './yaml';

/** Stands in for each character of a Go template action, so that offsets hold. */
const HOLE = '\uFFFC';
const ACTION = /\{\{(?:(?!\{\{|\}\})[^])*\}\}/g;
/** How the API groups of Crossplane and of the providers that Upjet makes end. */
export const MANIFEST_GROUP = /\.io\/(?<=(?:crossplane|upbound)\.io\/)/;
const API_VERSION = new RegExp(`^[ \\t-]*apiVersion:.*${MANIFEST_GROUP.source}`, 'm');
const MOST_ALIASES = 100;

/**
 * Reads the Kubernetes objects of a YAML file, also those inside Compositions and their inline Go templates. Each
 * becomes a block with its kind as type, and its API version and name as labels. It reports no syntax errors, because
 * the file may be anyone's, but it notes a Crossplane object that it cannot read.
 */
export function parseManifests(path: string, text: string): SourceFile {
  const file = emptyFile(path, text, 'yaml');
  for (const { index, 0: comment } of text.matchAll(/(?:#|\/\*)[ \t]*steadyplan:.*/g)) {
    file.directives.push({ start: index, end: index + comment.length });
  }
  readStream(file, 0, text.length, 0);
  if (file.blocks.length) noteStrayByte(file);
  return file;
}

function blankActions(text: string): string {
  const filled = text.replace(/^\uFEFF/, '\n').replace(ACTION, (action) => action.replace(/[^\r\n]/g, HOLE));
  return filled.replace(/^[ \t]*\uFFFC[\uFFFC \t]*(?=\r?$)/gm, (line) => ' '.repeat(line.length));
}

function readStream(file: SourceFile, start: number, end: number, depth: number): void {
  let offset = start;
  // Inside a block scalar the document markers are indented, so the library cannot split there.
  const marker = depth ? /(?<=^[ \t]*---[ \t]*$)/m : /(?<=^---[ \t]*$)/m;
  for (const part of blankActions(file.text.slice(start, end)).split(marker)) {
    const source = part.replace(/---(?=[ \t]*$)/, '   ');
    const document = yamlLibrary().parseDocument(source, { uniqueKeys: false, prettyErrors: false });
    const known = file.blocks.length;
    // A tab moves what follows it out of its parent, and what is left would seem to lack it.
    const tab = document.errors.find(({ code }) => code === 'TAB_AS_INDENT');
    if (!tab) new DocumentReader(file, document, offset, depth).search(document.contents, undefined, 0);
    const fault = tab ?? (source.includes(HOLE) ? undefined : document.errors[0]);
    if (fault && file.blocks.length === known && API_VERSION.test(source)) {
      const message = `This Crossplane object is not checked, since it is not valid YAML: ${fault.message}.`;
      file.notes.push({ message, start: offset + fault.pos[0], end: offset + fault.pos[1] });
    }
    offset += part.length;
  }
}

class DocumentReader {
  private readonly yaml = yamlLibrary();
  private aliases = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly document: Document,
    private readonly offset: number,
    private readonly templateDepth: number,
  ) {}

  search(node: unknown, parent: YAMLMap | undefined, depth: number): void {
    if (depth > LIMITS.nesting) return;
    if (this.yaml.isSeq(node)) for (const item of node.items) this.search(item, undefined, depth + 1);
    if (!this.yaml.isMap(node)) return;
    this.addManifest(node, parent);
    for (const { key, value } of node.items) {
      const inline = this.text(key) === 'template' && this.yaml.isScalar(value) && value.type === 'BLOCK_LITERAL';
      if (inline && this.templateDepth === 0) {
        const { start, end } = this.site(value);
        readStream(this.file, this.file.text.indexOf('\n', start) + 1 || end, end, 1);
      } else this.search(value, node, depth + 1);
    }
  }

  private addManifest(map: YAMLMap, parent: YAMLMap | undefined): void {
    const [apiVersion, kind] = [this.text(map.get('apiVersion', true)), this.text(map.get('kind', true))];
    const spec = map.get('spec', true) as unknown;
    if (!apiVersion || !MANIFEST_GROUP.test(apiVersion) || !kind || !this.yaml.isMap(spec)) return;
    const name =
      this.text(map.getIn(['metadata', 'name'], true)) ??
      this.text(
        map.getIn(['metadata', 'annotations', 'gotemplating.fn.crossplane.io/composition-resource-name'], true),
      ) ??
      this.text(parent?.get('name', true));
    const attributes = this.attributes(spec, 0);
    const patches = parent?.items.find(({ key }) => this.text(key) === 'patches');
    if (patches) attributes.push(this.attribute(patches, 0));
    const kindPair = map.items.find(({ key }) => this.text(key) === 'kind');
    const site = this.site(map);
    const block: Block = {
      kind: 'block',
      ...site,
      type: kind,
      labels: [apiVersion, name ?? '(unnamed)'],
      open: this.site(kindPair?.key as Node).start,
      headerEnd: this.site(kindPair?.value as Node).end,
      attributes,
      blocks: [],
      damaged: false,
    };
    this.file.blocks.push(block);
  }

  private attributes(map: YAMLMap, depth: number): Attribute[] {
    const byName = new Map<string, Attribute>();
    for (const pair of map.items) {
      if (!this.text(pair.key)) continue;
      const attribute = this.attribute(pair, depth);
      const twin = byName.get(attribute.name);
      // Two branches of a template set it, and either may win.
      if (twin) twin.value = { kind: 'unread', file: this.file, start: twin.value.start, end: twin.value.end };
      else byName.set(attribute.name, attribute);
    }
    return [...byName.values()];
  }

  private attribute(pair: Pair, depth: number): Attribute {
    const key = this.site(pair.key as Node);
    const value: Expression = this.yaml.isNode(pair.value)
      ? this.expression(pair.value, depth + 1)
      : { kind: 'unread', ...key };
    const end = Math.max(key.end, value.end);
    return { kind: 'attribute', ...key, end, name: this.text(pair.key) ?? '', nameEnd: key.end, value };
  }

  private expression(node: Node, depth: number): Expression {
    const site = this.site(node);
    const unread: Expression = { kind: 'unread', ...site };
    if (depth > LIMITS.nesting) return unread;
    if (this.yaml.isScalar(node)) return this.scalar(node) ?? unread;
    if (this.yaml.isAlias(node)) {
      const target = this.aliases++ < MOST_ALIASES ? node.resolve(this.document) : undefined;
      return target ? { kind: 'group', ...site, inner: this.expression(target, depth + 1) } : unread;
    }
    if (this.yaml.isMap(node)) {
      const items = this.attributes(node, depth).map(({ file, start, end, name, nameEnd, value }) => ({
        start,
        end,
        key: { kind: 'string' as const, file, start, end: nameEnd, value: name },
        value,
      }));
      return { kind: 'object', ...site, items };
    }
    // An action on a line of its own may add or drop items.
    if (/^[ \t]*\{\{/m.test(this.file.text.slice(site.start, site.end))) return unread;
    const items = node.items.map((item) => (this.yaml.isNode(item) ? this.expression(item, depth + 1) : unread));
    return { kind: 'tuple', ...site, items };
  }

  private scalar(node: Scalar): Expression | undefined {
    const { value } = node;
    const site = this.site(node);
    if (typeof value === 'number') return { kind: 'number', ...site, digits: String(value) };
    if (typeof value === 'boolean') return { kind: 'keyword', ...site, value };
    return typeof value === 'string' && !value.includes(HOLE) ? { kind: 'string', ...site, value } : undefined;
  }

  private text(node: unknown): string | undefined {
    const value = this.yaml.isScalar(node) ? node.value : undefined;
    return typeof value === 'string' && !value.includes(HOLE) ? value : undefined;
  }

  private site(node: Node): { file: SourceFile; start: number; end: number } {
    const [from = 0, to = 0] = node.range ?? [];
    const start = this.offset + from;
    return { file: this.file, start, end: start + this.file.text.slice(start, this.offset + to).trimEnd().length };
  }
}
