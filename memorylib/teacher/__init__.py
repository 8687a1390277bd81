"""What only a teacher runs: `marks` and `printing`."""
