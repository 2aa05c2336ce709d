name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: ci-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24, package-manager-cache: false }
      # scripts/setup takes its tools from conda-forge, and newer runner images have no conda.
      - name: Install micromamba
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download --repo mamba-org/micromamba-releases --pattern micromamba-linux-64 --dir "$RUNNER_TEMP"
          sudo install "$RUNNER_TEMP/micromamba-linux-64" /usr/local/bin/micromamba
      # Flotilla heeds GITHUB_* variables, so the tests must not inherit this job's.
      - run: unset "${!GITHUB_@}" && .ci/run

  # Tests on GitHub what act cannot: the sample through the reusable workflow, with one shard lost on purpose.
  rehearsal:
    permissions:
      contents: read
      actions: read # a list of over 1,000 artifacts
    uses: ./.github/workflows/flotilla.yml
    with:
      name: rehearsal
      suite: evals/sample/rehearsal.yaml
      shards: "2"

  rehearsal-score:
    needs: rehearsal
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - name: The score is complete, and 3 of 6
        env:
          SCORE: ${{ needs.rehearsal.outputs.status }} ${{ needs.rehearsal.outputs.mean }}
        run: echo "$SCORE" && test "$SCORE" = "complete 0.5"
