from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from portal.operations.integrity import verify_installation
from publishing import triggers
from publishing.errors import Refusal
from publishing.installation import require_installation
from publishing.keys import public_keys
from publishing.management.base import PortalCommand
from publishing.models import Head
from publishing.proof import checkpoint, files, receipt, statement, trust
from website.build.verification import built_by_another_renderer


class Command(PortalCommand):
    help = "Check the ledger and all that is made from it, or the receipt in a report."
    needs_installation = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--report",
            type=Path,
            metavar="FILE",
            help="check this PDF report or receipt file, with --key or this installation's keys",
        )
        parser.add_argument(
            "--key",
            action="append",
            default=[],
            help="the registry's public key, or a file of its keys; may be repeated",
        )
        parser.add_argument(
            "--against",
            type=Path,
            metavar="CHECKPOINT",
            help="a checkpoint, report or receipt kept earlier, which the ledger must extend",
        )
        parser.add_argument(
            "--proof",
            type=Path,
            metavar="FILE",
            help="with --against and --key: check this consistency proof offline",
        )
        parser.add_argument(
            "--json", action="store_true", help="with --report: print the attested snapshots"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        report, against, proof = options["report"], options["against"], options["proof"]
        keys = [key for given in options["key"] for key in files.read_keys(given)]
        if proof and not (against and keys):
            raise Refusal("--proof needs --against and --key.")
        if options["json"] and (against or not report):
            raise Refusal("--json goes with --report, and not with --against.")
        earlier = files.read_checkpoint(files.read_file(against)) if against else None
        if earlier is not None:
            checkpoint.parse(earlier)
        # Nothing is printed until every check has passed.
        verdicts = [_report(report, keys, as_json=options["json"])] if report else []
        if earlier and proof:
            verdicts.append(_extension(earlier, proof, keys))
        elif earlier or not report:
            verdicts.append(_ledger(earlier or "", keys))
        self.stdout.write("\n\n".join(verdicts))


def _report(path: Path, keys: list[str], *, as_json: bool) -> str:
    content = files.read_file(path)
    held = files.read_receipt(content)
    trusted = keys or _own_keys()
    signers = checkpoint.signers(held.checkpoint, trust.with_successors(trusted, held.handovers))
    if not (keys or signers):
        cause = (
            "This installation did not sign it" if trusted else "No installation here has its key"
        )
        raise Refusal(
            f"The receipt is not verified. {cause}, and the key inside the file proves nothing. "
            "Give the registry's public key with --key, from its /ledger/keys or a copy you kept."
        )
    attestation = receipt.verify(held, trusted)
    if as_json:
        return statement.as_json(attestation)
    signer = "a key that you trust" if keys else "this installation"
    return statement.describe(attestation, signer=signer, from_pdf=files.is_pdf(content))


def _own_keys() -> list[str]:
    try:
        require_installation()
    except Refusal:
        return []
    return list(public_keys(Head.objects.get().seq).values())


def _extension(earlier: str, proof: Path, keys: list[str]) -> str:
    extension = files.read_extension(files.read_file(proof))
    now = trust.verify_extension(earlier, extension, keys)
    return (
        f"The ledger {now.origin} at {now.size:,} entries extends your checkpoint of "
        f"{extension.old_size:,}: none of those was changed or removed."
    )


def _ledger(earlier: str, keys: list[str]) -> str:
    require_installation()
    summary = verify_installation(against=earlier, trusted_keys=keys)
    lines = [
        f"The ledger {summary.origin} verifies. Entries: {summary.entries:,}; "
        f"revisions: {summary.revisions:,}; redacted: {summary.redacted:,}.",
        f"Root: {checkpoint.encode(summary.root)}",
        "A rewrite by the key's holder shows only --against a checkpoint kept elsewhere."
        if summary.extends is None
        else f"It extends the earlier checkpoint of {summary.extends:,} entries.",
    ]
    if built_by_another_renderer():
        lines.append(
            "Stored pages were not checked: they are from another release or BENCHLEDGER_URL."
        )
    if triggers.missing():
        lines.append(
            "Warning: triggers that guard it are missing. `benchledger init` restores them."
        )
    return "\n".join(lines)
