"""The lessons as files: parsing their cells, copying them, and the versions made for a class."""
