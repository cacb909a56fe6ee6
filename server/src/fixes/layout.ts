import type { Site } from '../syntax/tree';
import type { Container, Piece } from './change';
import type { Edit } from './lines';

/** How one dialect writes changes. */
export interface Layout {
  write(site: Site, expression: string): Edit;
  remove(site: Site): Edit;
  add(container: Container, pieces: readonly Piece[]): Edit[];
  declare(after: Site, pieces: readonly Piece[]): Edit[];
}
