import secrets
from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from portal.accounts import lockout
from publishing.errors import Refusal
from publishing.management.base import PortalCommand


class Command(PortalCommand):
    help = "Unlock an account, remove its authenticator and give it a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", help="the account, such as admin")

    def handle(self, *args: Any, **options: Any) -> None:
        people = User.objects.filter(is_staff=True, is_active=True)
        if not (user := people.filter(username=options["username"]).first()):
            raise Refusal(f"There is no active account named {options['username']!r}.")
        password = secrets.token_urlsafe(15)
        with transaction.atomic():
            lockout.unlock(user)
            lockout.remove_authenticator(user)
            user.set_password(password)
            user.save(update_fields=["password"])
        self.stdout.write("Sign in at /admin/ with these. They are not shown again.")
        self.stdout.write(f"  Username: {user.username}\n  Password: {password}")
