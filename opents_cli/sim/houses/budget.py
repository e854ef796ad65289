"""How many teams a house may hold."""

from typing import Final

from opents_cli.defs.teams import TeamType
from opents_cli.sim.state.difficulty import slot_entry
from opents_cli.sim.state.house import House
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World


def teams_of(world: World, house: House) -> list[Team]:
    """Oldest first."""
    return [team for team in world.teams if team.house is house and not team.ended]


class Budget:
    """A house's teams as a pass would find them, once it had culled one if it must."""

    def __init__(self, world: World, house: House) -> None:
        teams = teams_of(world, house)
        defensive = [team for team in teams if team.type.is_base_defense]
        self.cap: Final = slot_entry(world, house, "TotalAITeamCap")
        self.culled: Team | None = None
        self.defense_barred = ""
        """Why defensive triggers are passed over, if they are."""
        if len(teams) < self.cap or len(defensive) < len(teams) // 2:
            most = slot_entry(world, house, "MaximumAIDefensiveTeams")
            if len(defensive) > most:
                self.defense_barred = (
                    f"{house.id} has {len(defensive)} defensive teams, more than"
                    f" MaximumAIDefensiveTeams ({most})"
                )
        elif defensive:
            self.culled = defensive.pop(0)
            teams.remove(self.culled)
            self.defense_barred = (
                f"{house.id} is at TotalAITeamCap ({self.cap}) and half of its teams are defensive"
            )
        self.teams: Final = teams
        self.defensive: Final = len(defensive)

    def count(self, of_type: TeamType) -> int:
        return len([team for team in self.teams if team.type is of_type])

    def spent(self) -> str:
        """Why the pass would look at no trigger at all."""
        if len(self.teams) < self.cap:
            return ""
        return f"the house is at TotalAITeamCap ({self.cap}) with {len(self.teams)} teams"
