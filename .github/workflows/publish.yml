name: Publish

# Run by hand, it builds everything and uploads nothing. docs/releasing.md has the procedure.
on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  portable:
    name: Every sdist, and the pure wheels
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - run: make dist
        env:
          SOL_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - name: The tag is v and sol's version, as the README's links assume
        if: github.event_name == 'release'
        run: ls "dist/sol_solitaire-${GITHUB_REF_NAME#v}.tar.gz" && [[ $GITHUB_REF_NAME == v* ]]
      - uses: actions/upload-artifact@v7
        with:
          name: dist-portable
          path: |
            dist/*.tar.gz
            dist/*-none-any.whl

  kernel:
    name: Wheels of ${{ matrix.project }} on ${{ matrix.os }}
    needs: portable
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
        project: [sol_solitaire, sol_tool_solver]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist-portable
          path: dist
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - run: python -m pip install "cibuildwheel>=4.4"
      # It refuses a pure wheel, so a missing compiler cannot pass unnoticed here.
      - run: python -m cibuildwheel dist/${{ matrix.project }}-*.tar.gz
        shell: bash
        env:
          CIBW_ARCHS: auto64
          CIBW_BUILD: cp311-* cp312-* cp313-* cp314-* cp315-*
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.project }}-${{ matrix.os }}
          path: wheelhouse/*.whl

  stage:
    name: The files of the projects in published.txt
    needs: [portable, kernel]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: make stage
      - uses: actions/upload-artifact@v7
        with:
          name: upload
          path: build/upload

  publish:
    if: github.event_name == 'release'
    needs: [test, stage]
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write # Trusted publishing needs no stored token.
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: upload
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          skip-existing: true # A plugin that has not changed keeps its version.
