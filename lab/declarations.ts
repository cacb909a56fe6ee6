import { posix } from 'node:path';
import { parse } from '@cdktf/hcl2json';

/** A configuration: the text of each file, by its path from the root module. */
export type Files = Readonly<Record<string, string>>;

export interface Requirement {
  source?: string;
  version?: string;
}

/** What one module declares, as far as the lab must know it to run the module. */
export interface Declarations {
  /** By local name: every provider that the module uses, with its `required_providers` entry if it has one. */
  providers: Map<string, Requirement>;
  /** Its `provider` blocks. */
  configured: { name: string; alias: string | undefined }[];
  variables: string[];
  moduleSources: string[];
}

interface Body {
  terraform?: { required_providers?: Record<string, Requirement | string>[] }[];
  provider?: Record<string, { alias?: string; endpoints?: unknown }[]>;
  resource?: ByType;
  data?: ByType;
  ephemeral?: ByType;
  variable?: Record<string, unknown>;
  module?: Record<string, { source: string }[]>;
}

type ByType = Record<string, Record<string, { provider?: string }[]>>;

/** By folder. HashiCorp's parser reads them, so that a fault in ours cannot bend a proof. */
export async function readDeclarations(files: Files): Promise<Map<string, Declarations>> {
  const modules = new Map<string, Declarations>();
  for (const [path, text] of Object.entries(files)) {
    if (path.endsWith('.tf.json')) throw new Error(`The lab cannot connect the providers of ${path}. Write it as HCL.`);
    if (!path.endsWith('.tf')) continue;
    const folder = posix.dirname(path);
    const module = modules.get(folder) ?? { providers: new Map(), configured: [], variables: [], moduleSources: [] };
    modules.set(folder, module);
    declare(module, (await parse(path, text)) as Body);
  }
  // The root configures the providers that its modules inherit, so it must require them too.
  const root = modules.get('.')?.providers;
  for (const [name, { source }] of [...modules.values()].flatMap((module) => [...module.providers])) {
    if (root && !root.has(name)) root.set(name, source ? { source } : {});
  }
  return modules;
}

/** They include every type of resource that the files name. */
export function wordsOf(files: Files): Set<string> {
  return new Set(Object.values(files).flatMap((text) => text.split(/\W+/)));
}

function declare(module: Declarations, body: Body): void {
  const use = (name: string, requirement: Requirement = {}): void => {
    if (name !== 'terraform') module.providers.set(name, { ...module.providers.get(name), ...requirement });
  };
  for (const entries of body.terraform?.flatMap((block) => block.required_providers ?? []) ?? []) {
    for (const [name, entry] of Object.entries(entries))
      use(name, typeof entry === 'string' ? { version: entry } : entry);
  }
  for (const [name, blocks] of Object.entries(body.provider ?? {})) {
    use(name);
    // These would lead past the lab's server, and to override them costs the AWS provider seconds in every command.
    if (blocks.some((block) => block.endpoints)) throw new Error(`The lab chooses the endpoints of ${name} itself.`);
    for (const { alias } of blocks) module.configured.push({ name, alias });
  }
  for (const [type, byName] of Object.entries({ ...body.resource, ...body.data, ...body.ephemeral })) {
    if (Object.values(byName).some(([block]) => !block?.provider)) use(type.replace(/_.*/, ''));
  }
  module.variables.push(...Object.keys(body.variable ?? {}));
  module.moduleSources.push(...Object.values(body.module ?? {}).flatMap((calls) => calls.map((call) => call.source)));
}
