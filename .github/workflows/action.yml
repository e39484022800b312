name: Action
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          adapter: repcheck serve
          junit: results.xml
