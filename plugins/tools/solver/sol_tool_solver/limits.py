"""The bounds on a search, unless the user gives others."""

from contextvars import ContextVar

USUAL_SECONDS = 5.0
USUAL_MOVE_SECONDS = 10.0
"""How long a user's player may think."""
USUAL_MEMORY = 1024
"""In megabytes."""
MOST_KERNEL_MEMORY = 2048 * 8 // 7
"""The kernel's offsets reach 2 GiB, and the complete search gets seven eighths of the memory."""

memory_limit = ContextVar("memory_limit", default=USUAL_MEMORY)
"""The hook for solving has no argument for memory, so commands pass it this way."""
