name: Flotilla
description: Runs a Harbor benchmark across runners and returns a score that can be defended.
branding: { icon: anchor, color: blue }

# Each description starts with the commands that read the input or set the output.
inputs:
  command:
    description: "all: `plan`, `build`, `run`, `merge` or `record`."
    required: true
  name:
    description: "all: Keeps apart the artifacts of several evals in one workflow run."
    default: eval
  github-token:
    description: "all: For other runs' artifacts, the pull-request comment and the history's commit."
    default: ${{ github.token }}

  suite:
    description: "plan: Path of the suite. Default: suite.yaml, else evals/suite.yaml."
  split:
    description: "plan: A split of the suite. Default: catalog."
  benchmark:
    description: "plan: An authored benchmark, `ID` or `ID@VERSION`, in place of a split."
  tasks:
    description: "plan: List of task ids or globs, in place of the split's."
  limit:
    description: "plan: Whole number. Keeps only the first tasks."
  agents:
    description: "plan: List of the suite's agents. Default: the split's."
  models:
    description: "plan: List of models, in place of each agent's own."
  effort:
    description: "plan: Reasoning effort."
  harnesses:
    description: "plan: List of the suite's harnesses; each is an arm."
  set:
    description: "plan: `KEY=VALUE` settings for every cell."
  arm-b:
    description: "plan: `KEY=VALUE` settings that make arm B. Arm A is the cell without them."
  against:
    description: "plan: A branch, tag or commit. Arm A is the agent there, and arm B the checkout's. Check out with `fetch-depth: 0`."
  sequential:
    description: "plan: Boolean. Runs an A/B in waves, and stops once the answer is clear or out of reach."
  adaptive:
    description: "plan: Spends about this many passes over the split, both arms together, on an A/B, mostly on the tasks whose results vary."
  runs:
    description: "plan: Whole number of passes over the split."
  n-attempts:
    description: "plan: Whole number of slots for each task in a run."
  n-concurrent:
    description: "plan: Whole number of trials at once in a shard, or `auto` for as many as the runner holds."
  shards:
    description: "plan: Fewest shards for one cell and one run, or `auto`."
  max-parallel:
    description: "plan: Whole number of shards that run at once."
  max-concurrent:
    description: "plan: Most trials at once in the whole run. It lowers `n-concurrent` and `max-parallel` to fit."
  job-minutes:
    description: "plan: Number. The limit of one shard's job."
  agent-timeout-multiplier:
    description: "plan: Number. Multiplies each task's limit for the agent."
  verifier-timeout-multiplier:
    description: "plan: Number. Multiplies each task's limit for the verifier."
  agent-setup-timeout-multiplier:
    description: "plan: Number. Multiplies the limit for the agent's setup."
  environment-build-timeout-multiplier:
    description: "plan: Number. Multiplies each task's limit for starting its environment."
  environment:
    description: "plan: One of Harbor's environments, in place of the suite's."
  durations:
    description: "plan: Path of a CSV with the columns `task` and `minutes`."
  max-cost:
    description: "plan: Number. The budget for model calls, in dollars."
  max-trial-cost:
    description: "plan: Number. Dollars that one trial may spend before it ends as a failure. Needs the meter."
  meter:
    description: "plan: `false` turns the meter off, so agents get the provider's URL and the real key."
  require-mean:
    description: "plan: Number from 0 to 1. The merge fails unless every cell reaches this mean."
  if-all-skipped:
    description: "plan: `fail` or `skip`: what to do when no cell can run, as for want of a key."
    default: fail
  finish:
    description: "plan: Id or URL of an earlier workflow run. Plans its open slots, in place of a request. Only `max-cost` still applies."
  after-wave:
    description: "plan: Number of the wave that has ended. Plans the next one, in place of a request."

  wave:
    description: "run: Number of the wave."
    default: "0"
  shard:
    description: "run: Number of the shard: one of the `shards` output."

  keys:
    description: "plan, run, merge: `NAME=VALUE` lines with the secrets that the suite names. The step's `env` works too."
  history:
    description: "plan, merge, record: Path of the history. Default: evals/history.json."
  missing:
    description: "merge, record: `fail` or `exclude`: how unmeasured slots are scored."
    default: fail
  grader:
    description: "merge: A model that grades the answers of a benchmark with outside scoring. Its key comes from `keys`."
  allow-incomplete:
    description: "merge: Boolean. An incomplete result does not fail the step."
  fail-on-regression:
    description: "merge: Boolean. The step fails if arm A or the record is better, if the comparison is incomplete, or if every trial of B ended in an error."
  # The remaining inputs are generated from src/notify/notifiers.ts by `npm run generate`.
  feishu-webhook:
    description: "plan, merge: URL of the Feishu bot that gets the start card and the result card."
  feishu-secret:
    description: "plan, merge: The bot's signing secret."
  slack-webhook:
    description: "plan, merge: URL of the Slack incoming webhook that gets the start and the result."
  webhook-url:
    description: "plan, merge: URL that gets the start and the result as JSON."
  webhook-secret:
    description: "plan, merge: The key with which that JSON is signed."

outputs:
  shards:
    description: "plan: JSON list of shard numbers, for a matrix. Empty when there is nothing to run."
  commit:
    description: "plan: The plan's commit, which the shards must check out."
  build:
    description: "plan: `true` when a `build` step must run before the shards."
  job-minutes:
    description: "plan: For the shards' `timeout-minutes`."
  max-parallel:
    description: "plan: For the matrix's `max-parallel`."
  waves:
    description: "plan: The most waves to run before the merge: 4, or 8 for an adaptive or sequential A/B."
  status:
    description: "plan, merge: `planned` or `skipped` from a plan; `complete`, `incomplete` or `invalid` from a merge."
  mean:
    description: "merge: The first cell's mean, from 0 to 1. Empty when it is not known."
  cost:
    description: "merge: Dollars spent on all cells, as far as trials are priced. Empty when none is."
  report:
    description: "merge: Path of the report as JSON, which has every cell."
  html:
    description: "merge: Path of the report as a web page."
  history:
    description: "merge: Path of the history with this result added. Empty when the result cannot be recorded."

runs:
  using: node24
  main: dist/action.js
