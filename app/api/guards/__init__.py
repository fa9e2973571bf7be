"""What stands between the open internet and the routes. docs/security.md is its manual."""
