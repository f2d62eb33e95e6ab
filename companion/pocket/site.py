"""The pocket site's address."""

from urllib.parse import urlsplit

from companion.model.table import Table
from companion.services.site import Site
from wprint.pocket_link import HOME, scannable_link


class PocketSite(Site):
    is_pocket = True

    def __init__(self, address: str) -> None:
        """`address` is the shell's, which ends in a slash. The application is under it."""
        super().__init__("", 0, address)
        self.fixed_url, self.root = address + HOME, urlsplit(address).path + "app"

    def table_url(self, address: str, table: Table) -> str:
        info = table.info
        return scannable_link(address, info.game, info.players, info.listing.unusual(info.options))
