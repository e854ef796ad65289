"""`python -m opents_cli`, for when the scripts folder is not on the PATH."""

from opents_cli.cli.main import main

if __name__ == "__main__":
    main(prog_name="opents")
