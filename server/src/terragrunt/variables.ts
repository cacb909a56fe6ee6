/** How a unit's inputs and extra arguments reach Terraform, as in internal/runner/run/run.go. */
import type { Module } from '../config/module';
import { parseFragment } from '../syntax/hcl';
import { unquoted } from '../syntax/traversal';
import { type Attribute, attributeOf, emptyFile, type Site, type SourceFile } from '../syntax/tree';
import { access } from '../values/access';
import { FUNCTIONS } from '../values/functions';
import type { GivenValues } from '../values/given';
import type { Scope } from '../values/scope';
import { joinText, partsOf } from '../values/text';
import {
  childrenOf,
  isWhollyKnown,
  nameless,
  type ObjectValue,
  standingFor,
  string,
  textOf,
  unknown,
  type Value,
} from '../values/value';
import type { Reading } from './reading';
import { computed, placeOnly, type Settings } from './settings';

/** Terragrunt writes the inputs that are null here, since an environment variable cannot be. */
const NULL_FILE = '.terragrunt-null-vars.auto.tfvars.json';

export interface WorkingFolder {
  module: Module;
  /** Its files by name. */
  files: ReadonlyMap<string, SourceFile>;
  /** The variable file at a path that is absolute, or relative to the working folder. */
  variableFile(path: string): SourceFile | undefined;
}

const isPrimitiveType = (name: string): boolean => ['string', 'number', 'bool'].includes(name);

/** The text that a value is known to start with. */
const beginningOf = (value: Value): string => textOf(partsOf(value)[0]) ?? '';

/** What is left of a text without its first characters, which must be known. */
function after(value: Value, length: number): Value {
  const rest = joinText([string(beginningOf(value).slice(length)), ...partsOf(value).slice(1)]);
  return { ...rest, origin: value.origin && placeOnly(value.origin), sensitive: value.sensitive };
}

/** Works out what assigns a unit's variables, in Terraform's order of precedence. */
export class Variables {
  constructor(
    private readonly folder: WorkingFolder,
    private readonly site: Site,
    private readonly scope: Scope,
    private readonly reading: Reading,
    private readonly given: GivenValues,
  ) {}

  /** A later one wins. */
  assignments({ inputs, extraArguments, doubts }: Settings): SourceFile[] {
    const { files } = this.folder;
    const blocks = [...extraArguments.values()].filter(mayApplyToPlan);
    const environment = [
      this.assigning((name) => this.member(inputs, name)),
      ...blocks.map((block) => this.assigning((name) => this.member(block.entries.get('env_vars'), `TF_VAR_${name}`))),
    ];
    const nulls = this.assigning((name) => [this.member(inputs, name)].find((value) => value?.kind === 'null'));
    const automatic = [...files.keys(), NULL_FILE].filter((name) => /\.auto\.tfvars(?:\.json)?$/.test(name)).sort();
    return [
      ...environment,
      ...['terraform.tfvars', 'terraform.tfvars.json', ...new Set(automatic)].flatMap((name) =>
        name === NULL_FILE ? nulls : (files.get(name) ?? []),
      ),
      ...blocks.flatMap((block) => this.fromBlock(block)),
      // What was not read may name a variable file, which would win over all inputs.
      ...(doubts.length ? [this.anything()] : []),
    ];
  }

  private member(map: Value | undefined, name: string): Value | undefined {
    if (map?.kind === 'unknown') return access(map, string(name), this.scope);
    return map?.kind === 'object' ? map.entries.get(name) : undefined;
  }

  private assigning(valueOf: (variable: string) => Value | undefined): SourceFile {
    const attributes = [...this.folder.module.variables.keys()].flatMap((name): Attribute[] => {
      const sent = valueOf(name);
      if (!sent) return [];
      const { file, start, end } = sent.origin?.file.path ? sent.origin : this.site;
      const value = this.given.referenceTo(this.received(name, sent), { file, start, end });
      return [{ kind: 'attribute', file, start, end, name, nameEnd: start, value }];
    });
    return { ...emptyFile('', '', 'hcl'), attributes };
  }

