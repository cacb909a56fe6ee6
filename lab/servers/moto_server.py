"""Starts moto without a fault of its own that would fail a proof."""

from moto.ec2.models.managed_prefixes import ManagedPrefixListBackend
from moto.server import main

modify = ManagedPrefixListBackend.modify_managed_prefix_list


# moto erases a list's name when a request changes only its entries.
def modify_and_keep_name(self, *, prefix_list_id, prefix_list_name=None, **changes):
    name = prefix_list_name or self.managed_prefix_lists[prefix_list_id].prefix_list_name
    return modify(self, prefix_list_id=prefix_list_id, prefix_list_name=name, **changes)


ManagedPrefixListBackend.modify_managed_prefix_list = modify_and_keep_name
main()
