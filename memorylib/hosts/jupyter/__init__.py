"""JupyterLab with lessons that are alive when they open: a server half, and a browser half.

`server` says which cells are ours. The scripts in `static/` run those, and nothing else. JupyterLab
finds the scripts through `extensions/`, a prebuilt extension that needs no Node.js to build. Only
the `memorylib` command points JupyterLab at it, so no other Jupyter on the computer is changed.
"""
