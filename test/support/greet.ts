// A process that says what a server says as it starts, and then warns as a library would.
import { announce } from '@/server/cli/banner';
import { captureConsole, createLog } from '@/server/log';
import { readSettings } from '@/server/settings';

const log = createLog('info');

announce(readSettings({ HOST: '127.0.0.1', DATABASE_URL: 'postgres://ann:hunter2@localhost/cards' }), log);
captureConsole(log);
console.warn('Something happened', Object.assign(new Error('Oops'), { parameters: ['hunter2'] }));
