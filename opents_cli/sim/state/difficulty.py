"""The [General] lists that go by difficulty."""

from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World


def slot_entry(world: World, house: House, key: str) -> int:
    """The house's entry in one of the [General] lists that go by difficulty."""
    entries, slot = world.rules.economy.by_slot[key], house.biases.slot
    if slot >= len(entries):
        raise GameFault(
            f"{house.id} reads entry {slot + 1} of [General] {key}, which has {len(entries)}."
            " Give it three, hardest first"
        )
    return entries[slot]
