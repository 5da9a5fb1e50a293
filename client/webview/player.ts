import { signal } from '@preact/signals';
import WaveSurfer from 'wavesurfer.js';
import type { TimeSpan } from '../../server/src/formats/segment.ts';
import type { Wav } from '../../server/src/lsp/panel/messages.ts';
import type { Preferences } from './state/preferences.ts';
import type { Player } from './state/sound.ts';

const SLOW_RATE = 0.6;
const LOOP_GAP_MILLISECONDS = 400;

/** Draws a clip's waveform and plays parts of it. One sound plays at a time. */
export class WavePlayer implements Player {
  /** Holds the waveform, for a view to put in its place. */
  readonly element = document.createElement('div');
  readonly isPlaying = signal(false);
  readonly #preferences: Preferences;
  readonly #wave: WaveSurfer;
  readonly #melody = new Audio();
  #loaded: Promise<void> = Promise.resolve();
  /** What is playing, or waits to be played again. */
  #span: TimeSpan | undefined;
  #repeat: number | undefined;

  constructor(preferences: Preferences, cspNonce: string | undefined) {
    this.#preferences = preferences;
    this.#wave = WaveSurfer.create({
      container: this.element,
      cspNonce,
      height: 'auto',
      normalize: true,
      interact: false,
      hideScrollbar: true,
      autoScroll: false,
      // A canvas cannot follow the theme, and this grey sits well on any background.
      waveColor: '#8886',
      progressColor: '#8886',
    });
    this.#wave.on('pause', () => {
      const span = this.#span;
      if (!span || this.#wave.isPlaying()) return;
      const again = (): void => {
        if (preferences.loops.value) void this.play(span);
        else this.stop();
      };
      this.#repeat = window.setTimeout(again, preferences.loops.value ? LOOP_GAP_MILLISECONDS : 0);
    });
  }

  load(clip: Wav): void {
    this.stop();
    this.#loaded = this.#wave.loadBlob(blobOf(clip));
  }

  async play(span: TimeSpan): Promise<void> {
    this.stop();
    this.#span = span;
    this.isPlaying.value = true;
    try {
      await this.#loaded;
      if (this.#span !== span) return;
      // The pitch is what is being judged, so slowing must leave it alone.
      this.#wave.setPlaybackRate(this.#preferences.isSlow.value ? SLOW_RATE : 1, true);
      await this.#wave.play(span.startSeconds, span.endSeconds);
    } catch (error) {
      if (this.#span !== span) return;
      this.stop();
      throw error;
    }
  }

  async playMelody(melody: Wav): Promise<void> {
    this.stop();
    URL.revokeObjectURL(this.#melody.src);
    this.#melody.src = URL.createObjectURL(blobOf(melody));
    await this.#melody.play().catch((error: unknown) => {
      const wasStopped = error instanceof DOMException && error.name === 'AbortError';
      if (!wasStopped) throw error;
    });
  }

  stop(): void {
    clearTimeout(this.#repeat);
    this.#span = undefined;
    this.isPlaying.value = false;
    this.#wave.pause();
    this.#melody.pause();
  }
}

function blobOf(wav: Wav): Blob {
  return new Blob([Uint8Array.from(atob(wav), (byte) => byte.charCodeAt(0))], { type: 'audio/wav' });
}
