// A process that says what a server says as it starts, and then logs a warning.
import { announce } from '@/server/cli/banner';
import { createLog } from '@/server/log';
import { readSettings } from '@/server/settings';

const log = createLog('info');

announce(readSettings({ HOST: '127.0.0.1', DATABASE_URL: 'postgres://ann:hunter2@localhost/cards' }), log);
log.warn({ table: 'abc' }, 'Something happened');
