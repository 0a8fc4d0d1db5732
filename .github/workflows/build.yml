name: Test and package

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
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - name: Install what the tests need on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth poppler-utils
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install what the tests need on macOS
        if: runner.os == 'macOS'
        run: brew install poppler
      - name: Install what the tests need on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          & "$env:CONDA\Scripts\conda.exe" create -y -p "$env:RUNNER_TEMP\poppler" --override-channels -c conda-forge poppler
          Add-Content $env:GITHUB_PATH "$env:RUNNER_TEMP\poppler\Library\bin"

      - run: npm ci
      - run: npm test
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ runner.os }}
          path: out/test-results

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, expected: '*.AppImage *.deb *.tar.gz' }
          - { os: windows-2025, expected: '*-setup.exe *-portable.exe' }
          - { os: macos-15, expected: '*-x64.dmg *-arm64.dmg' }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - run: npm run package
      - name: Check that every package was made
        shell: bash
        working-directory: dist
        run: mkdir ready && mv ${{ matrix.expected }} ready
      - name: Check that the apps are signed, at least ad hoc
        if: runner.os == 'macOS'
        run: codesign --verify --deep --strict dist/mac*/Beadwheel.app
      - uses: actions/upload-artifact@v4
        with:
          name: beadwheel-${{ runner.os }}
          path: dist/ready
          compression-level: 0

  installs:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 0 }
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run check:installs

  platforms:
    strategy:
      fail-fast: false
      matrix:
        check: [browsers, windows]
    runs-on: ubuntu-24.04
    # Debian 12, as root: each check installs its own browsers or Wine.
    container:
      image: node:24-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: npm run check:${{ matrix.check }}
      - if: failure() && matrix.check == 'browsers'
        uses: actions/upload-artifact@v4
        with:
          name: browser-screenshots
          path: out/test-results
