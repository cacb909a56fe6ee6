/** Where a `source` leads, as in internal/tf/source.go. Nothing is downloaded. */
import type * as Crypto from 'node:crypto';
import { childPath, pathFrom } from '../config/files';
import { checkoutOf } from '../config/module-sources';
import type { Gap } from '../config/wrapper';
import { textOf, type Value } from '../values/value';
import type { Reading } from './reading';

export interface Source {
  text: string;
  /** What is downloaded or copied. */
  address: string;
  /** What follows `//`. */
  subfolder: string;
  query: string;
}

const REMOTE =
  /^(?:\w+::|[a-z][\w+.-]+:\/\/|[\w.-]+@|(?:github\.com|gitlab\.com|bitbucket\.org)\/|[^/]*\.(?:amazonaws|googleapis)\.com\/)/;

export const isRemote = ({ address }: Source): boolean => REMOTE.test(address);

function parseSource(text: string): Source {
  const [, address = '', subfolder = '', query = ''] =
    /^((?:[^/?]*:\/\/)?[^?]*?)(?:\/\/([^?]*))?(?:\?(.*))?$/s.exec(text) ?? [];
  return { text, address, subfolder: subfolder.replace(/^\/+/, ''), query };
}

/** Many units choose by the environment between a release and the local folder. The folder is then one that is deployed. */
export function sourceFrom(value: Value): Source | undefined {
  const text = textOf(value);
  if (text !== undefined) return parseSource(text);
  const branches = value.kind === 'unknown' && value.operation === 'if' ? value.operands.slice(1) : [];
  const [local, other] = branches.flatMap((branch) => sourceFrom(branch) ?? []).filter((each) => !isRemote(each));
  return other ? undefined : local;
}

export const localFolderOf = ({ address, subfolder }: Source, from: string): string =>
  pathFrom(pathFrom(from, address), subfolder);

/** The library is loaded on first use, since it slows the start of every run. */
function digestOf(text: string): string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { createHash } = require('node:crypto') as typeof Crypto;
  return createHash('sha1').update(text).digest('base64url');
}

/** The address with its shorthand spelt out, as go-getter does. */
function canonicalAddress(source: Source, from: string): string {
  const { address } = source;
  if (!isRemote(source)) return `file://${pathFrom(from, address)}`;
  const [, user, host, path] = /^(?:git::)?([\w.-]+)@([\w.-]+):\/?(.*)$/.exec(address) ?? [];
  if (user) return `git::ssh://${user}@${host}/${path}`;
  const [, hosted] =
    /^(?:git::|https?:\/\/)?((?:github\.com|gitlab\.com|bitbucket\.org)\/.*?)(?:\.git)?$/.exec(address) ?? [];
  return hosted ? `git::https://${hosted}.git` : address;
}

function versionOf({ query }: Source): string {
  const parameters = new URLSearchParams(query);
  parameters.sort();
  // Go escapes these two the other way round.
  return digestOf(parameters.toString().replaceAll('%7E', '~').replaceAll('*', '%2A'));
}

/** The folder in the cache that Terraform is run in, if Terragrunt has filled it from this source at this version. */
function cachedFolderOf(source: Source, from: string, cache: string, reading: Reading): string | undefined {
  const { workspace } = reading;
  const hashes = reading.namesIn(cache, 'folder');
  if (!hashes.length) return undefined;
  // The first level is named after the unit's path, which is another where the cache was filled in a container.
  const own = digestOf(from);
  const isOwnCache = cache === childPath(from, '.terragrunt-cache');
  const download = [own, ...(isOwnCache ? hashes : [])]
    .map((hash) => `${cache}/${hash}/${digestOf(canonicalAddress(source, from))}`)
    .find((folder) =>
      isRemote(source)
        ? workspace.text(childPath(folder, '.terragrunt-source-version')) === versionOf(source)
        : workspace.list(folder),
    );
  return download && pathFrom(download, source.subfolder);
}

export interface Folders {
  /** Where the module's files are read from. */
  module: string;
  working: string | undefined;
  isCheckout?: boolean;
}

/** A unit with no source is its own module. */
export function foldersOf(
  written: Value | undefined,
  from: string,
  cache: string,
  reading: Reading,
): Folders | Gap['reason'] {
  const source = written ? sourceFrom(written) : parseSource('.');
  if (!source) return 'source-not-static';
  const working = cachedFolderOf(source, from, cache, reading);
  const checkout = isRemote(source) && checkoutOf(source.text, reading.moduleSources);
  if (checkout)
    return reading.workspace.list(checkout) ? { module: checkout, working, isCheckout: true } : 'missing-folder';
  if (isRemote(source)) return working ? { module: working, working } : 'not-downloaded';
  const module = reading.actual(localFolderOf(source, from));
  return reading.workspace.list(module) ? { module, working } : 'missing-folder';
}
