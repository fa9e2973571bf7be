"""What the head-to-head games' screens share: a board and a hand to tap, and an ending."""
