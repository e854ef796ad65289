"""The rules values that triggers use: for outcomes, revealing the map, light and weather."""

from array import array
from typing import Final

from opents_cli.core.clock import SECOND, turns_in
from opents_cli.formats.ini_stack import IniStack, Section


def hundredths(fraction: float) -> int:
    """A light level. The slack keeps 0.29, which a float holds as a little less, at 29."""
    return int(fraction * 100 + 0.001)


def _single(number: float) -> float:
    """As the game reads it. Sums of these are exact, which decides the turn that a beam stops."""
    return array("f", [number])[0]


class SpotlightRules:
    """Distances are in leptons, and angles in radians."""

    def __init__(self, general: Section) -> None:
        self.throw: Final = general.integer("SpotlightLocationRadius", 1000)
        """How far ahead of its tower a beam falls."""
        self.pivot: Final = general.integer("SpotlightMovementRadius", 2000)
        """How far behind the tower it turns about, and how far it follows."""
        self.radius: Final = general.integer("SpotlightRadius", 175)
        self.arc: Final = general.number("SpotlightAngle", 20.0)
        self.speed: Final = _single(general.number("SpotlightSpeed", 0.05))
        self.acceleration: Final = _single(general.number("SpotlightAcceleration", 0.005))


class TriggerRules:
    def __init__(self, ini: IniStack, map_ini: IniStack) -> None:
        general, audio_visual = ini.section("General"), ini.section("AudioVisual")
        self.savour_turns: Final = turns_in(audio_visual.number("SavourDelay", 0.03))
        self.short_game: Final = ini.section("MultiplayerDefaults").flag("ShortGame")
        self.base_units: Final = [name.lower() for name in general.names("BaseUnit")]
        self.construction_yards: Final = [
            name.lower() for name in ini.section("AI").names("BuildConst")
        ]
        self.c4_warhead: Final = ini.section("CombatDamage").reference("C4Warhead")
        self.dropped_crate: Final = ini.section("CrateRules").reference("WoodCrateImg")
        self.truck_crates: Final = map_ini.section("Basic").flag("TruckCrate")
        self.train_crates: Final = map_ini.section("Basic").flag("TrainCrate")

        self.spotlight: Final = SpotlightRules(general)
        self.ally_reveal: Final = audio_visual.flag("AllyReveal", True)
        self.reveal_by_height: Final = general.flag("RevealByHeight", True)
        self.reveal_radius: Final = general.integer("RevealTriggerRadius", 5)
        self.flare_radius: Final = audio_visual.integer("DropZoneRadius", 4)
        self.leptons_per_sight_step: Final = general.integer("LeptonsPerSightIncrease", 50)
        self.regrowth_turns: Final = (
            turns_in(audio_visual.number("ShroudRate", 4.0))
            if audio_visual.flag("ShroudGrow")
            else 0
        )

        lighting = map_ini.section("Lighting")
        ambient = lighting.number("Ambient", 1.0)
        self.light: Final = hundredths(ambient)
        self.storm_light: Final = hundredths(lighting.number("IonAmbient", ambient))
        self.fade_step: Final = hundredths(audio_visual.number("AmbientChangeStep", 0.1))
        self.fade_minutes: Final = audio_visual.number("AmbientChangeRate", 0.2)

        self.storm_warning: Final = general.integer("IonStormWarning", 31) * SECOND
        self.bolts_per_thousand: Final = int(general.number("IonLightningFrequency", 25.0) * 10)
        self.random_bolts: Final = general.integer("IonLightningRandomness", 75)
        self.bolt_damage: Final = general.integer("IonLightningDamage", 200)
        self.bolt_warhead: Final = general.reference("IonStormWarhead")
