"""What every game's house options have in common. wprint/options.py shows how to declare one."""

from msgspec import Struct


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """A table's house options. Stored whole, so that a later default changes no stored game."""
