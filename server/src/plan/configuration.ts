import type { Path } from '../syntax/traversal';
import { withoutKeys } from './changes';
import type { BlockOutline, ModuleOutline, Written } from './plan';

/** What an expression draws on. The plan does not say what is behind a local. */
export interface Upstream {
  /** The addresses of resource blocks, and of whole modules. */
  blocks: Set<string>;
  throughLocal: boolean;
}

interface ModuleScope {
  prefix: string;
  module: ModuleOutline | undefined;
  call: { block: BlockOutline | undefined; parent: ModuleScope } | undefined;
}

function referencesIn(written: Written | undefined): string[] {
  if (written?.kind === 'blocks') return written.blocks.flatMap((block) => [...block.values()].flatMap(referencesIn));
  return written?.kind === 'reference' ? written.references : [];
}

function childOf(parent: ModuleScope, name: string): ModuleScope {
  const block = parent.module?.calls.get(name);
  return { prefix: `${parent.prefix}module.${name}.`, module: block?.module, call: { block, parent } };
}

/** Which arguments a plan's blocks write, and what they refer to. Blocks are named by their address without keys. */
export class PlanConfiguration {
  private readonly blocks = new Map<string, { block: BlockOutline; scope: ModuleScope }>();
  private readonly upstreams = new Map<string, Upstream>();

  constructor(outline: ModuleOutline | undefined) {
    const root: ModuleScope = { prefix: '', module: outline, call: undefined };
    const scopes = [root];
    for (const scope of scopes) {
      for (const [address, block] of scope.module?.resources ?? [])
        this.blocks.set(scope.prefix + address, { block, scope });
      for (const name of scope.module?.calls.keys() ?? []) scopes.push(childOf(scope, name));
    }
    for (const [name, value] of outline?.outputs ?? []) {
      const block = { arguments: new Map([['value', value]]), dependsOn: [], forEach: [], constraint: undefined };
      this.blocks.set(`output.${name}`, { block, scope: root });
    }
  }

  argumentsOf(address: string): string[] {
    return [...(this.blocks.get(address)?.block.arguments.keys() ?? [])];
  }

  constraintOf(address: string): string | undefined {
    return this.blocks.get(address)?.block.constraint;
  }

  /** How the argument that holds a path is written. */
  kindAt(address: string, path: Path): 'absent' | 'constant' | 'call' | 'reference' {
    const block = this.blocks.get(address)?.block;
    let found: Written[] = block ? [{ kind: 'blocks', blocks: [block.arguments] }] : [];
    for (const step of path.filter((each) => typeof each === 'string')) {
      const blocks = found.flatMap((written) => (written.kind === 'blocks' ? written.blocks : []));
      if (!blocks.length) break;
      found = blocks
        .flatMap((each) => each.get(step) ?? [])
        .filter((written) => written.kind !== 'blocks' || written.blocks.length);
    }
    if (!found.length) return 'absent';
    if (found.some((written) => referencesIn(written).length)) return 'reference';
    return found.some(({ kind }) => kind === 'call') ? 'call' : 'constant';
  }

  /** With no argument: of the whole block, its `depends_on` and that of the calls above it. */
  upstreamOf(address: string, name?: string): Upstream {
    const key = `${address} ${name}`;
    let upstream = this.upstreams.get(key);
    if (upstream) return upstream;
    this.upstreams.set(key, (upstream = { blocks: new Set(), throughLocal: false }));
    const { block, scope } = this.blocks.get(address) ?? {};
    if (!block || !scope) return upstream;
    upstream.throughLocal = block.inferred === true;
    const pending: [ModuleScope, string][] = [];
    const seen = new Set<string>();
    const follow = (where: ModuleScope, references: readonly string[] = []): void => {
      for (const reference of references.map(withoutKeys)) {
        if (!seen.has(where.prefix + reference)) pending.push([where, reference]);
        seen.add(where.prefix + reference);
      }
    };
    const followArgument = (where: ModuleScope, holder: BlockOutline | undefined, argument: string): void => {
      const references = referencesIn(holder?.arguments.get(argument));
      follow(where, references);
      if (references.some((each) => each.startsWith('each.'))) follow(where, holder?.forEach);
    };
    for (const argument of name === undefined ? block.arguments.keys() : [name]) followArgument(scope, block, argument);
    if (name === undefined) {
      follow(scope, block.dependsOn);
      for (let { call } = scope; call; call = call.parent.call) follow(call.parent, call.block?.dependsOn);
    }
    for (const [where, reference] of pending) {
      const [kind = '', label = '', third] = reference.split('.');
      if (kind === 'local') upstream.throughLocal = true;
      else if (kind === 'var' && where.call) followArgument(where.call.parent, where.call.block, label);
      else if (kind === 'module' && third !== undefined) {
        const child = childOf(where, label);
        follow(child, referencesIn(child.module?.outputs.get(third)));
      } else if (
        kind !== 'module' ||
        name === undefined ||
        ![...seen].some((each) => each.startsWith(`${where.prefix}${reference}.`))
      )
        upstream.blocks.add(where.prefix + [kind, label, ...(kind === 'data' ? [third] : [])].join('.'));
    }
    return upstream;
  }
}
