export interface OutputCase {
  name: string;
  /** The smaller of two sizes; the larger is ten times it. */
  size: number;
  files(count: number): Record<string, string>;
  /** For the command line, in a folder with those files. */
  args: string[];
}

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

const databases = (count: number): string =>
  times(count, (index) => `resource "postgresql_database" "d${index}" {\n  encoding = "utf8"\n}\n`).join('\n');

function withSecrets(count: number): Record<string, string> {
  const variables = times(count, (index) => `variable "key_${index}" {\n  sensitive = true\n}\n`);
  const values = times(count, (index) => `key_${index} = "made-up-${index}-Qx"\n`);
  return { 'main.tf': databases(count), 'variables.tf': variables.join('\n'), 'terraform.tfvars': values.join('') };
}

function separateBlocks(count: number): Record<string, string> {
  const changes = times(count, (index) => ({
    address: `acme_box.b${index}`,
    type: 'acme_box',
    change: { actions: ['update'], before: { zone: `EU-${index}` }, after: { zone: `eu-${index}` } },
  }));
  return {
    'main.tf': times(count, (index) => `resource "acme_box" "b${index}" {\n  zone = "eu-${index}"\n}\n`).join('\n'),
    'plan.json': JSON.stringify({ format_version: '1.2', resource_changes: changes }),
  };
}

/** Outputs whose cost must grow no faster than their findings. */
export const OUTPUT_CASES: OutputCase[] = [
  {
    name: 'SARIF, findings in one file',
    size: 300,
    files: (count) => ({ 'main.tf': databases(count) }),
    args: ['check', '--format', 'sarif'],
  },
  { name: 'text, as many secrets as findings', size: 300, files: withSecrets, args: ['check'] },
  { name: '--diff, as many secrets as findings', size: 300, files: withSecrets, args: ['check', '--diff'] },
  { name: 'explain, separate blocks', size: 200, files: separateBlocks, args: ['explain', 'plan.json'] },
  {
    name: 'explain --diff, separate blocks',
    size: 200,
    files: separateBlocks,
    args: ['explain', 'plan.json', '--diff'],
  },
];
