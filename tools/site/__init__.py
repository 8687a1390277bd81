"""Builds the static site: the lessons as finished pages, and live copies in JupyterLite."""
