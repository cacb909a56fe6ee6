import fc from 'fast-check';

/** Modules whose faulty values are shared in many ways, and the inputs to try them under. They need no provider. */

type Files = Record<string, string>;

const FACTS = `version: 1
providers: { made-up: { sources: [] } }
facts:
  - &fact
    id: made-up/encoding
    title: A made-up fault
    explanation: It stands for a real one.
    effect: update
    message: This does not settle.
    resources: terraform_data
    check: normal-form
    argument: input.encoding
    stored: upper(value)
    when: block.engine == "pg"
    fixes: [{ title: Write it, safe: true, steps: [{ set: value, to: stored, wrap: upper(value) }] }]
  - <<: *fact
    id: made-up/capacity
    check: write-only
    argument: input.capacity
    when: block.mode == "on-demand" && value > 0
    fixes: &removal [{ title: Remove it, safe: true, steps: [{ remove: value }] }]
  - <<: *fact
    id: made-up/tags
    check: write-only
    argument: input.tags.*
    when: key == "Env" && value == "prod"
    fixes: *removal
  - <<: *fact
    id: made-up/nics
    check: order
    argument: input.nics
    when: 'true'
    fixes: [{ title: Sort it, safe: true, steps: [{ sort: value }] }]
`;

interface Target {
  engine?: string | null;
  mode?: string | null;
  encoding?: string | null;
  capacity?: number | null;
  tags?: Record<string, string> | null;
  nics?: string[] | null;
}

/** What the made-up server keeps of a target. A safe fix leaves this as it is. */
function stored({ engine, mode, encoding, capacity, tags, nics }: Target): Target {
  return {
    engine,
    mode,
    encoding: (engine === 'pg' ? encoding?.toUpperCase() : encoding) ?? null,
    capacity: (mode === 'on-demand' ? null : capacity) ?? null,
    tags: tags ? { Env: 'prod', ...tags } : null,
    nics: nics?.toSorted() ?? null,
  };
}

/** What planned inputs mean, by address: as stored for a target, and as they are for all else. */
export const meaningOf = (planned: Record<string, unknown>): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(planned).map(([address, input]) => [
      address,
      address.includes('terraform_data.target') ? stored(input as Target) : input,
    ]),
  );

/** For each argument, the value that is at fault or that makes another one so, and then its other values. */
const VALUES: Record<keyof Target, string[]> = {
  engine: ['"pg"', '"mysql"'],
  mode: ['"on-demand"', '"provisioned"'],
  encoding: ['"utf8"', '"latin1"', '"UTF8"', 'null'],
  capacity: ['70', '5', 'null'],
  tags: ['{ Env = "prod", Team = "a" }', '{ Env = "dev" }', '{}', 'null'],
  nics: ['["b", "a"]', '["c", "d"]', 'null'],
};

interface Supply {
  /** What stands in the resource, and what another reader would write. */
  use: string;
  declarations?: string;
  assignment?: string;
}

const variable = (name: string, value?: string): string =>
  `variable "${name}" {\n${value ? `  default = ${value}\n` : ''}}\n`;
const local = (name: string, value: string): string => `locals {\n  ${name} = ${value}\n}\n`;

const SUPPLIES: ((name: string, value: string) => Supply)[] = [
  (_, value) => ({ use: value }),
  (name, value) => ({ use: `local.${name}`, declarations: local(name, value) }),
  (name, value) => ({ use: `local.${name}.main`, declarations: local(name, `{ main = ${value}, spare = ${value} }`) }),
  (name, value) => ({ use: `one([for item in local.${name} : item])`, declarations: local(name, `[${value}]`) }),
  (name, value) => ({ use: `var.${name}`, declarations: variable(name, value) }),
  (name, value) => ({ use: `var.${name}`, declarations: variable(name), assignment: `${name} = ${value}\n` }),
  (name, value) => ({ use: `local.${name}`, declarations: variable(name, value) + local(name, `var.${name}`) }),
  (name, value) => ({
    use: `var.${name} != null ? var.${name} : local.${name}`,
    declarations: variable(name, 'null') + local(name, value),
  }),
];

