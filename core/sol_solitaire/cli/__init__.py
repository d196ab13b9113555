"""The `sol` command line."""
