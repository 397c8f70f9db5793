"""Click Counter Calamity."""
