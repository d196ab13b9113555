"""The bounds on a search, unless the user gives others."""

from contextvars import ContextVar

USUAL_SECONDS = 5.0
USUAL_MEMORY = 1024
"""In megabytes."""

memory_limit = ContextVar("memory_limit", default=USUAL_MEMORY)
"""The hook for solving has no argument for memory, so commands pass it this way."""
