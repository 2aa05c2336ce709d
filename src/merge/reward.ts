import type { Trial } from '../model/trial.ts';
import { describeRewards } from '../model/trial-text.ts';

/** A task whose verifier gives no reward of that name keeps the one that it has. */
export function withChosenReward(trial: Trial, key: string | undefined): Trial {
  const { reward, rewards = {} } = trial;
  if (key === undefined || reward === null || !Object.hasOwn(rewards, key)) return trial;
  return { ...trial, reward: rewards[key] ?? null, rewardIsMean: undefined };
}

/** Says what is wrong where the mean of several rewards would mix a score with a count, such as that of tests run. */
export function unclearReward({ reward, rewards = {}, rewardIsMean }: Trial, passMark: number): string | undefined {
  if (reward === null || !rewardIsMean || passMark > 1) return undefined;
  if (Object.values(rewards).every((value) => value >= 0 && value <= 1)) return undefined;
  return (
    `The verifier gave ${describeRewards({ rewards })}, which cannot be averaged. ` +
    "Choose one with `reward_key` in the suite's split, or have the verifier name it `reward`."
  );
}
