/** What a user asks of a suite. The CLI's flags and the action's inputs both become this. */
export interface Request {
  /** Path of the suite. Default: suite.yaml, else evals/suite.yaml. */
  suite?: string;
  split?: string;
  /** `ID` or `ID@VERSION` of an authored benchmark, in place of a split. */
  benchmark?: string;
  /** Ids or globs from the catalog, in place of the split's list. */
  tasks?: string[];
  /** Keep only the first tasks. */
  limit?: number;
  agents?: string[];
  models?: string[];
  effort?: string;
  harnesses?: string[];
  /** KEY=VALUE lines for every cell: a setting, `kwargs.NAME`, or else a variable for the agent. */
  set?: string[];
  /** KEY=VALUE lines that make arm B; arm A is the cell without them. */
  armB?: string[];
  /** A branch, tag or commit. Arm A is the agent there, and arm B the checkout's. */
  against?: string;
  /** Run an A/B's attempts in waves, and stop when the answer is clear or out of reach. */
  sequential?: boolean;
  /** Spend this many passes over the split, both arms together, on an A/B, mostly on the tasks whose results vary. */
  adaptive?: number;
  runs?: number;
  attempts?: number;
  concurrency?: number | 'auto';
  shards?: number | 'auto';
  /** Make exactly `shards` shards, as `--shard N --shards M` needs. */
  exactShards?: boolean;
  maxParallel?: number;
  /** The most trials at once in the whole run. */
  maxConcurrent?: number;
  jobMinutes?: number;
  agentTimeoutMultiplier?: number;
  verifierTimeoutMultiplier?: number;
  agentSetupTimeoutMultiplier?: number;
  environmentBuildTimeoutMultiplier?: number;
  /** One of Harbor's environments, in place of the suite's. */
  environment?: string;
  /** Path of a CSV with the columns task and minutes. */
  durations?: string;
  /** Path of the history file. Default: evals/history.json, where it exists. */
  history?: string;
  maxCost?: number;
  maxTrialCost?: number;
  /** False gives every agent the provider's URL and the real key. */
  meter?: boolean;
  requireMean?: number;
  /** Plan cells whose keys are not set on this machine. */
  assumeKeys?: boolean;
}
