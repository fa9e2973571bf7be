"""City Clash: two to four monsters fight over a city of hexes."""
