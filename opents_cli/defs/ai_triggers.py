"""AI trigger types."""


class AiTriggerBook:
    pass
