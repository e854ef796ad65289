"""What the loaded files ask for that a run leaves out."""

from opents_cli.load.layers import Layers


def find_unmodelled(layers: Layers, seated: bool) -> dict[str, str]:
    found: dict[str, str] = {}
    if seated and layers.rules.section("MultiplayerDefaults").integer("UnitCount", 10) > 1:
        found["starting forces"] = (
            "each house starts with its base unit alone, without the randomly drawn escort"
        )
    return found
