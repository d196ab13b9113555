"""The reserve of the two games about Moscow."""

TOWER = {place: [place + 1, place + 2] for place in range(1, 16, 3)} | {
    place + side: [place + 3] for place in range(1, 16, 3) for side in (1, 2)
}
"""What covers each of sixteen cards, which lie in tiers of one and of two by turns."""
