"""Where the folders that ship beside the code are."""

from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).parent


def resource_dir(name: Literal["alembic", "content", "static"]) -> Path:
    """A wheel carries these inside the package; a checkout keeps them at its top."""
    packaged = PACKAGE / "_data" / name
    return packaged if packaged.is_dir() else PACKAGE.parent / name
