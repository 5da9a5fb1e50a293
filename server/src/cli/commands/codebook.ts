import type { Command } from 'commander';
import { codebookFile } from '../../research/codec/codebook.ts';
import { figuresAsJson } from '../table.ts';
import { print } from '../terminal.ts';

export function define(command: Command): void {
  command.action(() => print(figuresAsJson(codebookFile())));
}
