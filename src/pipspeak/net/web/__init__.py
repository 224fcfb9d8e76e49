"""The page: its HTML and scripts, and the driver of its session."""
