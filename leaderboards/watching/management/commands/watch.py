from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User

from leaderboards.models import Board
from leaderboards.watching.actions import watch
from leaderboards.watching.models import WatchedSource
from publishing.errors import Refusal
from publishing.management.base import PortalCommand
from registry.management.files import add_file_arguments

SCHEDULES = {each.name.lower(): each.value for each in WatchedSource.Schedule}


class Command(PortalCommand):
    help = "Fetch a leaderboard's upstream file on a schedule, and leave its changes for review."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("url", metavar="URL", help="a file, or its page on GitHub or Hugging Face")
        add("--board", metavar="SLUG", required=True, help="an existing leaderboard")
        add("--create", action="store_true", help="let it propose new models and columns")
        add("--user", metavar="NAME", required=True, help="the author of its change sets")
        add("--schedule", choices=SCHEDULES, help="default: daily")
        add_file_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        if not (actor := User.objects.filter(username=options["user"], is_active=True).first()):
            raise Refusal(f"There is no active account named {options['user']!r}.")
        if not (board := Board.objects.filter(slug=options["board"]).first()):
            raise Refusal(f"There is no leaderboard “{options['board']}”.")
        settings = {name: options[name] for name in ("sheet", "encoding") if options[name]}
        if options["schedule"]:
            settings["schedule"] = SCHEDULES[options["schedule"]]
        url = options["url"].strip()
        source = watch(actor=actor, board=board, url=url, create=options["create"], **settings)
        when = source.get_schedule_display().lower()
        self.stdout.write(f"Watching {source.raw_url} for {board.name}, {when}.")
        for other in WatchedSource.objects.filter(board=board, enabled=True).exclude(pk=source.pk):
            self.stdout.write(f"It also watches {other.url}; change that at {other.admin_url}")
