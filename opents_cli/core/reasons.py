"""Why something is refused or held up, as a value that is put into words only when it is read."""

from typing import Final


class Reason:
    """A test that must explain itself returns one, and None for "no objection".

    Code branches and reports group on `kind`, never on the words. The facts fill the `{}` fields
    of the template, and can be reasons themselves. They must not change afterwards.
    """

    def __init__(self, kind: str, template: str, *facts: object, remedy: str = "") -> None:
        self.kind: Final = kind
        """Lower-case words joined by hyphens, such as `no-factory`."""
        self.template: Final = template
        self.facts: Final = facts
        self.remedy: Final = remedy
        """What the author could do about it. It is no part of the text."""

    def __str__(self) -> str:
        return self.template.format(*self.facts) if self.facts else self.template

    def within(self, template: str, *facts: object) -> "Reason":
        """The same kind and remedy in a longer sentence, whose last field is this reason."""
        return Reason(self.kind, template, *facts, self, remedy=self.remedy)

    def or_remedy(self, remedy: str) -> "Reason":
        """With this remedy, unless it has one."""
        return Reason(self.kind, self.template, *self.facts, remedy=self.remedy or remedy)

    def with_remedy(self) -> str:
        return f"{self}; {self.remedy}" if self.remedy else str(self)
