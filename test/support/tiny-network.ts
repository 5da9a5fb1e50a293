import { BinaryWriter, WireType } from '@bufbuild/protobuf/wire';

/** The pitches at which the tiny network listens. */
export const FILTERS_HZ = [100, 120, 140, 160, 190, 220, 250, 290];

/**
 * An ONNX model with wav2vec2's frames and three layers: the signed output of a filter bank, which averages out; its
 * size, which tells pitch; and zeros. With `lastOperator` unknown, it loads only if that layer is cut off.
 */
export function tinyNetwork({ lastOperator = 'Sub', prefix = 'layer_', stride = 320 } = {}) {
  const filters = FILTERS_HZ.flatMap((hertz) =>
    Array.from({ length: 400 }, (_, i) => Math.sin((2 * Math.PI * hertz * i) / 16_000) / 400),
  );
  const [first, second, third] = [0, 1, 2].map((layer) => prefix + layer);
  const graph = message([
    [1, node('Unsqueeze', ['sound', 'axis'], 'channel')],
    [1, node('Conv', ['channel', 'filters'], 'bands', ['strides', [stride]])],
    [1, node('Transpose', ['bands'], first, ['perm', [0, 2, 1]])],
    [1, node('Abs', [first], second)],
    [1, node(lastOperator, [second, second], third)],
    [5, tensor('axis', INT64, [1], BigInt64Array.of(1n))],
    [5, tensor('filters', FLOAT, [FILTERS_HZ.length, 1, 400], Float32Array.from(filters))],
    [11, floatValue('sound')],
    ...[first, second, third].map((name) => [12, floatValue(name)]),
  ]);
  return message([
    [1, 8],
    [7, graph],
    [8, message([[2, 17]])],
  ]);
}

// The numbers are those of onnx.proto.
const [FLOAT, INT64, INTS] = [1, 7, 7];

const floatValue = (name) =>
  message([
    [1, name],
    [2, message([[1, message([[1, FLOAT]])]])],
  ]);

const tensor = (name, type, dims, values) =>
  message([...dims.map((dim) => [1, dim]), [2, type], [8, name], [9, new Uint8Array(values.buffer)]]);

const node = (operator, inputs, output, ...attributes) =>
  message([
    ...inputs.map((input) => [1, input]),
    [2, output],
    [4, operator],
    ...attributes.map(([name, values]) => [5, message([[1, name], ...values.map((value) => [8, value]), [20, INTS]])]),
  ]);

function message(fields) {
  const writer = new BinaryWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.tag(number, WireType.Varint).int32(value);
    else writer.tag(number, WireType.LengthDelimited).bytes(typeof value === 'string' ? Buffer.from(value) : value);
  }
  return writer.finish();
}
