import type { Module } from '../config/module';
import type { Root } from '../config/root';
import { groupBy } from '../syntax/grouping';
import { everyNode } from '../syntax/traversal';
import { attributeOf, type Block, type Expression } from '../syntax/tree';
import type { BlockOutline, ModuleOutline, Written } from './plan';

const META = new Set(
  'count for_each depends_on provider providers lifecycle provisioner connection dynamic'.split(' '),
);
const NAMESPACES = new Set('var local module data each count path terraform'.split(' '));

export const emptyOutline = (): ModuleOutline => ({ resources: new Map(), calls: new Map(), outputs: new Map() });

/** The names in a reference, without its instance keys. */
function namesIn(expression: Expression): string[] {
  const names: string[] = [];
  let node = expression;
  for (; node.kind === 'get' || node.kind === 'index'; node = node.object)
    if (node.kind === 'get') names.push(node.name);
  return node.kind === 'name' ? [node.name, ...names.reverse()] : [];
}

function referencesIn(expression: Expression | undefined, module: Module): string[] {
  const isReference = ([first = '', ...rest]: string[]): boolean =>
    rest.length > (first === 'data' ? 1 : 0) && (NAMESPACES.has(first) || module.resources.has(first));
  const found = (expression ? everyNode(expression) : []).map(namesIn).filter(isReference);
  return [...new Set(found.map((names) => names.join('.')))];
}

function writtenOf(expression: Expression | undefined, module: Module): Written {
  const references = referencesIn(expression, module);
  if (references.length) return { kind: 'reference', references };
  return { kind: expression && everyNode(expression).some(({ kind }) => kind === 'call') ? 'call' : 'constant' };
}

/** Only at the top of a block do the language's own arguments stand. */
function argumentsIn(block: Block, module: Module, isTop: boolean): Map<string, Written> {
  const written = new Map(block.attributes.map(({ name, value }) => [name, writtenOf(value, module)]));
  for (const [type, blocks] of groupBy(block.blocks, ({ type }) => type))
    written.set(type, { kind: 'blocks', blocks: blocks.map((inner) => argumentsIn(inner, module, false)) });
  for (const name of isTop ? META : ['dynamic']) written.delete(name);
  return written;
}

function blockOutlineOf(block: Block, module: Module): BlockOutline {
  return {
    arguments: argumentsIn(block, module, true),
    dependsOn: referencesIn(attributeOf(block, 'depends_on')?.value, module),
    forEach: referencesIn(attributeOf(block, 'for_each')?.value, module),
    constraint: undefined,
  };
}

/** What the `configuration` part of a JSON plan would say of these sources. */
export function outlineOfSources(root: Root): ModuleOutline {
  const done = new Map<Module, ModuleOutline>();
  const entered = new Set<Module>();
  const outlineOf = (module: Module | undefined): ModuleOutline => {
    if (!module || entered.has(module)) return (module && done.get(module)) ?? emptyOutline();
    entered.add(module);
    const outline = emptyOutline();
    for (const ofType of module.resources.values()) {
      for (const { type, name, block } of ofType.values())
        outline.resources.set(`${type}.${name}`, blockOutlineOf(block, module));
    }
    for (const [name, call] of module.calls)
      outline.calls.set(name, { ...blockOutlineOf(call, module), module: outlineOf(root.callee(call)) });
    for (const [name, output] of module.outputs)
      outline.outputs.set(name, writtenOf(attributeOf(output, 'value')?.value, module));
    done.set(module, outline);
    return outline;
  };
  return outlineOf(root.module);
}
