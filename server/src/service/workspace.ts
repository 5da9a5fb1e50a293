import { dirname, join, resolve } from 'node:path';
import { FileCache } from '../files/file-cache.ts';
import { isOwnText, SETTINGS_FILE_NAME } from '../files/own-files.ts';
import { isWithin } from '../files/paths.ts';
import { readPieces, wholePiece } from '../files/pieces.ts';
import { STANDARD_INPUT } from '../files/read.ts';
import { loadReview, reviewPathOf, saveReview } from '../files/review-store.ts';
import { changeSettingsFile, findSettingsFile, loadSettingsFile } from '../files/settings-store.ts';
import { ignoreRules, walk, type IgnoreRules, type Walk } from '../files/walk.ts';
import type { TonePrior } from '../prior/prior.ts';
import type { ReviewRecord } from '../review/record.ts';
import { getOrAdd } from '../runtime/collections.ts';
import { UserError } from '../runtime/errors.ts';
import type { SettingsFile } from '../settings/schema.ts';
import { resolveSettings, type Settings } from '../settings/settings.ts';
import type { Change } from './document/change.ts';
import { Document } from './document/document.ts';
import { documentsOfFile } from './document/documents-of-file.ts';
import { failedPrior, loadPrior, takingTurns } from './priors.ts';

export interface WorkspaceOptions {
  /** Where relative paths in `overrides` start, and where a new `.nko.json` goes. */
  readonly folder: string;
  /** Editor settings or command flags, which win over `.nko.json`. */
  readonly overrides?: SettingsFile | undefined;
  /** Unless this is false, `.nko.json` may name a prior or a model to run. */
  readonly isTrusted?: boolean | undefined;
  /** Forces a transcript format on every file. */
  readonly format?: string | undefined;
  /** Reads files as `Source.anyScript` does a text. */
  readonly anyScript?: boolean | undefined;
  /** It serves an editor, which stays open all day and asks many small questions. */
  readonly isInteractive?: boolean | undefined;
  /** The reviews of texts that have no file, by path, where they must outlive this workspace. */
  readonly reviewsInMemory?: Map<string, readonly ReviewRecord[]> | undefined;
  /** If given, broken settings, priors and review files are reported here and done without, rather than thrown. */
  readonly onFailure?: ((error: UserError) => void) | undefined;
}

/** A text in memory, which may differ from what is on disk. */
export interface Source {
  /** For a text that has no file, any path in the folder whose settings should apply. */
  readonly path: string;
  readonly text: string;
  /** Its review is then kept in memory only. */
  readonly hasNoFile?: boolean | undefined;
  readonly format?: string | undefined;
  /** Also reads text that holds no N'Ko, as transliteration needs. */
  readonly anyScript?: boolean | undefined;
}

/** Joins transcripts to what applies to them on disk: settings, prior and review file. Edits to those show at once. */
export class Workspace {
  readonly #options: WorkspaceOptions;
  readonly #settings = new FileCache<Promise<Settings>>();
  readonly #priors = new FileCache<Promise<TonePrior>>();
  readonly #reviews = new FileCache<Promise<readonly ReviewRecord[]>>();
  readonly #reviewsInMemory: Map<string, readonly ReviewRecord[]>;

  constructor(options: WorkspaceOptions) {
    this.#options = options;
    this.#reviewsInMemory = options.reviewsInMemory ?? new Map<string, readonly ReviewRecord[]>();
  }

