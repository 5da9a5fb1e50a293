import { getOrAdd } from '../../runtime/collections.ts';
import type { Span } from '../../script/span.ts';
import { type Findings, inSourceOrder, type Unit } from '../findings.ts';
import type { ReadContext } from '../format.ts';
import { jsonSpelling, jsonText } from '../mapping/json-text.ts';
import type { Spelling } from '../mapping/piece-map.ts';
import { isString, JsonObject, type JsonString, type JsonValue } from '../syntax/json-tree.ts';
import { timeSpan } from '../syntax/times.ts';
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
import { segmentsOfTier, wantedUnit } from './word-runs.ts';

/** whisper.cpp's tokens are pieces of words. */
const WORD_PIECES = 'transcription.tokens.text';

/** The keys that lead to a value. Lists are passed through, so that all their items share a path. */
interface Path {
  readonly keys: readonly string[];
  readonly field: Field;
  readonly children: Map<string, Path>;
}

/** The texts of each field. */
type Texts = Map<Field, Unit[]>;

/** Finds the text in the JSON records of one file, with the times, speaker and recording that stand around it. */
export class JsonRecords {
  readonly #context: ReadContext;
  readonly #file: string;
  readonly #spelling: Spelling;
  readonly #readFacts: FactReader;
  readonly #fileFacts: Facts;
  readonly #root: Path;
  #record?: Span;
  #segments: Texts = new Map();

  constructor(context: ReadContext, file: string) {
    this.#context = context;
    this.#file = file;
    this.#spelling = jsonSpelling(file);
    this.#readFacts = factReader(context);
    this.#fileFacts = { audio: sameStemAudio(context.path) };
    this.#root = this.#pathOf([]);
  }

  add(value: JsonValue, found: Findings, record?: Span): void {
    this.#record = record;
    this.#segments = new Map();
    this.#readList([value], this.#root, this.#fileFacts);
    found.add(inSourceOrder(relateCopies(this.#context, this.#segments, found)));
  }

  #readList(list: readonly JsonValue[], path: Path, facts: Facts): void {
    const texts: Texts = new Map();
    for (const item of list) this.#read(item, path, facts, texts);
    for (const [field, units] of texts) {
      const isSpeech = units.length > 1 && (path.field.isWords || units[0]!.time !== facts.time);
      const segments = isSpeech
        ? segmentsOfTier(this.#context, units)
        : units.flatMap((unit) => wantedUnit(this.#context, unit) ?? []);
      if (segments.length === 0) continue;
      const all = getOrAdd(this.#segments, field, () => []);
      for (const segment of segments) all.push(segment);
    }
  }

  /** Adds to `texts`, which belong to the nearest list around the value. */
  #read(value: JsonValue, path: Path, facts: Facts, texts: Texts): void {
    if (Array.isArray(value)) {
      this.#readList(value, path, facts);
    } else if (value instanceof JsonObject) {
      const own = this.#factsOf(value, path, facts);
      value.forEach((key, child) => {
        if (typeof child === 'object') this.#read(child, this.#childOf(path, key), own, texts);
      });
    } else if (isString(value) && isText(path.field, value)) {
      const { text, source } = jsonText(this.#file, value, this.#spelling);
      const { time, speaker, audio } = facts;
      const unit = { text, source, tier: path.field.name, time, speaker, audio, record: this.#record };
      getOrAdd(texts, path.field, () => []).push(unit);
    }
  }

  #factsOf(object: JsonObject, path: Path, outer: Facts): Facts {
    const values: RoleValues = {};
    object.forEach((key, value) => {
      const { role } = this.#childOf(path, key).field;
      if (role) values[role] ??= scalarOf(value);
    });
    const facts = this.#readFacts(values, outer);
    // whisper.cpp gives milliseconds.
    const offsets = object.get('offsets');
    if (!(offsets instanceof JsonObject)) return facts;
    const [from, to] = [offsets.get('from'), offsets.get('to')].map((ms) => (typeof ms === 'number' ? ms / 1000 : NaN));
    return { ...facts, time: timeSpan(from, to) ?? facts.time };
  }

  #childOf(path: Path, key: string): Path {
    return getOrAdd(path.children, key, () => this.#pathOf([...path.keys, key]));
  }

  #pathOf(keys: readonly string[]): Path {
    return { keys, field: describeField(this.#context, keys), children: new Map() };
  }
}

function isText(field: Field, { text }: JsonString): boolean {
  return field.isRead && text !== '' && field.name !== WORD_PIECES && !isReference(field, text);
}

/** A recording may be given as a list of files, or as an object with a path. */
function scalarOf(value: JsonValue | undefined): string | number | undefined {
  if (Array.isArray(value)) return scalarOf(value[0]);
  if (value instanceof JsonObject) return scalarOf(value.get('path') ?? value.get('id') ?? value.get('name'));
  return isString(value) ? value.text : (value ?? undefined);
}
