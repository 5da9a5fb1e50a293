// Writes the same lines of text in each format, as the programs that make those files do.

const SECONDS_PER_WORD = 0.25;
const PAUSE_SECONDS = 2;

interface Timed {
  text: string;
  start: number;
  end: number;
}

export interface TranscriptWriter {
  readonly fileName: string;
  /** The name under which the product knows the format. */
  readonly format: string;
  /** How many times the file holds each word. */
  readonly copies?: number;
  write(lines: readonly string[]): string;
}

export const TRANSCRIPTS = {
  text: { fileName: 'a.txt', format: 'text', write: (lines) => rows(lines) },
  markdown: {
    fileName: 'a.md',
    format: 'markdown',
    write: (lines) => rows(lines.map((line, i) => `${['', '> ', '- ', '## '][i % 4]}${markdown(line)}\n`)),
  },
  webvtt: {
    fileName: 'a.vtt',
    format: 'webvtt',
    write: (lines) => `WEBVTT\n\n${rows(timed(lines).map((cue) => `${timing(cue, '.')}\n<v Awa>${xml(cue.text)}\n`))}`,
  },
  srt: {
    fileName: 'a.srt',
    format: 'srt',
    write: (lines) => rows(timed(lines).map((cue, i) => `${i + 1}\n${timing(cue, ',')}\n${xml(cue.text)}\n`)),
  },
  textgrid: { fileName: 'a.TextGrid', format: 'textgrid', write: (lines) => textGrid({ sentences: timed(lines) }) },
  'textgrid-short': {
    fileName: 'short.TextGrid',
    format: 'textgrid',
    write: (lines) => textGrid({ sentences: timed(lines) }, 'short'),
  },
  'textgrid-words': {
    fileName: 'words.TextGrid',
    format: 'textgrid',
    write: (lines) => textGrid({ words: timed(lines).flatMap(wordsOf) }),
  },
  elan: { fileName: 'a.eaf', format: 'elan', write: (lines) => elan(timed(lines), xml) },
  'elan-references': {
    fileName: 'references.eaf',
    format: 'elan',
    write: (lines) => elan(timed(lines), (text) => numericReferences(xml(text))),
  },
  nemo: { fileName: 'manifest.json', format: 'jsonl', write: (lines) => asciiJson(manifest(lines)) },
  jsonl: { fileName: 'a.jsonl', format: 'jsonl', write: (lines) => manifest(lines) },
  json: {
    fileName: 'a.json',
    format: 'json',
    write: (lines) =>
      JSON.stringify(
        lines.map((line, id) => ({ id, line })),
        null,
        2,
      ),
  },
  whisper: { fileName: 'whisper.json', format: 'json', copies: 2, write: (lines) => whisper(lines, false) },
  'whisper-words': { fileName: 'words.json', format: 'json', copies: 3, write: (lines) => whisper(lines, true) },
  audiofolder: {
    fileName: 'metadata.csv',
    format: 'csv',
    write: (lines) => rows(['file_name,transcription', ...lines.map((line, i) => `${i}.wav,${csv(line)}`)]),
  },
  commonvoice: {
    fileName: 'validated.tsv',
    format: 'csv',
    write: (lines) => rows(['client_id\tpath\tsentence\tup_votes', ...lines.map((s, i) => `c1\t${i}.mp3\t${s}\t2`)]),
  },
  kaldi: { fileName: 'text', format: 'kaldi', write: (lines) => rows(lines.map((line, i) => `utt-${i} ${line}`)) },
  audacity: {
    fileName: 'labels.txt',
    format: 'audacity',
    write: (lines) =>
      rows(timed(lines).map(({ text, start, end }) => `${start.toFixed(6)}\t${end.toFixed(6)}\t${text}`)),
  },
} satisfies Record<string, TranscriptWriter>;