const reader = (name: string, body: string): string => `resource "terraform_data" "reads_${name}" {\n${body}}\n`;

/** Ways to read a value that today's inputs do not show. */
const READERS: ((name: string, use: string) => string)[] = [
  (name, use) => reader(name, `  count = var.on ? 1 : 0\n  input = ${use}\n`),
  (name, use) => reader(name, `  input = var.on ? jsonencode(${use}) : ""\n`),
  (name, use) => reader(name, `  input = [for index in range(var.on ? 1 : 0) : ${use}]\n`),
  (name, use) =>
    reader(name, `  for_each = { for key, item in { a = ${use} } : key => item if var.on }\n  input    = each.value\n`),
];

const choices = fc.record(
  Object.fromEntries(
    Object.keys(VALUES).map((name) => [
      name,
      fc.record({
        supply: fc.oneof(fc.constant(SUPPLIES[0]), fc.constantFrom(...SUPPLIES)),
        reader: fc.option(fc.constantFrom(...READERS), { freq: 2 }),
        readsBack: fc.nat(3).map((number) => number === 0),
      }),
    ]),
  ),
);

const SHAPES = ['root', 'repeated', 'called', 'called twice'] as const;

export interface SharedValues {
  files: Files;
  /** Texts of variable files, to be read after the module's own. */
  inputs: string[];
}

export const sharedValues: fc.Arbitrary<SharedValues> = fc
  .tuple(
    choices,
    fc.constantFrom(...SHAPES),
    fc.array(fc.array(fc.nat(5), { minLength: 6, maxLength: 6 }), { minLength: 2, maxLength: 2 }),
  )
  .map(([chosen, shape, picks]) => {
    const fields = Object.entries(VALUES).map(([name, [value = '', ...others]]) => ({
      name,
      others,
      ...chosen[name],
      ...(chosen[name]?.supply?.(name, value) ?? { use: value }),
    }));
    const names = fields.map(({ name }) => name);
    const entries = (useOf: (name: string) => string): string =>
      names.map((name) => `    ${name} = ${useOf(name)}\n`).join('');
    const own = (name: string): string => fields.find((field) => field.name === name)?.use ?? '';
    const target = (useOf: (name: string) => string, more = ''): string =>
      `resource "terraform_data" "target" {\n${more}  input = {\n${entries(useOf)}  }\n}\n`;
    const call = (label: string, useOf: (name: string) => string, more = ''): string =>
      `module "${label}" {\n  source = "./child"\n${more}${entries(useOf)}}\n`;
    // The second call is not there today, and has what makes the same values right.
    const second = (name: string): string => ({ engine: '"mysql"', mode: '"provisioned"' })[name] ?? own(name);
    const body = {
      root: target(own),
      repeated: target((name) => `each.value.${name}`, `  for_each = { a = {\n${entries(own)}  } }\n`),
      called: call('a', own),
      'called twice': call('a', own) + call('b', second, '  count = var.on ? 1 : 0\n'),
    }[shape];
    const address = { root: 'terraform_data.target', repeated: 'terraform_data.target["a"]' }[shape as string];
    const readers = fields.map(({ name, use, reader: write, readsBack }) =>
      write?.(name, readsBack && address ? `try(${address}.input.${name}, null)` : `(${use})`),
    );
    const inputs = picks.map((numbers) => {
      const overrides = fields.map(({ name, others, declarations }, index) => {
        const value = others[numbers[index] ?? 0];
        return value && declarations?.includes('variable') ? `${name} = ${value}\n` : '';
      });
      return `on = true\n${overrides.join('')}`;
    });
    const files: Files = {
      '.steadyplan.json': '{ "facts": ["facts.yaml"] }',
      'facts.yaml': FACTS,
      'main.tf': [variable('on', 'false'), ...fields.map(({ declarations }) => declarations), body, ...readers].join(
        '',
      ),
      'terraform.tfvars': fields.map(({ assignment }) => assignment).join(''),
      ...(!address && {
        'child/main.tf': names.map((name) => variable(name)).join('') + target((name) => `var.${name}`),
      }),
    };
    return { files, inputs: ['on = true\n', ...inputs] };
  });
