/** A public repository's configuration at one commit, and what the product finds in it. */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'pathe';
import * as v from 'valibot';

/** Besides Terraform's own files, those that `file`, `templatefile` and the decoding functions commonly read. */
const CONFIGURATION = /\.(tf|tofu|tfvars|hcl|json|ya?ml|tpl|tmpl|tftpl)$/;
const LARGE_TEXT = { encoding: 'utf8', maxBuffer: 2 ** 30 } as const;

const Finding = v.object({
  rule: v.string(),
  severity: v.string(),
  file: v.string(),
  address: v.optional(v.string(), ''),
  attribute: v.optional(v.string(), ''),
  related: v.array(v.object({ address: v.optional(v.string(), '') })),
});
export type Finding = v.InferOutput<typeof Finding>;

const Report = v.object({ files: v.number(), findings: v.array(Finding) });
export type Report = v.InferOutput<typeof Report>;

export interface Snapshot {
  folder: string;
  files: string[];
}

/** The git directory of `repository`, from a pattern such as `clones/{owner}/{name}.git`. */
export function cloneOf(pattern: string, repository: string): string {
  const [owner = '', name = ''] = repository.split('/');
  const clone = resolve(pattern.replaceAll('{owner}', owner).replaceAll('{name}', name));
  if (!existsSync(clone)) throw new Error(`There is no clone of ${repository} at ${clone}.`);
  return existsSync(join(clone, '.git')) ? join(clone, '.git') : clone;
}

const configurationIn = (listing: string): string[] => listing.split('\0').filter((path) => CONFIGURATION.test(path));

export function filesAt(clone: string, revision: string): string[] {
  return configurationIn(
    execFileSync('git', ['--git-dir', clone, 'ls-tree', '-r', '-z', '--name-only', revision], LARGE_TEXT),
  );
}

export function filesChangedBy(clone: string, commit: string): string[] {
  const args = ['--git-dir', clone, 'diff-tree', '-r', '-z', '--name-only', `${commit}^`, commit];
  return configurationIn(execFileSync('git', args, LARGE_TEXT));
}

/** Extracts `revision` for as long as `use` runs. The clone is only read. */
export function withSnapshot<T>(clone: string, revision: string, use: (snapshot: Snapshot) => T): T {
  const scratch = mkdtempSync(join(tmpdir(), 'steadyplan-snapshot-'));
  const folder = join(scratch, 'tree');
  const env = { ...process.env, GIT_DIR: clone, GIT_WORK_TREE: folder, GIT_INDEX_FILE: join(scratch, 'index') };
  const options = { ...LARGE_TEXT, env, cwd: folder };
  try {
    mkdirSync(folder);
    execFileSync('git', ['read-tree', revision], options);
    const listed = filesAt(clone, revision);
    // A clone that leaves out large files makes this fail for those alone.
    spawnSync('git', ['checkout-index', '-z', '--stdin'], { ...options, input: listed.join('\0') });
    return use({ folder, files: listed.filter((path) => existsSync(join(folder, path))) });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export function check(cli: string, folder: string, args: string[]): Report {
  const command = [resolve(cli), 'check', '--format', 'json', ...args];
  const { stdout, stderr } = spawnSync(process.execPath, command, { ...LARGE_TEXT, cwd: folder });
  if (!stdout) throw new Error(`check gave no report: ${stderr}`);
  return v.parse(Report, JSON.parse(stdout));
}
