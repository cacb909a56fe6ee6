import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI } from '../project';
import { medians } from './measure';
import { OUTPUT_CASES, type OutputCase } from './outputs';

type Files = Record<string, string>;

const UNSORTED = '["vmnic4", "vmnic1"]';

const vswitch = (adapters: string, more = ''): string =>
  `resource "vsphere_host_virtual_switch" "a" {\n  network_adapters = ${adapters}\n  ${more}\n}\n`;

const call = (name: string, source: string, more = ''): string =>
  `module "${name}" {\n  source = "${source}"\n  ${more}\n}\n`;

function manyRoots(count: number): Files {
  const files: Files = { 'modules/switch/main.tf': `variable "nics" {}\n${vswitch('var.nics')}` };
  for (let root = 0; root < count; root++)
    files[`roots/r${root}/main.tf`] = call('switch', '../../modules/switch', `nics = ${UNSORTED}`);
  return files;
}

/** The cost of each must grow no faster than its size. */
export const SCALING_CASES: OutputCase[] = [
  ...OUTPUT_CASES,
  { name: 'roots that each pass a faulty value to one module', size: 40, files: manyRoots, args: ['check'] },
];

function thirtyLevels(isPassedDown: boolean): Files {
  const files: Files = {};
  const [adapters, input] = isPassedDown ? ['var.nics', 'nics = var.nics'] : [UNSORTED, ''];
  for (let level = 0; level <= 30; level++) {
    const calls = level < 30 ? ['a', 'b', 'c'].map((name) => call(name, `../m${level + 1}`, input)) : [];
    files[`m${level}/main.tf`] = `variable "nics" { default = ${UNSORTED} }\n${calls.join('')}${vswitch(adapters)}`;
  }
  return files;
}

const DYNAMIC_RULES = 'dynamic "rule" {\n for_each = range(1000)\n content {\n name = timestamp()\n';

/** Each passes a bound, and has a finding on every instance, with fixes to verify. */
export const BOUND_CASES: Record<string, Files> = {
  'count = 1e9': { 'main.tf': vswitch(UNSORTED, 'count = 1e9') },
  'nested counts': { 'main.tf': call('m', './m', 'count = 1e9'), 'm/main.tf': vswitch(UNSORTED, 'count = 1e9') },
  'thirty levels of modules that each call the next three times': thirtyLevels(false),
  'the same, passing the faulty value down': thirtyLevels(true),
  'for_each over a product': {
    'main.tf': vswitch(UNSORTED, 'for_each = { for p in setproduct(range(200), range(200)) : join("-", p) => p }'),
  },
  'nested dynamic blocks': {
    'main.tf': `resource "aws_wafv2_web_acl" "a" {\n${DYNAMIC_RULES.repeat(4)}${'}\n}\n'.repeat(4)}}\n`,
  },
};

/** The median time of the command line in a new folder with these files. */
export function timeIn(scratch: string, files: Files, args: readonly string[]): number {
  const folder = mkdtempSync(join(scratch, 'case-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return medians([[process.execPath, CLI, ...args]], 3, folder)[0] ?? NaN;
}
