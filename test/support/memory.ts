export { memoryAccess } from '../../server/src/config/memory-files';
