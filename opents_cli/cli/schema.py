"""`opents schema`: print the JSON Schema of scenario files."""

import click

from opents_cli.load.scenario.schema import scenario_schema
from opents_cli.report.screen import print_json


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of scenario files.

    Save it as opents.schema.json and begin a scenario with this line, and an editor with
    YAML support completes and checks its keys:

    \b
        # yaml-language-server: $schema=opents.schema.json
    """
    print_json(scenario_schema())
