export { checkFiles, type Files, withTexts } from '../../server/src/engine/in-memory';
