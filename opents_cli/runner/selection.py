"""Finds the objects that an id or a selector stands for."""

from typing import NamedTuple

from msgspec.structs import astuple

from opents_cli.core.geometry import NO_CELL
from opents_cli.core.problems import InputError, Position
from opents_cli.load.scenario.format import Selector
from opents_cli.runner.names import Names
from opents_cli.sim.state.actor import ABSENT, GONE, Actor
from opents_cli.sim.state.world import World


class Selection(NamedTuple):
    """An id or a selector with its names looked up. An empty field matches anything."""

    id: str = ""
    type: str = ""
    house: str = ""
    tag: str = ""
    team: str = ""
    cell: int = NO_CELL

    def actors(self, world: World) -> list[Actor]:
        """Those that exist now, passengers included, in order of creation."""
        identifier, of_type, house, tag, team, cell = self
        return [
            actor
            for actor in world.actors
            if (not identifier or actor.id == identifier)
            and (not of_type or actor.type.id == of_type)
            and (not house or actor.house.id == house)
            and (not tag or (actor.tag is not None and actor.tag.id == tag))
            and (not team or (actor.team is not None and actor.team.id == team))
            and (cell == NO_CELL or cell - actor.cell in actor.type.footprint)
            and actor.state not in (ABSENT, GONE)
        ]


def select(names: Names, written: str | Selector, at: Position) -> Selection:
    if isinstance(written, str):
        return Selection(id=names.object(written, at))
    if not any(astuple(written)):
        raise InputError("a selector needs a type, house, tag, team or cell", at)
    return Selection(
        type="" if written.type is None else names.object_type(written.type, at).id,
        house="" if written.house is None else names.house(written.house, at),
        tag="" if written.tag is None else names.tag(written.tag, at),
        team="" if written.team is None else names.team(written.team, at),
        cell=NO_CELL if written.cell is None else names.cell(written.cell, at),
    )
