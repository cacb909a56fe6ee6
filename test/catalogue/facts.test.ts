import { expect, test } from 'vitest';
import { catalogue } from '../support/examples';
import { faultsOf } from '../support/checking';

test.each(catalogue.facts)('$id finds its bad examples, spares its good ones, and its fixes converge', (fact) => {
  expect(faultsOf(fact, catalogue)).toEqual([]);
});

test('the harness notices a fact whose examples are swapped', () => {
  const fact = catalogue.facts.find(({ id }) => id === 'vsphere/adapter-order');
  const swapped = { ...fact, examples: { bad: fact.examples.good, good: fact.examples.bad } };
  expect(faultsOf(swapped, catalogue)).toContain('bad example 1: nothing is found');
});

test('a fact that is proved on moto, which only imitates AWS, has other evidence too', () => {
  const imitated = catalogue.facts.filter(({ evidence }) => evidence.some(({ server }) => server === 'moto'));
  expect(imitated).not.toEqual([]);
  expect(imitated.filter(({ evidence }) => !evidence.some(({ url }) => url)).map(({ id }) => id)).toEqual([]);
});
