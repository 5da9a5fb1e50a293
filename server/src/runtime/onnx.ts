import type { InferenceSession, Tensor } from 'onnxruntime-node';

export interface Network {
  readonly session: InferenceSession;
  readonly Tensor: typeof Tensor;
}

/** Opens an ONNX model. A run blocks its thread, so call this in a worker; the pool is what spreads work over cores. */
export async function openNetwork(pathOrBytes: string | Uint8Array): Promise<Network> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { InferenceSession: Session, Tensor } = await loadRuntime();
  const options = { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 3 } as const;
  // The two are overloads, which a union does not match.
  const session = await Session.create(pathOrBytes as string, options);
  return { session, Tensor };
}

/** The native runtime has no build for some platforms, such as Intel Macs. The wasm one is slower, but runs anywhere. */
async function loadRuntime(): Promise<Pick<typeof import('onnxruntime-node'), 'InferenceSession' | 'Tensor'>> {
  try {
    return await import('onnxruntime-node');
  } catch {
    const runtime = await import('onnxruntime-web');
    runtime.env.wasm.numThreads = 1;
    return runtime;
  }
}
