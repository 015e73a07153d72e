name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, `npm test` installs the browsers and servers that it needs.
    container:
      image: node:24-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: npm test
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: .output/test-results
          include-hidden-files: true
