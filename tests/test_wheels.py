"""Nobody needs a compiler to run Kaijus or its tests. `python -m scripts.pin` records the facts."""

import json
import tomllib

import pytest
from packaging import tags
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support.live_server import ROOT

PYTHONS = range(11, 16)
WHEELS = {
    Requirement(pin): {tag for wheel in wheels.split() for tag in tags.parse_tag(wheel)}
    for pin, wheels in json.loads((ROOT / "tests/wheels.json").read_bytes()).items()
}


def manylinux(machine):
    """Up to glibc 2.28, as in Debian 10."""
    versions = ["1", "2010", "2014", *(f"_2_{minor}" for minor in range(5, 29))]
    return [f"manylinux{version}_{machine}" for version in versions]


PLATFORMS = {
    ("win32", "AMD64"): ["win_amd64"],
    ("darwin", "x86_64"): list(tags.mac_platforms((12, 0), "x86_64")),
    ("darwin", "arm64"): list(tags.mac_platforms((12, 0), "arm64")),
    ("linux", "x86_64"): manylinux("x86_64"),
    ("linux", "aarch64"): manylinux("aarch64"),
}


def applying(requirements, system, machine, minor):
    environment = {
        "sys_platform": system,
        "os_name": "nt" if system == "win32" else "posix",
        "platform_machine": machine,
        "python_version": f"3.{minor}",
        "python_full_version": f"3.{minor}.0",
    }
    return [each for each in requirements if not each.marker or each.marker.evaluate(environment)]


@pytest.mark.parametrize(("system", "machine"), PLATFORMS)
def test_every_pin_has_a_wheel_on_every_supported_python(system, machine):
    platforms, lacking = PLATFORMS[system, machine], []
    for minor in PYTHONS:
        usable = {
            *tags.cpython_tags((3, minor), [f"cp3{minor}"], platforms),
            *tags.compatible_tags((3, minor), f"cp3{minor}", platforms),
        }
        pins = applying(WHEELS, system, machine, minor)
        lacking += [f"{pin.name} on 3.{minor}" for pin in pins if not WHEELS[pin] & usable]

    assert lacking == []


@pytest.mark.parametrize(("system", "machine"), PLATFORMS)
def test_the_recorded_wheels_are_those_of_the_present_pins(system, machine):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    direct = list(map(Requirement, project["dependencies"] + extras["postgres"] + extras["test"]))
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    constraints = list(map(Requirement, lines))

    for minor in PYTHONS:
        recorded, pinned, needed = (
            {canonicalize_name(r.name): r.specifier for r in applying(each, system, machine, minor)}
            for each in (WHEELS, constraints, direct)
        )
        assert needed.keys() - recorded.keys() == {"kaijus"}, "Run python -m scripts.pin"
        assert recorded.items() <= pinned.items(), "Run python -m scripts.pin"


def test_the_readme_names_the_same_pythons():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")

    assert f"Python 3.{PYTHONS[0]} to 3.{PYTHONS[-1]}" in readme
