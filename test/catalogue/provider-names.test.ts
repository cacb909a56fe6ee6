import { expect, test } from 'vitest';
import { strangeNames } from '../../scripts/provider-names/strange-names';
import { catalogue } from '../support/examples';

test("each name in a fact is in its provider's schema", () => {
  expect(catalogue.facts.flatMap((fact) => strangeNames(fact).map((cause) => `${fact.id}: ${cause}`))).toEqual([]);
});

const GROUP = { resources: ['aws_security_group'], argument: ['ingress.cidr_blocks[]'], message: 'M' };
const RULE = { resources: ['aws_security_group_rule'], same: { 'other.security_group_id': ['ref.id'] } };
const complaints = (fields) => strangeNames({ provider: 'aws', cases: [{ ...GROUP, ...fields }] });
const stepping = (step) => ({ fixes: [{ title: 'F', steps: [step] }] });

test.each([
  [{ resources: ['aws_security_groop'] }, 'There is no aws_security_groop.'],
  [{ resources: ['aws_security_group', 'aws_vpc'] }, 'aws_vpc has no ingress.cidr_blocks[].'],
  [{ argument: ['name', 'ingress.cidr_block'] }, 'ingress.cidr_block is not in aws_security_group.'],
  [{ argument: ['name', 'ingress.**.port'] }, 'ingress.**.port is not in aws_security_group.'],
  [{ when: 'self.nmae == 1' }, 'self.nmae is not in the schema.'],
  [{ when: 'block.name == 1' }, 'block.name is not in the schema.'],
  [{ when: 'anytrue([for e in self.egress : e.port])' }, 'e.port is not in the schema.'],
  [{ message: '${self.egress[*].port}' }, 'self.egress[*].port is not in the schema.'],
  [{ changes: ['ingres'] }, 'self.ingres is not in the schema.'],
  [{ other: RULE, when: 'other.typ == 1' }, 'other.typ is not in the schema.'],
  [stepping({ remove: 'self.egres' }), 'self.egres is not in the schema.'],
  [stepping({ addBlock: 'self.egress', with: { port: '1' } }), 'The new argument port is not in the schema.'],
])('%j is refused', (fields, complaint) => {
  expect(complaints(fields)).toEqual([complaint]);
});

test('keys of maps and of JSON text are free', () => {
  const fields = {
    argument: ['tags.Any', 'description.json().any.key'],
    other: RULE,
    when: 'self.tags.x == other.type',
  };
  expect(complaints(fields)).toEqual([]);
});
