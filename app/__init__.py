"""Kaijus: a self-hosted server for kaiju board games."""
