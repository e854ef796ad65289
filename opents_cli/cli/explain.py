"""`opents explain`: describe a mission, event, action, key or check."""

from collections.abc import Sequence

import click

from opents_cli.report.screen import open_screen
from opents_cli.report.topic_search import find_topics
from opents_cli.report.topics import show_list, show_topics


@click.command("explain", no_args_is_help=True)
@click.argument("words", nargs=-1, required=True, metavar="TOPIC")
def command(words: Sequence[str]) -> None:
    """Describe a mission, event, action, INI key, check or verdict.

    \b
    opents explain 46              a team mission, by number or name
    opents explain Area Guard      an object mission
    opents explain event 13        a trigger event; `action 80` likewise
    opents explain CloseEnough     an INI key, with its default
    opents explain dead-lines      a check of `opents check`
    opents explain stalled         a verdict
    opents explain missions        a list; also object missions, events,
                                   actions, keys, checks and verdicts
    """
    topics, is_list = find_topics(" ".join(words))
    (show_list if is_list else show_topics)(open_screen(), topics)
