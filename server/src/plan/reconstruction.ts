import { type Catalogue, matchType } from '../checks/rule';
import { normalSource, typeOfSource } from '../config/providers';
import { escapeTemplate } from '../syntax/traversal';
import type { Change } from './changes';
import { at, isRecord, isRetold, REST, UNKNOWN } from './data';
import type { Examination } from './diagnosis';
import { isEmpty } from './leaves';
import { holdsSecret } from './marks';

const MOST_RESOURCES = 2000;

/** Every word that the facts about a type could read as an argument. */
function namesRead(type: string, { facts }: Catalogue): string[] {
  const cases = facts
    .flatMap(({ cases }) => cases)
    .filter(({ resources, other }) =>
      [...resources, ...(other?.resources ?? [])].some((each) => matchType(each, type) !== undefined),
    );
  const text = JSON.stringify(cases.map(({ argument, when, stored, other }) => [argument, when, stored, other]));
  return [...new Set(text.match(/[a-z_]\w*/g))].filter((name) => !/^(?:count|for_each|provider|dynamic)$/.test(name));
}

/**
 * A configuration in the JSON syntax with the plan's configured values, on which the facts can run where the sources
 * are not at hand. Each resource is named by its index in `changes`.
 */
export function reconstruct(
  { changes: all, configuration, secrets }: Examination,
  catalogue: Catalogue,
): {
  text: string;
  changes: Change[];
} {
  const managed = [...all.values()].filter(
    ({ type, after }) => type !== 'output' && !type.startsWith('data.') && after,
  );
  const changes = managed.sort((a, b) => b.leaves.length - a.leaves.length).slice(0, MOST_RESOURCES);
  const read = new Map<string, string[]>();
  const written = (data: unknown, type: string): unknown => {
    if (Array.isArray(data)) return data.map((item) => written(item, type));
    if (isRecord(data)) {
      if (REST in data && !read.has(type)) read.set(type, namesRead(type, catalogue));
      // What text hides must not pass for left out.
      const hidden = REST in data ? read.get(type)?.map((name): [string, unknown] => [name, UNKNOWN]) : [];
      const entries = [...new Map([...(hidden ?? []), ...Object.entries(data)])].filter(
        ([key, value]) => key !== REST && !isEmpty(value),
      );
      return Object.fromEntries(entries.map(([key, value]) => [escapeTemplate(key), written(value, type)]));
    }
    if (typeof data === 'symbol' || isRetold(data) || holdsSecret(data, secrets)) return '${unknown()}';
    return typeof data === 'string' ? escapeTemplate(data) : data;
  };
  const providers = new Map<string, object>();
  const resources = changes.map(({ type, block, source, after, before }, index) => {
    providers.set(typeOfSource(source), { source: normalSource(source), version: configuration.constraintOf(block) });
    const shown = [...configuration.argumentsOf(block), REST].filter((name) => at(after, name) !== undefined);
    const body = Object.fromEntries(shown.map((name) => [name, at(after, name)]));
    // Others name it by what the provider computed.
    const names = Object.fromEntries(['id', 'arn'].map((name) => [name, at(before, name)]));
    return { [type]: { [`planned_${index}`]: written({ ...names, ...body }, type) } };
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
