"""The reserve and the shape of the two games about Moscow."""

TOWER = {place: [place + 1, place + 2] for place in range(1, 16, 3)} | {
    place + side: [place + 3] for place in range(1, 16, 3) for side in (1, 2)
}
"""What covers each of sixteen cards, which lie in tiers of one and of two by turns."""

BESIDE_THE_TOWER = """
    s  .   r1  .   f1-f8
    wv r2  r4  r3  . . . . . . . .
    .  r5  r7  r6  t1-t8
    .  r8  r10 r9  . . . . . . . .
    .  r11 r13 r12 . . . . . . . .
    .  r14 r16 r15 . . . . . . . .
"""
