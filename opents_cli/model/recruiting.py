"""The rules of whom a team may recruit, for a map's rows and for living objects alike.

A reason's words follow the object's name.
"""

from typing import Final

from opents_cli.core.reasons import Reason
from opents_cli.defs.teams import TeamType

NO_GROUP: Final = -1
"""That of a newly built object."""
ANY_GROUP: Final = -2

WRONG_GROUP: Final = "wrong-group"
NOT_RECRUITABLE: Final = Reason(
    "not-recruitable", "is marked as not recruitable by teams with Autocreate=no"
)
NOT_AUTOCREATE_RECRUITABLE: Final = Reason(
    "not-recruitable", "is marked as not recruitable by autocreated teams"
)


def considers_group(of_type: TeamType, group: int) -> bool:
    return of_type.recruiter or of_type.group in (ANY_GROUP, group)


def group_refusal(of_type: TeamType, group: int) -> Reason | None:
    if considers_group(of_type, group):
        return None
    text = "is in group {}, and the team has Group={}, Recruiter=no"
    return Reason(WRONG_GROUP, text, group, of_type.group)


def flag_refusal(autocreated: bool, recruitable: bool, by_autocreated: bool) -> Reason | None:
    """An object has two flags, and a team goes by one of them."""
    if autocreated:
        return None if by_autocreated else NOT_AUTOCREATE_RECRUITABLE
    return None if recruitable else NOT_RECRUITABLE


def keeps_members(holder: TeamType, priority: int) -> bool:
    """Whether a team of this Priority is unable to take the holder's members."""
    return holder.priority >= priority
