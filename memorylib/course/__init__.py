"""What a lesson asks and keeps. Nothing here draws."""
