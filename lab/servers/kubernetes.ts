import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { get } from 'node:https';
import { join } from 'node:path';
import { typeOfSource } from '../../server/src/config/providers';
import { start, temporaryFolder, type Running } from '../processes';
import { executable } from '../tools';
import { answers, freePort, loopback, serve, type Server } from './server';

const token = 'lab';

/** Those that change or release objects that Terraform manages. There are no nodes, so no pod ever runs. */
const controllers = [
  'clusterrole-aggregation',
  'garbagecollector',
  'horizontalpodautoscaling',
  'job',
  'namespace',
  'pv-protection',
  'pvc-protection',
  'resourcequota',
  'serviceaccount',
  'serviceaccount-token',
  'ttl-after-finished',
];

export async function startKubernetes(): Promise<Server> {
  const apiServer = await executable('kubernetes', 'kube-apiserver');
  const controllerManager = await executable('kubernetes', 'kube-controller-manager');
  const folder = temporaryFolder('kubernetes');
  const key = join(folder, 'service-accounts.key');
  const authority = join(folder, 'apiserver.crt');
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  await writeFile(key, privateKey.export({ type: 'pkcs1', format: 'pem' }));
  await writeFile(join(folder, 'tokens.csv'), `${token},lab,lab,system:masters\n`);

  const etcd = await startEtcd();
  const started: Pick<Running, 'stop'>[] = [etcd];
  const stop = () => Promise.all(started.map((part) => part.stop()));
  try {
    const api = await serve(
      'kube-apiserver',
      (port) =>
        start(apiServer, [
          `--etcd-servers=http://${loopback}:${etcd.port}`,
          `--bind-address=${loopback}`,
          `--advertise-address=${loopback}`,
          `--secure-port=${port}`,
          `--cert-dir=${folder}`,
          `--token-auth-file=${join(folder, 'tokens.csv')}`,
          `--service-account-key-file=${key}`,
          `--service-account-signing-key-file=${key}`,
          '--service-account-issuer=steadyplan-lab',
          '--service-cluster-ip-range=10.0.0.0/24',
          '--endpoint-reconciler-type=none',
          '--allow-privileged=true',
        ]),
      (port) => serves(port, '/readyz', authority),
    );
    started.push(api);
    const host = `https://${loopback}:${api.port}`;
    const kubeconfig = join(folder, 'kubeconfig');
    await writeFile(kubeconfig, kubeconfigOf(host, authority));
    started.push(
      await serve(
        'kube-controller-manager',
        () =>
          start(controllerManager, [
            `--kubeconfig=${kubeconfig}`,
            `--controllers=${controllers.join(',')}`,
            `--service-account-private-key-file=${key}`,
            '--horizontal-pod-autoscaler-sync-period=1s',
            '--leader-elect=false',
            '--secure-port=0',
          ]),
        () => serves(api.port, '/api/v1/namespaces/default/serviceaccounts/default', authority),
      ),
    );
    const connection = `host = "${host}"\nconfig_path = ${JSON.stringify(kubeconfig)}`;
    return {
      stop,
      actsAlone: true,
      settings({ source, version }) {
        if (typeOfSource(source) !== 'helm') return connection;
        return `kubernetes ${version.startsWith('2.') ? '' : '= '}{\n${connection}\n}`;
      },
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function startEtcd(): ReturnType<typeof serve> {
  const etcd = await executable('etcd');
  return serve(
    'etcd',
    async (port) => {
      const client = `http://${loopback}:${port}`;
      const peer = `http://${loopback}:${await freePort()}`;
      return start(etcd, [
        `--data-dir=${temporaryFolder('etcd')}`,
        `--listen-client-urls=${client}`,
        `--advertise-client-urls=${client}`,
        `--listen-peer-urls=${peer}`,
        `--initial-advertise-peer-urls=${peer}`,
        `--initial-cluster=default=${peer}`,
        '--unsafe-no-fsync',
      ]);
    },
    (port) => answers(`http://${loopback}:${port}/health`),
  );
}

async function serves(port: number, path: string, authority: string): Promise<boolean> {
  const ca = await readFile(authority);
  const headers = { Authorization: `Bearer ${token}` };
  const request = get({ host: loopback, port, path, ca, headers, agent: false, signal: AbortSignal.timeout(10_000) });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  await once(response.resume(), 'end');
  return response.statusCode === 200;
}

function kubeconfigOf(server: string, authority: string): string {
  return JSON.stringify({
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: 'lab', cluster: { server, 'certificate-authority': authority } }],
    users: [{ name: 'lab', user: { token } }],
    contexts: [{ name: 'lab', context: { cluster: 'lab', user: 'lab' } }],
    'current-context': 'lab',
  });
}
