/** The `moduleSources` setting, which names a local checkout for a remote source. */
import { pathFrom } from './files';
import { withoutSpelling } from './installed-modules';

export interface ModuleSource {
  source: string;
  folder: string;
}

/** A source as its package, the folder after `//`, and the query. */
function partsOf(source: string): { place: string; inside: string; query: string } {
  const [address = '', written = ''] = source.split('?');
  const [base = '', ...inside] = address.split(/(?<!:\/?)\/\//);
  const [place = '', query = ''] = withoutSpelling(`${base}?${written}`).split('?');
  return { place, inside: inside.join('/').replace(/\/$/, ''), query };
}

/** The folder that stands in for a source. Of the entries that fit, the one that says most wins, and then the nearest. */
export function checkoutOf(source: string, entries: readonly ModuleSource[]): string | undefined {
  if (!entries.length) return undefined;
  const wanted = partsOf(source);
  const fitting = entries
    .map(({ source: key, folder }) => ({ ...partsOf(key), folder }))
    .filter(({ place, query }) => place === wanted.place && (!query || query === wanted.query))
    .filter(({ inside }) => !inside || `${wanted.inside}/`.startsWith(`${inside}/`));
  const best = fitting.sort((a, b) => a.inside.length - b.inside.length || a.query.length - b.query.length).at(-1);
  return best && pathFrom(best.folder, `./${wanted.inside.slice(best.inside.length)}`);
}

/** A source for showing. Its user and its query may hold a token. */
export const withoutCredentials = (source: string): string =>
  source.replace(/(?<=:\/\/)[^/]*@/, '').replace(/\?[^]*$/, '');
