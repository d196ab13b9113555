"""The conformance kit, and helpers for testing a game or a tool. It does not import pytest.

```python
def test_conforms():
    check_game("my-game")
```
"""

from sol_solitaire.testing.driving import open_prompt, run_sol
from sol_solitaire.testing.faults import ConformanceError
from sol_solitaire.testing.helpers import arrange, outline, replay
from sol_solitaire.testing.kit import Review, check_game, review_game

__all__ = [
    "ConformanceError",
    "Review",
    "arrange",
    "check_game",
    "open_prompt",
    "outline",
    "replay",
    "review_game",
    "run_sol",
]
