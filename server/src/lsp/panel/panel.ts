import { LSPErrorCodes, ResponseError, type ServerCapabilities } from 'vscode-languageserver';
import { messageOf } from '../../runtime/errors.ts';
import type { OpenFile } from '../open-file.ts';
import type { Session } from '../session.ts';
import { PANEL_METHOD, type PanelRequest, type ParamsOf, type ResultOf } from './messages.ts';
import type { FileRequest, FileReview } from './file-review.ts';

const FILE_REQUESTS: readonly FileRequest[] = [
  'rows',
  'wordAt',
  'card',
  'likeContexts',
  'listen',
  'melody',
  'decide',
  'undo',
  'redo',
];

/** Answers the review panel. Its code is loaded with the first request. */
export function servePanel(session: Session): ServerCapabilities {
  const reviews = new WeakMap<OpenFile, FileReview>();
  const serve = <Name extends PanelRequest>(
    name: Name,
    answer: (params: ParamsOf<Name> & { uri: string }) => Promise<ResultOf<Name>>,
  ): void => {
    session.connection.onRequest<unknown, unknown>(PANEL_METHOD + name, (params: ParamsOf<Name> & { uri: string }) =>
      answer(params).catch((error: unknown) => {
        session.notices.log(error);
        return new ResponseError(LSPErrorCodes.RequestFailed, messageOf(error));
      }),
    );
  };

  for (const name of FILE_REQUESTS) {
    serve(name, async (params) => {
      const { FileReview } = await import('./file-review.ts');
      const file = session.files.get(params.uri);
      if (!file) return null;
      if (!reviews.has(file)) reviews.set(file, new FileReview(session, file));
      return reviews.get(file)![name](params as never);
    });
  }
  let counting: AbortController | undefined;
  serve('overview', async ({ uri }) => {
    counting?.abort();
    const cancellation = (counting = new AbortController());
    return (await import('./overview.ts')).overviewOf(session, uri, cancellation);
  });
  return {};
}
