"""What must hold after every step. Each check gets the step's turn and what is stored now."""

import gzip
import re

from django.http import Http404
from django.test import Client
from django.utils import timezone
from django.utils.html import strip_tags

from audits.invitations.reading import standings
from audits.workspace.signatures import Signatures
from leaderboards.submissions.models import Submission
from publishing.edition import Edition
from publishing.models import ChangeSet
from tests.editorial_machine.model import markers_in
from tests.editorial_machine.sight import markers_of
from tests.stored_site import Site
from website.build.builder import catch_up
from website.build.models import Artifact, Route
from website.rendering import Redirect, compose, serialise
from website.routing import stored_addresses
from website.wording import url_of

CHECKS = []
_STATE = re.compile('<section id="state".*?</section>', re.DOTALL)


def check(function):
    CHECKS.append(function)
    return function


@check
def nothing_is_public_early(turn, now):
    """Also notes in the model what became public, for the checks that follow."""
    model = turn.model
    for marker in sorted(set().union(*map(markers_of, now.public.values()))):
        write = model.writes[marker]
        if not write.was_public:
            assert write.embargo <= now.day, f"{marker} is public before {write.embargo}"
            assert write.approver, f"{marker} is public, and nobody approved it"
            is_own = model.two_person and write.approver == write.author
            assert not is_own, f"{marker} was approved by its author"
            write.was_public = True
    for sender in model.senders:
        is_public = model.writes[sender.score].was_public
        assert not (sender.objects and is_public), f"{sender.score} is public against its sender"
    approved = set().union(*(proposal.markers for proposal in now.in_state("scheduled")))
    for write in model.private(model.writes.keys() - approved):
        write.approver = ""


@check
def audits_are_issued_only_as_signed(turn, now):
    model = turn.model
    for ref in now.refs("audit"):
        if ref.id in model.raters and ref in now.public:
            assert model.signers.pop(ref.id) == model.raters.pop(ref.id), "issued unsigned"
        elif ref.id in model.raters and now.rows[ref] != turn.sight.rows.get(ref):
            told = {rater.rater.username for rater in Signatures.of(turn.row(ref)).signed}
            assert told == model.signers[ref.id], f"{now.name(ref)} says that {told} signed"


@check
def no_edit_is_lost_unconfirmed(turn, now):
    before = turn.sight
    for ref in before.rows.keys() | turn.written.keys():
        had = before.rows[ref].markers if ref in before.rows else set()
        has = now.rows[ref].markers if ref in now.rows else set()
        name = (before if ref in before.rows else now).name(ref)
        assert turn.written[ref] <= has, f"{name} lacks the saved {turn.written[ref] - has}"
        lost = {m for m in had - has - turn.given_up[ref] if not turn.model.writes[m].rejected}
        assert not lost, f"{name} lost {lost}"
        if ref in before.public:
            taken = markers_in(before.public[ref].data) - markers_in(now.public[ref].data)
            assert not taken & has, f"{name} lost {taken & has} in public only"


@check
def no_change_set_is_cancelled_unconfirmed(turn, now):
    for old in turn.sight.in_state("in_review", "scheduled"):
        new = now.proposals[old.pk]
        if new.is_open or new.state == "published":
            gone = {m for m in old.markers - new.markers if not turn.model.writes[m].redacted}
            assert not turn.model.private(gone), f"change set {old.pk} lost {gone}"
        else:
            # People may take their own work out of review, as long as they lose none of it.
            is_own = old.state == "in_review" and old.submitter == turn.actor
            assert is_own or old.pk in turn.may_end, f"change set {old.pk} is now {new.state}"


@check
def no_embargo_outlives_its_content(turn, now):
    for pk in now.proposals.keys() - turn.sight.proposals.keys():
        proposal, rows = now.proposals[pk], turn.sight.rows
        if proposal.ends and proposal.ends > now.day:
            asked = any(w.embargo > now.day for w in turn.model.private(proposal.markers))
            drafted = any(ref not in rows or rows[ref].has_draft for ref in proposal.records)
            is_reinstated = any(
                r in now.public and now.public[r].withdrawal for r in proposal.records
            )
            assert asked or drafted or is_reinstated, f"change set {pk} is under another's embargo"


@check
def rejected_files_leave_nothing(turn, now):
    for pk, scores in list(turn.model.imports.items()):
        if now.proposals[pk].state == "sent_back":
            assert not any(now.places[score] for score in scores), f"change set {pk} left drafts"
        if not now.proposals[pk].is_open:
            del turn.model.imports[pk]


@check
def redacted_text_stays_gone(turn, now):
    if not any(write.redacted for write in turn.model.writes.values()):
        return
    stored = set().union(
        *(row.markers for row in now.rows.values()),
        *map(markers_of, now.public.values()),
        *(proposal.markers for proposal in now.proposals.values()),
    )
    assert not {m for m in stored if turn.model.writes[m].redacted}, "redacted text is back"


