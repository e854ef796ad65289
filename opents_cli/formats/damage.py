"""`DamageError`, which the readers of binary formats raise without knowing the file name."""


class DamageError(Exception):
    """Its text completes the sentence "The file is damaged: ..."."""
