import type { Trial } from '../../model/trial.ts';
import { lastSteps, viewCommand } from '../../model/trial-text.ts';

/** The agent's last steps, and how to see the rest; empty when they are not known. */
export function stepsAndCommand(trial: Trial): string {
  const steps = lastSteps(trial);
  return steps && `${steps}\n\nTo see all of it: ${viewCommand(trial)}`;
}
