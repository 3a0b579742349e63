# Runs the package's NUnit tests in real Editors. It needs a Unity licence in the repository's secrets:
# https://game.ci/docs/github/activation
name: Unity Test Runner
on:
  workflow_dispatch:
    inputs:
      unity:
        description: Editor version
        default: 2022.3.62f1
      puerts:
        description: Addresses of PuerTS 3's core and backend archives (.tar.gz), with spaces between
        required: true
permissions:
  contents: read
  checks: write
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Make a project that holds the package and PuerTS
        env:
          ARCHIVES: ${{ inputs.puerts }}
        run: |
          mkdir -p project/Assets project/Packages project/ProjectSettings
          cp -r unity-package project/Packages/com.wildseed.core
          for archive in $ARCHIVES; do curl --fail --location "$archive" | tar xz -C project/Packages; done
          echo '{"dependencies":{"com.unity.test-framework":"1.4.6"}}' > project/Packages/manifest.json
      - uses: game-ci/unity-test-runner@v4
        env:
          UNITY_LICENSE: ${{ secrets.UNITY_LICENSE }}
          UNITY_EMAIL: ${{ secrets.UNITY_EMAIL }}
          UNITY_PASSWORD: ${{ secrets.UNITY_PASSWORD }}
        with:
          projectPath: project
          unityVersion: ${{ inputs.unity }}
          githubToken: ${{ secrets.GITHUB_TOKEN }}
