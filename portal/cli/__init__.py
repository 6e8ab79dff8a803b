"""The `benchledger` command."""

from portal.cli.stopping import stopping_cleanly


def main() -> None:
    with stopping_cleanly():
        # Imported late, so that a signal while Django loads ends as cleanly as any other.
        from portal.cli.running import run

        run()
