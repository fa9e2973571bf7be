"""K-Day, the solo dice game, on its two maps: Japan and the Pacific."""
