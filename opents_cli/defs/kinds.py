"""The four kinds of object that a house can own."""

from typing import Final

INFANTRY: Final = 0
VEHICLE: Final = 1
AIRCRAFT: Final = 2
STRUCTURE: Final = 3

KIND_NAMES: Final = ("infantry", "vehicle", "aircraft", "structure")
REGISTRIES: Final = ("InfantryTypes", "VehicleTypes", "AircraftTypes", "BuildingTypes")
"""The rules section that lists the types of each kind."""
