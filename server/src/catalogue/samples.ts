import { stepsOf } from '../checks/places';
import type { Case, Provider } from '../checks/rule';
import { typeOfSource } from '../config/providers';
import { isIdentifier } from '../syntax/traversal';
import { renderKey } from '../values/render';
import type { CaseSource } from './fact';
import { constantOf } from './inheritance';

/** Files by name. */
export type Example = Record<string, string>;

/** Arguments that are still being put together. A leaf is HCL. */
type Tree = Map<string, Tree | string>;

const MARKS = ['[]', 'json()'];

function plant(tree: Tree, [step, ...rest]: string[], leaf: string | undefined): void {
  if (step === undefined) return;
  const name = step === '*' ? 'example' : step;
  if (!rest.length) {
    if (leaf !== undefined) tree.set(name, leaf);
    return;
  }
  const planted = tree.get(name);
  const inner = planted instanceof Map ? planted : new Map<string, Tree | string>();
  tree.set(name, inner);
  plant(inner, rest, leaf);
}

function valueText(tree: Tree | string): string {
  if (typeof tree === 'string') return tree;
  const [item, json] = MARKS.map((mark) => tree.get(mark));
  if (item !== undefined) return `[${valueText(item)}]`;
  if (json !== undefined) return `jsonencode(${valueText(json)})`;
  return `{ ${[...tree].map(([key, inner]) => `${renderKey(key)} = ${valueText(inner)}`).join(', ')} }`;
}

function bodyLines(tree: Tree): string[] {
  const lines = [...tree].flatMap(([name, inner]) =>
    inner instanceof Map && [...inner.keys()].every(isIdentifier)
      ? [`${name} {`, ...bodyLines(inner), '}']
      : [`${name} = ${valueText(inner)}`],
  );
  return lines.map((line) => `  ${line}`);
}

function requirement({ versions: { from, fixed } = {} }: Case, source: string): string[] {
  const version = [`>= ${from ?? '0.0.1'}`, ...(fixed ? [`< ${fixed}`] : [])].join(', ');
  const entry = `${typeOfSource(source)} = { source = "${source}", version = "${version}" }`;
  return ['terraform {', '  required_providers {', `    ${entry}`, '  }', '}', ''];
}

/** The least configuration of one type that has the fault of a row. It lacks whatever else the provider requires. */
export function sampleOf(variant: Case, { sample }: CaseSource, type: string, provider: Provider): Example[] {
  if (!sample || type.includes('/')) return [];
  const name = type.replace('*', 'example');
  const header = name.startsWith('data.') ? `data "${name.slice('data.'.length)}"` : `resource "${name}"`;
  const [source] = provider.sources;
  return variant.argument.map((path) => {
    const tree: Tree = new Map();
    for (const [given, value] of [...Object.entries(sample.given), [path, sample.value] as const]) {
      const steps = stepsOf(given).filter((step) => step !== '**');
      plant(tree, steps, value === undefined ? undefined : constantOf(value, []));
    }
    const lines = [...(source ? requirement(variant, source) : []), `${header} "example" {`, ...bodyLines(tree), '}'];
    return { 'main.tf': `${lines.join('\n')}\n` };
  });
}

/** The example with one resource type in place of another. */
export function retyped(example: Example, from: string, to: string): Example {
  const [before, after] = [from, to].map((type) => type.replace(/^data\.|^.*\//, ''));
  const swap = (text: string): string => text.replace(/\w+/g, (word) => (word === before ? (after ?? word) : word));
  return Object.fromEntries(Object.entries(example).map(([name, text]) => [name, swap(text)]));
}
