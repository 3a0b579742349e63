# Runs the package's tests and samples in real Editors, and in an IL2CPP player. It needs a Unity licence in the
# repository's secrets: https://game.ci/docs/github/activation
name: Unity
on:
  workflow_dispatch:
    inputs:
      oldest:
        description: The 2022.3 Editor, which runs with the built-in pipeline
        default: 2022.3.62f1
      newest:
        description: The Unity 6 Editor, which runs with URP and builds the player
        default: 6000.0.58f2
      puerts:
        description: Addresses of PuerTS 3's core and backend archives (.tar.gz), with spaces between
        required: true
permissions:
  contents: read
  checks: write
env:
  ARCHIVES: ${{ inputs.puerts }}
  UNITY_LICENSE: ${{ secrets.UNITY_LICENSE }}
  UNITY_SERIAL: ${{ secrets.UNITY_SERIAL }}
  UNITY_EMAIL: ${{ secrets.UNITY_EMAIL }}
  UNITY_PASSWORD: ${{ secrets.UNITY_PASSWORD }}
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      # A licence has few seats.
      max-parallel: 1
      matrix:
        editor: ["${{ inputs.oldest }}", "${{ inputs.newest }}"]
    env:
      EDITOR: ${{ matrix.editor }}
    steps:
      - uses: actions/checkout@v6
      - run: xargs .github/unity-project/make "$EDITOR" <<<"$ARCHIVES"
      - uses: game-ci/unity-test-runner@v4
        with:
          projectPath: project
          testMode: all
          artifactsPath: results
          checkName: Unity ${{ matrix.editor }}
          githubToken: ${{ secrets.GITHUB_TOKEN }}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: results-${{ matrix.editor }}
          path: results
  player:
    needs: test
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      EDITOR: ${{ inputs.newest }}
    steps:
      - uses: actions/checkout@v6
      - run: xargs .github/unity-project/make "$EDITOR" <<<"$ARCHIVES"
      - uses: game-ci/unity-builder@v4
        with:
          projectPath: project
          targetPlatform: StandaloneLinux64
          buildMethod: CiProject.BuildPlayer
          versioning: None
      - name: Play each sample in the player
        run: timeout 600 xvfb-run build/Samples.x86_64 -logFile player.log
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: player-log
          path: player.log
