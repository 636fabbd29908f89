name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 26

      - name: Build
        run: |
          npm run dist
          npm pack --pack-destination release
        env:
          # Lets a pull request's app have its signature, which uses no certificate.
          CSC_FOR_PULL_REQUEST: 'true'

      - name: Refuse an unofficial Electron
        run: test -z "$(find release -maxdepth 1 -name '*UNOFFICIAL*')"

      - name: Try the deb and the AppImage
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes pocl-opencl-icd xvfb ./release/*.deb
          test -f /etc/apparmor.d/gpu-checkup
          xvfb-run --auto-servernum node e2e/package/smoke.js gpu-checkup /usr/bin/gpu-checkup
          node e2e/package/smoke.js release/*.AppImage

      - name: Check that the addon suits Debian 10 and Ubuntu 18.04
        if: runner.os == 'Linux'
        run: |
          objdump -T native/build/Release/addon.node > symbols.txt
          if grep -E 'GLIBC_2\.(2[89]|[3-9][0-9])|GLIBCXX_3\.4\.(2[6-9]|[3-9][0-9])' symbols.txt; then
            exit 1
          fi

      - name: Try the installer and the portable exe
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item release/*-setup.exe).FullName -ArgumentList /S -Wait
          $folder = "$env:LOCALAPPDATA\Programs\gpu-checkup"
          node e2e/package/smoke.js "$folder\gpu-checkup.cmd" "$folder\GPU Checkup.exe"
          if ($LASTEXITCODE) { exit 1 }
          $report = "$env:RUNNER_TEMP\report.json"
          Start-Process (Get-Item release/*-portable.exe).FullName -ArgumentList run, --out, $report -Wait
          Get-Content $report -Raw | ConvertFrom-Json | Select-Object formatVersion

      - name: Try the dmg
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          codesign --verify --deep --strict "$RUNNER_TEMP/dmg/GPU Checkup.app"
          app="$RUNNER_TEMP/dmg/GPU Checkup.app/Contents/MacOS/GPU Checkup"
          node e2e/package/smoke.js "$app" "$app"

      - name: Try the command line's tarball
        run: |
          npm install --global ./release/*.tgz
          node e2e/package/smoke.js "$(npm prefix --global)${{ runner.os != 'Windows' && '/bin' || '' }}/gpu-checkup"

      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: release/gpu-checkup-*
          if-no-files-found: error
