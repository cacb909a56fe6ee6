/** Lets Terraform judge safe fixes on generated modules, and their layout: `npm run prove:safety [SEED [MODULES]]`. */
import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { readCatalogue } from '../server/src/disk/facts';
import { FACTS_FOLDER } from '../scripts/project';
import { checkFiles } from '../test/support/checking';
import { commentedList } from '../test/support/commented-lists';
import { meaningOf, type SharedValues, sharedValues } from '../test/support/shared-values';
import { lastWords } from './processes';
import { Scratch } from './scratch';
import { Tally } from './tally';

type Files = Record<string, string>;

const [seed = 1, modules = 20] = process.argv.slice(2).map(Number);
const LISTS = 200;

interface Plan {
  resource_changes: { address: string; change: { after: { input: unknown } } }[];
}

async function succeed(scratch: Scratch, ...args: string[]): Promise<void> {
  const exit = await scratch.terraform(...args);
  if (exit.code !== 0) throw new Error(`terraform ${args.join(' ')} failed:\n${lastWords(exit)}`);
}

/** What Terraform would create under each input. */
async function meaningsUnder(inputs: readonly string[], files: Files): Promise<unknown[]> {
  const scratch = await Scratch.of(files);
  await succeed(scratch, 'get');
  const meanings = [];
  for (const input of inputs) {
    await scratch.write('other.tfvars', input);
    await succeed(scratch, 'plan', '-var-file=other.tfvars', '-out=plan');
    const { resource_changes: changes } = await scratch.json<Plan>('show', '-json', 'plan');
    meanings.push(meaningOf(Object.fromEntries(changes.map(({ address, change }) => [address, change.after.input]))));
  }
  return meanings;
}

const safelyFixed = (files: Files): Files => checkFiles(files, { facts: [], providers: {} }).fixAll(false);

async function compare({ files, inputs }: SharedValues): Promise<string> {
  const fixed = safelyFixed(files);
  deepStrictEqual(await meaningsUnder(inputs, fixed), await meaningsUnder(inputs, files));
  return `the same plans under ${inputs.length} other inputs`;
}

async function sortedListsStayFormatted(): Promise<string> {
  const catalogue = readCatalogue(FACTS_FOLDER, (id) => id === 'vsphere/adapter-order');
  const texts = fc.sample(commentedList, { numRuns: LISTS, seed });
  const scratch = await Scratch.of(Object.fromEntries(texts.map((text, index) => [`${index}/main.tf`, text])));
  await succeed(scratch, 'fmt', '-recursive');
  const formatted = await scratch.files();
  const fixed = checkFiles(formatted, catalogue).fixAll(false);
  const unsorted = Object.keys(formatted).filter((path) => fixed[path] === formatted[path]);
  if (unsorted.length) throw new Error(`This list was not sorted:\n${formatted[unsorted[0] ?? '']}`);
  const { stdout, code } = await (await Scratch.of(fixed)).terraform('fmt', '-recursive', '-check', '-diff');
  if (code !== 0) throw new Error(stdout.slice(0, 3000));
  return `${LISTS} lists`;
}

async function main(): Promise<void> {
  const isFixed = ({ files }: SharedValues): boolean => JSON.stringify(safelyFixed(files)) !== JSON.stringify(files);
  const generated = fc.sample(sharedValues, { numRuns: 2 * modules, seed }).filter(isFixed);
  const tally = new Tally();
  if (generated.length < modules) tally.fail('generated modules', 'Fewer than half of them have a safe fix.');
  await tally.run(
    [
      { name: 'sorted lists stay formatted', run: sortedListsStayFormatted },
      ...generated
        .slice(0, modules)
        .map((each, index) => ({ name: `module ${index + 1} of seed ${seed}`, run: () => compare(each) })),
    ],
    2,
  );
  console.log(`\n${tally.toString()}`);
  process.exitCode = tally.failed ? 1 : 0;
}

void main();
