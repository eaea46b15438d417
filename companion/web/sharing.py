"""Whether other devices may reach the app, and at what address."""

import re
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from pathlib import Path
from threading import Lock
from typing import Protocol
from urllib.parse import urlsplit

from companion.errors import Illegal, Malformed, Refusal, Unavailable
from companion.paths import command
from companion.private import kept_key
from companion.table.seats import digest
from companion.web import whereabouts

KEY_FILE = "gm-key"
# Adapters that containers, virtual machines and VPNs add. A phone is seldom on one of those networks.
_VIRTUAL = re.compile(
    "docker|br-|bridge|veth|virbr|vbox|virtual|vmnet|vmware|tun|tap|wg|wsl|vpn|tailscale|zerotier|^zt"
)
# Tailscale and its like take their addresses from here.
_OVERLAY = ip_network("100.64.0.0/10")


class Door(Protocol):
    """A listener that can be shut."""

    url: str
    port: int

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
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, IPv4Address(one.address))
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        # Windows keeps the address of an adapter that is unplugged. Linux names a second address like eth0:1.
        if one.family == socket.AF_INET and (name in up or name.partition(":")[0] in up)
    ]
    usable = [
        (_unlikeliness(name, address), str(address))
        for name, address in found
        if not (address.is_global or address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return list(dict.fromkeys(address for _, address in sorted(usable)))


def _unlikeliness(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    # On a network that it made for its own virtual machines, a computer is number 1, whatever the adapter is called.
    own_network = address.packed[-1] == 1
    virtual = bool(_VIRTUAL.search(adapter.lower()))
    return address in _OVERLAY, virtual, own_network, not str(address).startswith("192.168.")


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
        # Set by the server that runs the app. It takes an address, and the port to prefer or 0.
        self.open_door: Callable[[str, int], Door] | None = None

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
                raise Unavailable(f"Sharing needs the app’s own server. Start it with {command('serve')}.")
            if address and address not in self.addresses():
                raise Malformed(f"“{address[:40]}” is not one of this computer’s addresses.")
            last = whereabouts.recall(self._folder)
            # Seats belong to an address, so the one that the phones know is the best while it lasts.
            address = address or (last.shared_address if last.shared_address in self.addresses() else "")
            address = address or self.best_address()
            door = self.open_door(address, last.shared_port if address == last.shared_address else 0)
            old, self._door, self.url = self._door, door, door.url
            whereabouts.note(self._folder, shared_address=address, shared_port=door.port, sharing=True)
            if old:
                old.close()

    def resume(self) -> None:
        """Share again if the app was shared when it stopped. At another address it may be on a stranger's network."""
        last = whereabouts.recall(self._folder)
        if last.sharing and last.shared_address:
            with suppress(Refusal):
                self.start(last.shared_address)
        whereabouts.note(self._folder, sharing=bool(self._door))

    def stop(self) -> None:
        with self._lock:
            if self.fixed:
                raise Illegal("Sharing was set on the command line. Stop the app to end it.")
            if self._door:
                self._door.close()
            self._door, self.url = None, ""
            whereabouts.note(self._folder, sharing=False)

    def close(self) -> None:
        """The app is stopping. Unlike `stop`, this leaves sharing to be resumed."""
        with self._lock:
            if self._door:
                self._door.close()
                self._door, self.url = None, ""
