// What the fields of a JSON object or the columns of a table mean, judged by their names.

import { dirname, join } from 'node:path';
import { isAudioFile } from '../audio-names.ts';
import type { ReadContext } from '../format.ts';
import type { Segment } from '../segment.ts';
import { parseSeconds, timeSpan } from '../syntax/times.ts';
import { containedAudio, namedAudio } from './audio-link.ts';
import { isCustomary, isNamed, plainName } from './selection.ts';

/** The first that fits a plain name is its role. */
const ROLES = [
  ['contained', /(^|_)file_names?$/],
  [
    'audio',
    /^(audio|wav|recording|media|clip|sound)(_(file|path|url|filepath|filename))*$|^(file_?)?path$|^file(name)?$/,
  ],
  ['offset', /^offset$/],
  ['start', /^(start|begin)(_?time)?$/],
  ['end', /^(end|stop)(_?time)?$/],
  // As whisper.cpp gives them.
  ['startMs', /^offsets_from$/],
  ['endMs', /^offsets_to$/],
  ['duration', /^duration$/],
  ['speaker', /(^|_)(speakers?|spk|participants?|locuteur)(_(id|label|first|last|([a-z]+_?)?name))?$|^client_id$/],
  [
    'reference',
    /(^|_)(ids?|uuid|guid|key|slug|identifier|identifiant|(file)?paths?|chemin|dir|folder|files?|fichier)$/,
  ],
  ['reference', /(^|_)(filename|ur[li]s?|href|link|annotator|author|(user|annotator|author|tier)_?name)$/],
  [
    'reference',
    /(^|_)(utt|utterance|spk|speaker|seg|segment|rec|user|doc|file|clip|audio|wav|text)(id|path|file|name)$/,
  ],
] as const;

type Role = (typeof ROLES)[number][0];

/** A time is a number, so N'Ko under such a name is text. */
const TIME_ROLES: ReadonlySet<Role | undefined> = new Set(['offset', 'start', 'end', 'duration']);

/** A URL, a path, a file name, or an id such as `name_01` or `clips/name`. */
const REFERENCE = /^(\w+:\/\/\S*$|(~|\.\.?|[a-z]:)[/\\]|\/[^\s/]+\/)|\.(txt|png|jpe?g)$/i;
const NKO_FILE_NAME = /[\u07C0-\u07FF]\.[a-z][a-z\d]{1,7}$/i;
const ID = /^(?=\S*$).*([_\d]|[a-z][-/\\:]|[-/\\:@][a-z\u07C0-\u07C9])/i;

const WORDS = /(^|\.)(words|tokens|word_segments)(\.(word|text))?$/;

export interface Field {
  /** In JSON, the keys that lead to the field, joined by dots. */
  readonly name: string;
  readonly role?: Role;
  /** Whether the name is a customary one for a transcript. */
  readonly isTranscript: boolean;
  /** Whether the field holds a transcript word by word. */
  readonly isWords: boolean;
  /** Whether the field is read where it holds text. */
  readonly isRead: boolean;
}

/** What a record says about its text. */
export type Facts = Pick<Segment, 'time' | 'speaker' | 'audio'>;

/** `keys` lead to the field from the top of its record; a column has one. */
export function describeField(context: ReadContext, keys: readonly string[]): Field {
  const name = keys.join('.');
  const key = keys.at(-1) ?? '';
  // `speaker: { name }` says the same as `speaker_name`.
  const role = roleOf(key) ?? roleOf(keys.slice(-2).join('_'));
  const isTranscript = role === undefined && isCustomary(key);
  const isWords = WORDS.test(name);
  // The words of a segment are its text over again, and must keep in step with it.
  const aliases = [name, key, ...(role ? [] : keys), ...(isWords && keys.length > 1 ? ['text'] : [])];
  const isRead =
    context.tiers.length > 0
      ? aliases.some((alias) => isNamed(context, alias))
      : isTranscript || (!context.anyScript && (role === undefined || TIME_ROLES.has(role)));
  return { name, role, isTranscript, isWords, isRead };
}

function roleOf(name: string): Role | undefined {
  const plain = plainName(name);
  return ROLES.find(([, pattern]) => pattern.test(plain))?.[0];
}

/** Whether a value names something, though its field's name does not say so. */
export function isReference(field: Field, value: string): boolean {
  return !field.isTranscript && looksLikeReference(value.trim());
}

export function looksLikeReference(value: string): boolean {
  return REFERENCE.test(value) || isAudioFile(value) || NKO_FILE_NAME.test(value) || ID.test(value);
}

/** The values of one record that have a role. */
export type RoleValues = Partial<Record<Role, string | number>>;

export type FactReader = (values: RoleValues) => Facts;

/** `audioFolder` is where the format keeps its recordings, beside the file. */
export function factReader(context: ReadContext, audioFolder = ''): FactReader {
  const folder = dirname(context.path);
  // NeMo starts from the working folder, and manifests made from Common Voice often keep its bare file names.
  const folders = [join(folder, audioFolder), folder, '.', join(folder, 'clips')];
  const audioOf = ({ contained, audio }: RoleValues): Facts['audio'] => {
    if (typeof contained === 'string' && contained !== '') return containedAudio(contained, folder);
    return typeof audio === 'string' && audio !== '' ? namedAudio(audio, folders) : undefined;
  };
  return (values) => {
    const audio = audioOf(values);
    const duration = secondsOf(values.duration);
    // A recording that is named with only its duration is used from its start.
    const from = secondsOf(values.offset ?? values.start ?? (audio && duration !== undefined ? 0 : undefined));
    const openEnd = values.offset === undefined ? undefined : Infinity;
    const to = secondsOf(values.end) ?? (duration === undefined ? openEnd : (from ?? 0) + duration);
    return {
      time: timeSpan(from, to),
      speaker: values.speaker === undefined || values.speaker === '' ? undefined : String(values.speaker),
      audio,
    };
  };
}

function secondsOf(value: string | number | undefined): number | undefined {
  return typeof value === 'string' ? parseSeconds(value) : value;
}
