import { applyEdits, modify } from 'jsonc-parser';
import type { Document } from 'yaml';
import { withLocalFacts } from '../catalogue/local';
import type { Catalogue } from '../checks/rule';
import { childPath } from '../config/files';
import { readText, SETTINGS_FILE } from '../config/settings';
import type { Diagnosis } from '../plan/diagnosis';
import { type LocalFact, localFactsOf } from '../plan/local-facts';
import { yamlLibrary } from '../syntax/yaml';
import type { Project } from './project';

const FACTS_FILE = 'steadyplan-facts.yaml';

export interface Saving {
  ids: string[];
  /** The facts that would not find their own fault. */
  refused: string[];
  files: { path: string; before: string | undefined; after: string }[];
}

/** Whether one of these facts holds for the resource that a diagnosis is of. */
export type Trial = (catalogue: Catalogue, diagnosis: Diagnosis) => boolean;

function addFact(document: Document, { provider, source, entry }: LocalFact, { providers }: Catalogue): void {
  const sources = Object.hasOwn(providers, provider) ? providers[provider]?.sources : undefined;
  if (!sources || (sources.length && !sources.includes(source)))
    document.setIn(['providers', provider], document.createNode({ sources: [source] }));
  if (!document.has('facts')) document.set('facts', document.createNode([]));
  document.addIn(['facts'], document.createNode(entry));
}

/** The fact alone, as `check` would read it from its file. */
function readBack(fact: LocalFact, catalogue: Catalogue, path: string): Catalogue {
  const document = yamlLibrary().parseDocument('version: 1\n');
  addFact(document, fact, catalogue);
  return withLocalFacts({ ...catalogue, facts: [] }, document.toString(), path);
}

/** The files that would hold the confirmed faults as local facts. They go to the top of the repository, or else to `fallback`. */
export function savingOf(
  project: Project,
  folder: string,
  diagnoses: readonly Diagnosis[],
  fallback: string,
  fires: Trial,
): Saving {
  const { settings, catalogue } = project.preferences.of(folder);
  const home = project.repositoryOf(folder) ?? fallback;
  const named = settings.facts.find((each) => /\.ya?ml$/.test(each));
  const path = named ?? childPath(home, FACTS_FILE);
  const before = readText(project.access, path);
  // An existing file that the settings do not name yet must be one of facts before it is added to.
  const taken = !named && before ? withLocalFacts(catalogue, before, path) : catalogue;
  const document = yamlLibrary().parseDocument(before ?? 'version: 1\n');
  const ids: string[] = [];
  const failed = new Set<string>();
  for (const diagnosis of diagnoses) {
    for (const fact of localFactsOf(diagnosis)) {
      const { id } = fact.entry;
      if (ids.includes(id) || failed.has(id) || taken.facts.some((known) => known.id === id)) continue;
      if (fires(readBack(fact, taken, path), diagnosis)) {
        addFact(document, fact, taken);
        ids.push(id);
      } else failed.add(id);
    }
  }
  const refused = [...failed];
  if (!ids.length) return { ids, refused, files: [] };
  const files = [{ path, before, after: document.toString({ lineWidth: 120 }) }];
  if (named) return { ids, refused, files };
  const settingsPath = childPath(home, SETTINGS_FILE);
  const text = readText(project.access, settingsPath);
  const [, mark = '', json = ''] = /^(\uFEFF?)([^]*)$/.exec(text ?? '{}\n') ?? [];
  const edits = modify(json, ['facts', -1], FACTS_FILE, { formattingOptions: { insertSpaces: true, tabSize: 2 } });
  return {
    ids,
    refused,
    files: [...files, { path: settingsPath, before: text, after: mark + applyEdits(json, edits) }],
  };
}