  /** Pass the previous version of the same text, and only what has changed is read and analysed again. */
  async open(source: Source, previous?: Document): Promise<Document> {
    const { path, text, hasNoFile, anyScript, format = this.#options.format } = source;
    if (hasNoFile) getOrAdd(this.#reviewsInMemory, path, () => []);
    const settings = await this.settingsOf(path);
    // An editor opens whatever is looked at, while any other caller has asked for this text.
    const isLeftOut = isOwnText(path, text) || (this.#options.isInteractive && isIgnored(path, settings));
    const earlier = previous?.settings === settings && previous.path === path ? previous.piece : undefined;
    const piece = await (isLeftOut
      ? wholePiece(path, '', { tiers: [], format: 'text' })
      : wholePiece(path, text, { tiers: settings.tiers, format, anyScript }, earlier));
    const records = await this.#recordsOf(path).catch((error: unknown) => this.#doWithout(error, () => []));
    return new Document({ path, piece, settings, prior: await this.#priorOf(settings), records }, previous);
  }

  /** Reads a file or standard input: one document, or one for each piece of a very large file. */
  async *read(path: string): AsyncGenerator<Document> {
    const settings = await this.settingsOf(path);
    const prior = await this.#priorOf(settings);
    const records = path === STANDARD_INPUT ? [] : await loadReview(path);
    const { format, anyScript } = this.#options;
    yield* documentsOfFile({ path, settings, prior, records }, () =>
      readPieces(path, { tiers: settings.tiers, format, anyScript }),
    );
  }

  /** The transcripts that paths stand for. Below a folder, ignored paths and our own files are skipped. */
  find(paths: readonly string[]): Promise<Walk> {
    const settingsByFolder = new Map<string, Promise<Settings | undefined>>();
    return walk(paths, async (path) => {
      // Broken settings are reported when a file that they apply to is read.
      const settings = await getOrAdd(settingsByFolder, dirname(path), () =>
        this.settingsOf(path).catch(() => undefined),
      );
      return settings !== undefined && isIgnored(path, settings);
    });
  }

  /** Writes to the review file what a change to an open document entails. Call it before applying the edits. */
  async record(document: Document, { revisions }: Change): Promise<void> {
    if (revisions.size === 0) return;
    const { review } = await this.#withCurrentReview(document);
    // An undo may bring their segments back.
    const lost = review.unplaced.filter(({ words }) => words.length > 0);
    this.#saveRecords(document.path, [...review.recordsAfter(revisions, 'keep'), ...lost]);
  }

  /** Gives a copy of a document the review of its original, unless it has one of its own. */
  async adoptReview(path: string, original: Document): Promise<void> {
    if ((await this.#recordsOf(path)).length > 0) return;
    this.#saveRecords(path, original.review.recordsAfter(new Map(), 'keep'));
  }

  /** Frees what was read for a document. A review in memory stays, since a change of language also closes a text. */
  close(path: string): void {
    this.#reviews.delete(reviewPathOf(path));
  }

  /** Sets a value in the `.nko.json` that applies to a file, or in a new one. A last key of -1 appends to a list. */
  async changeSetting(path: string, at: (string | number)[], value: unknown): Promise<void> {
    await changeSettingsFile(this.settingsPathOf(path), at, value);
  }

  /** The `.nko.json` that applies to a file, or where one would be made. */
  settingsPathOf(path: string): string {
    const [folder, root] = [dirname(resolve(path)), this.#options.folder];
    return findSettingsFile(folder) ?? join(isWithin(folder, root) ? root : folder, SETTINGS_FILE_NAME);
  }

  settingsOf(path: string): Promise<Settings> {
    const { folder, overrides = {}, isTrusted = true } = this.#options;
    const top = { values: overrides, folder, isTrusted: true };
    const file = findSettingsFile(dirname(resolve(path)));
    return this.#settings.get(file ?? '', async () => {
      if (file === undefined) return resolveSettings([top]);
      const values = await loadSettingsFile(file).catch((error: unknown) => this.#doWithout(error, () => ({})));
      return resolveSettings([{ values, folder: dirname(file), isTrusted }, top]);
    });
  }

  #priorOf({ prior: name }: Settings): Promise<TonePrior> {
    return this.#priors.get(name, async () => {
      try {
        const prior = await loadPrior(name);
        if (!this.#options.isInteractive) return prior;
        // The lexicon is read on first use, which must not be in the middle of a keystroke's checks.
        prior.lexicon.knows('\u07CA');
        return takingTurns(prior);
      } catch (error) {
        return this.#doWithout(error, failedPrior);
      }
    });
  }

  #recordsOf(path: string): Promise<readonly ReviewRecord[]> {
    const inMemory = this.#reviewsInMemory.get(path);
    return inMemory ? Promise.resolve(inMemory) : this.#reviews.get(reviewPathOf(path), () => loadReview(path));
  }

  #saveRecords(path: string, records: readonly ReviewRecord[]): void {
    if (this.#reviewsInMemory.has(path)) this.#reviewsInMemory.set(path, records);
    else {
      saveReview(path, records);
      // Someone who reviews a long file writes this every second or two, and must not wait for it to be read back.
      this.#reviews.delete(reviewPathOf(path));
      void this.#reviews.get(reviewPathOf(path), () => Promise.resolve(records));
    }
  }

  /** The review file may have changed since the document was opened. A broken one throws, and so is never replaced. */
  async #withCurrentReview(document: Document): Promise<Document> {
    const { path, piece, settings, prior } = document;
    const records = await this.#recordsOf(path);
    return records === document.records ? document : new Document({ path, piece, settings, prior, records }, document);
  }

  #doWithout<T>(error: unknown, substitute: (error: UserError) => T): T {
    const { onFailure } = this.#options;
    if (!onFailure || !(error instanceof UserError)) throw error;
    onFailure(error);
    return substitute(error);
  }
}

const matchers = new WeakMap<Settings, IgnoreRules[]>();

function isIgnored(path: string, settings: Settings): boolean {
  let rules = matchers.get(settings);
  if (!rules)
    matchers.set(settings, (rules = settings.ignore.map(({ folder, patterns }) => ignoreRules(folder, patterns))));
  return rules.some((isMatched) => isMatched(path));
}
