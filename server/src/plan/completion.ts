import type { Inventory } from '../checks/inventory';
import type { Catalogue } from '../checks/rule';
import { declaredSource, normalSource, typeOfSource } from '../config/providers';
import { localProviderName } from '../values/provider-configuration';
import { withoutKeys } from './changes';
import { isRecord, REST, UNKNOWN } from './data';
import type { BlockOutline, ModuleOutline, Plan, PlannedChange, Plans } from './plan';
import { emptyOutline, outlineOfSources } from './source-outline';

/** Attributes that name a resource, or only repeat another attribute. */
const COMPUTED = /^(?:id|arn|self_link|tags_all|(?:effective|terraform)_(?:labels|annotations))$/;

const emptyBlock = (): BlockOutline => ({ arguments: new Map(), dependsOn: [], forEach: [], constraint: undefined });

/** Takes what is shown as written, but never as a call: with no sources, nothing may be blamed on an impure function. */
function addInferred(outline: ModuleOutline, { address, action, after }: PlannedChange): void {
  const steps = withoutKeys(address).split('.');
  let [module, depth] = [outline, 0];
  for (; steps[depth] === 'module'; depth += 2) {
    const name = steps[depth + 1] ?? '';
    const call = module.calls.get(name) ?? { ...emptyBlock(), module: emptyOutline() };
    module.calls.set(name, call);
    module = call.module;
  }
  const local = steps.slice(depth).join('.');
  const block = module.resources.get(local) ?? { ...emptyBlock(), inferred: action !== 'read' };
  if (block.inferred === undefined) return;
  module.resources.set(local, block);
  for (const [name, value] of Object.entries(isRecord(after) ? after : {})) {
    const isResult = COMPUTED.test(name) || (action === 'read' && value === UNKNOWN);
    if (name !== REST && !isResult) block.arguments.set(name, { kind: 'constant' });
  }
}

function sourceOfType(type: string, inventory: Inventory | undefined, { providers }: Catalogue): string {
  const [declaration] = inventory?.declarations.get(type) ?? [];
  const name = declaration ? localProviderName(declaration.block) : type.replace(/^data\.|_.*/g, '');
  const modules = [declaration?.module ?? [], inventory?.configuration?.root.modules ?? []].flat();
  return (
    modules.map((module) => declaredSource(module, name)).find(Boolean) ??
    Object.values(providers)
      .flatMap(({ sources }) => sources)
      .find((source) => typeOfSource(source) === name) ??
    normalSource(name)
  );
}

/** Text names no providers and has no configuration. Both are taken from the sources, or else inferred. */
export function completed(plans: Plans, inventory: Inventory | undefined, catalogue: Catalogue): Plans {
  const sources = new Map([['output', '']]);
  const withSource = (change: PlannedChange): PlannedChange => {
    const source = sources.get(change.type) ?? sourceOfType(change.type, inventory, catalogue);
    sources.set(change.type, source);
    return { ...change, source };
  };
  const complete = (plan: Plan): Plan => {
    if (plan.outline || plan.changes.some(({ source }) => source)) return plan;
    const root = inventory?.configuration?.root;
    const outline = root ? outlineOfSources(root) : emptyOutline();
    for (const change of plan.changes) if (change.type !== 'output') addInferred(outline, change);
    return { ...plan, outline, changes: plan.changes.map(withSource), drift: plan.drift.map(withSource) };
  };
  return plans[1] ? [complete(plans[0]), complete(plans[1])] : [complete(plans[0])];
}
