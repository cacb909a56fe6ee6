import { expect, test } from 'vitest';
import { project } from '../support/cli';
import { LARGE_ESTATE } from '../support/estate';

/** Holds the first thread until the second has taken every unit, and prints how many reports came from it. */
const HOLDING = `
const threads = require('node:worker_threads');
require('node:os').availableParallelism = () => Number(process.env.CORES);
const { receiveMessageOnPort, Worker } = threads;
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (agenda) {
  postMessage.call(this, agenda);
  for (let tries = 0; tries < 2000 && agenda.taken.includes(0); tries++)
    Atomics.wait(agenda.taken, agenda.taken.indexOf(0), 0, 10);
};
let received = 0;
threads.receiveMessageOnPort = (port) => {
  const each = receiveMessageOnPort(port);
  if (each) received++;
  return each;
};
process.on('exit', () => console.error(received));
`;

function runOn(cores, ...args) {
  const { runWith, read } = project({ ...LARGE_ESTATE, 'holding.cjs': HOLDING });
  const { stdout, stderr, status } = runWith({ env: { NODE_OPTIONS: '-r ./holding.cjs', CORES: cores } }, ...args);
  return { outcome: { stdout, status, files: Object.keys(LARGE_ESTATE).map(read) }, received: Number(stderr) };
}

test.each([
  [['check']],
  [['check', '--format', 'json', '--var', 'e=sql_ascii', '--provider-version', 'postgresql=1.25.0']],
  [['check', '--fix']],
])('a second thread does its part, and changes nothing: %j', (args) => {
  const [one, two] = [runOn('1', ...args), runOn('2', ...args)];
  expect(two.outcome).toEqual(one.outcome);
  expect(one.outcome.stdout).toContain('postgresql/');
  expect(two.outcome.stdout).not.toContain('hunter2');
  expect(one.received).toBe(0);
  expect(two.received).toBeGreaterThan(40);
});

test('a check ends as usual where threads are forbidden', () => {
  const forbidding = `require('node:worker_threads').Worker = function () { throw new Error('Forbidden'); };`;
  const { run, runWith } = project({ ...LARGE_ESTATE, 'forbidding.cjs': forbidding });
  const env = { NODE_OPTIONS: '-r ./forbidding.cjs', STEADYPLAN_SECOND_THREAD: '1' };
  const { stdout } = runWith({ env }, 'check');
  expect(stdout).toContain('postgresql/');
  expect(stdout).toBe(run('check').stdout);
});
