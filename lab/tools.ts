import { existsSync } from 'node:fs';
import { mkdir, rm, symlink } from 'node:fs/promises';
import { randomUUID } from 'node:crypto';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { typeOfSource } from '../server/src/config/providers';
import { run, succeed } from './processes';
import { programs, type Packages, type Release } from './releases';

export const isRoot = process.getuid?.() === 0;

export const platform = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`;

// PostgreSQL runs as `nobody` when we are root, and `nobody` cannot read root's home.
const userCache = isRoot ? '/var/cache' : process.env.XDG_CACHE_HOME || join(homedir(), '.cache');

export const labFolder = resolve(process.env.STEADYPLAN_LAB_DIR || join(userCache, 'steadyplan-lab'));

/** The lab itself cannot work, so no further case is worth trying. */
export class SetupError extends Error {}

let installs: Promise<unknown> = Promise.resolve();

/** The path of one of a program's executables, installed on first use. */
export async function executable(program: keyof typeof programs, name: string = program): Promise<string> {
  return join(await installed(programs[program]), 'bin', name);
}

/** Where a provider's executable is, once `installProvider` has run. */
export function providerExecutable(release: Release): string {
  const type = typeOfSource(release.source);
  // conda-forge files every provider under hashicorp, whoever publishes it.
  const folder = join(prefixOf(packagesOf(release)), 'plugins/registry.terraform.io/hashicorp', type);
  return join(folder, release.version, platform, `terraform-provider-${type}_v${release.version}`);
}

export async function installProvider(release: Release): Promise<void> {
  await installed(packagesOf(release));
}

function packagesOf({ source, version }: Release): Packages {
  return [`terraform-provider-${typeOfSource(source)}=${version}`];
}

function prefixOf([main]: Packages): string {
  return join(labFolder, main.replace('=', '-'));
}

async function installed(packages: Packages): Promise<string> {
  const prefix = prefixOf(packages);
  // One at a time, because micromamba locks its package cache.
  if (!existsSync(prefix)) await (installs = installs.then(() => install(packages, prefix)));
  return prefix;
}

/** The link appears only when the install is whole, so an interrupted or concurrent run never sees half of one. */
async function install(packages: Packages, prefix: string): Promise<void> {
  if (existsSync(prefix)) return;
  const env = process.env;
  if ((await run('micromamba', ['--version'], { env })).code !== 0) {
    throw new SetupError(
      `The lab installs ${packages[0]} from conda-forge with micromamba, which is not on the PATH. ` +
        'Install micromamba and run this again.',
    );
  }
  console.error(`Installing ${packages.join(' ')} into ${labFolder}`);
  const target = `${prefix}.${randomUUID().slice(0, 8)}`;
  try {
    await mkdir(labFolder, { recursive: true });
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await succeed('micromamba', ['create', '--yes', '--quiet', '--prefix', target, ...channel, ...packages], { env });
    await symlink(basename(target), prefix);
  } catch (error) {
    await rm(target, { recursive: true, force: true });
    if (!existsSync(prefix)) throw new SetupError(`Could not install ${packages[0]}: ${(error as Error).message}`);
  }
}
