"""Proof size and time, and the time to verify a whole ledger, at 10,000 and 100,000 entries.

    python perf/proofs.py

Each entry publishes one revision, in a throwaway SQLite installation. The peer for proofs is the
plain way to make one: read every leaf hash and build the tree. Times are CPU time:
the median for proofs, and the best of three for verifying.
"""

import argparse
import os
import random
import secrets
import statistics
import sys
import tempfile
import time
import uuid
from collections.abc import Callable
from functools import partial

from common import ROOT

SAMPLES = 200
MAX_PROOF_GROWTH, MAX_VERIFY_GROWTH = 2, 1.2


def open_installation(folder: str) -> None:
    sys.path.insert(0, str(ROOT))
    os.environ.pop("DATABASE_URL", None)
    os.environ.update(BENCHLEDGER_DATA=folder, DJANGO_SETTINGS_MODULE="portal.settings")
    import django

    django.setup()
    from portal.installation import initialise

    initialise(policy="solo", catalogue=False)


def grow_to(size: int) -> None:
    """Writes in bulk what publishing one at a time would; verifying then shows that it is sound."""
    from publishing.kind import get_kind
    from publishing.locking import writing
    from publishing.models import (
        ChangeSet,
        Facet,
        LedgerEntry,
        MerkleNode,
        Published,
        Revision,
        SigningKey,
    )
    from publishing.projection import columns_of, facets_of
    from publishing.proof import checkpoint, merkle
    from publishing.proof.formats import canonical, changes_root, revision_digest
    from publishing.record import Record, write_body
    from publishing.roles import command_line_actor

    nodes = {(n.level, n.index): bytes.fromhex(n.hash) for n in MerkleNode.objects.all()}
    key, actor = SigningKey.objects.get().private_key, command_line_actor()
    opening = LedgerEntry.objects.get(seq=1).content
    common = {name: opening[name] for name in ("v", "time", "review", "actors")}
    rows: dict[type, list] = {
        m: [] for m in (MerkleNode, LedgerEntry, ChangeSet, Revision, Published, Facet)
    }
    blank = get_kind("organisation").blank()
    with writing() as head:
        for seq in range(head.seq + 1, size + 1):
            record, salt = {"kind": "organisation", "record": uuid.uuid4()}, secrets.token_hex(16)
            data = blank | {"slug": f"fiction-{seq}", "name": f"Fiction {seq}"}
            content = Record("organisation", str(record["record"]), data, note="x" * 1000)
            body = write_body(content)
            revision = Revision(
                pk=seq, change_set_id=seq, position=0, op="publish", salt=salt, body=body, **record
            )
            revision.digest = revision_digest(salt, body)
            changes = {"count": 1, "root": changes_root([revision.change])}
            entry = canonical({**common, "seq": seq, "action": "publish", "changes": changes})
            added = merkle.nodes_to_append(
                seq - 1, merkle.leaf_hash(entry.encode()), lambda _: nodes
            )
            nodes.update(added)
            root = merkle.root(seq, lambda _: nodes)
            signed = checkpoint.sign(head.origin, seq, root, key)
            shown = {
                "number": 1,
                "review": "solo",
                **columns_of(content),
                **record,
            }
            for row in (
                *(MerkleNode(level=k[0], index=k[1], hash=node.hex()) for k, node in added.items()),
                LedgerEntry(seq=seq, time=head.time, body=entry, checkpoint=signed),
                ChangeSet(pk=seq, state="published", size=1, submitted_by=actor, entry_id=seq),
                revision,
                Published(pk=seq, revision_id=seq, from_seq=seq, published_at=head.time, **shown),
                *(Facet(source_id=seq, name=n, value=v) for n, v in facets_of(content)),
            ):
                rows[type(row)].append(row)
        for model, made in rows.items():
            model.objects.bulk_create(made, batch_size=2000)
        head.seq, head.root = size, root.hex()
        head.save()


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def measure(size: int) -> dict[str, float]:
    from publishing import receipts
    from publishing.models import MerkleNode
    from publishing.proof import merkle
    from publishing.verification import verify_ledger

    def from_all_leaves(seq: int) -> list[bytes]:
        hashes = MerkleNode.objects.filter(level=0).order_by("index").values_list("hash", flat=True)
        tree = merkle.in_memory([bytes.fromhex(value) for value in hashes])
        return merkle.inclusion_proof(seq - 1, size, tree)

    def median_ms(prove: Callable[[int], object], seqs: list[int]) -> float:
        return 1000 * statistics.median(seconds(partial(prove, seq)) for seq in seqs)

    seqs = random.Random(0).sample(range(1, size + 1), SAMPLES)
    inclusion = partial(receipts.inclusion_proof, size=size)
    consistency = partial(receipts.extension, size=size)
    if inclusion(seqs[0]) != from_all_leaves(seqs[0]):
        sys.exit("The two ways disagree.")
    return {
        "Inclusion proof, most hashes": max(len(inclusion(seq)) for seq in seqs),
        "Consistency proof, most hashes": max(len(consistency(seq).proof) for seq in seqs),
        "Inclusion proof, ms": median_ms(inclusion, seqs),
        "Consistency proof, ms": median_ms(consistency, seqs),
        "Inclusion proof from all leaves, ms": median_ms(from_all_leaves, seqs[:5]),
        "Verifying everything, s": min(seconds(verify_ledger) for _run in range(3)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=10_000, help="the smaller size")
    sizes = [small := max(parser.parse_args().entries, SAMPLES), small * 10]
    results = []
    with tempfile.TemporaryDirectory() as folder:
        open_installation(folder)
        for size in sizes:
            grow_to(size)
            results.append(measure(size))
    print(f"| Entries | {sizes[0]:,} | {sizes[1]:,} | Growth |\n| --- | ---: | ---: | ---: |")
    growth = {name: results[1][name] / value for name, value in results[0].items()}
    for name, ratio in growth.items():
        print(f"| {name} | {results[0][name]:.3g} | {results[1][name]:.3g} | {ratio:.1f}x |")
    if max(growth["Inclusion proof, ms"], growth["Consistency proof, ms"]) > MAX_PROOF_GROWTH:
        sys.exit("Proofs grew faster than logarithmically.")
    if growth["Verifying everything, s"] > 10 * MAX_VERIFY_GROWTH:
        sys.exit("Verifying grew faster than linearly.")


if __name__ == "__main__":
    main()
