import { Command, CommanderError } from 'commander';
import { OWN_MANIFEST } from './own-package.ts';
import { UserError } from './user-error.ts';

const CANNOT_RUN = 2;

export function createCommand(name: string): Command {
  return new Command(name)
    .version(OWN_MANIFEST.version)
    .showHelpAfterError(`(${name} --help shows how to call it)`)
    .exitOverride();
}

/** Keeps exit code 1 for findings: whatever stops a command from running gives 2. */
export async function runCommand(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : CANNOT_RUN;
      return;
    }
    const message = error instanceof UserError ? error.message : (error as Error).stack;
    if (command.opts().json) console.log(JSON.stringify({ result: 'ERROR', error: message }));
    console.error(`${command.name()}: ${message}`);
    process.exitCode = CANNOT_RUN;
  }
}
