name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Checks and tests
    runs-on: ubuntu-24.04
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore

  desktop:
    name: Desktop app on ${{ matrix.os }}
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # Here a smoke test that cannot run is a failure.
      LEVELWRIGHT_REQUIRE_ELECTRON: 1
      # The installers are not signed.
      CSC_IDENTITY_AUTO_DISCOVERY: false
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Download Electron
        run: node node_modules/electron/install.js
      - name: Smoke test, on a virtual display
        if: runner.os == 'Linux'
        run: |
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
          xvfb-run --auto-servernum npx playwright test tests/electron
      - name: Smoke test
        if: runner.os != 'Linux'
        run: npx playwright test tests/electron
      - name: Build the installers
        run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: levelwright-${{ runner.os }}
          path: |
            release/*.AppImage
            release/*.tar.gz
            release/*.dmg
            release/*.exe
          if-no-files-found: error
