"""The process around the app: its port, its logs and its shutdown."""
