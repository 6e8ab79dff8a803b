"""What was approved is what is published, and under `two_person` nobody approves their own work."""

import json

import pytest
from django.core.management import CommandError, call_command

from publishing import actions
from publishing.edition import Edition
from publishing.errors import NotAllowed
from publishing.pending import change_set_url
from tests.editorial import admin_url, edit, form_values, person, row_of, words
from tests.invariants.specimens import every_kind, renaming, specimen

pytestmark = pytest.mark.usefixtures("catalogue", "two_person")


@every_kind
def test_the_approved_bytes_are_published_whatever_the_row_now_holds(kind, owner, reviewer):
    record = specimen(kind)
    change_set = renaming(record, owner, "as-approved").commit()
    type(row_of(record)).objects.filter(pk=record.id).update(slug="slipped-in")
    actions.approve(actor=reviewer, change_set=change_set, seen_digest=change_set.digest)
    published = Edition.current().get(*record.ref)
    assert published.data == record.data | {"slug": "as-approved"}
    assert (published.digest, published.review) == (change_set.revisions.get().digest, "two_person")


@every_kind
def test_an_owner_cannot_approve_their_own_work_by_any_road(kind, owner, client):
    record, seq = specimen(kind), Edition.current().seq
    with pytest.raises(NotAllowed):
        renaming(record, owner).commit(publish=True)
    row = edit(owner, row_of(record), slug="own-work")
    with pytest.raises(NotAllowed):
        actions.publish(actor=owner, refs=[record.ref])

    client.force_login(owner)
    form = form_values(client.get(admin_url(row)))
    assert "two-person" in words(client.post(admin_url(row), {**form, "_publish": 1}, follow=True))

    # Having somebody else press Submit does not make it their work.
    colleague = person("colleague", superuser=True)
    change_set = actions.submit(actor=colleague, refs=[record.ref])
    for author in (owner, colleague):
        client.force_login(author)
        reply = client.post(
            change_set_url(change_set), {"_approve": 1, "digest": change_set.digest}
        )
        assert "two-person" in words(reply)
    assert Edition.current().seq == seq


def test_whoever_imported_on_the_command_line_cannot_approve(owner, tmp_path):
    path = tmp_path / "one.json"
    path.write_text(json.dumps({"slug": "medqa", "name": "Imported"}))
    with pytest.raises(CommandError, match="solo"):
        call_command("load", str(path), "--publish")
    call_command("load", str(path), "--user", owner.username)
    change_set = row_of(Edition.current().by_slug("benchmark", "medqa")).change_set
    with pytest.raises(NotAllowed):
        actions.publish_alone(actor=owner, change_set=change_set)
