"""Script lines that load and wait for transports."""

from opents_cli.core.words import counted
from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.transports import type_refusal
from opents_cli.lint.check import Problems, check
from opents_cli.lint.definitions import TeamAtLine
from opents_cli.lint.finding import WARNING
from opents_cli.lint.subject import Subject
from opents_cli.model.script_path import carriers, loading_transports


def _seats(visit: TeamAtLine) -> int:
    return sum(
        quota.count * quota.type.seats for quota in visit.members.quotas if quota.type.seats > 0
    )


def _room_needed(visit: TeamAtLine) -> float:
    return sum(q.count * q.type.size for q in visit.members.quotas if q.type.seats <= 0)


@check(
    "load-without-transport",
    WARNING,
    "A team has a Load line, and no transport among its members.",
    effect="The line is skipped. It never uses a transport of another team.",
    fix="Add the transport to the task force.",
)
def load_without_transport(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(missions.LOAD):
        if not loading_transports(visit.members.quotas):
            yield visit.problem("has no transport")


@check(
    "load-refused",
    WARNING,
    "A Load line sends a member into a transport that does not admit it. With an air transport "
    "in the team, the line looks at no other.",
    effect="The team waits on the line for good, unless others fill the transport first.",
    fix="Take the member out of the team, or give the transport IsVehicleTransport and a "
    "SizeLimit that admits it.",
)
def load_refused(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(missions.LOAD):
        for transport in (
            [] if visit.members.aboard else loading_transports(visit.members.quotas)[:1]
        ):
            refusals = {each: type_refusal(transport, each) for each in visit.types}
            room = sum(q.count * q.type.size for q in visit.members.quotas if not refusals[q.type])
            for member, refusal in refusals.items():
                if refusal and member is not transport:
                    yield visit.problem(
                        f"sends {member.id} into {transport.id}: {refusal}",
                        mild=room >= transport.seats,
                    )


@check(
    "load-leaves-some-out",
    WARNING,
    "A team has more passengers than its transports have room for.",
    effect="The Load line ends when they are full, and the rest stay outside.",
    fix="Add a transport, or take members out of the task force.",
)
def load_leaves_some_out(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(missions.LOAD):
        if 0 < _seats(visit) < _room_needed(visit):
            yield visit.problem(f"needs room for {_room_needed(visit):g}, and has {_seats(visit)}")


@check(
    "never-fully-loaded",
    WARNING,
    "A team waits till it is fully loaded, with too few passengers or with no Load line before. "
    "It is a note if the team is Loadable, so that the player can fill it.",
    effect="The line sends nobody aboard, so the team waits until outsiders fill every seat.",
    fix="Put a Load line first, and give the task force as many passengers as seats.",
)
def never_fully_loaded(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(missions.WAIT_TILL_LOADED):
        mild = visit.team.type.loadable
        if _room_needed(visit) < _seats(visit):
            seats = counted(_seats(visit), "seat")
            yield visit.problem(f"has passengers for {_room_needed(visit):g} of {seats}", mild=mild)
        elif carriers(visit.members.quotas) and not visit.members.aboard:
            yield visit.problem("has sent nobody aboard", mild=mild)
