/** Compares the evaluator with `terraform console`. */
import { Command } from 'commander';
import fc from 'fast-check';
import { Root } from '../server/src/config/root';
import { Workspace } from '../server/src/config/workspace';
import { DISK } from '../server/src/disk/files';
import { evaluate } from '../server/src/values/evaluate';
import { FUNCTIONS } from '../server/src/values/functions';
import { Configuration } from '../server/src/values/instances';
import { textOf } from '../server/src/values/value';
import { ARGUMENTS, callOf, DATA_FILE, FORMS, LISTED_FILES, VARIABLES } from './expressions';
import { count } from './options';
import { succeed } from './processes';
import { sampled } from './sampling';
import { Scratch } from './scratch';
import { Tally } from './tally';
import { executable } from './tools';

const SAMPLES = 150;

/** Text that is the same in both only if the values are. An error is a result too, since `try` can catch it. */
const probe = (expression: string): string => `try(jsonencode(${expression}), "an error")`;

async function compare(expressions: string[], files: Record<string, string> = {}): Promise<string> {
  const distinct = [...new Set(expressions)];
  const locals = `locals {\n  template = file("data.txt")\n  all = [\n${distinct.map(probe).join(',\n')}\n]\n}\n`;
  const listed = Object.fromEntries(LISTED_FILES.map((name) => [name, '']));
  const { folder, env } = await Scratch.of({ 'main.tf': locals, 'data.txt': DATA_FILE, ...listed, ...files });
  const ask = 'echo "base64encode(jsonencode(local.all))" | "$0" console';
  const output = await succeed('sh', ['-c', ask, await executable('terraform')], { cwd: folder, env });
  const theirs = JSON.parse(Buffer.from(output.trim().split('\n').at(-1) ?? '', 'base64').toString()) as string[];
  const workspace = new Workspace(DISK);
  const module = workspace.module(folder);
  if (!module) throw new Error('The generated module cannot be read.');
  const { scope } = new Configuration(new Root(workspace, module, [], new Map()), () => undefined).top;
  const written = module.locals.get('all')?.value;
  const ours = written?.kind === 'tuple' ? written.items.map((item) => textOf(evaluate(item, scope))) : [];
  const known = [...ours.keys()].filter((index) => ours[index] !== undefined);
  const wrong = known.filter((index) => ours[index] !== theirs[index]);
  const examples = wrong.slice(0, 5).map((index) => `${distinct[index]} is ${theirs[index]}, not ${ours[index]}`);
  if (wrong.length) throw new Error([`${wrong.length} of ${known.length} differ`, ...examples].join('\n'));
  if (!known.some((index) => ours[index] !== 'an error'))
    throw new Error('No result is known, so nothing is compared.');
  return `${known.length} of ${distinct.length} are known, and agree`;
}

function compareVariables(seed: number): Promise<string> {
  const variables = fc.sample(VARIABLES, { numRuns: 4 * SAMPLES, seed });
  return compare(
    variables.map((_, index) => `var.v${index}`),
    {
      'variables.tf': variables
        .map(({ type, more }, index) => `variable "v${index}" {\ntype = ${type}\n${more}\n}\n`)
        .join(''),
      'terraform.tfvars': variables.map(({ value }, index) => `v${index} = ${value}\n`).join(''),
    },
  );
}

async function main(seed: number, { sample, only }: { sample?: number; only?: string[] }): Promise<void> {
  const generated = (name: string, source: fc.Arbitrary<string>) => ({
    name,
    run: () => compare(fc.sample(source, { numRuns: SAMPLES, seed })),
  });
  const tally = new Tally();
  const functions = [...FUNCTIONS.keys()].filter((name) => !name.endsWith('sensitive'));
  for (const name of functions.filter((each) => !(each in ARGUMENTS)))
    tally.fail(name, 'No arguments are generated for it.');
  const trials = [
    ...Object.keys(ARGUMENTS).map((name) => generated(`${name}()`, callOf(name))),
    ...Object.entries(FORMS).map(([name, source]) => generated(name, source)),
    { name: 'variables', run: () => compareVariables(seed) },
  ];
  const chosen = trials.filter(({ name }) => only?.includes(name.replace('()', '')) ?? true);
  await tally.run(await sampled(chosen, sample, tally), 2);
  console.log(`\n${tally.toString()}`);
  process.exitCode = tally.failed ? 1 : 0;
}

void new Command('npm run prove:values --')
  .argument('[seed]', 'of the generated expressions', count, 1)
  .option('--sample <number>', 'only so many functions and forms, chosen by the commit', count)
  .option('--only <names...>', 'only these functions and forms')
  .action(main)
  .parseAsync();
