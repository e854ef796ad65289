"""The error of the binary formats, which know what is wrong but not in which file."""


class DamageError(Exception):
    """Its text completes the sentence "The file is damaged: ..."."""
