import { startKubernetes } from './kubernetes';
import { startMoto } from './moto';
import { startPostgresql } from './postgresql';
import type { Server } from './server';
import { startVault } from './vault';

export const starters = {
  moto: startMoto,
  postgresql: startPostgresql,
  vault: startVault,
  kubernetes: startKubernetes,
} satisfies Record<string, () => Promise<Server>>;

export type ServerName = keyof typeof starters;

const idle = new Map<ServerName, Server[]>();

/** An empty server that nobody else uses. */
export async function takeServer(name: ServerName): Promise<Server> {
  return idle.get(name)?.pop() ?? starters[name]();
}

export async function stopIdleServers(): Promise<void> {
  await Promise.all([...idle.values()].flat().map((server) => server.stop()));
  idle.clear();
}

export async function releaseServer(name: ServerName, server: Server): Promise<void> {
  if (!server.empty) return void (await server.stop());
  await server.empty();
  idle.set(name, [...(idle.get(name) ?? []), server]);
}

/** The server of each provider type. One that is not listed would reach a real service, so it is never applied. */
export const serverOf: Partial<Record<string, ServerName | 'none'>> = {
  aws: 'moto',
  postgresql: 'postgresql',
  vault: 'vault',
  kubernetes: 'kubernetes',
  helm: 'kubernetes',
  archive: 'none',
  local: 'none',
  null: 'none',
  random: 'none',
  time: 'none',
};
