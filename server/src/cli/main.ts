import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { VERSION } from '../disk/built';
import { BadInput, parseVersion, type Version } from '../engine';
import { baseline, check } from './check';
import { withChoices } from './choices';
import type { explain } from './explain';
import { withVariables } from './inputs';
import { FORMATS } from './reporting';
import { complain, shown } from './terminal';
import { failOnUnseen } from './unseen';

const repeatable =
  <Item>(parse: (text: string) => Item) =>
  (text: string, earlier: Item[] = []): Item[] => [...earlier, parse(text)];

function pair(text: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError('Write it as NAME=VALUE.');
  return [name, value];
}

function release(text: string): [string, Version] {
  const [name, written] = pair(text);
  const version = parseVersion(written);
  if (version === undefined) throw new InvalidArgumentError('Write it as aws=6.0.0.');
  return [name.replace(/^.*\//, '').toLowerCase(), version];
}

const format = (...names: string[]): Option =>
  new Option('--format <format>', 'the output').choices(names).default('text');

function withInputs(command: Command): Command {
  return withVariables(command)
    .argument('[paths...]', 'folders and files (default: the working directory)')
    .option('--environment <name=file>', 'a variable file to check in turn with others (repeatable)', repeatable(pair))
    .option(
      '--provider-version <name=version>',
      'answer as if this release were locked (repeatable)',
      repeatable(release),
    )
    .option('--baseline <file>', 'the baseline file (default: the nearest .steadyplan-baseline.json)');
}

function withFixes(command: Command): Command {
  return withChoices(command)
    .option('--fix', 'apply the safe fixes')
    .option('--unsafe-fixes', 'with --fix or --diff, include the unsafe ones')
    .option('--diff', 'print what --fix would change, and write nothing')
    .addOption(
      new Option('--fail-on <severity>', 'the least severity that gives exit code 1')
        .choices(['info', 'warning', 'never'])
        .default('warning'),
    );
}

// What only some commands need is imported when they run: a small check is mostly start-up.
const program = new Command('steadyplan')
  .description('Finds Terraform, OpenTofu and Crossplane configurations that never settle, and rewrites them.')
  .version(VERSION)
  .exitOverride();

withFixes(withInputs(program.command('check').description('find perpetual diffs in configurations')))
  .addOption(failOnUnseen())
  .option('--no-baseline', 'report the findings that the baseline hides too')
  .addOption(format(...Object.keys(FORMATS)))
  .addOption(
    new Option('--why <rule>', 'say why a rule does or does not hold for each resource').conflicts(['fix', 'diff']),
  )
  .action(async (paths: string[], flags: Parameters<typeof check>[1] & { why?: string }) =>
    flags.why === undefined ? check(paths, flags) : (await import('./why')).why(flags.why, paths, flags),
  );

withFixes(withVariables(program.command('explain').description('explain why a plan does not settle')))
  .argument('<plan>', 'a log with the text of a plan, the output of `terraform show -json`, or - for standard input')
  .argument('[later-plan]', 'a second plan, made after applying the first')
  .option('--dir <root>', 'the root module that was planned, or the folder above the units of a log', '.')
  .option('--save-facts', 'save the faults that two plans confirm as local facts')
  .option('--no-catalogue', 'use no facts, only what the plans show')
  .option('--baseline <file>', 'the baseline file (default: the nearest .steadyplan-baseline.json)')
  .option('--no-baseline', 'report the findings that the baseline hides too')
  .addOption(new Option('--update-baseline', 'add the findings to the baseline').conflicts(['fix', 'diff']))
  .addOption(format(...Object.keys(FORMATS)))
  .action(async (...args: Parameters<typeof explain>) => (await import('./explain')).explain(...args));

withInputs(program.command('baseline').description('accept the present findings, so that only new ones fail')).action(
  baseline,
);

program
  .command('rules')
  .description('list the rules')
  .addOption(format('text', 'json'))
  .action(async (flags: { format: 'text' | 'json' }) => (await import('./rules')).rules(flags));

program
  .command('rule')
  .description("show a rule's cause, examples and evidence")
  .argument('<id>')
  .action(async (id: string) => (await import('./rules')).rule(id));

program
  .command('facts')
  .description('work on your own facts')
  .command('test')
  .description('run your own facts on their examples')
  .argument('[file]', 'a file of facts (default: those that the settings name)')
  .action(async (file: string | undefined) => (await import('./facts')).testFacts(file));

program
  .command('lsp')
  .description('start the language server')
  .option('--stdio', 'speak on standard input and output, which is also the default')
  .option('--clientProcessId <pid>', 'end when this process does')
  .action(async () => {
    await import('../lsp/server');
  });

// A reader such as `head` may leave early. The exit code is still that of the findings.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') complain(`cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? undefined : 2);
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof BadInput) complain(`${shown(error.path)}: ${error.message}`);
  else if (!(error instanceof CommanderError))
    complain(`this run failed, which is a fault of steadyplan: ${String(error)}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});
