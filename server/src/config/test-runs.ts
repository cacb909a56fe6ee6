/** The `run` blocks of a module's tests, each of which calls it with inputs of its own. */
import { everyNode, traversalOf } from '../syntax/traversal';
import { type Attribute, attributeOf, type Block, blockOf, type SourceFile } from '../syntax/tree';
import { childPath } from './files';
import type { Workspace } from './workspace';

export interface TestRun {
  name: string;
  /** The test file, as a variable file that assigns the run's inputs. */
  inputs: SourceFile;
}

const isTestFile = (path: string): boolean => /\.(?:tf|tofu)test\.hcl$/.test(path);

/** Terraform looks beside the module, and in its `tests` folder. */
export function testFilesOf(workspace: Workspace, folder: string): string[] {
  const hasTests = workspace.list(folder)?.some(({ name }) => name === 'tests');
  return [folder, ...(hasTests ? [childPath(folder, 'tests')] : [])].flatMap((each) =>
    (workspace.list(each) ?? [])
      .filter(({ name, kind }) => kind === 'file' && isTestFile(name) && !name.startsWith('.'))
      .map(({ name }) => childPath(each, name))
      .sort(),
  );
}

const variablesOf = (body: SourceFile | Block): Attribute[] => blockOf(body, 'variables')?.attributes ?? [];

/** In a test, `var.x` is what the file gives. In the module it is that only where the run leaves it alone. */
function inModule(assignment: Attribute, shared: readonly Attribute[]): Attribute {
  const { value } = assignment;
  const meansTheSame = everyNode(value).every((node) => {
    const [first, name] = (node.kind === 'get' && traversalOf(node)) || [];
    return first !== 'var' || shared.some((each) => each.name === name && each !== assignment);
  });
  const { file, start, end } = value;
  return meansTheSame ? assignment : { ...assignment, value: { kind: 'unread', file, start, end } };
}

/** Leaves out the runs that are meant to fail, those of another module, and those that give no input. */
export function runsIn(file: SourceFile): TestRun[] {
  const runs = file.errors.length ? [] : file.blocks.filter(({ type }) => type === 'run');
  return runs.flatMap((run) => {
    const own = variablesOf(run);
    const shared = variablesOf(file).filter(({ name }) => !own.some((each) => each.name === name));
    const attributes = [...own, ...shared].map((assignment) => inModule(assignment, shared));
    const isCaller = attributes.length && !attributeOf(run, 'expect_failures') && !blockOf(run, 'module');
    return isCaller ? { name: run.labels[0] ?? '', inputs: { ...file, attributes, blocks: [] } } : [];
  });
}
