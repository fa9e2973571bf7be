"""What many live tables cost the server. See ``python -m benchmarks.load --help``."""
