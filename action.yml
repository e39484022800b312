name: repcheck
description: Gate a robots.txt parser on RFC 9309 or on Google's library
inputs:
  adapter:
    description: The command of an adapter. Give one of adapter, command and parser.
  command:
    description: A command for each check, with %robots%, %user-agent% and %url%
  parser:
    description: The name of a shipped parser
  source:
    description: With parser, the checkout of its library to run, such as "."
  baseline:
    description: The file of the behaviour to expect
  profile:
    description: rfc9309 or google
    default: rfc9309
  junit:
    description: A file to write JUnit XML to
  results:
    description: A file to write the results to, as JSON
  arguments:
    description: More arguments for `repcheck run`, one a line
  working-directory:
    description: The folder to run in
    default: .
runs:
  using: composite
  steps:
    - id: sources
      shell: bash
      # A binary from a newer runner image may need a newer C library.
      run: echo "fingerprint=${ImageOS:-}-$(bash "$GITHUB_ACTION_PATH/.github/action/fingerprint")" >> "$GITHUB_OUTPUT"
    - uses: actions/cache/restore@v5
      id: cache
      with:
        path: ${{ runner.temp }}/repcheck
        key: repcheck-${{ runner.os }}-${{ runner.arch }}-${{ steps.sources.outputs.fingerprint }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        RELEASES: ${{ github.server_url }}/${{ github.action_repository || github.repository }}/releases/download
      run: bash "$GITHUB_ACTION_PATH/.github/action/install" "$RUNNER_TEMP/repcheck"
    # Saved here rather than after the job, so that a failing gate does not cost a build each time.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/repcheck
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs travel as variables, so that none is ever read as shell code.
      env:
        INPUT_ADAPTER: ${{ inputs.adapter }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_PARSER: ${{ inputs.parser }}
        INPUT_SOURCE: ${{ inputs.source }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_PROFILE: ${{ inputs.profile }}
        INPUT_JUNIT: ${{ inputs.junit }}
        INPUT_RESULTS: ${{ inputs.results }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
      run: |
        echo "$RUNNER_TEMP/repcheck/bin" >> "$GITHUB_PATH"
        PATH="$RUNNER_TEMP/repcheck/bin:$PATH" bash "$GITHUB_ACTION_PATH/.github/action/gate"
