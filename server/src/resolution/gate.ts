export const GATE_STATES = ['stable', 'boundary', 'uncertain', 'novelty'] as const;

export type GateState = (typeof GATE_STATES)[number];

/** The paper's seven values, each from 0 to 1. */
export interface Trajectory {
  readonly commitment: number;
  readonly uncertainty: number;
  readonly transitionPressure: number;
  readonly recoveryMargin: number;
  readonly phaseStiffness: number;
  readonly novelty: number;
  readonly stability: number;
}

export interface Verdict {
  readonly state: GateState;
  readonly trajectory: Trajectory;
}
