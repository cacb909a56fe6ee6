/** Terragrunt's own functions, as in pkg/config/config_helpers.go. None runs a command or reads the environment. */
import { dirname, isAbsolute, relative } from 'pathe';
import { childPath, foldersUpFrom, kindOf, pathFrom, UNIT_FILE } from '../config/files';
import { evaluate } from '../values/evaluate';
import { FUNCTIONS } from '../values/functions';
import { ofStrings } from '../values/functions/strings';
import type { Functions, Implementation } from '../values/scope';
import { bool, failure, list, object, string, textOf, unknown, type Value } from '../values/value';
import type { Reading } from './reading';

/** Where a file is evaluated from. */
export interface Standpoint {
  reading: Reading;
  /** The folder of the file itself, which Terraform's functions start from. */
  home: string;
  /** The folder that Terragrunt's functions start from: for an included file, that of the file that includes it. */
  folder: string;
  /** The folder of the unit that it is all read for. */
  original: string;
  /** The folder of the included file that is meant, or `folder` where nothing is included. */
  includedFolder(name: string | undefined): string | undefined;
  /** What `read_terragrunt_config` gives for a file that exists. */
  read(path: string): Value | undefined;
}

const COMMANDS_THAT_NEED_VARS = ['apply', 'console', 'destroy', 'import', 'plan', 'push', 'refresh'];

/** The same arguments give another result in another folder. */
const FOLDER_BOUND = ['run_cmd', 'sops_decrypt_file', 'get_working_dir'];

const pathBetween = (from: string, to: string): string => relative(from, to) || '.';

function findInParents({ reading, folder }: Standpoint, [written, fallback]: readonly Value[]): Value | undefined {
  const name = written ? textOf(written) : '';
  if (name === undefined) return undefined;
  const candidates = foldersUpFrom(folder).map((each) => pathFrom(each, name || UNIT_FILE));
  const found = candidates.slice(1).find((path) => reading.exists(path));
  return found ? string(found) : (fallback ?? failure());
}

function readConfiguration(standpoint: Standpoint, [written, fallback]: readonly Value[]): Value | undefined {
  const { reading, folder } = standpoint;
  const name = textOf(written);
  if (name === undefined) return undefined;
  const named = pathFrom(folder, name);
  const path = reading.isFolder(named) ? childPath(named, UNIT_FILE) : named;
  return reading.exists(path) ? standpoint.read(path) : (fallback ?? failure());
}

function readVariableFile({ reading, folder }: Standpoint): Implementation {
  return ([written], scope) => {
    const path = pathFrom(folder, textOf(written) ?? '');
    const file = kindOf(path) === 'variables' ? reading.parse(path) : undefined;
    if (!file || file.encrypted || file.errors.length) return undefined;
    const values = object(new Map(file.attributes.map(({ name, value }) => [name, evaluate(value, scope)])));
    return FUNCTIONS.get('jsonencode')?.([values], scope);
  };
}

export function functionsAt(standpoint: Standpoint): Functions {
  const { reading, home, folder, original } = standpoint;
  const ofRepository = (path: (top: string) => string): Implementation =>
    ofStrings(() => {
      const top = foldersUpFrom(folder).find((each) => reading.exists(childPath(each, '.git')));
      return top && path(top);
    });
  const ofInclude =
    (path: (included: string) => string): Implementation =>
    ([name]) => {
      const included = standpoint.includedFolder(textOf(name));
      return included === undefined ? undefined : string(path(included));
    };
  const own: Record<string, Implementation> = {
    find_in_parent_folders: (args) => findInParents(standpoint, args),
    read_terragrunt_config: (args) => readConfiguration(standpoint, args),
    read_tfvars_file: readVariableFile(standpoint),
    path_relative_to_include: ofInclude((included) => pathBetween(included, folder)),
    path_relative_from_include: ofInclude((included) => pathBetween(folder, included)),
    get_parent_terragrunt_dir: ofInclude((included) => included),
    get_terragrunt_dir: () => string(folder),
    get_original_terragrunt_dir: () => string(original),
    get_repo_root: ofRepository((top) => top),
    get_path_from_repo_root: ofRepository((top) => pathBetween(top, folder)),
    get_path_to_repo_root: ofRepository((top) => pathBetween(folder, top)),
    get_terraform_commands_that_need_vars: () => list(COMMANDS_THAT_NEED_VARS.map(string)),
    mark_as_read: ([path]) => path,
    // In a module these stay unknown, since `path.module` is. Here paths are text.
    dirname: ofStrings((path) => (path.endsWith('/') ? pathFrom('.', path) : dirname(pathFrom('.', path)))),
    abspath: ofStrings((path) => (isAbsolute(path) ? pathFrom(home, path) : undefined)),
    fileexists: ([written]) => {
      const path = textOf(written);
      return path === undefined || path.startsWith('~') ? undefined : bool(reading.exists(pathFrom(home, path)));
    },
  };
  for (const name of FOLDER_BOUND)
    own[name] = (args) => unknown(name, [...args, string(folder)], { reach: 0, notNull: true });
  return new Map([...FUNCTIONS, ...Object.entries(own)]);
}
