"""The static site: each lesson as a live web page, and as a notebook to download.

`build` is the entry point. `kernel/` is the Python that runs in the browser, and `theme/` has the
templates, styles and scripts.
"""
