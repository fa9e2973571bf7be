"""A real nginx on 127.0.0.1, with the configuration that docs/hosting.md gives."""

import os
import re
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import trustme

from support.live_server import PATIENCE_SECONDS, ROOT

_SURROUNDINGS = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    fastcgi_temp_path fastcgi;
    proxy_temp_path proxy;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include site.conf;
}
"""


def find_nginx() -> str | None:
    return shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))


@contextmanager
def reserved_port() -> Iterator[int]:
    """No other test can be given the port meanwhile, but nginx can listen on it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@contextmanager
def nginx(folder: Path, name: str, port: int, upstream_port: int) -> Iterator[None]:
    """Only the name, the ports and the folders differ from the manual's. Logs go in `folder`."""
    certificate = trustme.CA().issue_cert(name)
    certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    certificate.private_key_pem.write_to_path(folder / "privkey.pem")
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    [site] = re.findall(r"```nginx\n(.*?)```", manual, flags=re.DOTALL)
    for documented, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000;": f"127.0.0.1:{upstream_port};",
        "/etc/letsencrypt/live/example.org": str(folder),
        "/var/log/nginx": str(folder),
        "example.org": name,
    }.items():
        assert documented in site
        site = site.replace(documented, here)
    assert site.count("listen ") == 1
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(_SURROUNDINGS)

    command = [find_nginx(), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    with subprocess.Popen(command) as process:
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not (folder / "nginx.pid").exists():  # It is written once the port is open.
                assert process.poll() is None, (folder / "error.log").read_text()
                assert time.monotonic() < deadline
                time.sleep(0.02)
            yield
        finally:
            process.terminate()
