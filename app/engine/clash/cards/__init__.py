"""What a City Clash set is made of, and what makes one playable."""
