"""The conformance kit, and two helpers for a game's own tests. It does not import pytest.

```python
def test_conforms():
    check_game("my-game")
```
"""

from sol_solitaire.testing.helpers import arrange, replay
from sol_solitaire.testing.kit import ConformanceError, check_game

__all__ = ["ConformanceError", "arrange", "check_game", "replay"]
