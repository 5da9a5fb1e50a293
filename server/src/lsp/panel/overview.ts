import { t } from '@vscode/l10n';
import { mayHoldNko } from '../../formats/may-hold-nko.ts';
import { UserError } from '../../runtime/errors.ts';
import type { Document } from '../../service/document/document.ts';
import { CorpusCounter } from '../../service/reviewing/overview.ts';
import { checkInTurns } from '../diagnostics/sweep.ts';
import { withProgress } from '../progress.ts';
import type { Session } from '../session.ts';
import type { ResultOf } from './messages.ts';

/** Counts the client's folders and the document under review. An open file counts as it is in the editor. */
export async function overviewOf(
  session: Session,
  uri: string,
  cancellation: AbortController,
): Promise<ResultOf<'overview'>> {
  const { workspaces, files, notices } = session;
  const counter = new CorpusCounter();
  const failures: string[] = [];

  const overview = await withProgress(session, t('Counting the corpus'), cancellation, async (work) => {
    const count = async (document: Document | undefined): Promise<void> => {
      if (!document || !mayHoldNko(document.piece.text)) return;
      await checkInTurns(document, work.signal, notices.failOnce);
      counter.add(document);
    };
    const found = await workspaces.findTranscripts();
    const reviewed = files.get(uri);
    if (reviewed && !reviewed.hasNoFile && !found.has(reviewed.path))
      await count((await reviewed.snapshot())?.document);

    for (const [index, [path, workspace]] of [...found].entries()) {
      work.signal.throwIfAborted();
      const open = files.withPath(path);
      try {
        if (open) await count((await open.snapshot())?.document);
        else for await (const document of workspace.read(path)) await count(document);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        failures.push(error.message);
      }
      work.onProgress?.((index + 1) / found.size);
    }
    return counter.overview;
  });
  return overview ? { ...overview, folders: workspaces.folders, failures } : null;
}
