import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { version } from '../package.json';
import { readCatalogue } from '../server/src/disk/facts';
import { pageOf } from '../server/src/catalogue/page';
import { type Catalogue, familyOf } from '../server/src/checks/rule';
import type { RuleIndex } from '../server/src/disk/built';
import { groupBy } from '../server/src/syntax/grouping';
import { licenceNotices } from './licences';
import { FACTS_FOLDER } from './project';

/** Each is a bundle of its own, so that a run which does not need it does not even parse it. */
const ON_DEMAND: Record<string, string> = {
  yaml: 'vendor/yaml',
  'js-yaml': 'vendor/js-yaml',
  re2js: 'vendor/re2js',
  // It looks for its WebAssembly one folder up.
  '@cdktf/hcl2json': 'vendor/hcl2json',
  '../lsp/server': 'server',
};

const onDemand: Plugin = {
  name: 'on-demand',
  setup(bundler) {
    bundler.onResolve({ filter: /^(?:yaml|js-yaml|re2js|@cdktf\/hcl2json|\.\.\/lsp\/server)$/ }, ({ path, kind }) =>
      kind === 'entry-point' ? undefined : { path: `./${ON_DEMAND[path]}.js`, external: true },
    );
  },
};

const common: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  outdir: 'dist',
  minify: !process.argv.includes('--debug'),
  sourcemap: process.argv.includes('--debug'),
  metafile: true,
  mainFields: ['module', 'main'],
  supported: { 'dynamic-import': false },
  define: { 'process.env.STEADYPLAN_VERSION': JSON.stringify(version) },
  external: ['vscode', 'performance'],
  plugins: [onDemand],
  logLevel: 'warning',
};

/** One wide character would make V8 hold the whole text at two bytes each, and parse it more slowly. */
const asciiJson = (data: unknown): string =>
  JSON.stringify(data).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

function writeChecks({ facts, providers }: Catalogue): void {
  const index: RuleIndex = { providers, rules: {} };
  mkdirSync('dist/checks');
  for (const [provider, own] of groupBy(facts, (fact) => fact.provider)) {
    const types = own.flatMap(({ cases }) => cases).flatMap(({ resources }) => resources);
    const checks = Object.fromEntries(own.map(({ id, check }) => [id, check]));
    index.rules[provider] = { families: [...new Set(types.map(familyOf))], checks };
    writeFileSync(
      `dist/checks/${provider}.json`,
      asciiJson(Object.fromEntries(own.map(({ id, cases }) => [id, cases]))),
    );
  }
  writeFileSync('dist/checks/index.json', asciiJson(index));
}

async function main(): Promise<void> {
  const { facts, providers } = readCatalogue(FACTS_FOLDER);
  rmSync('dist', { recursive: true, force: true });
  mkdirSync('dist');
  writeChecks({ facts, providers });
  writeFileSync('dist/facts.json', JSON.stringify(facts));
  for (const fact of facts) {
    mkdirSync(`dist/rules/${fact.provider}`, { recursive: true });
    writeFileSync(`dist/rules/${fact.id}.md`, pageOf(fact));
  }
  copyFileSync('node_modules/@cdktf/hcl2json/main.wasm.gz', 'dist/main.wasm.gz');
  const libraries = Object.entries(ON_DEMAND).filter(([name]) => !name.startsWith('.'));
  const results = await Promise.all([
    build({ ...common, entryPoints: { cli: 'server/src/cli/launcher.ts' }, banner: { js: '#!/usr/bin/env node' } }),
    build({
      ...common,
      entryPoints: { main: 'server/src/cli/start.ts' },
      banner: { js: '(function (require, __dirname) {' },
      footer: { js: '})' },
      // commander loads this for subcommands that are programs. We have none, and it is slow to load.
      alias: { 'node:child_process': 'node:path' },
    }),
    build({
      ...common,
      entryPoints: {
        server: 'server/src/lsp/server.ts',
        extension: 'client/extension.ts',
        ...Object.fromEntries(libraries.map(([name, output]) => [output, name])),
      },
    }),
  ]);
  chmodSync('dist/cli.js', 0o755);
  // Functions are compiled when first called, so the bytecode is taken after a run.
  execFileSync(process.execPath, ['dist/cli.js', 'check', 'example', '--fail-on', 'never'], {
    env: { STEADYPLAN_BUILDING: '1' },
  });
  writeFileSync(
    'dist/THIRD-PARTY-NOTICES.txt',
    licenceNotices(results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}))),
  );
}

main().catch((error: Error & { path?: string }) => {
  console.error([error.path, error.message].filter(Boolean).join(': '));
  process.exit(1);
});
