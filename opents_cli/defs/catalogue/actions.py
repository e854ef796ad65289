"""The 119 trigger actions."""

from typing import Final, NamedTuple

from opents_cli.defs.catalogue.arguments import Argument

WINNER_IS: Final = 1
LOSER_IS: Final = 2
PRODUCTION_BEGINS: Final = 3
CREATE_TEAM: Final = 4
DESTROY_TEAM: Final = 5
ALL_TO_HUNT: Final = 6
REINFORCE: Final = 7
DROP_FLARE: Final = 8
FIRE_SALE: Final = 9
DESTROY_TRIGGER: Final = 12
CHANGE_HOUSE: Final = 14
ALLOW_WIN: Final = 15
REVEAL_ALL: Final = 16
REVEAL_AROUND: Final = 17
REVEAL_ZONE: Final = 18
FORCE_TRIGGER: Final = 22
START_TIMER: Final = 23
STOP_TIMER: Final = 24
EXTEND_TIMER: Final = 25
SHORTEN_TIMER: Final = 26
SET_TIMER: Final = 27
SET_GLOBAL: Final = 28
CLEAR_GLOBAL: Final = 29
BASE_BUILDING: Final = 30
GROW_SHROUD: Final = 31
DESTROY_ATTACHED: Final = 32
ADD_ONE_TIME_SUPERWEAPON: Final = 33
ADD_SUPERWEAPON: Final = 34
ALL_CHANGE_HOUSE: Final = 36
MAKE_ALLY: Final = 37
MAKE_ENEMY: Final = 38
RESIZE_VIEW: Final = 40
EXPLODE: Final = 42
METEOR_IMPACT: Final = 43
START_ION_STORM: Final = 44
STOP_ION_STORM: Final = 45
LOCK_INPUT: Final = 46
UNLOCK_INPUT: Final = 47
CENTER_CAMERA: Final = 48
RESHROUD: Final = 51
CHANGE_SPOTLIGHT: Final = 52
ENABLE_TRIGGER: Final = 53
DISABLE_TRIGGER: Final = 54
SET_LOCAL: Final = 56
CLEAR_LOCAL: Final = 57
METEOR_SHOWER: Final = 58
REDUCE_TIBERIUM: Final = 59
SELL_ATTACHED: Final = 60
TURN_OFF_ATTACHED: Final = 61
TURN_ON_ATTACHED: Final = 62
APPLY_DAMAGE: Final = 63
ANNOUNCE_WIN: Final = 67
ANNOUNCE_LOSE: Final = 68
FORCE_END: Final = 69
DESTROY_TAG: Final = 70
SET_LIGHT_STEP: Final = 71
SET_LIGHT_RATE: Final = 72
SET_LIGHT: Final = 73
AI_TRIGGERS_BEGIN: Final = 74
AI_TRIGGERS_STOP: Final = 75
AI_TRIGGER_RATIO: Final = 76
REINFORCE_AT: Final = 80
WAKE_ATTACHED: Final = 81
WAKE_SLEEPERS: Final = 82
WAKE_HARMLESS: Final = 83
WAKE_GROUP: Final = 84
VEIN_GROWTH: Final = 85
TIBERIUM_GROWTH: Final = 86
ICE_GROWTH: Final = 87
LIGHTNING_STRIKE: Final = 90
GO_BERSERK: Final = 91
RAISE_FIRESTORM: Final = 92
LOWER_FIRESTORM: Final = 93
ION_STRIKE: Final = 94
NUKE_STRIKE: Final = 95
CHEM_STRIKE: Final = 96
TOGGLE_TRAIN_CARGO: Final = 97
SET_GROUP: Final = 104
GIVE_CREDITS: Final = 106
SHORT_GAME_ON: Final = 107
SHORT_GAME_OFF: Final = 108
CREATE_STRUCTURE: Final = 109
DESTROY_HOUSE: Final = 110
MAKE_ELITE: Final = 111
ALLY_REVEAL_ON: Final = 112
ALLY_REVEAL_OFF: Final = 113
DELETE_ATTACHED: Final = 115
ALL_ASSIGN_MISSION: Final = 116
MAKE_ALLY_ONE_WAY: Final = 117
MAKE_ENEMY_ONE_WAY: Final = 118


