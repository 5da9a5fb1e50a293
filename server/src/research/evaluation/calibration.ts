import { GATE_STATES, type GateState } from '../../resolution/gate.ts';
import { percent } from '../../runtime/statistics.ts';

/** A restored word, with how sure the model was and whether it was right. */
export interface Outcome {
  readonly probability: number;
  readonly state: GateState;
  readonly units: number;
  readonly isRight: boolean;
}

/** Whether the model is right as often as it says. All but the counts are in percent. */
export interface Calibration {
  /** The gap between probability and accuracy, averaged over the words of all bins. */
  readonly expectedError: number;
  readonly bins: readonly { from: number; to: number; words: number; probability: number; accuracy: number }[];
  readonly states: readonly { state: GateState; words: number; unitShare: number; wordError: number }[];
}

/** Narrow at the top, where most words lie and where the gate decides. */
const BIN_EDGES = [0, 50, 70, 80, 90, 95, 99, 100];

/** `allUnits` counts the reference's, since a restoration may leave words out. */
export function calibrationOf(outcomes: readonly Outcome[], allUnits: number): Calibration {
  const bins = BIN_EDGES.slice(0, -1).map((from, bin) => {
    const to = BIN_EDGES[bin + 1]!;
    const inBin = outcomes.filter(
      ({ probability }) => probability >= from / 100 && (probability < to / 100 || to === 100),
    );
    const mean = (value: (outcome: Outcome) => number): number => percent(sum(inBin, value), inBin.length);
    return {
      from,
      to,
      words: inBin.length,
      probability: mean(({ probability }) => probability),
      accuracy: mean(({ isRight }) => Number(isRight)),
    };
  });
  const states = GATE_STATES.map((state) => {
    const inState = outcomes.filter((outcome) => outcome.state === state);
    const [units, wrong] = [sum(inState, ({ units }) => units), sum(inState, ({ isRight }) => Number(!isRight))];
    return {
      state,
      words: inState.length,
      unitShare: percent(units, allUnits),
      wordError: percent(wrong, inState.length),
    };
  });
  const gaps = sum(bins, ({ words, probability, accuracy }) => words && words * Math.abs(probability - accuracy));
  return { expectedError: gaps / outcomes.length, bins, states };
}

function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}
