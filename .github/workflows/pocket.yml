# Publishes the pocket edition on GitHub Pages. NOT RUN HERE: this project has never been on GitHub.
# In the repository's settings, set Pages' source to "GitHub Actions". Then start it from the Actions tab.
name: Publish the pocket edition

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: make pocket
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/pocket
      - id: deployment
        uses: actions/deploy-pages@v4
