import { InvalidArgumentError, type Command } from 'commander';
import type { GlobalOptions } from './session';
import type { ServeOptions } from './serving';

const LAST_PORT = 65535;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${LAST_PORT}.`);
}

/** An empty address would mean every adapter, which nobody should get by a slip. */
function parseAddress(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Name an address, such as 127.0.0.1.');
  return text.trim();
}

function parseCount(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number; 0 keeps them all.');
}

export function registerServe(program: Command): void {
  program
    .command('serve')
    .description('host the app for browsers, and print its address')
    .option('--host <address>', 'the address to listen on (default: loopback)', parseAddress)
    .option('--port <number>', 'the port; 0 picks a free one', parsePort)
    .option(
      '--allow-host <name>',
      'also answer to this host name; repeatable',
      (name: string, earlier: string[] = []) => [...earlier, name],
    )
    .option('--project <dir>', 'link a project folder, which stays linked')
    .option('--share <match>', 'open a table for guests: a saved game’s name, or a table’s number')
    .option('--password <text>', 'the password of the table that --share opens')
    .option('--keep-tables <count>', 'how many tables to keep from now on; 0 for all', parseCount)
    .action(async ({ share, password }: ServeOptions, command: Command) => {
      if (password !== undefined && share === undefined) {
        command.error('--password needs --share. It does not protect the owner’s address.');
      }
      // Loaded late, so that commands which only read never load SQLite.
      const { serve } = await import('./serving');
      await serve(command.optsWithGlobals<GlobalOptions & ServeOptions>());
    });
}
