"""What a sample of deals says of them all."""

_Z_95 = 1.959964


def wilson(successes: float, trials: int, z: float = _Z_95) -> tuple[float, float]:
    """Wilson's score interval for a proportion: by default, that of 95%."""
    centre = successes + z * z / 2
    spread = z * (successes * (trials - successes) / trials + z * z / 4) ** 0.5
    low, high = ((centre + side * spread) / (trials + z * z) for side in (-1, 1))
    return max(0, low), min(1, high)
