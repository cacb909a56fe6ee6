import type { Hit } from '../../checks/search';
import { secretKeysOf } from '../../checks/secrecy';
import type { Module } from '../../config/module';
import { ANY, parseConstraint, parseVersion } from '../../config/versions';
import { attributeOf, encloses, type Expression, literalString } from '../../syntax/tree';
import { functionOf, impureCallIn } from '../../values/impurity';
import { type Change, newBlock, NO_WAY, type Way, type Ways, waysOf } from '../change';
import { isReferenced } from '../dependencies';
import { commentsIn } from '../lines';
import { nameOf } from '../hcl-text';
import { nodeOf } from '../references';
import { loneInstance, reachOf, targetOf } from '../targets';

export function freeName(module: Module, type: string, wanted: string): string {
  const taken = type === 'var' ? module.variables : module.resources.get(type);
  let name = wanted;
  for (let suffix = 2; taken?.has(name); suffix++) name = `${wanted}_${suffix}`;
  return name;
}

export function retype(step: { retype: string; to: string }, hit: Hit): Ways {
  const instance = targetOf(step.retype, hit)?.subject.instance;
  if (!instance) return NO_WAY;
  const { block, type, name } = instance.resource;
  const { module } = instance.module;
  const start = block.file.text.indexOf(type, block.start);
  const free = !isReferenced(module, nameOf(instance)) && freeName(module, step.to, name) === name;
  const change: Change = { kind: 'replace', at: { file: block.file, start, end: start + type.length }, text: step.to };
  const renamed = instance.module.prefix + step.to + instance.localAddress.slice(type.length);
  return {
    ways: waysOf(free && block.file.dialect === 'hcl' && { changes: [change], retires: nameOf(instance) }),
    reach: [instance.address, renamed].map((address) => ({ address, path: [] })),
  };
}

function allowsRemovedBlocks({ settings }: Module): boolean {
  const constraints = settings.flatMap((block) => literalString(attributeOf(block, 'required_version')?.value) ?? []);
  return constraints.every((text) => (parseConstraint(text) ?? ANY).highest >= (parseVersion('1.7.0') ?? 0));
}

export function forget(step: { forget: string }, hit: Hit): Ways {
  const place = targetOf(step.forget, hit);
  const instance = place?.subject.instance;
  if (!place || !instance || !loneInstance(hit)) return NO_WAY;
  const { block } = instance.resource;
  const { module, configuration } = instance.module;
  const possible =
    block.file.dialect === 'hcl' &&
    !isReferenced(module, nameOf(instance)) &&
    !block.blocks.some(({ type }) => type === 'provisioner') &&
    configuration.root.modules.every(allowsRemovedBlocks);
  const comments = commentsIn(block).map((comment) => `  ${comment}\n`);
  const text = `removed {\n${comments.join('')}  from = ${nameOf(instance)}\n\n  lifecycle {\n    destroy = false\n  }\n}`;
  const way: Way = { changes: [{ kind: 'replace', at: block, text }], retires: nameOf(instance) };
  return { ways: waysOf(possible && way), reach: [reachOf(place)] };
}

/** The resources that call a function once and keep its result in state. */
const KEEPERS = new Map([
  ['timestamp', { type: 'time_static', attribute: 'rfc3339' }],
  ['plantimestamp', { type: 'time_static', attribute: 'rfc3339' }],
  ['uuid', { type: 'random_uuid', attribute: 'result' }],
]);

/** Whether the expression is evaluated once for each item of a loop, or for each instance of a block. */
function isRepeated(expression: Expression): boolean {
  const start = nodeOf(expression);
  for (let node = start; node?.parent; node = node.parent) {
    const outer = node.parent.expression;
    if (outer.kind === 'for' && outer.collection !== node.expression) return true;
  }
  return !start || start.blocks.some((block) => attributeOf(block, 'for_each') ?? attributeOf(block, 'count'));
}

export function freeze(step: { freeze: string }, hit: Hit): Ways {
  const place = targetOf(step.freeze, hit);
  const call = place && impureCallIn(place.value);
  const [origin, keeper] = [call?.origin, call && KEEPERS.get(functionOf(call))];
  const instance = place && loneInstance(hit);
  const holder = origin?.file.blocks.find((block) => encloses(block, origin));
  if (!place || !call || origin?.kind !== 'call' || !keeper || !holder || !instance) return NO_WAY;
  const { module, prefix } = instance.module;
  // The call may be in a template file, or in a caller, where the new resource could not be named.
  if (origin.name !== functionOf(call) || !module.files.includes(origin.file)) return NO_WAY;
  // One kept result would be shared by all, where each had its own.
  if (functionOf(call) === 'uuid' && isRepeated(origin)) return NO_WAY;
  const local = holder.type === 'locals' ? holder.attributes.find((each) => encloses(each, origin)) : undefined;
  const named = secretKeysOf([hit]).length ? place.path[0] : place.path.findLast((each) => typeof each === 'string');
  const key = String(named).replace(/\W+/g, '_');
  const name = freeName(module, keeper.type, local?.name ?? `${instance.resource.name}_${key.toLowerCase()}`);
  const changes: Change[] = [
    { kind: 'write', at: origin, expression: `${keeper.type}.${name}.${keeper.attribute}` },
    { kind: 'declare', at: holder, piece: newBlock('resource', [keeper.type, name], []), serves: origin.start },
  ];
  return { ways: waysOf(changes), reach: [reachOf(place), { address: `${prefix}${keeper.type}.${name}`, path: [] }] };
}
