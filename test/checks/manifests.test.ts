import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { withLocalFacts } from '../../server/src/catalogue/local';
import { checkFiles } from '../support/checking';

const crossplane = {
  package: 'acme/provider-acme',
  embeds: { v1: '1.0.0' },
  kinds: { 'a.crossplane.io/Box': 'acme_box' },
};
const BASE = { id: 'acme/x', title: 'T', check: 'platform', effect: 'update', explanation: 'E', message: '${key}' };

function attributes(fields, files) {
  const facts = [{ ...BASE, resources: 'acme_box', crossplane: true, ...fields }];
  const text = stringify({ version: 1, providers: { acme: { sources: ['acme/acme'], crossplane } }, facts });
  const catalogue = withLocalFacts({ facts: [], providers: {} }, text, '/facts.yaml');
  return checkFiles(files, catalogue).findings.map(({ address, attribute }) => `${address} ${attribute}`);
}

const box = (forProvider) => ({
  'box.yaml': stringify({
    apiVersion: 'a.crossplane.io/v1',
    kind: 'Box',
    metadata: { name: 'b' },
    spec: { forProvider },
  }),
});

const MAC = { argument: 'network_card.mac_address', when: 'block.is_static != true && self.disk_size == 5' };
const CARDS = box({ diskSize: 5, networkCard: [{ macAddress: 'a', isStatic: true }, { macAddress: 'b' }] });

test('one fact reads a resource and a manifest, and names each in its own way', () => {
  const resource = 'resource "acme_box" "a" {\n  disk_size = 5\n  network_card { mac_address = "a" }\n}\n';
  expect(attributes(MAC, { ...CARDS, 'main.tf': resource })).toEqual([
    'Box.b networkCard[1].macAddress',
    'acme_box.a network_card[0].mac_address',
  ]);
});

test('a fact that does not ask for manifests leaves them alone', () => {
  expect(attributes({ ...MAC, crossplane: false }, CARDS)).toEqual([]);
});

test('a fact may name the kind and its fields itself', () => {
  const own = { crossplane: false, resources: 'a.crossplane.io/Box', argument: 'diskSize', when: 'self.diskSize == 5' };
  expect(attributes(own, CARDS)).toEqual(['Box.b diskSize']);
});

test('the keys of a map keep their spelling', () => {
  expect(attributes({ argument: 'extra_config.a_b' }, box({ extraConfig: { a_b: 1 } }))).toEqual([
    'Box.b extraConfig.a_b',
  ]);
});

test('a field that a reference fills is not absent', () => {
  const absent = { argument: 'pool_id', presence: 'absent' };
  expect(attributes(absent, box({ name: 'b' }))).toEqual(['Box.b poolId']);
  expect(attributes(absent, box({ poolIdRef: { name: 'p' } }))).toEqual([]);
});

test('a type with no kind is refused', () => {
  expect(() => attributes({ ...MAC, resources: 'acme_bag' }, {})).toThrow(/kinds has none for acme_bag/);
});
