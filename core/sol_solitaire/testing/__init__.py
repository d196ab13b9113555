"""The conformance kit, and helpers for a game's own tests. It does not import pytest.

```python
def test_conforms():
    check_game("my-game")
```
"""

from sol_solitaire.testing.helpers import arrange, outline, replay
from sol_solitaire.testing.kit import ConformanceError, check_game

__all__ = ["ConformanceError", "arrange", "check_game", "outline", "replay"]
