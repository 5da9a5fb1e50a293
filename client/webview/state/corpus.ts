import { signal } from '@preact/signals';
import type { ResultOf } from '../../../server/src/lsp/panel/messages.ts';
import { messageOf } from '../../../server/src/runtime/errors.ts';
import type { Ask } from './ask.ts';

/** The figures of the corpus. A large one is slow to count, so the last figures stay on show meanwhile. */
export class Corpus {
  readonly figures = signal<ResultOf<'overview'>>(null);
  readonly isCounting = signal(false);
  readonly failure = signal('');
  #counts = 0;

  async count(ask: Ask): Promise<void> {
    const own = ++this.#counts;
    this.isCounting.value = true;
    this.failure.value = '';
    const figures = await ask('overview', {}).catch(this.fail);
    // The server stops a count when the next begins.
    if (own !== this.#counts) return;
    this.isCounting.value = false;
    if (figures) this.figures.value = figures;
  }

  readonly fail = (error: unknown): undefined => {
    this.failure.value = messageOf(error);
  };
}
