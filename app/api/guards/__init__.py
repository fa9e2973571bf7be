"""The checks and limits in front of the routes. docs/security.md describes them."""
