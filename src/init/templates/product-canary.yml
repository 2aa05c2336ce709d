
  # Joins once the oracle has passed, where its key is set.
  product:
    needs: oracle
    # Without a condition of its own, GitHub may skip a job because one before it was, such as a fill-in wave.
    if: ${{ !cancelled() && needs.oracle.result == 'success' }}
    permissions:
      contents: read
      actions: read # a list of over 1,000 artifacts
      pull-requests: write # the comment
    uses: ./.github/workflows/flotilla.yml
    with:
      name: product
      suite: <<suite>>
      split: product-canary
      if-all-skipped: skip
    secrets:
      keys: <<product-keys>>
      <<notifier-secrets>>
