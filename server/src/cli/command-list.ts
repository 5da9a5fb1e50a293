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
  {
    name: 'resolve',
    summary: 'Restore tones with the linked audio as evidence.',
    load: () => import('./commands/resolve.ts'),
  },
  { name: 'learn', summary: 'Learn a prior from your toned files.', load: () => import('./commands/learn.ts') },
  { name: 'align', summary: 'Find the times of words and vowels.', load: () => import('./commands/align.ts') },
  { name: 'pitch', summary: 'Print the pitch of a recording.', load: () => import('./commands/pitch.ts') },
  {
    name: 'transliterate',
    summary: "Convert between Latin script and N'Ko.",
    load: () => import('./commands/transliterate.ts'),
  },
  { name: 'stats', summary: 'Count tones, and sort rows for training.', load: () => import('./commands/stats.ts') },
  { name: 'eval', summary: 'Measure predicted tones against a reference.', load: () => import('./commands/eval.ts') },
  {
    name: 'encode',
    summary: "Write any sound as N'Ko syllables: a sound code, not a transcript.",
    load: () => import('./commands/encode.ts'),
  },
  { name: 'synth', summary: 'Play sound code into a WAV file.', load: () => import('./commands/synth.ts') },
  {
    name: 'codebook',
    summary: "Print the sound code's syllables as JSON.",
    load: () => import('./commands/codebook.ts'),
  },
  {
    name: 'probe',
    summary: 'Test which layers of a speech model hear tone.',
    load: () => import('./commands/probe.ts'),
  },
  {
    name: 'lsp',
    summary: 'Serve an editor over the Language Server Protocol.',
    load: () => import('./commands/lsp.ts'),
  },
];
