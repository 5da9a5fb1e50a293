import { t } from '@vscode/l10n';
import { identityOf } from '../../acoustic/audio/find.ts';
import { melodyOf } from '../../acoustic/melody.ts';
import { UserError } from '../../runtime/errors.ts';
import { changeWords, type Change } from '../../service/document/change.ts';
import type { DocumentWord } from '../../service/document/document.ts';
import { cardOf } from '../../service/reviewing/card.ts';
import { decide } from '../../service/reviewing/decide.ts';
import { likeContexts } from '../../service/reviewing/like-contexts.ts';
import { listenTo } from '../../service/reviewing/listening.ts';
import type { WordName } from '../../service/reviewing/marks.ts';
import { reversalOf, reverse, type Reversal } from '../../service/reviewing/reversal.ts';
import { findWords, nameOf, rowsOf } from '../../service/reviewing/rows.ts';
import { clipOf } from '../../service/audio/segment-sound.ts';
import { textHasChanged } from '../commands.ts';
import { applyChange } from '../edits.ts';
import type { OpenFile } from '../open-file.ts';
import type { Session } from '../session.ts';
import type { Snapshot } from '../snapshot.ts';
import type { PanelRequest, ParamsOf, ResultOf, Wav } from './messages.ts';
import { spliceBetween } from './splice.ts';

export type FileRequest = Exclude<PanelRequest, 'overview'>;

type Answers = { [Name in FileRequest]: (params: ParamsOf<Name>) => Promise<ResultOf<Name>> };

/** Counts across files, so that the revision of one that was closed means nothing to the next. */
let lastRevision = 0;

/** The review of one open file: what the panel has been sent, and what it can undo. */
export class FileReview implements Answers {
  readonly #session: Session;
  readonly #file: OpenFile;
  #sent = { revision: NaN, keys: [] as string[] };
  readonly #undoable: Reversal[] = [];
  readonly #redoable: Reversal[] = [];
  /** A person may decide faster than a long file is read again, and each change must see the one before it. */
  #changing: Promise<unknown> = Promise.resolve();

  constructor(session: Session, file: OpenFile) {
    this.#session = session;
    this.#file = file;
  }

  async rows({ since }: ParamsOf<'rows'>): Promise<ResultOf<'rows'>> {
    const snapshot = await this.#snapshot();
    if (!snapshot) return null;
    const { document } = snapshot;
    const rows = rowsOf(document, this.#file.contradictions.problemsIn(document, { start: 0, end: Infinity }));
    const known = since === this.#sent.revision ? this.#sent.keys : [];
    this.#sent = { revision: ++lastRevision, keys: rows.map((row) => JSON.stringify(row)) };
    return { revision: this.#sent.revision, ...spliceBetween(known, this.#sent.keys, rows) };
  }

  async wordAt({ position }: ParamsOf<'wordAt'>): Promise<ResultOf<'wordAt'>> {
    const snapshot = await this.#snapshot();
    const word = snapshot?.document.wordAt(snapshot.offsetAt(position));
    return (snapshot && word && nameOf(snapshot.document, word)) ?? null;
  }

  card({ word }: ParamsOf<'card'>): Promise<ResultOf<'card'>> {
    return this.#about(word, async (snapshot, word) => {
      const span = word.segment.source.rangeOf(word);
      const range = snapshot.rangeOf(span);
      const lenience = { onFailure: this.#session.notices.failOnce };
      return { ...(await cardOf(snapshot.document, word, snapshot.problemsWithin(span), lenience)), range };
    });
  }

  likeContexts({ word }: ParamsOf<'likeContexts'>): Promise<ResultOf<'likeContexts'>> {
    return this.#about(word, ({ document }, word) => likeContexts(document, word));
  }

  listen({ word, clipKey: known }: ParamsOf<'listen'>): Promise<ResultOf<'listen'>> {
    return this.#about(word, async ({ document }, word) => {
      const listening = await listenTo(document, word);
      if (!listening?.excerpt) return listening ? { ...listening, clipKey: '' } : null;
      const { recording, time } = listening.excerpt;
      const clipKey = JSON.stringify([identityOf(recording.path), recording.channel, time]);
      return { ...listening, clipKey, clip: clipKey === known ? undefined : asWav(await clipOf(recording, time)) };
    });
  }

  melody({ word, spelling }: ParamsOf<'melody'>): Promise<ResultOf<'melody'>> {
    return this.#about(word, async ({ document }, word) => {
      const speakerHz = (await listenTo(document, word))?.excerpt?.baselineHz;
      return asWav(melodyOf(spelling, speakerHz));
    });
  }

  decide({ words: names, spelling }: ParamsOf<'decide'>): Promise<null> {
    return this.#inTurn(async (snapshot) => {
      const words = findWords(snapshot.document, names);
      if (!words.every((word) => word !== undefined)) throw textHasChanged();
      this.#undoable.push(await this.#apply(snapshot, decide(snapshot.document, words, spelling)));
      this.#redoable.length = 0;
      return null;
    });
  }

  undo(): Promise<ResultOf<'undo'>> {
    return this.#inTurn((snapshot) => this.#takeBack(snapshot, this.#undoable, this.#redoable));
  }

  redo(): Promise<ResultOf<'redo'>> {
    return this.#inTurn((snapshot) => this.#takeBack(snapshot, this.#redoable, this.#undoable));
  }

  async #takeBack(snapshot: Snapshot, from: Reversal[], to: Reversal[]): Promise<WordName | null> {
    const reversal = from.at(-1);
    if (!reversal) return null;
    const changes = reverse(snapshot.document, reversal);
    if (changes.length > 0) to.push(await this.#apply(snapshot, changeWords(changes)));
    from.pop();
    const [first] = changes;
    if (!first) throw new UserError(t('That text has since been changed in the editor, so it was left as it is.'));
    const name = nameOf(snapshot.document, first.word);
    return name ? { ...name, text: first.spelling } : null;
  }

  async #apply(snapshot: Snapshot, change: Change): Promise<Reversal> {
    const reversal = reversalOf(snapshot.document, change);
    await applyChange(this.#session, snapshot, change, t('Review tones'));
    return reversal;
  }

  #inTurn<T>(change: (snapshot: Snapshot) => Promise<T>): Promise<T> {
    const done = this.#changing.then(async () => {
      const snapshot = await this.#snapshot();
      if (!snapshot) throw textHasChanged();
      return change(snapshot);
    });
    this.#changing = done.catch(() => undefined);
    return done;
  }

  async #about<T>(
    name: WordName,
    answer: (snapshot: Snapshot, word: DocumentWord) => T | Promise<T>,
  ): Promise<T | null> {
    const snapshot = await this.#snapshot();
    const [word] = snapshot ? findWords(snapshot.document, [name]) : [];
    return snapshot && word ? answer(snapshot, word) : null;
  }

  /** The panel names words and not offsets, so its requests need not fail when an edit overtakes them. */
  async #snapshot(): Promise<Snapshot | undefined> {
    for (;;) {
      const { version } = this.#file.text;
      const snapshot = await this.#file.snapshot();
      if (version === this.#file.text.version) return snapshot;
    }
  }
}

function asWav(bytes: Uint8Array): Wav {
  return Buffer.from(bytes).toString('base64');
}
