import { signal, type ReadonlySignal } from '@preact/signals';
import type { TimeSpan } from '../../../server/src/formats/segment.ts';
import type { Spoken, Wav } from '../../../server/src/lsp/panel/messages.ts';
import { canonical } from '../../../server/src/script/words.ts';
import type { Excerpt, Listening } from '../../../server/src/service/reviewing/listening.ts';
import type { WordName } from '../../../server/src/service/reviewing/marks.ts';
import { coalesced, type Ask } from './ask.ts';
import { isSameWord } from './places.ts';

/** A word cut at its very edges is hard to recognise. */
const MARGIN_SECONDS = 0.06;

export interface Player {
  readonly isPlaying: ReadonlySignal<boolean>;
  load(clip: Wav): void;
  /** The times count from the start of the clip. It resolves when the sound starts. */
  play(span: TimeSpan): Promise<void>;
  playMelody(melody: Wav): Promise<void>;
  stop(): void;
}

export type WordSound = Listening & { readonly word: WordName };

/** The recording around the current word, and the melodies of its spellings. */
export class Sound {
  /** Null where there is no recording. For a moment after a move, it may still be that of the word before. */
  readonly shown = signal<WordSound | null | undefined>(undefined);
  /** The spelling whose melody was played last. */
  readonly heard = signal<Spoken | undefined>(undefined);
  readonly player: Player;
  readonly #ask: Ask;
  readonly #word: ReadonlySignal<WordName | undefined>;
  #clipKey = '';
  #isClosed = false;

  constructor(ask: Ask, word: ReadonlySignal<WordName | undefined>, player: Player) {
    this.#ask = ask;
    this.#word = word;
    this.player = player;
  }

  readonly update = coalesced(async () => {
    const word = this.#word.value;
    const answer = word && (await this.#ask('listen', { word, clipKey: this.#clipKey }));
    if (this.#isClosed) return;
    if (answer?.clip) {
      this.#clipKey = answer.clipKey;
      this.player.load(answer.clip);
    }
    const { excerpt, spellings = [], abstention } = answer ?? {};
    this.shown.value = word && answer ? { word, excerpt, spellings, abstention } : null;
  });

  /** A word that was not found in the sound plays with all its segment. */
  async play(extent: 'word' | 'segment'): Promise<void> {
    const word = this.#word.value;
    if (!isSameWord(this.shown.value?.word, word)) await this.update();
    const sound = this.shown.value;
    if (!sound?.excerpt || !isSameWord(sound.word, word) || !isSameWord(word, this.#word.value)) return;
    const { excerpt } = sound;
    const { startSeconds, endSeconds } =
      (extent === 'word' ? timeOfWord(excerpt, sound.word.index) : undefined) ?? excerpt.time;
    const origin = excerpt.time.startSeconds;
    await this.player.play({
      startSeconds: Math.max(0, startSeconds - origin - MARGIN_SECONDS),
      endSeconds: endSeconds - origin + MARGIN_SECONDS,
    });
  }

  async hear(spoken: Spoken): Promise<void> {
    this.heard.value = spoken;
    const melody = await this.#ask('melody', spoken);
    if (melody && this.heard.value === spoken && !this.#isClosed) await this.player.playMelody(melody);
  }

  /** The player passes to the next document, which a late answer about this one must not disturb. */
  close(): void {
    this.#isClosed = true;
    this.player.stop();
  }
}

export function timeOfWord({ syllables }: Excerpt, wordIndex: number): TimeSpan | undefined {
  const own = syllables.filter(({ index }) => index === wordIndex);
  return own[0] && { startSeconds: own[0].time.startSeconds, endSeconds: own.at(-1)!.time.endSeconds };
}

/** How the sound divides between the spellings on offer. It has weighed others too, which nobody sees. */
export function soundShares({ spellings }: Listening, offered: readonly { text: string }[]): (number | undefined)[] {
  const byText = new Map(spellings.map(({ text, probability }) => [canonical(text), probability]));
  const chances = offered.map(({ text }) => byText.get(canonical(text)));
  const total = chances.reduce((sum: number, chance = 0) => sum + chance, 0);
  return chances.map((chance) => chance && chance / total);
}
