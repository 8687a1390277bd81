"""Builds the static site: the lessons as pages that come alive, and as notebooks in JupyterLite."""
