/** `npm run bench -- DIR`, where DIR holds repositories side by side. docs/performance.md gives the method. */
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CLI, PROJECT } from '../project';
import { type Editing, editing, type Latency, memoryOverEdits } from './editing';
import { checking, medians, peakMemory } from './measure';
import { largePlan } from './plans';
import { BOUND_CASES, SCALING_CASES, timeIn } from './scaling';

const ms = (time = NaN): string => (Number.isNaN(time) ? 'not installed' : `${time.toFixed(time < 100 ? 1 : 0)} ms`);
const ratio = (a = NaN, b = NaN): string => (Number.isNaN(a / b) ? 'no ratio' : `${(a / b).toFixed(2)}x`);
const mib = (size: number): string => `${size.toFixed(0)} MiB`;

const sourcesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true })
    .map(String)
    .filter((name) => name.endsWith('.tf') && !/(?:^|\/)\./.test(name))
    .sort();

function beside(folder: string): void {
  const yardsticks = [
    ['terraform', 'fmt', '-check', '-recursive'],
    ['tflint', '--recursive', '--call-module-type=none'],
  ];
  const [ours, fmt, tflint] = medians([checking('.'), ...yardsticks], 7, folder);
  console.log(`${folder}: check ${ms(ours)}`);
  console.log(`  terraform fmt ${ms(fmt)}; check takes ${ratio(ours, fmt)} of that`);
  console.log(`  tflint ${ms(tflint)}; check is ${ratio(tflint, ours)} as fast`);
}

function describe(name: string, { firstDiagnostics, lint, actionDuringLint, comments, values }: Editing): void {
  const spread = ({ median, p95 }: Latency): string => `${ms(median)}, and ${ms(p95)} at the 95th percentile`;
  console.log(`Editor on ${name}: diagnostics after an edit of a comment take ${spread(comments)}`);
  console.log(`  after an edit of a value ${spread(values)}`);
  console.log(`  from start to first diagnostics ${ms(firstDiagnostics)}`);
  console.log(`  a code action during a lint of ${ms(lint)}: ${ms(actionDuringLint)} at the 95th percentile`);
}

function scaling(scratch: string): void {
  for (const each of SCALING_CASES) {
    const { name, size, args } = each;
    const [smaller, larger] = [size, 10 * size].map((count) => timeIn(scratch, each.files(count), args));
    console.log(`${name}: ${size} take ${ms(smaller)}; ${10 * size} take ${ms(larger)} (${ratio(larger, smaller)})`);
  }
  for (const [name, files] of Object.entries(BOUND_CASES))
    console.log(`To the bound, ${name}: ${ms(timeIn(scratch, files, ['check']))}`);
}

async function main(corpus: string, scratch: string): Promise<void> {
  const inside = readdirSync(corpus).map((name) => join(corpus, name));
  const large = inside.filter((path) => statSync(path).isDirectory() && sourcesIn(path).length >= 500);
  for (const folder of large.length && !inside.some((path) => path.endsWith('/.git')) ? large : [corpus])
    beside(folder);

  const [bare, small] = medians([[process.execPath, '-e', '0'], checking(join(PROJECT, 'example/modules/switch'))], 41);
  const [, example] = medians([[process.execPath, '-e', '0'], checking(join(PROJECT, 'example'))], 41);
  console.log(
    `node -e 0 ${ms(bare)}; one small module ${ms(small)} (${ratio(small, bare)}); the example ${ms(example)} (${ratio(example, bare)})`,
  );

  const copies = join(scratch, 'copies');
  for (let copy = 0; copy < 10; copy++)
    cpSync(corpus, join(copies, String(copy)), {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => !path.endsWith('/.git'),
    });
  const one = join(copies, '0');
  const [once, tenfold] = medians([checking(one), checking(copies)], 3);
  console.log(
    `One copy ${ms(once)}, ${mib(peakMemory(one))}; ten ${ms(tenfold)} (${ratio(tenfold, once)}), ${mib(peakMemory(copies))}`,
  );

  const all = sourcesIn(one);
  const files = Array.from({ length: 40 }, (_, index) => join(one, all[Math.floor((index * all.length) / 40)] ?? ''));
  const [inOne, inTen] = [await editing(one, files), await editing(copies, files)];
  describe('one copy', inOne);
  describe('ten copies', inTen);
  console.log(`The 95th percentile on ten copies is ${ratio(inTen.comments.p95, inOne.comments.p95)} that on one`);
  console.log(`Heap after each 1,000 of 5,000 edits: ${(await memoryOverEdits(one, files)).map(mib).join(', ')}`);

  const plans = [10, 100].map((megabytes) => {
    writeFileSync(join(scratch, `${megabytes}.json`), largePlan(megabytes));
    return [process.execPath, CLI, 'explain', `${megabytes}.json`];
  });
  const [smaller, larger] = medians(plans, 1, scratch);
  console.log(`explain: a 10 MB plan ${ms(smaller)}; a 100 MB plan ${ms(larger)} (${ratio(larger, smaller)})`);
  scaling(scratch);
}

const [folder] = process.argv.slice(2);
if (!folder || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
  console.error('Usage: npm run bench -- DIR');
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), 'steadyplan-bench-'));
void main(resolve(folder), scratch).finally(() => rmSync(scratch, { recursive: true, force: true }));