/** A TextGrid of interval tiers, with the gaps between the given intervals filled by empty ones. */
export function textGrid(tiers: Record<string, Timed[]>, layout: 'long' | 'short' = 'long') {
  const end = Math.max(1, ...Object.values(tiers).map((tier) => tier.at(-1)?.end ?? 0));
  const line = (label: string, value: string | number = '') =>
    layout === 'long' ? `${label}${value} \n` : value === '' ? '' : `${value}\n`;
  const range = (indent: string, from: number, to: number) =>
    line(`${indent}xmin = `, from) + line(`${indent}xmax = `, to);
  const tierTexts = Object.entries(tiers).map(([name, given], number) => {
    const intervals = given.flatMap((interval, i) => {
      const start = given[i - 1]?.end ?? 0;
      return start < interval.start ? [{ text: '', start, end: interval.start }, interval] : [interval];
    });
    const last = intervals.at(-1)?.end ?? 0;
    if (last < end) intervals.push({ text: '', start: last, end });
    return [
      line(`    item [${number + 1}]:`) +
        line('        class = ', '"IntervalTier"') +
        line('        name = ', quoted(name)),
      range('        ', 0, end) + line('        intervals: size = ', intervals.length),
      ...intervals.map(
        ({ text, start, end }, i) =>
          line(`        intervals [${i + 1}]:`) +
          range('            ', start, end) +
          line('            text = ', quoted(text)),
      ),
    ].join('');
  });
  const header = `File type = "ooTextFile"\nObject class = "TextGrid"\n\n${range('', 0, end)}${line('tiers? ', '<exists>')}`;
  return header + line('size = ', tierTexts.length) + line('item []:') + tierTexts.join('');
}

/** Lines at a steady pace, with a long pause after each. */
export function timed(lines: readonly string[]): Timed[] {
  let end = 0;
  return lines.map((text) => {
    const start = end + PAUSE_SECONDS;
    end = start + text.split(' ').length * SECONDS_PER_WORD;
    return { text, start, end };
  });
}

export function wordsOf({ text, start }: Timed): Timed[] {
  const at = (index: number) => start + index * SECONDS_PER_WORD;
  return text.split(' ').map((word, i) => ({ text: word, start: at(i), end: at(i + 1) }));
}

/** As Python's `json.dumps` writes it. */
export const asciiJson = (json: string) =>
  json.replace(/[^\0-\x7F]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const numericReferences = (text: string) =>
  text.replace(/\P{ASCII}/gu, (character) => `&#x${character.codePointAt(0)!.toString(16).toUpperCase()};`);

const rows = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join('');
const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
const csv = (text: string) => (/[",\n]/.test(text) ? quoted(text) : text);
const xml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const markdown = (text: string) => text.replace(/[\\`*_[\]<>&|~#]/g, '\\$&');

function timing({ start, end }: Timed, decimalSign: string) {
  const clock = (seconds: number) =>
    String(Math.floor(seconds / 3600)).padStart(2, '0') +
    new Date(seconds * 1000).toISOString().slice(13, 23).replace('.', decimalSign);
  return `${clock(start)} --> ${clock(end)}`;
}

function manifest(lines: readonly string[]) {
  return rows(
    lines.map((text, i) => `{"audio_filepath": "${i}.wav", "duration": 1.0, "text": ${JSON.stringify(text)}}`),
  );
}

function whisper(lines: readonly string[], hasWords: boolean) {
  const segments = timed(lines).map((line, id) => ({
    id,
    start: line.start,
    end: line.end,
    text: ` ${line.text}`,
    tokens: [50364, 50914],
    words: hasWords
      ? wordsOf(line).map(({ text, start, end }) => ({ word: ` ${text}`, start, end, probability: 0.9 }))
      : undefined,
  }));
  return asciiJson(JSON.stringify({ text: segments.map(({ text }) => text).join(''), segments, language: 'fr' }));
}

function elan(annotations: Timed[], escape: (text: string) => string) {
  const slots = annotations
    .flatMap(({ start, end }) => [start, end])
    .map((seconds, i) => `        <TIME_SLOT TIME_SLOT_ID="ts${i}" TIME_VALUE="${seconds * 1000}"/>`);
  const aligned = annotations.map(
    ({ text }, i) => `        <ANNOTATION>
            <ALIGNABLE_ANNOTATION ANNOTATION_ID="a${i}" TIME_SLOT_REF1="ts${2 * i}" TIME_SLOT_REF2="ts${2 * i + 1}">
                <ANNOTATION_VALUE>${escape(text)}</ANNOTATION_VALUE>
            </ALIGNABLE_ANNOTATION>
        </ANNOTATION>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<ANNOTATION_DOCUMENT AUTHOR="" DATE="2024-01-01T00:00:00+00:00" FORMAT="3.0" VERSION="3.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://www.mpi.nl/tools/elan/EAFv3.0.xsd">
    <HEADER MEDIA_FILE="" TIME_UNITS="milliseconds"/>
    <TIME_ORDER>
${rows(slots)}    </TIME_ORDER>
    <TIER LINGUISTIC_TYPE_REF="speech" TIER_ID="transcription">
${rows(aligned)}    </TIER>
    <LINGUISTIC_TYPE GRAPHIC_REFERENCES="false" LINGUISTIC_TYPE_ID="speech" TIME_ALIGNABLE="true"/>
</ANNOTATION_DOCUMENT>
`;
}
