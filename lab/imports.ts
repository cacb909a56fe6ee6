import type { Deployment } from './deployment';

type Arguments = Record<string, unknown>;

interface Plan {
  resource_changes?: { address: string; type: string; change: { after: Arguments } }[];
}

/** The parts of the import id of each type that cannot be created over an object that exists. */
const ID_PARTS: Partial<Record<string, (resource: Arguments) => unknown[]>> = {
  aws_route: (route) => [route.route_table_id, route.destination_cidr_block],
  aws_security_group_rule: (rule) => [
    rule.security_group_id,
    rule.type,
    rule.protocol,
    rule.from_port,
    rule.to_port,
    rule.cidr_blocks,
  ],
};

/** Imports the resources that an edit made of inline blocks, as such a fix tells its user to. Follows a plan. */
export async function importExtracted(deployment: Deployment): Promise<void> {
  const planned = async () => (JSON.parse(await deployment.showPlan('json')) as Plan).resource_changes ?? [];
  const before = new Set((await planned()).map(({ address }) => address));
  await deployment.plan();
  const blocks = (await planned()).flatMap(({ address, type, change }) => {
    const parts = before.has(address) ? undefined : ID_PARTS[type]?.(change.after);
    return parts ? [`import {\nto = ${address}\nid = ${JSON.stringify(parts.flat().join('_'))}\n}\n`] : [];
  });
  await deployment.scratch.write('lab_imports.tf', blocks.join(''));
}
