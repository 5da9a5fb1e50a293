import { groupBy } from '../../runtime/collections.ts';
import type { Span } from '../../script/span.ts';
import { type Findings, inSourceOrder, type Unit } from '../findings.ts';
import type { ReadContext } from '../format.ts';
import { jsonPieces } from '../mapping/json-text.ts';
import { type PieceFinder, PieceMap } from '../mapping/piece-map.ts';
import type { JsonListener } from '../syntax/json-events.ts';
import { sameStemAudio } from './audio-link.ts';
import { relateCopies } from './copies.ts';
import {
  describeField,
  type FactReader,
  factReader,
  type Facts,
  type Field,
  isReference,
  type RoleValues,
} from './fields.ts';
import { isNamed } from './selection.ts';
import { segmentsOfTier, wantedUnits } from './word-runs.ts';

/** whisper.cpp's tokens are pieces of words. */
const WORD_PIECES = 'transcription.tokens.text';

const ID_KEY = /\d|\.[a-z]{3,4}$/i;

/** The keys that lead to a value. Lists are passed through, so that all their items share a path. */
interface Path {
  readonly keys: readonly string[];
  readonly field: Field;
  readonly children: Map<string, Path>;
}

/** An object or list that has not been closed yet. */
interface Container {
  readonly path: Path;
  /** Those of the nearest object, which may be this one. */
  readonly values: RoleValues;
  readonly isList: boolean;
  readonly firstText: number;
  readonly firstSegment: number;
}

/** A text that can still learn its facts from the objects around it. */
type Draft = { -readonly [Key in keyof Unit]: Unit[Key] };

/** What the records of one file share. */
export class JsonFile {
  readonly context: ReadContext;
  readonly text: string;
  readonly findPieces: PieceFinder;
  readonly readFacts: FactReader;
  readonly facts: Facts;
  readonly fields = new Map<string, Field>();
  readonly root: Path;

  constructor(context: ReadContext, text: string) {
    this.context = context;
    this.text = text;
    this.findPieces = jsonPieces(text);
    this.readFacts = factReader(context);
    this.facts = { audio: sameStemAudio(context.path) };
    this.root = this.#pathOf([]);
  }

  childOf(path: Path, key: string): Path {
    let child = path.children.get(key);
    if (!child) path.children.set(key, (child = this.#pathOf([...path.keys, key])));
    return child;
  }

  #pathOf(keys: readonly string[]): Path {
    const field = describeField(this.context, keys);
    this.fields.set(field.name, field);
    return { keys, field, children: new Map() };
  }
}

/** Finds the text of one JSON document or row, with the times, speaker and recording that stand around it. */
export class JsonRecord implements JsonListener {
  readonly #file: JsonFile;
  readonly #row: Span | undefined;
  readonly #open: Container[];
  /** The texts of open lists. They become segments as their list is closed. */
  readonly #texts: Draft[] = [];
  readonly #segments: Draft[] = [];
  #path: Path;
  #lists = 0;

  constructor(file: JsonFile, row?: Span) {
    this.#file = file;
    this.#row = row;
    this.#path = file.root;
    this.#open = [{ path: file.root, values: {}, isList: true, firstText: 0, firstSegment: 0 }];
  }

  addTo(found: Findings): void {
    const { context, facts, fields } = this.#file;
    this.close();
    inherit(this.#segments, 0, facts);
    const byField = groupBy(this.#segments, ({ tier }) => fields.get(tier)!);
    found.add(inSourceOrder(relateCopies(context, byField, found)));
  }

  open(kind: 'object' | 'list'): void {
    const isList = kind === 'list';
    if (isList) this.#lists++;
    const values = isList ? this.#open.at(-1)!.values : {};
    const [firstText, firstSegment] = [this.#texts.length, this.#segments.length];
    this.#open.push({ path: this.#path, values, isList, firstText, firstSegment });
  }

  close(): void {
    const container = this.#open.pop()!;
    this.#path = container.path;
    if (container.isList) this.#closeList(container);
    else this.#closeObject(container);
  }

  key(name: string): void {
    const parent = this.#open.at(-1)!.path;
    const path = this.#file.childOf(parent, name);
    this.#path = this.#isFiledUnder(name, path.field) ? this.#file.childOf(parent, '*') : path;
  }

  string(text: string, start: number): void {
    this.#note(text);
    const { field } = this.#path;
    if (!field.isRead || text === '' || field.name === WORD_PIECES || isReference(field, text)) return;
    const source = new PieceMap(this.#file.text, start, text, this.#file.findPieces);
    const record = this.#row;
    this.#texts.push({ text, source, tier: field.name, time: undefined, speaker: undefined, audio: undefined, record });
  }

  number(value: number): void {
    this.#note(value);
  }

  /** Records may be filed under their ids, as in `{ "utt1": …, "utt2": … }`, and are then one tier like a list's. */
  #isFiledUnder(key: string, { role, isTranscript }: Field): boolean {
    if (this.#row || this.#lists > 0 || role || isTranscript) return false;
    return ID_KEY.test(key) && !isNamed(this.#file.context, key);
  }

  #note(value: string | number | undefined): void {
    const { role } = this.#path.field;
    if (role) this.#open.at(-1)!.values[role] ??= value;
  }

  #closeObject({ path, values, firstText, firstSegment }: Container): void {
    const { role } = path.field;
    // A recording or a speaker may be given as an object with a path, a name or an id.
    if (role) this.#note(values[role] ?? values.audio ?? values.reference);
    if (path.keys.at(-1) === 'offsets' && typeof values.startMs === 'number' && typeof values.endMs === 'number') {
      Object.assign(this.#open.at(-1)!.values, { start: values.startMs / 1000, end: values.endMs / 1000 });
    }
    if (firstText === this.#texts.length && firstSegment === this.#segments.length) return;
    const facts = this.#file.readFacts(values);
    inherit(this.#texts, firstText, facts);
    inherit(this.#segments, firstSegment, facts);
  }

  #closeList({ path, firstText }: Container): void {
    this.#lists--;
    if (firstText === this.#texts.length) return;
    const { context } = this.#file;
    for (const units of groupBy(this.#texts.splice(firstText), ({ tier }) => tier).values()) {
      const isSpeech = units.length > 1 && (path.field.isWords || units[0]!.time !== undefined);
      for (const unit of isSpeech ? segmentsOfTier(context, units) : wantedUnits(context, units)) {
        this.#segments.push(unit);
      }
    }
  }
}

/** What a text's own object does not say, one around it may. Times do not carry over to another recording. */
function inherit(drafts: readonly Draft[], from: number, { time, speaker, audio }: Facts): void {
  for (let index = from; index < drafts.length; index++) {
    const draft = drafts[index]!;
    if (!draft.audio) draft.time ??= time;
    draft.speaker ??= speaker;
    draft.audio ??= audio;
  }
}
