"""Whether other devices may reach the app, and at what address."""

import secrets
from collections.abc import Callable
from functools import cached_property, lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from threading import Lock
from typing import Protocol
from urllib.parse import urlsplit

from companion.errors import Illegal, Malformed, Unavailable
from companion.private import kept_key
from companion.table.seats import digest

KEY_FILE = "gm-key"
# Adapters that containers, virtual machines and VPNs add. A phone is seldom on one of those networks.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "tun", "tap", "wg", "wsl")


class Door(Protocol):
    """A listener that can be shut."""

    url: str

    def close(self) -> None: ...


@lru_cache(maxsize=256)
def as_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    return host == "localhost" or bool((address := as_address(host)) and address.is_loopback)


def local_addresses() -> list[str]:
    """This computer's addresses on private networks, the likeliest first. Nothing is sent to find them."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for address in (ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_global or address.is_loopback or address.is_link_local or address.is_unspecified):
                found.append((virtual, not str(address).startswith("192.168."), str(address)))
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def checked_url(typed: str) -> str:
    try:
        parts = urlsplit(typed.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username
    except ValueError:
        usable = False
    if not usable or parts.path.strip("/") or parts.query or parts.fragment:
        raise Malformed(f"A public address looks like https://carry.example.org, with no path, not “{typed[:80]}”.")
    return f"{parts.scheme}://{parts.netloc.lower()}"


class Sharing:
    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, Lock()
        self._door: Door | None = None
        # The address that players use, or nothing while the app is not shared.
        self.url = ""
        # Host names, besides bare addresses, that requests may carry.
        self.names: set[str] = set()
        self.addresses: Callable[[], list[str]] = local_addresses
        # Set by the server that runs the app.
        self.open_door: Callable[[str], Door] | None = None

    @cached_property
    def key(self) -> str:
        return kept_key(self._folder / KEY_FILE)

    @cached_property
    def proof(self) -> str:
        """What the GM's cookie holds. A cookie can be read, so it is not the key."""
        return digest(self.key)

    def is_key(self, given: str) -> bool:
        return secrets.compare_digest(digest(given), self.proof)

    @property
    def fixed(self) -> bool:
        """Shared through the app's only listener, so that it cannot be taken back while the app runs."""
        return bool(self.url) and self._door is None

    def fix(self, url: str, *names: str) -> None:
        self.names = {name.lower() for name in (urlsplit(url).hostname or "", *names)}
        self.url = url

    def best_address(self) -> str:
        if not (found := self.addresses()):
            raise Unavailable("This computer is not on a local network. Join the players’ Wi-Fi and try again.")
        return found[0]

    def start(self, address: str = "") -> None:
        """Listen on the local network too, or move to another of this computer's addresses."""
        with self._lock:
            if self.fixed or (self.url and address in ("", urlsplit(self.url).hostname)):
                return
            if self.open_door is None:
                raise Unavailable("Sharing needs the app’s own server. Start it with `companion serve`.")
            if address and address not in self.addresses():
                raise Malformed(f"“{address[:40]}” is not one of this computer’s addresses.")
            old, self._door = self._door, self.open_door(address or self.best_address())
            self.url = self._door.url
            if old:
                old.close()

    def stop(self) -> None:
        with self._lock:
            if self.fixed:
                raise Illegal("Sharing was set on the command line. Stop the app to end it.")
            if self._door:
                self._door.close()
            self._door, self.url = None, ""
