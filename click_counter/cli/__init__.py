"""The commands: the only code that touches files and sockets."""
