name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - run: .ci/run
        env:
          # The runner has Chrome, and Ubuntu's own Chromium is a snap.
          CHROMIUM: google-chrome
      - name: Offer the zip and the PDF beside the site
        run: cp target/dist/* target/book/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/book

  publish:
    if: github.event_name == 'push'
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
