"""Lists the laptop's addresses. They are read from its adapters: no packet is sent."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import psutil

from companion.services.site import Adapter

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|ppp|ipsec|awdl|llw)"
    r"|^(bridge\d{3}|vnic|proton|gpd|cscotun)|cloudflare|virtual ethernet|hamachi"
    r"|tailscale|vpn|wireguard|zerotier|hyper-v|vethernet|virtualbox|vmware|wsl|bluetooth|wintun"
    r"|nordlynx|anyconnect",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)
# On a network with IPv6 alone, such as some iPhones' hotspots, a Mac gives itself 192.0.0.2.
_ONLY_ITS_OWN = IPv4Network("192.0.0.0/24")


def adapters() -> list[Adapter]:
    down = _disconnected()
    return ranked(
        Adapter(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4: nobody can type the other kind
        and ip.nice_name not in down
    )


def _disconnected() -> set[str]:
    """Such an adapter can keep its address, and ifaddr does not tell its state."""
    try:
        return {name for name, state in psutil.net_if_stats().items() if not state.isup}
    except OSError:  # some sandboxes refuse to say
        return set()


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

    return sorted((one for one in found if _others_can_reach(one.address)), key=unlikeliness)


def _others_can_reach(address: str) -> bool:
    parsed = IPv4Address(address)
    return not (parsed.is_loopback or parsed.is_unspecified or parsed in _ONLY_ITS_OWN)
