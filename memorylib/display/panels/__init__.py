"""What a reader operates: pictures joined to `controls`, the one seam to the host."""
