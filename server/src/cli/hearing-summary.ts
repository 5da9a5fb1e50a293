import { Abstentions, type Hearing } from '../service/audio/hearing.ts';
import { counted, note } from './terminal.ts';

/** Adds up what was heard in many documents, to say it once. */
export class HearingSummary {
  readonly #abstentions = new Abstentions();
  #heardWords = 0;

  add({ heardWords, abstentions }: Hearing): void {
    this.#heardWords += heardWords;
    for (const abstention of abstentions.list()) this.#abstentions.add(abstention, abstention.words);
  }

  print(): void {
    printAbstentions(this.#abstentions);
    note(`The audio was evidence for ${counted(this.#heardWords, 'word')}.`);
  }
}

export function printAbstentions(abstentions: Abstentions): void {
  for (const { words, message } of abstentions.list())
    note(`The audio abstained on ${counted(words, 'word')}. ${message}`);
}
