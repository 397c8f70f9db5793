class CommandError(Exception):
    """A command can't go on. The message is for the user, and says what to do about it."""
