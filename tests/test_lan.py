import pytest

from app import lan
from app.lan import best_address, lan_url
from app.settings import Settings


@pytest.mark.parametrize(
    ("interfaces", "in_container", "best"),
    [
        ({"lo": "127.0.0.1", "eth0": "10.0.0.5", "wlan0": "192.168.1.9"}, False, "192.168.1.9"),
        ({"docker0": "172.17.0.1", "utun3": "10.8.0.2", "en0": "10.0.0.5"}, False, "10.0.0.5"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.3", "vpn": "100.100.1.1"}, False, None),
        ({"eth0": "172.17.0.2"}, False, "172.17.0.2"),
        ({"eth0": "172.17.0.2"}, True, None),
        ({"eth0": "192.168.1.9"}, True, "192.168.1.9"),
    ],
)
def test_the_address_is_one_that_phones_can_reach(interfaces, in_container, best):
    assert best_address(interfaces.items(), in_container=in_container) == best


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
def test_the_settings_come_before_discovery(settings, url):
    assert lan_url(settings) == url


@pytest.mark.parametrize(("in_container", "url"), [(False, "http://172.17.0.2:8000"), (True, None)])
def test_a_server_on_every_interface_looks_for_its_address(monkeypatch, in_container, url):
    interfaces = {"lo": "127.0.0.1", "wg0": "192.168.7.2", "eth0": "172.17.0.2"}
    monkeypatch.setattr(lan, "_interfaces", interfaces.items)
    monkeypatch.setattr(lan, "_in_container", lambda: in_container)

    assert lan_url(Settings()) == url
