import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { nativeCall } from './native-calls.ts';

export interface Network {
  readonly inputNames: readonly string[];
  /** Gives all outputs, unless some are named. */
  readonly run: (
    inputs: InferenceSession.FeedsType,
    outputs?: readonly string[],
  ) => Promise<InferenceSession.ReturnType>;
  readonly release: () => Promise<void>;
  readonly Tensor: typeof Tensor;
}

/** Opens an ONNX model. A run blocks its thread, so call this in a worker; the pool is what spreads work over cores. */
export async function openNetwork(pathOrBytes: string | Uint8Array): Promise<Network> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { InferenceSession: Session, Tensor } = await nativeCall(loadRuntime);
  const options = { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 3 } as const;
  // The two are overloads, which a union does not match.
  const session = await nativeCall(() => Session.create(pathOrBytes as string, options));
  return {
    inputNames: session.inputNames,
    run: (inputs, outputs = session.outputNames) => nativeCall(() => session.run(inputs, outputs)),
    release: () => nativeCall(() => session.release()),
    Tensor,
  };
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
