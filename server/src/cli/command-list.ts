import type { Command } from 'commander';

interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  readonly load: () => Promise<{ define: (command: Command) => void }>;
}

export const COMMANDS: readonly CommandEntry[] = [
  { name: 'check', summary: 'Report invalid and unlikely marks.', load: () => import('./commands/check.ts') },
  { name: 'strip', summary: 'Remove tone marks.', load: () => import('./commands/strip.ts') },
  { name: 'restore', summary: 'Put the best tones on untoned text.', load: () => import('./commands/restore.ts') },
];
