"""A fixture for tests of the workshop's pages."""

import pytest

from support.admin_client import log_in
from support.in_process import serving


@pytest.fixture(scope="module")
async def workshop(tmp_path_factory):
    """An in-process server whose client is logged in. A module shares it, so delete your sets."""
    async with serving(tmp_path_factory.mktemp("workshop")) as server:
        await log_in(server)
        yield server
