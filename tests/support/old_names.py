"""tests/compat is never edited, and it imports these private modules by their first names."""

import sys
from types import ModuleType

from sol_solitaire.storage import files, saves, settings

host = ModuleType("sol_solitaire.host")
host.saves, host.store = saves, files
sys.modules |= {"sol_solitaire.host": host, "sol_solitaire.host.settings": settings}
