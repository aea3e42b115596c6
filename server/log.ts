import { format, stripVTControlCharacters } from 'node:util';
import { type Logger, pino, stdTimeFunctions } from 'pino';
import pretty from 'pino-pretty';

export type Log = Logger;

/** An error's other fields can hold a query's parameters, and with them hands and password hashes. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };

  const frames = error.stack?.split('\n').filter((line) => line.trimStart().startsWith('at '));

  return { type: error.name, message: error.message.trim().split('\n').at(-1), stack: frames?.join('\n') };
}

/** Readable on a terminal, and JSON anywhere else. */
export function createLog(level: string): Log {
  const options = { level, base: undefined, serializers: { err: describeError } };

  if (process.stdout.isTTY) {
    return pino(options, pretty({ sync: true, singleLine: true, translateTime: 'SYS:HH:MM:ss' }));
  }

  return pino({ ...options, timestamp: stdTimeFunctions.isoTime, formatters: { level: (name) => ({ level: name }) } });
}

/** Next writes to the console. Through the log, its lines are JSON like the rest, and its errors lose their other fields. */
export function captureConsole(log: Log): void {
  function writeAt(level: 'debug' | 'warn' | 'error'): (...parts: unknown[]) => void {
    return (...parts) => {
      const err = parts.find((part) => part instanceof Error);
      const words = stripVTControlCharacters(format(...parts.filter((part) => !(part instanceof Error))));

      log[level](err === undefined ? {} : { err }, words.trim());
    };
  }

  Object.assign(console, { log: writeAt('debug'), warn: writeAt('warn'), error: writeAt('error') });
}
