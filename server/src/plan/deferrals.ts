import { type Change, withoutKeys } from './changes';
import type { PlanConfiguration } from './configuration';
import { at, holdsUnknown } from './data';
import type { ModuleOutline } from './plan';

/** A `depends_on` that keeps a data source from being read while planning. */
export interface Deferral {
  /** The block that has it: the data source, or a module call above it. */
  holder: string;
  /** A change that it waits for, if the plan shows one. */
  awaited: Change | undefined;
}

/** The `depends_on` of a block and of each call above it, the nearest first, with addresses from the root. */
function dependenciesOf(outline: ModuleOutline | undefined, block: string): { holder: string; targets: string[] }[] {
  const steps = block.split('.');
  const found = [];
  let [module, prefix] = [outline, ''];
  for (; steps[0] === 'module'; steps.splice(0, 2)) {
    const call = module?.calls.get(steps[1] ?? '');
    const holder = `${prefix}module.${steps[1]}`;
    found.push({ holder, targets: (call?.dependsOn ?? []).map((target) => prefix + withoutKeys(target)) });
    [module, prefix] = [call?.module, `${holder}.`];
  }
  const own = module?.resources.get(steps.join('.'))?.dependsOn ?? [];
  found.push({ holder: block, targets: own.map((target) => prefix + withoutKeys(target)) });
  return found.filter(({ targets }) => targets.length).reverse();
}

/** What a plan is going to change, by its block and by each module above it. */
export class PendingChanges {
  private readonly byBlock = new Map<string, Change>();

  constructor(changes: Iterable<Change>) {
    for (const change of changes) {
      if (change.action === 'no-op' || change.action === 'read' || change.type === 'output') continue;
      const steps = change.block.split('.');
      for (let length = 2; length <= steps.length; length += 2) {
        const key = steps.slice(0, length).join('.');
        if (!this.byBlock.has(key)) this.byBlock.set(key, change);
      }
    }
  }

  /** The reference may go on to an attribute or an output. */
  under(reference: string): Change | undefined {
    return (
      this.byBlock.get(reference) ?? this.byBlock.get(/^(?:module\.[^.]+\.)*[^.]+\.[^.]+/.exec(reference)?.[0] ?? '')
    );
  }
}

export function deferralOf(
  { action, reason, block, after }: Change,
  outline: ModuleOutline | undefined,
  configuration: PlanConfiguration,
  pending: PendingChanges,
): Deferral | undefined {
  if (action !== 'read') return undefined;
  const isTold = reason === 'read_because_dependency_pending';
  const names = configuration.argumentsOf(block);
  if (!isTold && (reason || names.some((name) => holdsUnknown(at(after, name))))) return undefined;
  // A reference to a resource that changes defers it too, whatever `depends_on` says.
  const referred = names.flatMap((name) => [...configuration.upstreamOf(block, name).blocks]);
  if (referred.some((each) => pending.under(each))) return undefined;
  const all = dependenciesOf(outline, block).map(({ holder, targets }) => ({
    holder,
    awaited: targets.map((target) => pending.under(target)).find(Boolean),
  }));
  return all.find(({ awaited }) => awaited) ?? (isTold && all.length === 1 ? all[0] : undefined);
}
