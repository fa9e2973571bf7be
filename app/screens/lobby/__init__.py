"""The screens of a table whose game has not started."""
