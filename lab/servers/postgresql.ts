import { chmod, chown } from 'node:fs/promises';
import { dirname } from 'node:path';
import { run, start, succeed, temporaryFolder, type Options } from '../processes';
import { executable, isRoot, labFolder, SetupError } from '../tools';
import { loopback, serve, type Server } from './server';

const nobody = 65534;

/** The provider cannot create tables, and grants and publications need some. */
const seed = [
  'CREATE DATABASE shop',
  '\\connect shop',
  'CREATE TABLE customers (id integer PRIMARY KEY)',
  'CREATE TABLE orders (id integer PRIMARY KEY)',
];

/** Copying a cluster is much faster than making one. */
let emptyCluster: Promise<string> | undefined;

async function createCluster(initdb: string, options: Options): Promise<string> {
  const data = temporaryFolder('postgresql');
  if (isRoot) await chown(data, nobody, nobody);
  const cluster = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];
  await succeed(initdb, [`--pgdata=${data}`, ...cluster], options);
  return data;
}

export async function startPostgresql(): Promise<Server> {
  const initdb = await executable('postgresql', 'initdb');
  const postgres = await executable('postgresql', 'postgres');
  const isReady = await executable('postgresql', 'pg_isready');
  const psql = await executable('postgresql', 'psql');
  const data = temporaryFolder('postgresql');
  // PostgreSQL refuses to run as root.
  const options = { cwd: data, ...(isRoot && { uid: nobody, gid: nobody }) };
  if (isRoot) {
    await chmod(dirname(data), 0o711);
    await chown(data, nobody, nobody);
    if ((await run('test', ['-x', initdb], options)).code !== 0) {
      throw new SetupError(
        `PostgreSQL runs as the user nobody, who cannot read ${labFolder}. ` +
          'Set STEADYPLAN_LAB_DIR to a folder that every user can read.',
      );
    }
  }
  emptyCluster ??= createCluster(initdb, options);
  await succeed('cp', ['-a', `${await emptyCluster}/.`, data]);
  const { port, stop } = await serve(
    'PostgreSQL',
    // Unlike SIGKILL, SIGQUIT lets it free its shared memory.
    (port) =>
      start(postgres, ['-D', data, '-h', loopback, '-p', `${port}`, '-k', '', '-F', '--timezone=UTC'], {
        ...options,
        stopSignal: 'SIGQUIT',
      }),
    async (port) => (await run(isReady, ['-h', loopback, '-p', `${port}`, '-U', 'postgres'])).code === 0,
  );
  const connection = ['-h', loopback, '-p', `${port}`, '-U', 'postgres', '--no-psqlrc', '--set=ON_ERROR_STOP=1'];
  await succeed(psql, [...connection, ...seed.map((command) => `--command=${command}`)]);
  return {
    stop,
    settings: () => `
      scheme = "postgres"
      host = "${loopback}"
      port = ${port}
      username = "postgres"
      password = "lab"
      sslmode = "disable"`,
  };
}
