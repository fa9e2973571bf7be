"""Players that know a game only through the Game protocol, and the simulator."""
