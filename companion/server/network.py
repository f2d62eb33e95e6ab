"""Lists the laptop's addresses. They are read from its adapters: no packet is sent."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

from companion.services.site import Adapter, is_loopback

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|ppp|ipsec|awdl|llw)"
    r"|^(bridge\d{3}|vnic|proton|gpd|cscotun)|cloudflare|virtual ethernet|hamachi"
    r"|tailscale|vpn|wireguard|zerotier|hyper-v|vethernet|virtualbox|vmware|wsl|bluetooth|wintun"
    r"|nordlynx|anyconnect",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)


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