@check
def change_sets_and_rows_say_what_is_so(turn, now):
    for proposal in now.proposals.values():
        name = f"change set {proposal.pk} is {proposal.state}"
        if proposal.state == "published":
            assert not turn.model.private(proposal.markers), f"{name}, and is not public"
        if proposal.state == "scheduled":
            assert proposal.ends > now.day, f"{name}, and its day has come"
        for ref, record in proposal.records.items() if proposal.is_open else ():
            base = now.public[ref].digest if ref in now.public else ""
            assert proposal.bases[ref] == base, f"{name}, and can never be published"
            if not (record.withdrawal or proposal.is_amendment):
                assert ref in now.rows, f"{name}, and a draft of it is gone"
                assert now.rows[ref].data == record.data, f"{name}, and {now.name(ref)} differs"
                assert now.rows[ref].change_set == proposal.pk, f"{name} without {now.name(ref)}"
    for ref, row in now.rows.items():
        differs = ref not in now.public or now.public[ref].data != row.data
        is_back = ref in now.public and now.public[ref].withdrawal
        assert row.has_draft == differs or (is_back and row.has_draft), (
            f"{now.name(ref)} says that it has {'a' if row.has_draft else 'no'} draft"
        )
        if row.change_set:
            assert now.proposals[row.change_set].is_open, f"{now.name(ref)} says it is in review"
    for pk in now.proposals.keys() - turn.sight.proposals.keys():
        authors = set(ChangeSet.objects.get(pk=pk).authors.values_list("username", flat=True))
        writers = {write.author for write in turn.model.private(now.proposals[pk].markers)}
        assert writers <= authors, f"change set {pk} does not name {writers - authors}"


@check
def senders_are_told_what_is_so(turn, now):
    for sender in turn.model.senders:
        places = now.places[sender.score]
        if places == turn.sight.places[sender.score] and sender not in turn.senders:
            continue
        page = Client().get(Submission.objects.get(pk=sender.pk).status_path)
        told = " ".join(strip_tags(_STATE.search(page.text)[0]).split())
        was_public = turn.model.writes[sender.score].was_public
        fault = f"submission {sender.pk} reads “{told}”, with its score in {places or 'nothing'}"
        assert told.startswith("Published") == was_public, fault
        if was_public:
            continue
        assert ("It is approved" in told) == ("scheduled" in places and not sender.objects), fault
        if "awaits a final review" in told:
            assert places & {"in_review", "a draft"}, fault
        if not told.startswith("Accepted"):
            assert not places, fault


@check
def authors_are_told_what_is_so(turn, now):
    for marker in turn.model.standing_replies(now):
        reply = turn.model.replies[marker]
        ref, expected = reply.link.audit, "declined" if reply.declined else "waiting"
        if ref in now.public and marker in markers_in(now.public[ref].data):
            expected = "published"
        elif marker in now.rows[ref].markers:
            expected = "drafted"
        told = {sent.pk: standing for sent, standing in standings(turn.row(ref))}.get(reply.pk)
        assert told == expected, f"the reply {marker} is {expected}, and its authors read {told}"


@check
def stored_pages_equal_live_ones(turn, now):
    """Every page after a publication or a new day, and otherwise now and then one."""
    has_moved = (now.seq, now.day) != (turn.sight.seq, turn.sight.day)
    if not (has_moved or turn.chance(0.1)):
        return
    site, paths = Site(), Route.objects.values_list("path", flat=True)
    served_meanwhile = {path: html for path in paths if (html := site.stored_page(path))}
    # Not the process's own edition, whose cache the build shares.
    report, edition = catch_up(), Edition.aside(now.seq, timezone.now().date())
    assert report.problems == []
    keys = dict(Route.objects.exclude(key="").values_list("path", "key"))
    # What the build stored is held to the live pages below.
    assert served_meanwhile.keys() <= keys.keys(), "a page that has gone was still served"
    for path in served_meanwhile.keys() & set(report.rendered):
        assert served_meanwhile[path] == _stored(turn, path, keys), f"{path} was served stale"
    path = turn.pick(sorted(keys))
    assert _stored(turn, path, keys) == Client().get(path).text, f"stored {path} is stale"
    if turn.chance(0.1):
        _require_only_public(turn, "/changes/", Client().get("/changes/").text)
    for address in stored_addresses(edition) if has_moved else ():
        if (path := address.path) in report.rendered:
            _stored(turn, path, keys)
            continue
        try:
            page = compose(address.page, edition, path, address.arguments)
        except (Redirect, Http404):
            assert path not in keys, f"stored {path} is no longer a page"
            continue
        assert path in keys, f"{path} is not stored"
        # Rendering is the slow part, and the same data gives the same page.
        if (pair := hash((keys[path], serialise(page.data)))) not in turn.world.equal_pages:
            assert _stored(turn, path, keys) == page.html(), f"stored {path} is stale"
            turn.world.equal_pages.add(pair)


@check
def benchmarks_show_the_flaws_and_assessments_that_stand(turn, now):
    """On the pages that the last check has just had built."""
    opinions = [r for ref, r in now.public.items() if ref.kind in ("finding", "assessment")]
    for ref in now.standing("benchmark") if opinions and now.seq != turn.sight.seq else ():
        path = url_of(now.public[ref])
        html = _stored(turn, path, {path: Route.objects.get(path=path).key})
        shown = [r for r in opinions if f'href="{url_of(r)}"' in html]
        own = [r for r in opinions if r["benchmark"] == ref.id and not r.withdrawal]
        flaws = {r.slug for r in own if r.kind == "finding" and r["status"] != "rejected"}
        listed = {r.slug for r in shown if r.kind == "finding"}
        assert listed == flaws, f"{path} lists the flaws {listed}, not {flaws}"
        latest = sorted(dict(sorted(_signatures(own))).items())
        assert sorted(_signatures(shown)) == latest, f"{path} lacks each signer's latest, only"


def _signatures(records):
    return [(r["signed_by"], (r["assessed_on"], r.seq)) for r in records if r.kind == "assessment"]


def _stored(turn, path, keys):
    html = gzip.decompress(Artifact.objects.get(key=keys[path]).gzipped).decode()
    _require_only_public(turn, path, html)
    return html


def _require_only_public(turn, path, html):
    shown = markers_in(html) & turn.model.writes.keys()
    assert not turn.model.private(shown), f"{path} shows what is not public"
    assert not any(turn.model.writes[m].redacted for m in shown), f"{path} shows redacted text"
