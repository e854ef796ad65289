"""The INI keys that decide what teams do, for `opents explain`."""

from typing import Final, NamedTuple


class Key(NamedTuple):
    name: str
    section: str
    """A section's name in brackets, or else the kind of section that holds the key."""
    default: str
    """What the game takes when no file sets it; empty for nothing."""
    summary: str


TEAM: Final = "a TeamType"
TYPE: Final = "an object type"
HOUSE: Final = "a house"
MISSION: Final = "an object mission"
_GENERAL: Final = "[General]"
_BY_SLOT: Final = "One entry for each difficulty, hard first."
_NO_EFFECT: Final = "Read, and then used by nothing."

# fmt: off
KEYS: Final = (
    Key("Name", TEAM, "", "The name that editors show. It can stand for the ID in our commands."),
    Key("House", TEAM, "", "Who owns a team that Create Team or a reinforcement raises. Without "
        "a house in play, neither raises anything. An AI trigger ignores it."),
    Key("TaskForce", TEAM, "", "The members that the team wants. With none the game crashes; a "
        "misspelt ID makes an empty one, and the team never starts."),
    Key("Script", TEAM, "", "The team missions that the team works through. With none the game "
        "crashes; a misspelt ID makes an empty one."),
    Key("Tag", TEAM, "", "A tag that each team gets its own copy of and puts on its members."),
    Key("Waypoint", TEAM, "", "Where a reinforcement arrives, and where recruiting measures from. "
        "Written in letters: A is 0, Z is 25, AA is 26. A number counts as none."),
    Key("Group", TEAM, "-1", "The team recruits only objects of this group, and gives it to its "
        "members. -2 takes any group; -1 leaves the choice to the TaskForce's Group."),
    Key("Recruiter", TEAM, "no", "Lets the team recruit outside its group. Such objects rank as "
        "if they were 50 cells farther away, which only OpenTS does."),
    Key("Priority", TEAM, "7", "A team can take members from one of strictly lower priority. "
        "Below SuspendPriority, a base defense call-up empties the team."),
    Key("Max", TEAM, "0", "How many teams of the type AI triggers may have alive. 0 means none "
        "and a negative number no limit. Trigger actions and Change team ignore it."),
    Key("VeteranLevel", TEAM, "1", "The rank of a reinforcement's members: 0 below rookie, "
        "1 rookie, 2 veteran, 3 elite. Recruits keep their own."),
    Key("Full", TEAM, "no", "A reinforcement's harvesters arrive loaded. It does not reach "
        "recruits, and has nothing to do with passengers."),
    Key("Aggressive", TEAM, "no", "A member with a target is left to its fight, and a move ends "
        "without waiting for it."),
    Key("Annoyance", TEAM, "no", "When a member is hit, the team closes ranks before it goes on. "
        "It then never swaps an armed target for the attacker."),
    Key("Suicide", TEAM, "no", "The team ignores damage, which cancels Annoyance, and its members "
        "neither fire back nor look for targets on the way."),
    Key("Autocreate", TEAM, "no", "The team goes by an object's second recruitable flag, as every "
        "team that an AI trigger has drawn does. It does not create teams."),
    Key("AreTeamMembersRecruitable", TEAM, "yes", "With no, no Autocreate team and no team of an "
        "AI trigger can recruit the members, even after this team ends."),
    Key("Reinforce", TEAM, "no", "The team replaces its losses. Down to a third of its size, it "
        "regroups at base and then starts its script from the top."),
    Key("AvoidThreats", TEAM, "no", "Members choose routes round the enemy's strong places."),
    Key("Droppod", TEAM, "no", "A reinforcement of infantry alone falls onto its waypoint. "
        "Each member leaves the team as it lands, so the script ends there."),
    Key("GuardSlower", TEAM, "no", "Slow members count twice in the team's center. Nobody waits "
        "for them."),
    Key("IonImmune", TEAM, "no", "Ion storms do not hurt the members."),
    Key("IsBaseDefense", TEAM, "no", "The team counts as defensive for AI triggers, and its "
        "members answer a base defense call-up."),
    Key("Loadable", TEAM, "no", "The player may order infantry into the team's transports."),
    Key("OnlyTargetHouseEnemy", TEAM, "no", "Attack and the two building lines look only at the "
        "house's declared enemy, and are skipped while it has none."),
    Key("OnTransOnly", TEAM, "no", "Only members that can carry passengers get the team's tag."),
    Key("TransportsReturnOnUnload", TEAM, "no", "Unload releases the transports, whatever its "
        "mode. Their way home is forgotten by then, so they stay at the drop."),
    Key("Whiner", TEAM, "no", _NO_EFFECT),
    Key("Prebuild", TEAM, "no", _NO_EFFECT),
    Key("LooseRecruit", TEAM, "no", _NO_EFFECT),
    Key("TechLevel", TEAM, "0", f"{_NO_EFFECT} An AI trigger goes by the members' tech levels."),

    Key("CloseEnough", _GENERAL, "2.5", "Cells. A blocked ground object this near its destination "
        "drops the order, and a team stops waiting for a member that has halted this near."),
    Key("Stray", _GENERAL, "2", "Cells. How far a member may be from its team's center or "
        "destination and count as there. Three times as far for aircraft."),
    Key("PatrolScan", "[AI]", "0.016", "Minutes between a patrolling team's looks for a target. "
        "Less than one turn, 1/900, crashes the game."),
    Key("PathDelay", "[AI]", "0.016", "Minutes between an object's searches for a route."),
    Key("BlockagePathDelay", "[AI]", "60", "Turns that an object waits behind a moving blocker "
        "before it looks for a way round."),
    Key("TeamDelays", _GENERAL, "", f"Turns between a house's draws of an AI trigger. {_BY_SLOT}"),
    Key("TotalAITeamCap", _GENERAL, "", "A house with this many teams draws no AI trigger. "
        f"{_BY_SLOT}"),
    Key("MinimumAIDefensiveTeams", _GENERAL, "", "Under UseMinDefenseRule, a house with fewer "
        f"defensive teams draws only defensive AI triggers. {_BY_SLOT}"),
    Key("MaximumAIDefensiveTeams", _GENERAL, "", "A house with more defensive teams draws no "
        f"defensive AI trigger. {_BY_SLOT}"),
    Key("UseMinDefenseRule", _GENERAL, "yes", "Whether MinimumAIDefensiveTeams applies."),
    Key("FillEarliestTeamProbability", _GENERAL, "", "The chance in percent that a house builds "
        f"for its oldest waiting team. {_BY_SLOT}"),
    Key("AIHateDelays", _GENERAL, "", "Turns before a skirmish house without an enemy picks one. "
        f"{_BY_SLOT}"),
    Key("AITriggerSuccessWeightDelta", _GENERAL, "1", "Added to an AI trigger's weight when its "
        "first team ends after a Success line."),
    Key("AITriggerFailureWeightDelta", _GENERAL, "-1", "Added to an AI trigger's weight when its "
        "first team ends without one."),
    Key("AITriggerTrackRecordCoefficient", _GENERAL, "1", "Scales how much a record of failures "
        "lowers an AI trigger's weight."),
    Key("SuspendPriority", _GENERAL, "20", "A base defense call-up empties and suspends every "
        "team of the house whose Priority is lower."),
    Key("SuspendDelay", _GENERAL, "2", "Minutes for which a call-up suspends a team."),
    Key("BaseDefenseDelay", _GENERAL, "0.25", "Minutes before one attacker can cause another "
        "call-up."),
    Key("ComputerBaseDefenseResponse", "[AI]", "3", "How many times the attacker's threat a "
        "call-up tries to gather."),
    Key("IgnoreGlobalAITriggers", "[Basic]", "no", "Houses draw only the map's own AI triggers."),
    Key("RequiredAddOn", "[Basic]", "0", "1 adds the Firestorm rules, art and AI files."),
    Key("Recruitable", MISSION, "yes", "Whether a team can recruit an object on this mission."),
    Key("Rate", MISSION, "0.016", "Minutes between an object's decisions on this mission."),
    Key("Allies", HOUSE, "", "The houses that it takes for friends. Friendship is one-way."),
    Key("ActsLike", HOUSE, "", "The house whose Owner entries it builds by, and whose side AI "
        "triggers test. Without it, the house itself."),
    Key("Edge", HOUSE, "North", "The side of the map that its reinforcements come in from."),
    Key("PlayerControl", HOUSE, "no", "In a campaign, the player commands its objects."),
    Key("Passengers", TYPE, "0", "Room in its hold. Any type with room is a transport."),
    Key("Size", TYPE, "1", "The room that it takes in a transport."),
    Key("SizeLimit", TYPE, "1", "The largest Size that it admits."),
    Key("IsVehicleTransport", TYPE, "no", "It admits vehicles as well as infantry."),
    Key("DeploysInto", TYPE, "", "The structure that a Deploy line turns it into."),
    Key("Infiltrate", TYPE, "no", "On a Spy line it walks in instead of shooting. Engineer and C4 "
        "imply it."),
    Key("Owner", TYPE, "", "The houses that can build it."),
    Key("TechLevel", TYPE, "255", "The least tech level at which a house can build it. With -1 "
        "nobody can, and an AI trigger whose team wants it never springs."),
)
# fmt: on
