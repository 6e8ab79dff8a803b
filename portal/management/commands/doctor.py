from typing import Any

from portal.operations.doctor import examine
from publishing.errors import Refusal
from publishing.management.base import PortalCommand


class Command(PortalCommand):
    help = "Check the installation, and name what is missing with its remedy."
    needs_installation = False

    def handle(self, *args: Any, **options: Any) -> None:
        problems = []
        for subject, diagnosis in examine():
            self.stdout.write(f"{diagnosis.level:<9}{subject}: {diagnosis.text}")
            if diagnosis.remedy:
                self.stdout.write(f"{'':<9}{diagnosis.remedy}")
            if diagnosis.level == "problem":
                problems.append(subject)
        if problems:
            raise Refusal(f"To put right: {', '.join(dict.fromkeys(problems))}.")
