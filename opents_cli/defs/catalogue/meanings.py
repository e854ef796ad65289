"""What each object mission and each verdict means, for `opents explain`."""

from typing import Final

from opents_cli.defs.catalogue import object_missions as missions
from opents_cli.trace import verdicts

_IDLE: Final = "Infantry, vehicles and aircraft do nothing on it."

MISSION_MEANINGS: Final = {
    missions.SLEEP: "Does nothing, until a Wakeup action or an order comes.",
    missions.ATTACK: "Closes on its target and fires at it. Without a target it goes idle.",
    missions.MOVE: "Travels to its destination. Without one it goes idle.",
    missions.QMOVE: "Becomes Move as it is queued, so no object ever holds it.",
    missions.RETREAT: "Heads for its house's edge and leaves the map.",
    missions.GUARD: "Stands still and fires at what comes into range.",
    missions.STICKY: "As Guard. The usual rules keep teams from recruiting it.",
    missions.ENTER: "Goes to the transport or structure that is its destination, and gets in.",
    missions.CAPTURE: "Walks into its target, to capture, repair or infiltrate it.",
    missions.HARVEST: "Gathers Tiberium and takes it to a refinery.",
    missions.AREA_GUARD: "Goes after enemies near its post, and then returns there.",
    missions.RETURN: f"A leftover. {_IDLE}",
    missions.STOP: "Stands still and does nothing.",
    missions.AMBUSH: "Lies still until it is discovered.",
    missions.HUNT: "Picks one target after another, anywhere on the map.",
    missions.UNLOAD: "Lets its passengers out, or deploys.",
    missions.SABOTAGE: "Walks to a structure and plants C4 on it.",
    missions.CONSTRUCTION: f"A structure going up. {_IDLE}",
    missions.SELLING: "A structure coming down, also called Deconstruction. Anything else that is "
    "given it does nothing and takes no order again.",
    missions.REPAIR: "A structure serving what is docked with it. A vehicle seeks the repair bay.",
    missions.RESCUE: "Answers a base defense call-up: clears the threat, then guards the area.",
    missions.MISSILE: f"A silo or EM pulse cannon launching. {_IDLE}",
    missions.HARMLESS: "Does nothing, and under the usual rules is not picked as a target.",
    missions.OPEN: f"A gate opening and closing. {_IDLE}",
    missions.PATROL: "Travels its route and attacks what it meets on the way.",
}

VERDICT_MEANINGS: Final = {
    verdicts.CRASH: "The team reached a state in which the game itself faults. That ends the run.",
    verdicts.STALLED: "It cannot advance as things stand. The cause names the member, cell or rule "
    "that holds it.",
    verdicts.UNFORMED: "It never started. The cause names the missing members, and why each "
    "candidate was refused.",
    verdicts.DISBANDED: "It lost or gave up all its members before its script ended.",
    verdicts.RUNNING: "It was still making progress when the run ended.",
    verdicts.HOLDING: "It is on a line that by design never advances, such as Do this.",
    verdicts.LOOPING: "It has jumped back in its script, and is still advancing.",
    verdicts.FINISHED: "It stepped past its last line.",
}
