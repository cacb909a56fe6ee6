import { expect } from 'vitest';
import { Engine, finish } from '../../server/src/engine';
import { catalogue } from './examples';
import { memoryAccess } from './memory';

function resultOf(engine, paths) {
  const { files, findings, problems, baselined, unseen, assumed, evaluations } = finish(engine.check(paths));
  return { files, findings, problems, baselined, unseen, assumed, evaluations };
}

/** An editor with every source file open. After each change its results must be those of a new engine. */
export function editor(start) {
  const files = { ...start };
  const started = () => {
    const engine = new Engine(memoryAccess(files), catalogue);
    finish(engine.index('/repo'));
    return engine;
  };
  const engine = started();
  const open = () => Object.keys(files).flatMap((name) => (/\.(?:tf|yaml)$/.test(name) ? `/repo/${name}` : []));
  function change(next) {
    for (const name of new Set([...Object.keys(files), ...Object.keys(next)])) {
      if (files[name] === next[name]) continue;
      const cameOrWent = files[name] === undefined || next[name] === undefined;
      if (next[name] === undefined) Reflect.deleteProperty(files, name);
      else files[name] = next[name];
      if (cameOrWent) engine.reset();
      engine.changed(`/repo/${name}`);
    }
    const result = resultOf(engine, open());
    const cold = started();
    expect(result).toEqual(resultOf(cold, open()));
    expect(resultOf(engine, ['/repo'])).toEqual(resultOf(cold, ['/repo']));
    return result;
  }
  for (const path of open()) engine.changed(path);
  change(start);
  return change;
}
