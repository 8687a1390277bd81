"""Where a lesson runs: in `jupyter`, or as a page of the static `site`."""
