"""Whatever a mod writes, a match of two computers ends, with its books in order."""

from hypothesis import given, settings
from hypothesis import strategies as st

from house_setups import at, run, section
from opents_cli.defs.kinds import STRUCTURE

NUMBERS = {
    "General": "BuildSpeed BuildupTime PlacementDelay HarvesterLoadRate HarvesterDumpRate"
    " RefundPercent URepairRate WeedCapacity AIAlternateProductionCreditCutoff",
    "AI": "AIBaseSpacing MaximumBaseDefenseValue TiberiumNearScan TiberiumFarScan",
    "Nod": "AIBaseDefenseCoefficient AIBaseDefensePlaceholders AIWallDefense",
    "Riparius": "Value Growth GrowthPercentage Spread SpreadPercentage Image",
    "HARV": "Storage Cost Speed",
    "PROC": "Storage Cost Power TechLevel",
    "NAPOWR": "Cost Power Upgrades",
    "GACNST": "Cost Power",
}
NAMES = {
    "General": "HarvesterUnit NodRegularPower NodAdvancedPower WallTower",
    "AI": "BuildConst BuildPower BuildRefinery BuildBarracks BuildWeapons ConcreteWalls EWGates",
    "Nod": "AIWallTowers PowerTurbine",
    "HARV": "Dock",
    "PROC": "FreeUnit Prerequisite PowersUpBuilding",
    "NAPOWR": "FreeUnit Prerequisite PowersUpBuilding",
}


def settings_of(keys, values):
    pairs = [(name, key) for name, text in keys.items() for key in text.split()]
    return st.tuples(st.sampled_from(pairs), st.sampled_from(values))


ODD = settings_of(NUMBERS, [0, -1, 1, 100000]) | settings_of(
    NAMES, ["none", "Missing", "E1", "NAPOWR", "PROC", "GACNST"]
)
GRID = "\n".join(["." * 40] * 14 + ["t" * 40] + ["." * 40] * 15)


@settings(max_examples=15, deadline=None)
@given(st.lists(ODD, max_size=6))
def test_odd_values_break_nothing(changes):
    played = run(
        section("General", BuildSpeed=0.05),
        *[section(name, **{key: value}) for (name, key), value in changes],
        objects={"red": at("MCV", 10, 8), "gold": at("MCV", 30, 22, "GDI")},
        grid=GRID,
        mode="skirmish",
        player="none",
        nod={"credits": 9000},
        gdi={"credits": 2500},
        turns=2000,
    )
    for house in played.world.houses:
        assert house.economy.credits >= 0 or played.world.rules.tiberium.types[0].value < 0
        assert house.economy.stored == 0 or house.owned[STRUCTURE]
