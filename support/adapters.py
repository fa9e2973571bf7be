"""A make-believe laptop's network adapters, so that no test looks at the real ones."""

import socket
from types import SimpleNamespace

import psutil

from app import lan

MAC = "3C-22-FB-01-02-03"
WIFI = ("Wi-Fi", "192.168.1.9", MAC)
VIRTUALBOX = ("Ethernet 2", "192.168.56.1", "0A-00-27-00-00-0C")
TAILSCALE = ("Tailscale", "100.101.1.1", None)


def plug_in(monkeypatch, adapters, routed=None, *, down=(), in_container=False):
    """Each adapter is a name, an address and a hardware address. `routed` has the default route."""
    addresses = {
        name: [
            SimpleNamespace(family=family, address=address)
            for family, address in [(socket.AF_INET, ip), (psutil.AF_LINK, mac)]
            if address
        ]
        for name, ip, mac in adapters
    }
    stats = {name: SimpleNamespace(isup=name not in down) for name in addresses}

    class Probe(socket.socket):
        def connect(self, _address):
            assert self.type == socket.SOCK_DGRAM
            if routed is None:
                raise OSError("Network is unreachable")

        def getsockname(self):
            return routed, 50000

    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    monkeypatch.setattr(lan, "socket", SimpleNamespace(**vars(socket) | {"socket": Probe}))
    monkeypatch.setattr(lan, "_in_container", lambda: in_container)
