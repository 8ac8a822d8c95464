name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Debian 12 has the clang 14 whose linters judge the C.
  linux:
    strategy:
      fail-fast: false
      matrix:
        target: [test, test-long]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      image: node:22-bookworm
      options: --init --ipc=host
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: make ${{ matrix.target }}

  # Debian 13, so that a newer clang and Node.js are tried too.
  linux-arm64:
    runs-on: ubuntu-24.04-arm
    timeout-minutes: 30
    container:
      image: node:24-trixie
      options: --init --ipc=host
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: make test

  macos:
    runs-on: macos-15
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: make test

  publish:
    needs: linux
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    container: node:22-bookworm
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - id: site
        uses: actions/configure-pages@v5
      # Messengers need the preview picture's whole address.
      - run: make page
        env:
          SITE_URL: ${{ steps.site.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - id: pages
        uses: actions/deploy-pages@v4
