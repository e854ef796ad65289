"""A map's triggers, tags and variables."""


class TriggerBook:
    pass
