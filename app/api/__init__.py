"""Thin routes over `app.tables`: pages, JSON and their sockets."""
