"""Where phones reach this server. Never taken from a request's `Host` header, which anyone can forge."""

from collections.abc import Callable
from dataclasses import dataclass

from companion_api.tables.table import Table


@dataclass(frozen=True)
class Site:
    addresses: Callable[[], list[str]]  # base URLs with no closing slash, the likeliest first

    def join_url(self, table: Table) -> str:
        known = self.addresses()
        picked = table.seating.address
        return f"{picked if picked in known else known[0]}/t/{table.code}"
