import type { Implementation } from '../scope';
import { ofStrings } from './strings';

const BITS = 32;

/** Only IPv4, written with no leading zeros. */
function parsePrefix(prefix: string): { start: number; length: number } | undefined {
  const parts = prefix.split(/[./]/);
  if (!/^(?:\d+\.){3}\d+\/\d+$/.test(prefix) || parts.some((part) => /^0\d/.test(part))) return undefined;
  const octets = parts.map(Number);
  const length = octets.pop() ?? 0;
  if (length > BITS || octets.some((octet) => octet > 255)) return undefined;
  const address = octets.reduce((sum, octet) => sum * 256 + octet);
  return { start: address - (address % 2 ** (BITS - length)), length };
}

const formatAddress = (address: number): string => [24, 16, 8, 0].map((shift) => (address >>> shift) & 255).join('.');

function cidrsubnet(prefix: string, bits: string, position: string): string | undefined {
  const network = parsePrefix(prefix);
  if (!network || !/^\d+ \d+$/.test(`${bits} ${position}`)) return undefined;
  const length = network.length + Number(bits);
  if (length > BITS || Number(position) >= 2 ** Number(bits)) return undefined;
  return `${formatAddress(network.start + Number(position) * 2 ** (BITS - length))}/${length}`;
}

/** Of IPv6, only the one address of a /128, which gives that address in its shortest form. */
function ipv6Host(prefix: string, host: string): string | undefined {
  const url = `http://[${/^([\da-f:]+)\/128$/i.exec(prefix)?.[1]}]`;
  const address = host === '0' && URL.canParse(url) ? new URL(url).hostname.slice(1, -1) : undefined;
  // Go writes an address that maps IPv4 with dots.
  return address?.startsWith('::ffff:') ? undefined : address;
}

function cidrhost(prefix: string, host: string): string | undefined {
  const network = parsePrefix(prefix);
  if (!network) return ipv6Host(prefix, host);
  const size = 2 ** (BITS - network.length);
  const offset = Number(host) < 0 ? size + Number(host) : Number(host);
  return /^-?\d+$/.test(host) && offset >= 0 && offset < size ? formatAddress(network.start + offset) : undefined;
}

export const NETWORK_FUNCTIONS: Record<string, Implementation> = {
  cidrsubnet: ofStrings(cidrsubnet),
  cidrhost: ofStrings(cidrhost),
};