  /** Values travel as text. Terraform parses that only for a variable whose type is declared and not primitive. */
  private received(name: string, sent: Value): Value {
    if (sent.kind === 'null') return sent;
    const written = attributeOf(this.folder.module.variables.get(name), 'type');
    const type = written && unquoted(written.value);
    const isParsed = !!type && !(type.kind === 'name' && isPrimitiveType(type.name));
    const place = placeOnly(sent.origin ?? this.site);
    if (isParsed && (sent.kind === 'string' || sent.kind === 'unknown') && sent.encodes) return sent.encodes;
    if (isParsed && sent.kind === 'string') {
      const context = { ...NO_NAMES, budget: this.scope.context.budget };
      return computed(parseFragment(sent.value, 'expression'), { ...this.scope, context, pinned: place });
    }
    if (isParsed || sent.kind === 'string' || sent.kind === 'unknown') return sent;
    const text = textOf(sent);
    if (text !== undefined) return standingFor(sent, string(text));
    const json = FUNCTIONS.get('jsonencode')?.([sent], this.scope) ?? nameless();
    return { ...json, origin: place, sensitive: sent.sensitive };
  }

  private anything(): SourceFile {
    return this.assigning((name) => unknown(`var.${name}`));
  }

  private unread(cause: Value): SourceFile {
    this.reading.gaps.push({ reason: 'variables', site: cause.origin ?? this.site });
    return this.anything();
  }

  private fromBlock(block: ObjectValue): SourceFile[] {
    const each = (name: string, read: (items: readonly Value[]) => SourceFile[]): SourceFile[] => {
      const value = block.entries.get(name);
      if (value?.kind === 'unknown') return [this.unread(value)];
      return value ? read(childrenOf(value)) : [];
    };
    const found = [
      ...each('arguments', (items) => this.fromArguments(items)),
      ...each('required_var_files', (paths) => paths.map((path) => this.fileAt(path) ?? this.unread(path))),
      ...each('optional_var_files', (paths) => paths.flatMap((path) => this.fileAt(path) ?? [])),
    ];
    const commands = block.entries.get('commands');
    return found.length && commands && !isWhollyKnown(commands) ? [this.unread(commands)] : found;
  }

  /** Undefined if there is no such file. */
  private fileAt(path: Value): SourceFile | undefined {
    const text = textOf(path);
    return text === undefined ? this.unread(path) : this.folder.variableFile(text);
  }

  private fromArguments(items: readonly Value[]): SourceFile[] {
    const found: SourceFile[] = [];
    const pending = [...items];
    for (let item = pending.shift(); item; item = pending.shift()) {
      const beginning = beginningOf(item);
      const [flag, name, equals] = /^--?(var-file|var)(=|$)/.exec(beginning) ?? [];
      if (!flag) {
        if (item.kind === 'unknown' && '-var-file'.startsWith(beginning)) found.push(this.unread(item));
        continue;
      }
      const operand = equals ? after(item, flag.length) : item.kind === 'unknown' ? item : pending.shift();
      if (!operand) break;
      found.push((name === 'var' ? this.fromFlag(operand) : this.fileAt(operand)) ?? this.unread(operand));
    }
    return found;
  }

  /** `NAME=VALUE`. */
  private fromFlag(operand: Value): SourceFile | undefined {
    const [prefix, name] = /^([^=]+)=/.exec(beginningOf(operand)) ?? [];
    return prefix ? this.assigning((each) => (each === name ? after(operand, prefix.length) : undefined)) : undefined;
  }
}

/** The text of a variable can name nothing, and call nothing. */
const NO_NAMES = { lenient: false, functions: new Map(), resolve: nameless, readFile: () => undefined };

function mayApplyToPlan(block: ObjectValue): boolean {
  const commands = block.entries.get('commands');
  return !!commands && (!isWhollyKnown(commands) || childrenOf(commands).some((each) => textOf(each) === 'plan'));
}
