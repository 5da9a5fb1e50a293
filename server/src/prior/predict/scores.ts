import { getOrAdd } from '../../runtime/collections.ts';
import { openToneNetwork, type SentenceScores, type ToneNetwork } from '../network/tone-network.ts';
import { LOGITS_PER_SLOT } from './chain.ts';
import type { Model } from './model.ts';
import { slotCountOf, type Sentence } from './sentence.ts';

const networks = new Map<string, Promise<ToneNetwork>>();

/** What a model says before its corrections: the network's scores, or flat ones. */
export async function baseScores({ networkFolder }: Model, sentences: readonly Sentence[]): Promise<SentenceScores[]> {
  if (networkFolder === undefined) {
    return sentences.map((sentence) => ({
      logits: new Float32Array(slotCountOf(sentence) * LOGITS_PER_SLOT),
      timesSeen: sentence.words.map(() => 0),
    }));
  }
  const network = await getOrAdd(networks, networkFolder, () => openToneNetwork(networkFolder));
  return network(sentences);
}
