import { help, isSecondThread } from './second-thread';

if (isSecondThread) help();
else void import('./main');
