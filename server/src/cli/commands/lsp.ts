import { Option, type Command } from 'commander';
import { startServer } from '../../lsp/server.ts';
import { favourMemory, freezeYoungGeneration } from '../../runtime/memory.ts';

export function define(command: Command): void {
  command
    .option('--stdio', 'talk over standard input and output (the default)')
    .option('--node-ipc', 'talk over the channel of the Node.js process that started the server')
    // The protocol library reads this from the command line itself.
    .addOption(new Option('--clientProcessId <id>', 'stop when this process ends'))
    .action(({ nodeIpc }: { nodeIpc?: boolean }) => {
      // The library also picks its transport from there, and has no default.
      if (!nodeIpc) process.argv.push('--stdio');
      favourMemory();
      freezeYoungGeneration();
      startServer();
    });
}
