import type { PageState, PanelEvent, Reply, Request } from '../panel/protocol.ts';
import type { Ask } from './state/ask.ts';

/** The page's only way out: messages to and from the extension. */
export class Host {
  readonly #api = acquireVsCodeApi<PageState>();
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #lastId = 0;

  constructor(onEvent: (event: PanelEvent) => void) {
    window.addEventListener('message', ({ data }: MessageEvent<PanelEvent | Reply>) => {
      if ('event' in data) onEvent(data);
      else this.#waiting.get(data.id)?.(data);
    });
  }

  askAbout(uri: string): Ask {
    return (name, params) =>
      new Promise((resolve, reject) => {
        const id = ++this.#lastId;
        this.#waiting.set(id, (reply) => {
          this.#waiting.delete(id);
          if ('error' in reply) reject(new Error(reply.error));
          else resolve(reply.result as never);
        });
        this.#api.postMessage({ id, name, params: { ...params, uri } } satisfies Request);
      });
  }

  get remembered(): PageState {
    return this.#api.getState() ?? {};
  }

  remember(state: PageState): void {
    this.#api.setState({ ...this.remembered, ...state });
  }
}
