name: Test and package on each system

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  system:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # The builds are not signed.
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm

      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: lights-on-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.deb
            release/*.tar.gz
            release/*.exe
            release/*.dmg

      - name: Install the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./release/*.deb xvfb lua5.4 lua-socket
          echo 'LIGHTS_ON_INSTALLED=/usr/bin/lights-on' >> "$GITHUB_ENV"
      - name: Install silently for all users
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait -FilePath (Get-Item release/*-setup.exe).FullName -ArgumentList '/S'
          & "$env:ProgramFiles\Lights On\lights-on.cmd" solve --size 5x5
          "LIGHTS_ON_INSTALLED=$env:ProgramFiles\Lights On\Lights On.exe" >> $env:GITHUB_ENV
      - name: Install from the dmg
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          cp -R "$RUNNER_TEMP/dmg/Lights On.app" /Applications
          hdiutil detach "$RUNNER_TEMP/dmg"
          echo 'LIGHTS_ON_INSTALLED=/Applications/Lights On.app/Contents/Resources/lights-on' >> "$GITHUB_ENV"

      # On Ubuntu this comes first, while its limit on user namespaces still tests the package's AppArmor profile.
      - name: Test the installed build
        run: npm run test:installed
      - name: Let the unpackaged Electron start its sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run every check
        if: runner.os == 'Linux'
        run: npm test
      - name: Run the same end-to-end tests
        if: runner.os != 'Linux'
        run: npm run test:e2e
      - name: Test upgrade, removal and lab conditions
        if: runner.os == 'Linux'
        run: |
          sudo apt-get remove --yes lights-on
          sudo env "PATH=$PATH" npm run test:installed
