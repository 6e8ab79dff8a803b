"""The real page, from a draft or from a change set under review."""

from uuid import UUID

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation

from publishing import checks, drafts
from publishing.admin.feedback import actor_of, report
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.kind import Ref, all_kinds, get_kind
from publishing.models import ChangeSet
from publishing.record import Record, read_body
from publishing.redactions import readable
from website.language import CHINESE
from website.rendering import Redirect, compose_request
from website.routing import PageRequest, all_pages
from website.wording import url_of


def preview(request: HttpRequest, kind: str, pk: UUID) -> HttpResponse:
    if kind not in {known.name for known in all_kinds()}:
        raise Http404
    ref, edition = Ref(kind, str(pk)), Edition.for_writing()
    back = drafts.form_url(ref)
    if (number := request.GET.get("change_set", "")).isdecimal():
        records = _submitted(request, int(number[:18]), ref)
        back = reverse("admin:publishing_changeset_change", args=[number])
    else:
        records = _drafted(request, ref, edition)
    try:
        if problems := checks.field_problems(records) or checks.cross_record_problems(
            records, edition
        ):
            raise Refusal("This cannot be previewed or published as it is.", problems)
        return HttpResponse(_render(request, Edition.current().with_drafts(records), ref, back))
    except Refusal as refusal:
        report(request, refusal)
        return HttpResponse(status=302, headers={"Location": back})


def _submitted(request: HttpRequest, number: int, ref: Ref) -> list[Record]:
    visible = ChangeSet.visible_to(actor_of(request))
    found = visible.filter(pk=number, revisions__record=ref.id).first()
    if not found:
        raise Http404
    records = [read_body(revision.body) for revision in readable(found.revisions.all())]
    if ref not in {record.ref for record in records}:
        raise Http404
    return records


def _drafted(request: HttpRequest, ref: Ref, edition: Edition) -> list[Record]:
    model_admin = admin.site.get_model_admin(get_kind(ref.kind).model)
    if not (row := model_admin.get_object(request, ref.id)):
        raise Http404
    if not model_admin.has_view_or_change_permission(request, row):
        raise PermissionDenied
    records = drafts.read_drafts([ref])
    return records + drafts.unpublished_dependencies(records, edition)


def _render(request: HttpRequest, edition: Edition, ref: Ref, back: str) -> str:
    record = edition.require(*ref)
    # A record with no page of its own shows on the page of the first record that it refers to.
    # Failing that, it shows on its kind's list, as a term does, or on the home page, as a menu.
    kind = get_kind(ref.kind)
    owners = [
        other for path, other in kind.references(record.data) if path not in kind.reference_maps
    ]
    candidates = (edition.require(*other) for other in (ref, *owners))
    if not (shown := next((r for r in candidates if r.kind in all_pages()), None)):
        page, shown = all_pages().get(f"{ref.kind}s") or all_pages()["home"], None
    else:
        page = all_pages()[shown.kind]
    chinese, query = request.GET.get("language") == CHINESE, request.GET.copy()
    query["language"] = "en" if chinese else CHINESE
    with translation.override(CHINESE if chinese else "en"):
        path = url_of(shown) if shown else reverse(page.name)
        page_request = PageRequest(
            edition, path, {"slug": shown.slug} if shown else {}, found=shown
        )
        try:
            composed = compose_request(page, page_request)
        except Redirect as redirect:
            raise Refusal(f"Once published, its address will lead to {redirect.url}.") from None
        return composed.html(preview={"back": back, "other_language": f"?{query.urlencode()}"})
