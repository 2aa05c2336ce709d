import type { Trial } from '../model/trial.ts';
import { describeRewards } from '../model/trial-text.ts';

/** Says what is wrong where the mean of several rewards would mix a score with a count, such as that of tests run. */
export function unclearReward({ reward, rewards = {}, rewardIsMean }: Trial, passMark: number): string | undefined {
  if (reward === null || !rewardIsMean || passMark > 1) return undefined;
  if (Object.values(rewards).every((value) => value >= 0 && value <= 1)) return undefined;
  return (
    `The verifier gave ${describeRewards({ rewards })}, which cannot be averaged. ` +
    'Have the verifier name the one that counts `reward`.'
  );
}
