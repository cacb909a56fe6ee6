import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parse } from '@cdktf/hcl2json';
import { readDeclarations, type Declarations, type Files, type Requirement } from './declarations';
import { mirrorConfigFile } from './mirror';
import { lastWords, run, temporaryFolder, type Exit } from './processes';
import { providerVersions, sourceOf, type Release } from './releases';
import { executable, installProvider } from './tools';

/** The configuration needs a provider, a release or a module that the lab does not have. */
export class NotInstalled extends Error {}

/** A configuration in a temporary folder, with a Terraform that knows only the lab's providers. */
export class Scratch {
  readonly folder = temporaryFolder('case');
  readonly env: Record<string, string> = {
    HOME: temporaryFolder('home'),
    TF_CLI_CONFIG_FILE: mirrorConfigFile(),
    TF_CLI_ARGS: '-no-color',
    TF_IN_AUTOMATION: '1',
    TF_INPUT: '0',
    CHECKPOINT_DISABLE: '1',
    // Terraform and its providers end too soon for collecting garbage to be worth its time.
    GOGC: '400',
  };
  /** What the last `init` chose. */
  releases: Release[] = [];
  modules = new Map<string, Declarations>();

  private paths: string[] = [];

  static async of(files: Files): Promise<Scratch> {
    const scratch = new Scratch();
    await scratch.edit(files);
    return scratch;
  }

  /** Changes or adds files of the configuration. */
  async edit(files: Files): Promise<void> {
    this.paths = [...new Set([...this.paths, ...Object.keys(files)])];
    for (const [path, text] of Object.entries(files)) await this.write(path, text);
  }

  async write(path: string, text: string): Promise<void> {
    await mkdir(dirname(join(this.folder, path)), { recursive: true });
    await writeFile(join(this.folder, path), text);
  }

  /** The configuration's own files as they are now, without those that the lab added. */
  async files(): Promise<Files> {
    const read = async (path: string) => [path, await readFile(join(this.folder, path), 'utf8')] as const;
    return Object.fromEntries(await Promise.all(this.paths.map(read)));
  }

  /** Runs any Terraform command, whatever its exit code. */
  async terraform(...args: string[]): Promise<Exit> {
    return run(await executable('terraform'), args, { cwd: this.folder, env: this.env });
  }

  /** Runs a Terraform command that must succeed and prints one JSON document. */
  async json<T>(...args: string[]): Promise<T> {
    const exit = await this.terraform(...args);
    if (exit.code !== 0) throw new Error(`terraform ${args.join(' ')} failed:\n${lastWords(exit)}`);
    return JSON.parse(exit.stdout) as T;
  }

  /**
   * Chooses and installs the newest releases that the constraints allow. With `orNewer`, a constraint that allows none
   * of the lab's releases is read as a lower bound, which is what a fix means by raising one.
   */
  async init({ orNewer = false } = {}): Promise<void> {
    this.modules = await readDeclarations(await this.files());
    let exit = await this.initWith((version) => version);
    if (orNewer && isUnmet(exit)) exit = await this.initWith(lowerBound);
    if (isUnmet(exit)) throw new NotInstalled(`The lab has no release for this configuration:\n${lastWords(exit)}`);
    if (exit.code !== 0) throw new Error(`terraform init failed:\n${lastWords(exit)}`);
    this.releases = await this.lockedReleases();
    for (const release of this.releases) await installProvider(release);
  }

  private async lockedReleases(): Promise<Release[]> {
    const path = join(this.folder, lockFile);
    if (!existsSync(path)) return [];
    const lock = (await parse(path, await readFile(path, 'utf8'))) as LockFile;
    return Object.entries(lock.provider ?? {}).map(([address, [{ version }]]) => ({
      source: withoutHost(address),
      version,
    }));
  }

  private async initWith(constrain: (version: string) => string): Promise<Exit> {
    for (const [folder, { providers, moduleSources }] of this.modules) {
      const remote = moduleSources.find((source) => !source.startsWith('.'));
      if (remote) throw new NotInstalled(`The lab downloads no module, and ${remote} is not local.`);
      const entries = [...providers].map(([name, requirement]) => {
        const source = sourceFor(name, requirement);
        if (!providerVersions[source]) throw new NotInstalled(`The lab has no release of ${source}.`);
        const version = requirement.version ? `, version = "${constrain(requirement.version)}"` : '';
        return `${name} = { source = "${source}"${version} }\n`;
      });
      const text = `terraform {\nrequired_providers {\n${entries.join('')}}\n}\n`;
      await this.write(join(folder, requirementsFile), text);
    }
    await rm(join(this.folder, lockFile), { force: true });
    return this.terraform('init', '-backend=false');
  }
}

interface LockFile {
  provider?: Record<string, [{ version: string }]>;
}

const lockFile = '.terraform.lock.hcl';
const requirementsFile = 'lab_providers_override.tf';

export function sourceFor(name: string, { source }: Requirement): string {
  return source ? withoutHost(source.toLowerCase()) : (sourceOf(name) ?? name);
}

function withoutHost(address: string): string {
  return address.split('/').slice(-2).join('/');
}

function isUnmet({ stderr }: Exit): boolean {
  return stderr.includes('Failed to query available provider packages');
}

function lowerBound(constraint: string): string {
  return `>= ${/\d[\d.]*/.exec(constraint)?.[0] ?? '0'}`;
}
