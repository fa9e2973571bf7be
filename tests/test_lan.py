from unittest.mock import Mock

import pytest

from app.lan import Lan
from app.server.banner import announce
from app.settings import Settings
from support.adapters import MAC, TAILSCALE, VIRTUALBOX, WIFI, plug_in

OFFICE = ("en0", "10.0.0.5", MAC)
ONLY_FOR_VMS = [
    VIRTUALBOX,
    ("VMware Network Adapter VMnet8", "192.168.80.1", "00-50-56-C0-00-08"),
    ("vEthernet (WSL)", "172.22.0.1", "00-15-5D-01-02-03"),
    ("bridge100", "192.168.64.1", MAC),
    ("virbr0", "192.168.122.1", MAC),
]
VPNS = [
    ("utun3", "192.168.200.2", None),
    ("work", "192.168.200.2", None),
    ("Ethernet 3", "192.168.200.2", "00-05-9A-3C-7A-00"),
    ("ProtonVPN", "192.168.200.2", MAC),
    TAILSCALE,
]


def chosen():
    adapter = Lan(Settings()).networks.chosen
    return adapter and adapter.ip


@pytest.mark.parametrize(
    ("adapters", "routed", "best"),
    [
        ([WIFI, OFFICE], "10.0.0.5", "10.0.0.5"),
        ([OFFICE, WIFI], None, "192.168.1.9"),
        ([VIRTUALBOX, ("vEthernet (External)", "10.0.0.7", MAC)], "10.0.0.7", "10.0.0.7"),
        ([VIRTUALBOX, ("Local Area Connection* 10", "192.168.137.1", MAC)], None, "192.168.137.1"),
        (
            [("bridge101", "192.168.64.1", MAC), ("bridge100", "192.168.2.1", MAC)],
            None,
            "192.168.2.1",
        ),
        ([("eth0", None, MAC), ("eth0:1", "10.0.0.8", None)], None, "10.0.0.8"),
        ([("lo", "127.0.0.1", MAC), ("eth0", "169.254.3.3", MAC)], None, None),
    ],
)
def test_the_default_route_comes_first_and_then_a_home_network(monkeypatch, adapters, routed, best):
    plug_in(monkeypatch, adapters, routed)

    assert chosen() == best


@pytest.mark.parametrize("adapter", ONLY_FOR_VMS + VPNS, ids=lambda adapter: adapter[0])
def test_a_virtual_network_or_a_vpn_is_only_offered(monkeypatch, adapter):
    routed = adapter[1] if adapter in VPNS else None
    plug_in(monkeypatch, [adapter, OFFICE], routed)
    assert chosen() == "10.0.0.5"

    plug_in(monkeypatch, [adapter, OFFICE], routed, down=["en0"])
    lan = Lan(Settings())
    assert (lan.url, [other.name for other in lan.networks.others]) == (None, [adapter[0]])


@pytest.mark.parametrize(("in_container", "url"), [(False, "http://172.18.0.2:8000"), (True, None)])
def test_a_container_network_is_not_even_offered(monkeypatch, in_container, url):
    adapters = [("docker0", "172.17.0.1", MAC), ("eth0", "172.18.0.2", MAC)]
    plug_in(monkeypatch, adapters, "172.18.0.2", in_container=in_container)

    lan = Lan(Settings())
    assert (lan.url, lan.networks.others) == (url, ())


@pytest.mark.parametrize(("picked", "used"), [("100.101.1.1",) * 2, ("10.9.9.9", "192.168.1.9")])
def test_a_pick_counts_while_the_machine_has_that_address(monkeypatch, picked, used):
    plug_in(monkeypatch, [WIFI, TAILSCALE], "192.168.1.9")
    lan = Lan(Settings())
    lan.picked = picked

    assert lan.url == f"http://{used}:8000"


@pytest.mark.parametrize(
    ("settings", "url"),
    [
        (Settings(public_url="https://example.org/games"), "https://example.org/games"),
        (Settings(host="192.168.1.9", port=81), "http://192.168.1.9:81"),
        (Settings(host="fd00::9"), "http://[fd00::9]:8000"),
        (Settings(host="127.0.0.1"), None),
        (Settings(host="localhost"), None),
    ],
)
def test_the_settings_come_before_discovery(monkeypatch, settings, url):
    plug_in(monkeypatch, [OFFICE, VIRTUALBOX], "10.0.0.5")

    lan = Lan(settings)
    assert (lan.url, lan.networks.others) == (url, ())


def test_adapters_that_cannot_be_asked_count_as_up(monkeypatch):
    plug_in(monkeypatch, [WIFI])
    monkeypatch.setattr("psutil.net_if_stats", Mock(side_effect=OSError("Inappropriate ioctl")))

    assert chosen() == "192.168.1.9"


def test_the_banner_lists_the_other_addresses(monkeypatch, capsys, tmp_path):
    plug_in(monkeypatch, [VIRTUALBOX, WIFI, TAILSCALE], "192.168.1.9")

    announce(Settings(data_dir=tmp_path), None)

    banner = capsys.readouterr().out
    assert "Phones join at http://192.168.1.9:8000 " in banner
    assert "also at 192.168.56.1 (Ethernet 2), 100.101.1.1 (Tailscale)\n" in banner
