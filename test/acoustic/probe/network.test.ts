import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { concatenate } from '../../../server/src/acoustic/audio/samples.ts';
import { clipsOf, LONGEST_CLIP_SECONDS } from '../../../server/src/acoustic/probe/clips.ts';
import { layerMeans } from '../../../server/src/acoustic/probe/layer-means.ts';
import { describeModel, openModel } from '../../../server/src/acoustic/probe/speech-model.ts';
import { folderWith } from '../../support/folder.ts';
import { buzz, silence } from '../../support/sound.ts';
import { FILTERS_HZ, tinyNetwork } from '../../support/tiny-network.ts';

const modelOf = (bytes) => describeModel(folderWith({ 'model.onnx': bytes }).root);
const span = (startSeconds, endSeconds) => ({ startSeconds, endSeconds });
const loudestHz = (means) => FILTERS_HZ[means.indexOf(Math.max(...means))];

describe('a speech model', () => {
  it.each(['layer_', 'hidden_states.'])('has the layers that its %s outputs name', async (prefix) => {
    expect((await modelOf(tinyNetwork({ prefix }))).layers).toEqual([0, 1, 2]);
  });

  it.each([
    [tinyNetwork({ prefix: 'logits' }), 'no outputs named layer_0'],
    [tinyNetwork().subarray(0, 500), 'cut short'],
    ['version https://git-lfs', 'not an ONNX model'],
  ])('is refused with the cause (%#)', async (bytes, cause) => {
    await expect(modelOf(bytes)).rejects.toThrow(new RegExp(`model\\.onnx.*${cause}`));
  });

  it('runs no further than the one layer that is wanted', async () => {
    const model = await modelOf(tinyNetwork({ lastOperator: 'Unknown' }));
    await expect(openModel(model)).rejects.toThrow('Unknown');
    const sound = buzz(0.5, () => 140);
    const cut = await layerMeans(await openModel({ ...model, layers: [1] }), sound, [span(0, 0.5)]);
    const whole = await layerMeans(await openModel(await modelOf(tinyNetwork())), sound, [span(0, 0.5)]);
    expect(cut).toEqual(whole.subarray(FILTERS_HZ.length, 2 * FILTERS_HZ.length));
  });

  it('is refused when its weights are not those that were asked for', async () => {
    await expect(openModel({ ...(await modelOf(tinyNetwork())), sha256: 'other' })).rejects.toThrow('not the model');
  });
});

describe('layer means', () => {
  const middleLayer = async (options?) => openModel({ ...(await modelOf(tinyNetwork(options))), layers: [1] });

  it('take only the frames of each unit, or the nearest', async () => {
    const sound = concatenate([buzz(0.4, () => 140), buzz(0.4, () => 220)]);
    const means = await layerMeans(await middleLayer(), sound, [span(0.1, 0.38), span(0.42, 0.7), span(0.601, 0.602)]);
    const [first, second, third] = [0, 8, 16].map((at) => means.subarray(at, at + 8));
    expect([first, second].map(loudestHz)).toEqual([140, 220]);
    expect(loudestHz(third)).toBeGreaterThan(160);
  });

  it('do not depend on how loud the recording is', async () => {
    const [model, sound] = [await middleLayer(), buzz(0.3, () => 190)];
    const loud = await layerMeans(model, sound, [span(0, 0.3)]);
    const quiet = await layerMeans(
      model,
      sound.map((sample) => sample / 5),
      [span(0, 0.3)],
    );
    quiet.forEach((value, i) => expect(value).toBeCloseTo(loud[i], 3));
  });

  it('are numbers even for an instant of silence', async () => {
    expect([...(await layerMeans(await middleLayer(), silence(0.001), [span(0, 1)]))]).toEqual(FILTERS_HZ.map(() => 0));
  });

  it('refuse a network with other frames', async () => {
    await expect(layerMeans(await middleLayer({ stride: 160 }), silence(1), [span(0, 1)])).rejects.toThrow('20 ms');
  });
});

it('puts every unit in one clip of bounded length that surrounds it', () => {
  const step = fc.record({
    gap: fc.double({ min: -0.04, max: 2, noNaN: true }),
    length: fc.double({ min: 0.05, max: 3, noNaN: true }),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      let end = 0.04;
      const units = steps.map(({ gap, length }) => span(end + gap, (end += gap + length)));
      const clips = clipsOf({ path: 'a.wav' }, units);
      expect(clips.flatMap((clip) => clip.units)).toEqual(units);
      for (const { span, units } of clips) {
        expect(span.endSeconds - span.startSeconds).toBeLessThan(LONGEST_CLIP_SECONDS + 1.001);
        expect(span.startSeconds).toBeLessThanOrEqual(units[0].startSeconds);
        expect(span.endSeconds).toBeGreaterThan(units.at(-1).endSeconds);
      }
    }),
  );
});
