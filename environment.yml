# For conda, mamba and Binder. From this folder:
#   conda env create -f environment.yml
#   conda run -n memorylib --no-capture-output memorylib
name: memorylib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12  # Binder needs one version, and cannot read a lower bound
  - filelock>=3.13
  - ipywidgets>=7.7
  - jupyterlab>=4.2
  - matplotlib-base>=3.8
  - numpy>=1.26
  - pillow>=10.1
  - reportlab>=4.2
  - sympy>=1.12
  - tqdm>=4.66
  - xlsxwriter>=3.1.9
  - pip
  - pip:
      - .
