// ONNX Runtime runs every node of a graph, whichever outputs are asked for. To stop early, the graph must be cut.
import { BinaryReader, BinaryWriter, WireType } from '@bufbuild/protobuf/wire';

// Field numbers from onnx.proto.
const MODEL = { graph: 7 };
const GRAPH = { node: 1, output: 12, valueInfo: 13 };
const NODE = { output: 2 };
const VALUE = { name: 1 };

export function outputNamesOf(model: Uint8Array): string[] {
  const outputs = valuesOf(model, MODEL.graph).flatMap((graph) => valuesOf(graph, GRAPH.output));
  return outputs.flatMap((output) => textsOf(output, VALUE.name));
}

/** The model with just one of its outputs, and none of the nodes that come after it. */
export function cutAfter(model: Uint8Array, output: string): Uint8Array {
  const writer = new BinaryWriter();
  for (const { number, value, whole } of fieldsOf(model)) {
    if (number === MODEL.graph) writer.tag(number, WireType.LengthDelimited).bytes(cutGraph(value, output));
    else writer.raw(whole);
  }
  return writer.finish();
}

function cutGraph(graph: Uint8Array, output: string): Uint8Array {
  // The format requires each node to follow those that it reads from.
  let isReached = false;
  const kept = fieldsOf(graph).filter(({ number, value }) => {
    if (number === GRAPH.output) return textsOf(value, VALUE.name).includes(output);
    if (number !== GRAPH.node) return number !== GRAPH.valueInfo;
    if (isReached) return false;
    isReached = textsOf(value, NODE.output).includes(output);
    return true;
  });
  return Buffer.concat(kept.map(({ whole }) => whole));
}

interface Field {
  readonly number: number;
  readonly value: Uint8Array;
  /** With its tag and length. */
  readonly whole: Uint8Array;
}

function fieldsOf(message: Uint8Array): Field[] {
  const fields: Field[] = [];
  for (const reader = new BinaryReader(message); reader.pos < reader.len;) {
    const start = reader.pos;
    const [number, type] = reader.tag();
    const value = type === WireType.LengthDelimited ? reader.bytes() : reader.skip(type, number);
    fields.push({ number, value, whole: message.subarray(start, reader.pos) });
  }
  return fields;
}

function valuesOf(message: Uint8Array, wanted: number): Uint8Array[] {
  return fieldsOf(message).flatMap(({ number, value }) => (number === wanted ? [value] : []));
}

function textsOf(message: Uint8Array, wanted: number): string[] {
  return valuesOf(message, wanted).map((value) => new TextDecoder().decode(value));
}
