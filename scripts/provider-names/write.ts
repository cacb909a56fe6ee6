/** Writes the names in the providers' schemas for the tests: `npx tsx scripts/provider-names/write.ts [PROVIDER…]`. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { dirname, join } from 'pathe';
import { succeed, temporaryFolder } from '../../lab/processes';
import { providerVersions, type Release } from '../../lab/releases';
import { executable, installProvider, providerExecutable } from '../../lab/tools';
import { typeOfSource } from '../../server/src/config/providers';
import { readCatalogue } from '../../server/src/disk/facts';
import { FACTS_FOLDER } from '../project';
import { fileOf, OPEN, PLAIN, type ProviderNames, type Shape } from './shapes';

/** Beside the lab's, those that have a schema on conda-forge but no server to prove a fact on. */
const RELEASES: typeof providerVersions = {
  'hashicorp/azuread': ['3.8.0'],
  'integrations/github': ['5.45.0'],
  ...providerVersions,
};

/** The parts of `terraform providers schema -json` that name things. */
interface ProviderSchema {
  resource_schemas?: Record<string, { block: Block }>;
  data_source_schemas?: Record<string, { block: Block }>;
}

interface Block {
  attributes?: Record<string, { type?: Type; nested_type?: Block & { nesting_mode: string } }>;
  block_types?: Record<string, { block: Block }>;
}

type Type = string | ['list' | 'set' | 'map', Type] | ['object', Record<string, Type>] | ['tuple', Type[]];

async function schemaOf(release: Release): Promise<ProviderSchema> {
  await installProvider(release);
  const [cwd, { source }] = [temporaryFolder('schema'), release];
  const requirement = { terraform: { required_providers: { [typeOfSource(source)]: { source } } } };
  writeFileSync(join(cwd, 'main.tf.json'), JSON.stringify(requirement));
  // An override needs no `init`, and so no registry.
  const override = `"${source}" = ${JSON.stringify(dirname(providerExecutable(release)))}`;
  writeFileSync(join(cwd, 'cli.tfrc'), `provider_installation {\n  dev_overrides {\n    ${override}\n  }\n}\n`);
  const env = { HOME: cwd, TF_CLI_CONFIG_FILE: join(cwd, 'cli.tfrc'), CHECKPOINT_DISABLE: '1' };
  const output = await succeed(await executable('terraform'), ['providers', 'schema', '-json'], { cwd, env });
  const all = JSON.parse(output) as { provider_schemas: Record<string, ProviderSchema> };
  return Object.values(all.provider_schemas)[0] ?? {};
}

class Collector {
  readonly names: ProviderNames = { releases: [], types: {}, shapes: [] };
  private readonly known = new Map<string, Shape>();

  add(version: string, { resource_schemas = {}, data_source_schemas = {} }: ProviderSchema): void {
    const { releases, types } = this.names;
    releases.push(version);
    const data = Object.entries(data_source_schemas).map(([type, schema]) => [`data.${type}`, schema] as const);
    for (const [type, { block }] of [...Object.entries(resource_schemas), ...data])
      types[type] = [...new Set([...(types[type] ?? []), this.ofBlock(block)])];
  }

  private ofBlock({ attributes = {}, block_types = {} }: Block): Shape {
    const fields: Record<string, Shape> = {};
    for (const [name, { block }] of Object.entries(block_types)) fields[name] = this.ofBlock(block);
    for (const [name, { type = 'dynamic', nested_type: nested }] of Object.entries(attributes)) {
      const shape = nested ? this.ofBlock(nested) : this.ofType(type);
      fields[name] = nested?.nesting_mode === 'map' ? this.ofFields({ '*': shape }) : shape;
    }
    return this.ofFields(fields);
  }

  private ofType(type: Type): Shape {
    if (typeof type === 'string') return type === 'dynamic' ? OPEN : PLAIN;
    switch (type[0]) {
      case 'list':
      case 'set':
        return this.ofType(type[1]);
      case 'tuple':
        return OPEN;
      case 'map':
        return this.ofFields({ '*': this.ofType(type[1]) });
      case 'object':
        return this.ofFields(
          Object.fromEntries(Object.entries(type[1]).map(([key, each]) => [key, this.ofType(each)])),
        );
    }
  }

  private ofFields(fields: Record<string, Shape>): Shape {
    const key = JSON.stringify(fields);
    const shape = this.known.get(key) ?? this.names.shapes.push(fields) - 1;
    this.known.set(key, shape);
    return shape;
  }
}

async function main(wanted: string[]): Promise<void> {
  for (const [provider, { sources }] of Object.entries(readCatalogue(FACTS_FOLDER, () => false).providers)) {
    const source = sources.find((each) => each in RELEASES);
    if (!source || (wanted.length && !wanted.includes(provider))) continue;
    const collector = new Collector();
    for (const version of RELEASES[source] ?? []) collector.add(version, await schemaOf({ source, version }));
    mkdirSync(dirname(fileOf(provider)), { recursive: true });
    writeFileSync(fileOf(provider), gzipSync(JSON.stringify(collector.names), { level: 9 }));
    console.log(`${provider}: ${Object.keys(collector.names.types).length} types`);
  }
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
