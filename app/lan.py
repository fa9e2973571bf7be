"""Finds the addresses at which phones on the same network may reach this machine."""

import re
import socket
from collections.abc import Iterable, Iterator
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, ip_address
from pathlib import Path
from typing import NamedTuple

import psutil
from cachetools import TTLCache

from app.settings import Settings

_FRESH_SECONDS = 5
_FAR_AWAY = ("192.0.2.1", 9)  # An address for documentation, which only a default route leads to.

_CONTAINER_NAME = re.compile(r"br-|cni|docker|podman|veth(?!ernet)")
# What Docker and Podman give their containers, and no phone can reach.
_CONTAINER_NETWORKS = (IPv4Network("172.16.0.0/12"), IPv4Network("10.88.0.0/15"))
_VM_NAME = re.compile(r"bridge\d{3}|lx[cd]br|vbox|vethernet|virbr|virtualbox|vmnet|vmware|vnic")
_VPN_NAME = re.compile(
    r"^(feth|ipsec|ppp|tap|u?tun|wg|zt)|hamachi|nordlynx|tailscale|vpn|warp|wintun|zerotier"
)
# Windows calls many adapters just "Ethernet 2", and then only the hardware address tells.
_VM_MACS = ("0a:00:27", "00:50:56:c0")  # The host's end of VirtualBox's and VMware's networks.
_VPN_MACS = ("00:ff", "00:05:9a", "00:09:0f", "02:50:41")  # OpenVPN, Cisco, Fortinet, Palo Alto.
_VPN_NETWORK = IPv4Network("100.64.0.0/10")
_HOME = IPv4Network("192.168.0.0/16")
_MAC_HOTSPOT = "192.168.2.1"  # Internet Sharing is a bridge100, like a Mac's virtual machines.


class Adapter(NamedTuple):
    name: str
    ip: str
    mac: str = ""

    @property
    def is_vpn(self) -> bool:
        """Most tunnels have no hardware address."""
        return (
            not self.mac.strip("0:")
            or self.mac.startswith(_VPN_MACS)
            or bool(_VPN_NAME.search(self.name.lower()))
            or IPv4Address(self.ip) in _VPN_NETWORK
        )

    @property
    def is_for_vms(self) -> bool:
        looks_so = self.mac.startswith(_VM_MACS) or bool(_VM_NAME.match(self.name.lower()))
        return looks_so and self.ip != _MAC_HOTSPOT


class Networks(NamedTuple):
    """The adapter whose address phones are given, and those that the host may pick instead."""

    chosen: Adapter | None = None
    others: tuple[Adapter, ...] = ()


class Lan:
    """This server's address for phones. Nothing is sent on the network to find it."""

    def __init__(self, settings: Settings) -> None:
        self.picked: str | None = None
        """The address that the host prefers. It counts while this machine has it."""
        self._settings = settings
        self._found: TTLCache[str | None, Networks] = TTLCache(1, _FRESH_SECONDS)

    @property
    def url(self) -> str | None:
        settings = self._settings
        if settings.public_url:
            return settings.public_url
        if chosen := self.networks.chosen:
            return http_url(chosen.ip, settings.port)
        return None if is_local(settings.host) else http_url(settings.host, settings.port)

    @property
    def networks(self) -> Networks:
        """There is nothing to choose if the settings name the address."""
        if self._settings.public_url or self._settings.host not in ("0.0.0.0", "::"):
            return Networks()
        if (found := self._found.get(self.picked)) is None:
            usable = _usable(_adapters(), in_container=_in_container())
            found = self._found[self.picked] = _choose(usable, _routed_address(), self.picked)
        return found


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_local(host: str) -> bool:
    """Whether a host name or address means "this machine" to whoever uses it."""
    try:
        address = ip_address(host.removeprefix("::ffff:"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _usable(adapters: Iterable[Adapter], *, in_container: bool) -> Iterator[Adapter]:
    for adapter in adapters:
        address = IPv4Address(adapter.ip)
        is_for_containers = _CONTAINER_NAME.match(adapter.name.lower()) or (
            in_container and any(address in network for network in _CONTAINER_NETWORKS)
        )
        if not (is_for_containers or is_local(adapter.ip) or address.is_link_local):
            yield adapter


def _choose(adapters: Iterable[Adapter], routed: str | None, picked: str | None) -> Networks:
    """The default route's comes first, and then a home network. A VPN's has to be picked."""

    def is_likely(adapter: Adapter) -> bool:
        # With Hyper-V's external switch, a virtual adapter is the real network.
        return not adapter.is_vpn and (adapter.ip == routed or not adapter.is_for_vms)

    def rank(adapter: Adapter) -> tuple[bool, ...]:
        ip, address = adapter.ip, IPv4Address(adapter.ip)
        return ip == picked, is_likely(adapter), ip == routed, address in _HOME, address.is_private

    ranked = tuple(sorted(adapters, key=rank, reverse=True))
    if ranked and (ranked[0].ip == picked or is_likely(ranked[0])):
        return Networks(ranked[0], ranked[1:])
    return Networks(None, ranked)


def _adapters() -> Iterator[Adapter]:
    every, down = psutil.net_if_addrs(), set()
    with suppress(OSError):  # One odd adapter fails the whole call, as in Docker on an ARM Mac.
        down = {name for name, stats in psutil.net_if_stats().items() if not stats.isup}
    for name, addresses in every.items():
        if name not in down:
            links = every.get(name.partition(":")[0], addresses)  # eth0:1 is an alias of eth0.
            mac = next((a.address for a in links if a.family == psutil.AF_LINK), "")
            for address in addresses:
                if address.family == socket.AF_INET:
                    yield Adapter(name, address.address, mac.lower().replace("-", ":"))


def _routed_address() -> str | None:
    """Connecting a UDP socket only looks up the route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return None


def _in_container() -> bool:
    return Path("/.dockerenv").exists() or Path("/run/.containerenv").exists()
