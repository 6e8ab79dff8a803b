"""The commands: Django's own runner, with dashes in command names and a shorter help."""

import os
import sys
from importlib.metadata import PackageNotFoundError, version
from textwrap import fill

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

HELP: tuple[list[str], ...] = ([], ["help"], ["-h"], ["--help"])


def run() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
    arguments = sys.argv[1:]
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(f"benchledger: {error}")
    if arguments in HELP:
        print(overview())
    elif arguments == ["--version"]:
        print(_version())
    else:
        at = 1 if arguments[0] == "help" else 0
        if (name := arguments[at].replace("-", "_")) in get_commands():
            arguments[at] = name
        execute_from_command_line(["benchledger", *arguments])


def own_commands() -> dict[str, str]:
    """Each of our commands as it is typed, with its help."""
    return {
        name.replace("_", "-"): load_command_class(app, name).help
        for name, app in sorted(get_commands().items())
        if app.partition(".")[0] in settings.PROJECT_PACKAGES
    }


def overview() -> str:
    commands = own_commands()
    margin = max(map(len, commands)) + 4
    lines = [
        fill(text, 96, initial_indent=f"  {name}".ljust(margin), subsequent_indent=" " * margin)
        for name, text in commands.items()
    ]
    more = "`benchledger help COMMAND` gives its options. Django's own commands work too."
    return "\n".join(["usage: benchledger COMMAND [options]", "", *lines, "", more])


def _version() -> str:
    try:
        return version("benchledger")
    except PackageNotFoundError:
        return "not installed"
