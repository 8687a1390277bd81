"""The Python that runs a lesson inside a page. It is copied into the site, as `kernel`."""
