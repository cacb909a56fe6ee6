/** What a root is given from outside its folder: variable files, values that have no file, and the shell's settings. */
import { parseFragment } from '../syntax/hcl';
import { parseJson } from '../syntax/json';
import { everyNode, unquoted } from '../syntax/traversal';
import { attributeOf, type Block, emptyFile, type Expression, type SourceFile, sourceOf } from '../syntax/tree';
import type { Module } from './module';
import type { ModuleSource } from './module-sources';

/** `--var NAME=TEXT` or `TF_VAR_NAME=TEXT`. The variable's type decides how the text is read. */
export interface TextValue {
  kind: 'flag' | 'shell';
  name: string;
  text: string;
}

export type GivenValue =
  | TextValue
  /** From the settings. It is read as a `.tfvars.json` file would give it. */
  | { kind: 'data'; name: string; data: unknown }
  /** Something that is not read may set it, so that its default says nothing. */
  | { kind: 'unknown'; name: string };

/** The path of a variable file, or one value. */
export type Input = string | GivenValue;

/** What holds where Terraform is run. */
export interface Surroundings {
  /** `TF_VAR_*`, which every variable file overrides. */
  shellValues?: readonly TextValue[];
  /** The value of `terraform.workspace`. */
  workspaceName?: string;
  /** `TF_DATA_DIR`. A relative one starts at the root's folder. */
  dataFolder?: string;
  moduleSources?: readonly ModuleSource[];
}

export const isPath = (input: Input): input is string => typeof input === 'string';

/** Terraform takes the names that need no escape in a segment of a URL. */
export const WORKSPACE_NAME = /^[\w.~$&+=:@-]+$/;

export const isWorkspaceName = (name: string): boolean => WORKSPACE_NAME.test(name);

/** With no type the text is a string, but with `type = any` it is an expression. */
function takesText(variable: Block): boolean {
  const type = attributeOf(variable, 'type')?.value;
  return !type || /^[\s(]*(?:string|number|bool)[\s)]*$/.test(sourceOf(unquoted(type)));
}

/** Terraform evaluates the text with no functions and no names, but for those that a `for` binds. */
function standsAlone(expression: Expression): boolean {
  const nodes = everyNode(expression);
  const bound = ['*', ...nodes.flatMap((node) => (node.kind === 'for' ? [node.keyName, node.valueName] : []))];
  return nodes.every((node) =>
    node.kind === 'name' ? bound.includes(node.name) : node.kind !== 'call' && node.kind !== 'unread',
  );
}

function unreadText(text: string): Expression {
  return { kind: 'unread', file: emptyFile('', text, 'hcl'), start: 0, end: text.length };
}

function expressionOf({ text }: TextValue, variable: Block): Expression {
  if (takesText(variable)) return { ...unreadText(text), kind: 'string', value: text };
  const expression = parseFragment(text, 'expression');
  return standsAlone(expression) ? expression : unreadText(text);
}

/** Whether Terraform would refuse the text for the variable. */
export const isMalformed = (given: TextValue, variable: Block): boolean =>
  expressionOf(given, variable).kind === 'unread';

/** A variable file that assigns the value. It has no path, so no finding lies in it and no fix edits it. */
export function fileAssigning(given: GivenValue, { variables }: Module): SourceFile | undefined {
  const { name } = given;
  const variable = variables.get(name);
  if (!variable) return undefined;
  if (given.kind === 'data') return parseJson('', JSON.stringify({ [name]: given.data }), 'variables');
  const value = given.kind === 'unknown' ? unreadText('') : expressionOf(given, variable);
  const { file } = value;
  file.errors = [];
  file.attributes.push({ kind: 'attribute', file, start: 0, end: file.text.length, name, nameEnd: 0, value });
  return file;
}
