name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl, tags: manylinux2014 musllinux_1_2 }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, tags: manylinux2014 musllinux_1_2 }
          - { runner: macos-15-intel, target: x86_64-apple-darwin, tags: "" }
          - { runner: macos-15, target: aarch64-apple-darwin, tags: "" }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      TAGS: ${{ matrix.tags }}
    steps:
      - uses: actions/checkout@v5
      - name: Build the wheel and the plain binary
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" && rustup default stable
          # Zstandard is C.
          [[ $TARGET != *-musl ]] || { sudo apt-get update && sudo apt-get install --yes musl-tools; }
          read -ra tags <<< "$TAGS"
          pipx run 'maturin>=1.9,<2' build --release --manifest-path harness/Cargo.toml --target "$TARGET" \
            --out dist ${TAGS:+--compatibility} "${tags[@]}"
          "target/$TARGET/release/repcheck" run reference
          tar -czf "dist/repcheck-$(uname -s)-$(uname -m).tar.gz" LICENSE-* -C "target/$TARGET/release" repcheck
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist
  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Pack the binaries for npm, and attach everything to a release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cd dist
          binaries=()
          for archive in repcheck-*.tar.gz; do
            platform=$(basename "${archive#repcheck-}" .tar.gz)
            tar -xzOf "$archive" repcheck > "$RUNNER_TEMP/$platform"
            binaries+=("$platform=$RUNNER_TEMP/$platform")
          done
          test "$(../npm/pack "${binaries[@]}")" = "repcheck-${GITHUB_REF_NAME#v}.tgz"
          ../.github/action/fingerprint > fingerprint
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file ../CHANGELOG.md ./*