class ActionKind(NamedTuple):
    number: int
    name: str
    """As map editors show it."""
    summary: str
    arguments: tuple[Argument, ...] = ()
    cue: str = ""
    """For an action that only shows or sounds something, the kind of its `cue` record."""
    inert: bool = False
    """It does nothing in the game when it runs."""


_AT: Final = Argument.LOCATION
_PLACE: Final = (Argument.LOCATION,)
_HOUSE: Final = (Argument.HOUSE,)
_TEAM: Final = (Argument.TEAM,)
_TRIGGER: Final = (Argument.TRIGGER,)
_NUMBER: Final = (Argument.NUMBER,)
_PERCENT: Final = (Argument.PERCENT,)
_SECONDS: Final = (Argument.SECONDS,)
_SWITCH: Final = (Argument.SWITCH,)
_WAYPOINT: Final = (Argument.WAYPOINT,)
_UNREAD: Final = "Stores a figure that the game never reads."

# fmt: off
ACTIONS: Final = (
    ActionKind(0, "No Action", "Does nothing.", inert=True),
    ActionKind(WINNER_IS, "Winner is",
               "The player wins if this is their house, and otherwise loses.", _HOUSE),
    ActionKind(LOSER_IS, "Loser is",
               "The player loses if this is their house, and otherwise wins.", _HOUSE),
    ActionKind(PRODUCTION_BEGINS, "Production Begins", "Lets a computer house build.", _HOUSE),
    ActionKind(CREATE_TEAM, "Create Team",
               "Starts an empty team for the TeamType's house, which then recruits.", _TEAM),
    ActionKind(DESTROY_TEAM, "Destroy Team",
               "Disbands every team of the type. The members live on.", _TEAM),
    ActionKind(ALL_TO_HUNT, "All to Hunt", "Sends the house's units hunting.", _HOUSE),
    ActionKind(REINFORCE, "Reinforcement (team)",
               "Delivers a full team of new objects, free of charge.", _TEAM),
    ActionKind(DROP_FLARE, "Drop Zone Flare",
               "Lights a flare that uncovers DropZoneRadius cells around it.", _PLACE),
    ActionKind(FIRE_SALE, "Fire Sale", "A computer house sells its base and attacks.", _HOUSE),
    ActionKind(10, "Play Movie", "Pauses for a full-screen movie.", (Argument.MOVIE,), cue="movie"),
    ActionKind(11, "Text Trigger", "Shows a line of the tutorial file.", (Argument.TEXT,),
               cue="text"),
    ActionKind(DESTROY_TRIGGER, "Destroy Trigger",
               "Removes the trigger from every tag that holds it, for good.", _TRIGGER),
    ActionKind(13, "Autocreate Begins", "Sets a flag that the game never reads.", _HOUSE,
               inert=True),
    ActionKind(CHANGE_HOUSE, "Change House", "Hands the tagged objects to the house.", _HOUSE),
    ActionKind(ALLOW_WIN, "Allow Win",
               "Its tag holds back a campaign victory from the start, until Destroy Tag removes "
               "the tag. Firing it does not help.", inert=True),
    ActionKind(REVEAL_ALL, "Reveal all map", "Lifts the whole shroud."),
    ActionKind(REVEAL_AROUND, "Reveal around waypoint",
               "Lifts the shroud within RevealTriggerRadius cells.", _WAYPOINT),
    ActionKind(REVEAL_ZONE, "Reveal zone of waypoint",
               "Lifts the shroud from all ground that a tank could reach from there.", _WAYPOINT),
    ActionKind(19, "Play sound effect", "Plays a sound.", (Argument.SOUND,), cue="sound"),
    ActionKind(20, "Play music theme", "Queues a piece of music.", (Argument.THEME,), cue="sound"),
    ActionKind(21, "Play speech", "Plays an EVA line.", (Argument.SPEECH,), cue="sound"),
    ActionKind(FORCE_TRIGGER, "Force Trigger",
               "Runs an enabled trigger's actions, leaving its events and its tag alone.",
               _TRIGGER),
    ActionKind(START_TIMER, "Timer Start", "Lets the mission timer run from where it stands."),
    ActionKind(STOP_TIMER, "Timer Stop", "Halts the mission timer."),
    ActionKind(EXTEND_TIMER, "Timer Extend", "Adds to the mission timer.", _SECONDS),
    ActionKind(SHORTEN_TIMER, "Timer Shorten", "Takes from the mission timer, down to 0.",
               _SECONDS),
    ActionKind(SET_TIMER, "Timer Set", "Sets the mission timer and starts it.", _SECONDS),
    ActionKind(SET_GLOBAL, "Global Set", "Sets a variable that later missions inherit.",
               (Argument.GLOBAL,)),
    ActionKind(CLEAR_GLOBAL, "Global Clear", "Clears a variable that later missions inherit.",
               (Argument.GLOBAL,)),
    ActionKind(BASE_BUILDING, "Auto Base Building",
               "Switches base planning for the trigger's house.", _SWITCH),
    ActionKind(GROW_SHROUD, "Grow shroud one step", "The shroud creeps back by one cell."),
    ActionKind(DESTROY_ATTACHED, "Destroy attached building",
               "Kills the tagged objects, and fells a bridge on the cell that sprang it."),
    ActionKind(ADD_ONE_TIME_SUPERWEAPON, "Add 1-time special weapon",
               "Gives the trigger's house one shot.", (Argument.SUPERWEAPON,)),
    ActionKind(ADD_SUPERWEAPON, "Add repeating special weapon",
               "Gives the trigger's house a superweapon.", (Argument.SUPERWEAPON,)),
    ActionKind(35, "Preferred target", _UNREAD, _NUMBER, inert=True),
    ActionKind(ALL_CHANGE_HOUSE, "All change house",
               "Hands everything that the trigger's house owns to this one.", _HOUSE),
    ActionKind(MAKE_ALLY, "Make ally", "Allies the trigger's house and this one, both ways.",
               _HOUSE),
    ActionKind(MAKE_ENEMY, "Make enemy", "Ends the alliance with the trigger's house, both ways.",
               _HOUSE),
    ActionKind(39, "Change Zoom Level", "Does nothing.", _NUMBER, inert=True),
    ActionKind(RESIZE_VIEW, "Resize Player View", "Replaces the playable area.", (Argument.AREA,)),
    ActionKind(41, "Play Anim At", "Shows an animation that harms nothing.",
               (Argument.ANIMATION, _AT), cue="effect"),
    ActionKind(EXPLODE, "Do Explosion At", "Sets off a weapon's warhead, with no attacker.",
               (Argument.WEAPON, _AT)),
    ActionKind(METEOR_IMPACT, "Meteor Impact At", "Drops one piece of voxel debris.",
               (Argument.DEBRIS, _AT)),
    ActionKind(START_ION_STORM, "Ion Storm start",
               "Starts a storm of this length, after IonStormWarning seconds.", _SECONDS),
    ActionKind(STOP_ION_STORM, "Ion Storm stop", "Ends a storm that has broken."),
    ActionKind(LOCK_INPUT, "Lock input", "Takes the controls from the player.", cue="input"),
    ActionKind(UNLOCK_INPUT, "Unlock input", "Gives the controls back.", cue="input"),
    ActionKind(CENTER_CAMERA, "Center Camera at Waypoint",
               "Scrolls the view there at a speed from 0 to 4.", (Argument.NUMBER, _AT),
               cue="camera"),
    ActionKind(49, "Zoom in", "Magnifies the view.", cue="camera"),
    ActionKind(50, "Zoom out", "Restores the view.", cue="camera"),
    ActionKind(RESHROUD, "Reshroud Map", "Shrouds all that the player's objects cannot see."),
    ActionKind(CHANGE_SPOTLIGHT, "Change Light Behavior",
               "The tagged spotlights go off (0), sweep (1), circle (2) or follow (3).", _NUMBER),
    ActionKind(ENABLE_TRIGGER, "Enable Trigger",
               "Switches a trigger on and restarts its countdown, if the difficulty allows it.",
               _TRIGGER),
    ActionKind(DISABLE_TRIGGER, "Disable Trigger", "Switches a trigger off.", _TRIGGER),
    ActionKind(55, "Create Radar Event", "Pings the radar.", (Argument.NUMBER, _AT), cue="effect"),
    ActionKind(SET_LOCAL, "Local Set", "Sets one of the map's variables.", (Argument.LOCAL,)),
    ActionKind(CLEAR_LOCAL, "Local Clear", "Clears one of the map's variables.", (Argument.LOCAL,)),
    ActionKind(METEOR_SHOWER, "Meteor Shower At", "Scatters meteors, at an intensity from 0 to 3.",
               (Argument.NUMBER, _AT)),
    ActionKind(REDUCE_TIBERIUM, "Reduce Tiberium At",
               "Clears the Tiberium off that one cell.", _WAYPOINT),
    ActionKind(SELL_ATTACHED, "Sell building", "Sells the tagged structures."),
    ActionKind(TURN_OFF_ATTACHED, "Turn off building", "Powers the tagged structures down."),
    ActionKind(TURN_ON_ATTACHED, "Turn on building", "Powers the tagged structures up."),
    ActionKind(APPLY_DAMAGE, "Apply 100 damage at",
               "Sets off five C4Warhead blasts of 100, and fells a bridge there.", _WAYPOINT),
    ActionKind(64, "Light flash (small) at", "Shows a small flash.", _WAYPOINT, cue="effect"),
    ActionKind(65, "Light flash (medium) at", "Shows a medium flash.", _WAYPOINT, cue="effect"),
    ActionKind(66, "Light flash (large) at", "Shows a large flash.", _WAYPOINT, cue="effect"),
    ActionKind(ANNOUNCE_WIN, "Announce Win", "The player wins, without SavourDelay."),
    ActionKind(ANNOUNCE_LOSE, "Announce Lose", "The player loses, without SavourDelay."),
    ActionKind(FORCE_END, "Force end", "The player wins, unless the result is already decided."),
    ActionKind(DESTROY_TAG, "Destroy Tag",
               "Removes the tag and its triggers when the turn ends.", (Argument.TAG,)),
    ActionKind(SET_LIGHT_STEP, "Set ambient step", "Sets how far the light fades at a time.",
               (Argument.FLOAT_BITS,)),
    ActionKind(SET_LIGHT_RATE, "Set ambient rate", "Sets the minutes between steps of a fade.",
               (Argument.FLOAT_BITS,)),
    ActionKind(SET_LIGHT, "Set ambient light", "Starts a fade to this light level.", _PERCENT),
    ActionKind(AI_TRIGGERS_BEGIN, "AI triggers begin", "Switches on the house's AI triggers.",
               _HOUSE),
    ActionKind(AI_TRIGGERS_STOP, "AI triggers stop", "Switches off the house's AI triggers.",
               _HOUSE),
    ActionKind(AI_TRIGGER_RATIO, "Ratio of AI trigger teams",
               "Sets the chance that a team pass of the trigger's house looks at its AI triggers.",
               _PERCENT),
    ActionKind(77, "Ratio of team aircraft", _UNREAD, _PERCENT, inert=True),
    ActionKind(78, "Ratio of team infantry", _UNREAD, _PERCENT, inert=True),
    ActionKind(79, "Ratio of team units", _UNREAD, _PERCENT, inert=True),
    ActionKind(REINFORCE_AT, "Reinforcement (team) [at waypoint]",
               "Delivers a full team of new objects on the waypoint.", (Argument.TEAM, _AT)),
    ActionKind(WAKE_ATTACHED, "Wakeup self",
               "Puts the tagged units that are on Sleep or Harmless on Guard."),
    ActionKind(WAKE_SLEEPERS, "Wakeup all sleepers",
               "Puts sleeping units on Guard, for every house but the trigger's."),
    ActionKind(WAKE_HARMLESS, "Wakeup all harmless",
               "Puts Harmless units on Guard, for the trigger's house alone."),
    ActionKind(WAKE_GROUP, "Wakeup group",
               "Puts the group's units that are on Sleep or Harmless on Guard.", _NUMBER),
    ActionKind(VEIN_GROWTH, "Vein growth", "Switches the growth of veins.", _SWITCH),
    ActionKind(TIBERIUM_GROWTH, "Tiberium growth", "Switches the growth of Tiberium.", _SWITCH),
    ActionKind(ICE_GROWTH, "Ice growth", "Switches the healing of broken ice.", _SWITCH),
    ActionKind(88, "Particle Anim at", "Starts smoke, sparks or the like.",
               (Argument.PARTICLES, _AT), cue="effect"),
    ActionKind(89, "Remove Particle Anim at", "Ends the particle systems there.", _PLACE,
               cue="effect"),
    ActionKind(LIGHTNING_STRIKE, "Lightning strike at", "Calls down one ion storm bolt.", _PLACE),
    ActionKind(GO_BERSERK, "Go Berzerk", "The tagged infantry turn on everyone."),
    ActionKind(RAISE_FIRESTORM, "Activate Firestorm Defense",
               "Raises the firestorm of the trigger's house."),
    ActionKind(LOWER_FIRESTORM, "Deactivate Firestorm Defense",
               "Drops the firestorm of the trigger's house."),
    ActionKind(ION_STRIKE, "Ion-cannon strike",
               "Fires the ion cannon.", _PLACE),
    ActionKind(NUKE_STRIKE, "Nuke strike",
               "Sends a cluster missile.", _PLACE),
    ActionKind(CHEM_STRIKE, "Chem-missile strike",
               "Sends a chemical missile.", _PLACE),
    ActionKind(TOGGLE_TRAIN_CARGO, "Toggle Train Cargo",
               "Switches whether wrecked trains leave crates."),
    ActionKind(98, "Play Sound Effect (Random)", "Plays a sound at any one waypoint.",
               (Argument.SOUND,), cue="sound"),
    ActionKind(99, "Play Sound Effect At", "Plays a sound at the waypoint.", (Argument.SOUND, _AT),
               cue="sound"),
    ActionKind(100, "Play Ingame Movie", "Plays a movie in the radar pane.", (Argument.MOVIE,),
               cue="movie"),
    ActionKind(101, "Flash Team", "Makes the members blink.", (Argument.TEAM, Argument.TURNS),
               cue="effect"),
    ActionKind(102, "Disable Speech", "Silences EVA.", cue="sound"),
    ActionKind(103, "Enable Speech", "Lets EVA speak again.", cue="sound"),
    ActionKind(SET_GROUP, "Set Group ID", "Puts the object that sprang the tag in a group.",
               _NUMBER),
    ActionKind(105, "Talk Bubble", "Shows a bubble over a member, or with no team removes it.",
               _TEAM, cue="effect"),
    ActionKind(GIVE_CREDITS, "Give Credits", "Gives the house money, or takes it if negative.",
               (Argument.HOUSE, Argument.AMOUNT)),
    ActionKind(SHORT_GAME_ON, "Enable Short Game",
               "In a skirmish, a house with no structure and no base unit is defeated."),
    ActionKind(SHORT_GAME_OFF, "Disable Short Game",
               "In a skirmish, a house is defeated only when it has nothing."),
    ActionKind(CREATE_STRUCTURE, "Create Building At", "Gives the house a structure there.",
               (Argument.HOUSE, Argument.PLACED_STRUCTURE, _AT)),
    ActionKind(DESTROY_HOUSE, "Destroy all of",
               "Kills everything that the house owns, and counts it as defeated.", _HOUSE),
    ActionKind(MAKE_ELITE, "Make Elite", "Promotes the tagged objects to elite."),
    ActionKind(ALLY_REVEAL_ON, "Enable Ally Reveal", "The player sees what their allies see."),
    ActionKind(ALLY_REVEAL_OFF, "Disable Ally Reveal", "Allies stop uncovering the player's map."),
    ActionKind(114, "Create Autosave", "Saves the game.", cue="input"),
    ActionKind(DELETE_ATTACHED, "Delete Attached Objects",
               "Removes the tagged objects, which do not count as destroyed."),
    ActionKind(ALL_ASSIGN_MISSION, "All Assign Mission",
               "Gives the mission to every unit of the trigger's house.", (Argument.MISSION,)),
    ActionKind(MAKE_ALLY_ONE_WAY, "Make Ally (One-Way)",
               "The trigger's house counts this one as an ally.", _HOUSE),
    ActionKind(MAKE_ENEMY_ONE_WAY, "Make Enemy (One-Way)",
               "The trigger's house breaks with this one, which ends the alliance both ways.",
               _HOUSE),
)
# fmt: on


def action_kind(number: int) -> ActionKind | None:
    return ACTIONS[number] if 0 <= number < len(ACTIONS) else None
