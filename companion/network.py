"""Which address phones can reach. It is read from the adapters: no packet is sent to find it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

EVERY_INTERFACE = "0.0.0.0"

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|ppp|ipsec|awdl|llw)"
    r"|^(bridge\d{3}|vnic|proton|gpd|cscotun)|cloudflare|virtual ethernet|hamachi"
    r"|tailscale|vpn|wireguard|zerotier|hyper-v|vethernet|virtualbox|vmware|wsl|bluetooth|wintun"
    r"|nordlynx|anyconnect",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)


@dataclass(frozen=True)
class Adapter:
    name: str
    address: str


def adapters() -> list[Adapter]:
    return ranked(
        Adapter(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4: nobody can type the other kind
    )


def ranked(found: Iterable[Adapter]) -> list[Adapter]:
    """The likeliest first. A name tells a VPN from Wi-Fi; a range such as 10.x does not."""

    def unlikeliness(adapter: Adapter) -> tuple[bool, ...]:
        address = IPv4Address(adapter.address)
        return (
            bool(_VIRTUAL.search(adapter.name)),
            address.is_link_local,
            not address.is_private,
            not _WIRELESS.search(adapter.name),
        )

    return sorted((one for one in found if not is_loopback(one.address)), key=unlikeliness)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_local(url: str) -> bool:
    """Whether only this computer can reach it."""
    return is_loopback(urlsplit(url).hostname or "localhost")


def _origin(url: str) -> str:
    """As a browser would write it."""
    parts = urlsplit(url.lower())
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


class Site:
    """Where this server is. The laptop may change networks while it runs, so nothing is cached."""

    def __init__(self, host: str, port: int, url: str | None = None) -> None:
        self.host, self.port = host, port
        self.fixed_url = _origin(url) if url else None
        self.preferred: str | None = None  # the address that the host picked
        self.visitors: set[str] = set()  # addresses of the phones that have arrived

    @property
    def url(self) -> str:
        """What QR codes hold."""
        if self.fixed_url:
            return self.fixed_url
        addresses = [adapter.address for adapter in self.choices()] or ["127.0.0.1"]
        return self.url_at(self.preferred if self.preferred in addresses else addresses[0])

    @property
    def local_url(self) -> str:
        """For a browser on the laptop itself."""
        return self.url_at("127.0.0.1" if self._everywhere else self.host)

    def choices(self) -> list[Adapter]:
        return adapters() if self._everywhere else [Adapter("", self.host)]

    def url_at(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    def note_visitor(self, address: str) -> bool:
        """Whether this is a phone that had not been seen. The laptop's own browser is none."""
        if address in self.visitors or is_loopback(address) or len(self.visitors) > 5_000:
            return False
        if any(adapter.address == address for adapter in self.choices()):
            return False
        self.visitors.add(address)
        return True

    @property
    def _everywhere(self) -> bool:
        return self.host in (EVERY_INTERFACE, "::", "")
