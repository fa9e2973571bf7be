"""Finds the address at which phones on the same network can reach this machine."""

import re
import socket
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Address, IPv4Network, ip_address
from pathlib import Path

import psutil

from app.settings import Settings

_VIRTUAL = re.compile(r"br-|docker|tailscale|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt", re.IGNORECASE)
_VPN = IPv4Network("100.64.0.0/10")
_HOME = IPv4Network("192.168.0.0/16")
# What Docker and Podman give their containers, and no phone can reach.
_BRIDGES = (IPv4Network("172.16.0.0/12"), IPv4Network("10.88.0.0/15"))


def lan_url(settings: Settings) -> str | None:
    """Return the server's address for phones, if it has one. Nothing is sent on the network."""
    if settings.public_url:
        return settings.public_url
    if settings.host in ("0.0.0.0", "::"):
        host = best_address(_interfaces(), in_container=_in_container())
    else:
        host = None if is_local(settings.host) else settings.host
    return http_url(host, settings.port) if host else None


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_local(host: str) -> bool:
    """Whether a host name or address means "this machine" to whoever uses it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def best_address(interfaces: Iterable[tuple[str, str]], *, in_container: bool) -> str | None:
    """Pick from pairs of an interface's name and IPv4 address. Home networks come first."""
    unreachable = (_VPN, *_BRIDGES) if in_container else (_VPN,)
    real = (IPv4Address(ip) for name, ip in interfaces if not _VIRTUAL.match(name))
    usable = [
        address
        for address in real
        if not (address.is_loopback or address.is_link_local)
        and not any(address in network for network in unreachable)
    ]
    usable.sort(key=lambda address: (address not in _HOME, not address.is_private))
    return str(usable[0]) if usable else None


def _interfaces() -> Iterator[tuple[str, str]]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    for name, addresses in psutil.net_if_addrs().items():
        if name in up:
            yield from ((name, a.address) for a in addresses if a.family == socket.AF_INET)


def _in_container() -> bool:
    return Path("/.dockerenv").exists() or Path("/run/.containerenv").exists()
