/** The flags and the shell's variables that give a root its inputs, as Terraform takes them. */
import { type Command, InvalidArgumentError } from 'commander';
import { BadInput, type Input, isWorkspaceName, type Options, type TextValue } from '../engine';
import { absolute } from './terminal';

export interface VariableFlags {
  /** Each `--var-file` and `--var`, in the order of the command line. */
  inputs?: Input[];
  workspace?: string;
}

const WORKSPACE_NAMES = 'A workspace name has letters, digits and any of - _ . ~ $ & + = : @';

function workspaceName(text: string): string {
  if (!isWorkspaceName(text)) throw new InvalidArgumentError(WORKSPACE_NAMES);
  return text;
}

export function withVariables(command: Command): Command {
  const add = (input: Input): void => {
    command.setOptionValue('inputs', [...(command.opts<VariableFlags>().inputs ?? []), input]);
  };
  const addValue = (written: string): void => {
    const [, name, text = ''] = /^([^=\s]+)=([^]*)$/.exec(written) ?? [];
    // The library's own message would repeat the argument, which may be a secret.
    if (!name) command.error('error: write --var as NAME=VALUE, with no space around the name');
    add({ kind: 'flag', name, text });
  };
  return command
    .option('--var-file <file>', 'a variable file for every root module (repeatable)')
    .on('option:var-file', (path: string) => add(absolute(path)))
    .option('--var <name=value>', 'a value for every root module that has the variable (repeatable)')
    .on('option:var', addValue)
    .option('--workspace <name>', 'the value of terraform.workspace (default: TF_WORKSPACE)', workspaceName);
}

function shellValuesIn(env: NodeJS.ProcessEnv): TextValue[] {
  return Object.entries(env)
    .filter(([key]) => key.startsWith('TF_VAR_'))
    .map(([key, text = '']) => ({ kind: 'shell', name: key.slice('TF_VAR_'.length), text }));
}

export function inputOptions({ inputs = [], workspace }: VariableFlags, env = process.env): Options {
  const { TF_WORKSPACE = '', TF_DATA_DIR = '' } = env;
  if (!workspace && TF_WORKSPACE && !isWorkspaceName(TF_WORKSPACE))
    throw new BadInput(absolute('.'), `TF_WORKSPACE is not valid. ${WORKSPACE_NAMES}`);
  const files = inputs.filter((input) => typeof input === 'string');
  const firstValue = inputs.findIndex((input) => typeof input !== 'string');
  const cut = firstValue < 0 ? inputs.length : firstValue;
  return {
    varFiles: files.length ? files.slice(0, cut) : undefined,
    overrides: inputs.slice(cut),
    shellValues: shellValuesIn(env),
    workspaceName: workspace ?? (TF_WORKSPACE || undefined),
    dataFolder: TF_DATA_DIR || undefined,
  };
}
