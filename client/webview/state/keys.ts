import { t } from '@vscode/l10n';

/** Each command's keys, as `chordOf` names them, and what the list of keys says of it. */
export const COMMANDS = {
  accept: { keys: ['Enter'], describe: () => t('Accept the word as it is written') },
  acceptSegment: { keys: ['Shift+Enter'], describe: () => t('Accept the rest of the segment') },
  likeContexts: { keys: ['L'], describe: () => t('Decide on this word in like contexts too') },
  undo: { keys: ['Ctrl+Z'], describe: () => t('Undo') },
  redo: { keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], describe: () => t('Redo') },
  nextQueued: { keys: ['↓'], describe: () => t('Next word of the queue') },
  previousQueued: { keys: ['↑'], describe: () => t('Previous word of the queue') },
  // N'Ko runs from right to left.
  nextWord: { keys: ['←'], describe: () => t('Next word of the text') },
  previousWord: { keys: ['→'], describe: () => t('Previous word of the text') },
  nextSegment: { keys: ['PageDown'], describe: () => t('Next segment') },
  previousSegment: { keys: ['PageUp'], describe: () => t('Previous segment') },
  toggleOrder: { keys: ['Q'], describe: () => t('Change the order of the queue') },
  playWord: { keys: ['Space'], describe: () => t('Play the word, or stop') },
  playSegment: { keys: ['Shift+Space'], describe: () => t('Play the segment') },
  stop: { keys: ['Escape'], describe: () => t('Stop playing') },
  hearNext: { keys: ['H'], describe: () => t('Hear the melody of each spelling in turn') },
  toggleLoop: { keys: ['O'], describe: () => t('Play in a loop') },
  toggleSlow: { keys: ['S'], describe: () => t('Play slowly, at the same pitch') },
  togglePlayEach: { keys: ['A'], describe: () => t('Play each word on arriving at it') },
  restore: { keys: ['R'], describe: () => t('Restore the missing tones, with the sound if there is any') },
  edit: { keys: ['E'], describe: () => t('Edit the word in the editor') },
  save: { keys: ['Ctrl+S'], describe: () => t('Save the file') },
  help: { keys: ['?'], describe: () => t('Show the keys') },
} as const;

export type CommandName = keyof typeof COMMANDS;

/** A number picks that spelling, counted from 1. */
export type Command = CommandName | number;

export type KeyPress = Readonly<
  Record<'key' | 'code', string> & Record<'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'repeat', boolean>
>;

const NAMED_KEYS: Readonly<Record<string, string>> = {
  ' ': 'Space',
  ArrowDown: '↓',
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowRight: '→',
};

export function commandOf(press: KeyPress): Command | undefined {
  const chord = chordOf(press);
  if (/^[1-9]$/.test(chord)) return Number(chord);
  const names = Object.keys(COMMANDS) as CommandName[];
  return names.find((name) => COMMANDS[name].keys.some((key) => key === chord));
}

/** A key that is held down may move, but must never decide on words that nobody has seen. */
export function mayRepeat(command: Command): boolean {
  return typeof command === 'string' && /^(next|previous)/.test(command);
}

/** Digits go by their place, since French keyboards need Shift for them; letters too, under an N'Ko layout. */
function chordOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string {
  const held = (ctrlKey || metaKey ? 'Ctrl+' : '') + (altKey ? 'Alt+' : '');
  const named = NAMED_KEYS[key] ?? (key.length > 1 && key !== 'Dead' ? key : undefined);
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (!named && digit) return held + digit;
  if (key === '?' || key === '\u061F') return `${held}?`;
  const letter = /^[!-~]$/.test(key) ? key.toUpperCase() : code.replace(/^Key/, '');
  return held + (shiftKey ? 'Shift+' : '') + (named ?? letter);
}
