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
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm

      # Where a secret is not set, the package is not signed.
      - run: npm run package
        env:
          WIN_CSC_LINK: ${{ runner.os == 'Windows' && secrets.WIN_CSC_LINK || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ runner.os == 'Windows' && secrets.WIN_CSC_KEY_PASSWORD || '' }}
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.CSC_LINK || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.CSC_KEY_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
      - name: Check the checksums
        working-directory: release
        run: if command -v shasum; then shasum --check ./*.sha256; else sha256sum --check ./*.sha256; fi
      - uses: actions/upload-artifact@v4
        with:
          name: lights-on-${{ runner.os }}
          if-no-files-found: error
          path: release/lights-on*

      - name: Install the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./release/*.deb xvfb lua5.4 lua-socket
          # Ubuntu's limit on user namespaces is still on, so this tries the package's AppArmor profile.
          xvfb-run -a lights-on self-test
          echo 'LIGHTS_ON_INSTALLED=/usr/bin/lights-on' >> "$GITHUB_ENV"
      - name: Try each Windows package, and leave the MSI installed
        if: runner.os == 'Windows'
        shell: pwsh
        run: build/windows/try-packages.ps1
      - name: Install from the dmg
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          cp -R "$RUNNER_TEMP/dmg/Lights On.app" /Applications
          hdiutil detach "$RUNNER_TEMP/dmg"
          app='/Applications/Lights On.app/Contents'
          lipo "$app/MacOS/Lights On" -verify_arch x86_64 arm64
          "$app/Resources/lights-on" self-test
          echo "LIGHTS_ON_INSTALLED=$app/Resources/lights-on" >> "$GITHUB_ENV"

      - name: Let the unpackaged Electron start its sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Make the screen a projector's size
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      # Its last step tests the build that has just been installed.
      - run: npm test
      - run: npm run test:long
      - run: npm run lint
      - run: npm run types

      - name: Test upgrade, removal and lab conditions
        if: runner.os == 'Linux'
        run: |
          sudo apt-get remove --yes lights-on
          sudo env "PATH=$PATH" npm run test:installed
