"""Text to state and back: validation, migrations and backups."""
