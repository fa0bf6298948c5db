# Tests every change. The default branch goes to GitHub Pages (set its source to "GitHub Actions"),
# and a tag such as v1.0.0 becomes a release with the built files attached.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: ~/.cache/perceptron-lab
          key: tools-${{ runner.os }}-${{ hashFiles('environment.yml', 'tests/*.yml', 'tests/*/*.yml') }}
      - name: Install WebKit, and what the older Firefoxes need
        run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb libdbus-glib-1-2
      - name: Install what compiles the exported LaTeX
        run: >-
          sudo apt-get install -y --no-install-recommends texlive-xetex texlive-pictures
          texlive-lang-chinese lmodern fonts-dejavu-core fonts-noto-cjk poppler-utils
      - run: npm run lint
      - run: npm test
      - run: npm run test:hosts
      - uses: actions/upload-artifact@v7
        with:
          name: lab
          if-no-files-found: error
          path: |
            dist/index.html
            dist/perceptron-lab.js
            dist/perceptron_check.py
            dist/LICENSES.txt

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: lab
          path: site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: lab
      # A release made on the website already exists by the time that its tag is pushed.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" index.html perceptron-lab.js perceptron_check.py LICENSES.txt --clobber
