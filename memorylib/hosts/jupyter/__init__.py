"""The extension that wakes the lessons in JupyterLab 4 and Notebook 7, and the command's start.

`server` says which cells are ours. The scripts in `static/` run those, and nothing else; they need
no build. The wheel puts the files of `prefix/` where Jupyter finds both halves.

The extension's name has a "+", and it has no install.json, so that the Extension Manager can never
take a package on PyPI for it: "memorylib" there is a stranger's, and no name there can have a "+".
"""
