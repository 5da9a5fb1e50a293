import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { discardUnfinishedWrites } from '../files/write.ts';
import { COMMANDS } from './command-list.ts';
import { EXIT_FAILED, reportFailure } from './failure.ts';

const program = new Command('nko')
  .description("Check, suggest and resolve the tone marks of N'Ko text and transcripts.")
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help for usage.')
  .addHelpText('after', '\nExit status: 0 done, 1 check found a problem, 2 the work could not be done.');

// Only the command that was asked for is loaded; the others need no more than a line in the help.
const [first, second] = process.argv.slice(2);
for (const { name, summary, load } of COMMANDS) {
  const command = program.command(name).description(summary);
  if (name === (first === 'help' ? second : first)) (await load()).define(command);
}

process.on('exit', discardUnfinishedWrites);
for (const [signal, number] of [
  ['SIGHUP', 1],
  ['SIGINT', 2],
  ['SIGTERM', 15],
] as const) {
  process.on(signal, () => process.exit(128 + number));
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) reportFailure(error);
  else if (error.exitCode !== 0) process.exitCode = EXIT_FAILED;
}
