import { at, isRecord } from './data';
import type { BlockOutline, ModuleOutline, Written } from './plan';

const listOf = (data: unknown): unknown[] => (Array.isArray(data) ? data : []);
const textsIn = (data: unknown): string[] => listOf(data).filter((each) => typeof each === 'string');

function mapOf<Entry>(data: unknown, read: (entry: unknown) => Entry): Map<string, Entry> {
  return new Map(Object.entries(isRecord(data) ? data : {}).map(([name, entry]) => [name, read(entry)]));
}

function writtenOf(expression: unknown): Written {
  if (Array.isArray(expression)) return { kind: 'blocks', blocks: expression.map((block) => mapOf(block, writtenOf)) };
  if (!isRecord(expression)) return { kind: 'call' };
  if ('constant_value' in expression) return { kind: 'constant' };
  const references = textsIn(expression.references);
  if (references.length) return { kind: 'reference', references };
  // An empty single block and a call look alike.
  const isBlock = Object.keys(expression).some((key) => key !== 'references');
  return isBlock ? { kind: 'blocks', blocks: [mapOf(expression, writtenOf)] } : { kind: 'call' };
}

/** Reads the `configuration` part of a JSON plan. */
export function outlineOf(configuration: unknown): ModuleOutline {
  const blockOf = (block: unknown): BlockOutline => {
    const provider = String(at(block, 'provider_config_key'));
    const constraint = at(configuration, 'provider_config', provider, 'version_constraint');
    return {
      arguments: mapOf(at(block, 'expressions'), writtenOf),
      dependsOn: textsIn(at(block, 'depends_on')),
      forEach: textsIn(at(block, 'for_each_expression', 'references')),
      constraint: typeof constraint === 'string' ? constraint : undefined,
    };
  };
  const moduleOf = (body: unknown): ModuleOutline => ({
    resources: new Map(listOf(at(body, 'resources')).map((block) => [String(at(block, 'address')), blockOf(block)])),
    calls: mapOf(at(body, 'module_calls'), (call) => ({ ...blockOf(call), module: moduleOf(at(call, 'module')) })),
    outputs: mapOf(at(body, 'outputs'), (output) => writtenOf(at(output, 'expression'))),
  });
  return moduleOf(at(configuration, 'root_module'));
}
