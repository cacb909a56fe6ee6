/** Compares the values that we give a Terragrunt unit's variables with those that Terragrunt gives them. */
import { deepStrictEqual, ok } from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Workspace } from '../server/src/config/workspace';
import type { Wrapper } from '../server/src/config/wrapper';
import { DISK } from '../server/src/disk/files';
import { readDeployments } from '../server/src/terragrunt/deployments';
import { type Example, EXAMPLES, STACK, UNIT, variablesOf } from '../test/support/terragrunt-examples';
import { succeed } from './processes';
import { Scratch } from './scratch';
import { Tally } from './tally';
import { executable } from './tools';

/** State and sources are local and no provider is used, so nothing is dialled. */
async function terragrunt(scratch: Scratch, folder: string, ...args: string[]): Promise<string> {
  const env = {
    ...scratch.env,
    TG_TF_PATH: await executable('terraform'),
    TG_NON_INTERACTIVE: 'true',
    TG_TF_FORWARD_STDOUT: 'true',
    TG_TELEMETRY_TRACE_EXPORTER: 'none',
    TG_TELEMETRY_METRIC_EXPORTER: 'none',
  };
  return succeed(await executable('terragrunt'), args, { cwd: join(scratch.folder, folder), env });
}

const git = ({ folder, env }: Scratch, ...args: string[]): Promise<string> =>
  succeed('git', ['-c', 'user.name=lab', '-c', 'user.email=lab@example.com', ...args], { cwd: folder, env });

function ours({ folder }: Scratch, path: string): Record<string, unknown> {
  const workspace = new Workspace(DISK);
  const [deployment] = readDeployments(workspace, join(folder, path)).deployments;
  return deployment ? variablesOf(workspace, deployment.module) : {};
}

const wrapperIn = ({ folder }: Scratch): Wrapper | undefined =>
  readDeployments(new Workspace(DISK), join(folder, UNIT)).deployments[0]?.module.wrapper;

async function rendered(scratch: Scratch, folder: string): Promise<unknown> {
  return (JSON.parse(await terragrunt(scratch, folder, 'render', '--format', 'json')) as { inputs: unknown }).inputs;
}

/** Each variable of the examples is also an output. */
async function planned(scratch: Scratch, folder: string): Promise<unknown> {
  await terragrunt(scratch, folder, 'plan', '-out=saved.tfplan');
  const plan = JSON.parse(await terragrunt(scratch, folder, 'show', '-json', 'saved.tfplan')) as {
    output_changes: Record<string, { after: unknown }>;
  };
  return Object.fromEntries(Object.entries(plan.output_changes).map(([name, { after }]) => [name, after]));
}

async function compare({ files, generated, needsRun }: Example): Promise<string> {
  const scratch = await Scratch.of(files);
  await git(scratch, 'init', '--quiet');
  // Before Terragrunt has written anything.
  const variables = ours(scratch, generated ? STACK : UNIT);
  if (generated) await terragrunt(scratch, join(STACK, '..'), 'stack', 'generate');
  deepStrictEqual(variables, await (needsRun ? planned : rendered)(scratch, generated ?? join(UNIT, '..')));
  // That is where `init` installs the modules that the source calls.
  if (needsRun)
    ok(existsSync(join(wrapperIn(scratch)?.workingFolder ?? '', 'saved.tfplan')), 'Another folder was used.');
  return `${Object.keys(variables).length} variables, by ${needsRun ? 'plan' : 'render'}`;
}

/** A source in a local git repository goes into the cache as a remote one does. */
async function compareCache(): Promise<string> {
  const scratch = await Scratch.of({ 'modules/app/main.tf': 'variable "a" {\n  default = "cached"\n}\n' });
  const steps = [['init'], ['add', '.'], ['commit', '--message', 'First'], ['tag', 'app/v1']];
  for (const step of steps) await git(scratch, ...step);
  const unit = (ref: string): Promise<void> =>
    scratch.write(UNIT, `terraform {\n  source = "git::file://${scratch.folder}//modules/app?ref=${ref}"\n}\n`);
  await unit('app/v1');
  deepStrictEqual(ours(scratch, UNIT), {});
  await terragrunt(scratch, join(UNIT, '..'), 'init');
  deepStrictEqual(ours(scratch, UNIT), { a: 'cached' });
  await unit('app/v2');
  deepStrictEqual(ours(scratch, UNIT), {});
  return 'found after init, and not for another ref';
}

async function main(): Promise<void> {
  const tally = new Tally();
  await tally.run(
    [
      ...EXAMPLES.map((example) => ({ name: example.name, run: () => compare(example) })),
      { name: 'a source in the cache', run: compareCache },
    ],
    2,
  );
  console.log(`\n${tally.toString()}`);
  process.exitCode = tally.failed ? 1 : 0;
}

void main();
