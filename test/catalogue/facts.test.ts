import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test } from 'vitest';
import { testFact } from '../../server/src/engine/fact-testing';
import { catalogue } from '../support/examples';

// On a busy machine these tests take over a minute, and the runner must hear from its worker in that time.
afterEach(() => setImmediate());

test.each(catalogue.facts)('$id finds its bad examples, spares its good ones, and its fixes converge', (fact) => {
  const { faults, gaps } = testFact(fact, catalogue);
  expect({ faults, unexercised: gaps }).toEqual({ faults: [], unexercised: [] });
});

test('the harness notices a fact whose examples are swapped', () => {
  const fact = catalogue.facts.find(({ id }) => id === 'vsphere/adapter-order');
  const swapped = { ...fact, examples: { bad: fact.examples.good, good: fact.examples.bad } };
  expect(testFact(swapped, catalogue).faults).toContain('bad example 1: nothing is found');
});

test('a fact that is proved on moto, which only imitates AWS, has other evidence too', () => {
  const imitated = catalogue.facts.filter(({ evidence }) => evidence.some(({ server }) => server === 'moto'));
  expect(imitated).not.toEqual([]);
  expect(imitated.filter(({ evidence }) => !evidence.some(({ url }) => url)).map(({ id }) => id)).toEqual([]);
});
