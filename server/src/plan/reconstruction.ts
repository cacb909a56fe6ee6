import { normalSource, typeOfSource } from '../config/providers';
import { escapeTemplate } from '../syntax/traversal';
import type { Change } from './changes';
import { at, isRecord } from './data';
import type { Examination } from './diagnosis';
import { isEmpty } from './leaves';
import { holdsSecret } from './marks';

const MOST_RESOURCES = 2000;

/**
 * A configuration in the JSON syntax with the plan's configured values, on which the facts can run where the sources
 * are not at hand. Each resource is named by its index in `changes`.
 */
export function reconstruct({ changes: all, configuration, secrets }: Examination): {
  text: string;
  changes: Change[];
} {
  const managed = [...all.values()].filter(
    ({ type, after }) => type !== 'output' && !type.startsWith('data.') && after,
  );
  const changes = managed.sort((a, b) => b.leaves.length - a.leaves.length).slice(0, MOST_RESOURCES);
  const written = (data: unknown): unknown => {
    if (Array.isArray(data)) return data.map(written);
    if (isRecord(data)) {
      const entries = Object.entries(data).filter(([, value]) => !isEmpty(value));
      return Object.fromEntries(entries.map(([key, value]) => [escapeTemplate(key), written(value)]));
    }
    if (typeof data === 'symbol' || holdsSecret(data, secrets)) return '${unknown()}';
    return typeof data === 'string' ? escapeTemplate(data) : data;
  };
  const providers = new Map<string, object>();
  const resources = changes.map(({ type, block, source, after, before }, index) => {
    providers.set(typeOfSource(source), { source: normalSource(source), version: configuration.constraintOf(block) });
    const body = Object.fromEntries(configuration.argumentsOf(block).map((name) => [name, at(after, name)]));
    // Others name it by what the provider computed.
    const names = Object.fromEntries(['id', 'arn'].map((name) => [name, at(before, name)]));
    return { [type]: { [`planned_${index}`]: written({ ...names, ...body }) } };
  });
  return {
    text: JSON.stringify({ terraform: { required_providers: Object.fromEntries(providers) }, resource: resources }),
    changes,
  };
}

/** Text about a reconstruction, with the plan's own addresses. */
export function plannedAddresses(text: string, changes: readonly Change[]): string {
  return text.replace(/\b\w+\.planned_(\d+)/g, (found, index: string) => changes[Number(index)]?.address ?? found);
}
