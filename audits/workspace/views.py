"""The workspace's pages in the admin."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect

from audits import attachments
from audits.models import Audit
from audits.sheets.marks import EXHIBIT_COLUMNS
from audits.workspace import actions
from audits.workspace.declaration import DeclarationForm
from audits.workspace.desk import ROW_FIELDS, Desk, Step, exhibits_on, row_on
from audits.workspace.forms import SheetForm
from audits.workspace.layout import layout
from audits.workspace.signatures import Signatures
from publishing import drafts
from publishing.admin import record_views
from publishing.admin.feedback import actor_of, refusals_as_messages, report
from publishing.admin.record_views import editable_row, form_url
from publishing.admin.rendering import admin_page
from publishing.edition import Edition
from publishing.errors import NotAllowed, Refusal, Stale
from publishing.kind import ref_of
from publishing.locking import writing
from publishing.models import PublicState
from publishing.values import Data
from registry.files import write_xlsx
from website.identity.kinds import hides_chinese
from website.language import CHINESE

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# In the session: the language in which this rater reads the criteria.
LANGUAGE = "audit_language"


def workspace(request: HttpRequest, model_admin: Any, pk: UUID) -> HttpResponse:
    desk = _desk(request, model_admin, pk)
    if desk.step == Step.DECLARE:
        return redirect("admin:audits_audit_declaration", pk)
    if "_reopen" in request.POST:
        with refusals_as_messages(request):
            actions.reopen(actor=actor_of(request), audit=desk.audit)
        return HttpResponseRedirect(request.path)
    if request.method != "POST" and desk.step in (Step.WAIT, Step.ISSUED):
        return _desk_page(request, desk, "closed", "Workspace")
    data, files = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    if "_language" in request.POST:
        request.session[LANGUAGE] = CHINESE if request.POST["_language"] == CHINESE else "en"
    language = "en" if hides_chinese() else request.session.get(LANGUAGE, "en")
    form = SheetForm(desk, data, files, request.user, language)
    token, clashes = request.POST.get("token", desk.token), []
    if form.is_valid():
        try:
            return _save(request, desk, form, token)
        except Stale as stale:
            report(request, stale)
            desk = form.desk = _desk(request, model_admin, pk)
            token, clashes = desk.token, _clashes(desk, form)
        except Refusal as refusal:
            report(request, refusal)
    context = {"form": form, "token": token, "clashes": clashes, **layout(form)}
    return _desk_page(request, desk, "sheet", "Workspace", **context)


def declaration(request: HttpRequest, model_admin: Any, pk: UUID) -> HttpResponse:
    desk = _desk(request, model_admin, pk)
    own = desk.own
    initial = {"name": own.name or own.rater.get_full_name(), "statement": own.statement}
    form = DeclarationForm(request.POST or None, initial=initial, label_suffix="")
    if form.is_valid():
        tied = form.cleaned_data.pop("interests") == "tied"
        with refusals_as_messages(request):
            actions.declare(actor=own.rater, audit=desk.audit, tied=tied, **form.cleaned_data)
            if not tied:
                return redirect("admin:audits_audit_workspace", pk)
            messages.info(request, "You are recused from this audit. An editor will reassign it.")
            return redirect("admin:audits_audit_changelist")
    edition = Edition.for_writing()
    benchmark = edition.require("benchmark", str(desk.audit.benchmark_id))
    parties = edition.many("organisation", benchmark["organisations"] + benchmark["funders"])
    context = {"form": form, "parties": sorted(party.title for party in parties.values())}
    return _desk_page(request, desk, "declaration", "Declare your interests", **context)


def spreadsheet(request: HttpRequest, model_admin: Any, pk: UUID) -> HttpResponse:
    desk = _desk(request, model_admin, pk)
    rows = []
    for criterion in desk.checklist["criteria"]:
        saved = row_on(desk.sheet, criterion["key"])
        further = [e[name] for e in saved["exhibits"] if not e["file"] for name in ("text", "url")]
        rows.append([criterion["key"], criterion["text"], *map(saved.get, ROW_FIELDS), *further])
    header = ["criterion", "text", "score", *ROW_FIELDS[1:]]
    width = max(len(header) + 2, *map(len, rows))
    header += [name for columns in EXHIBIT_COLUMNS for name in columns.values()]
    content = write_xlsx(header[:width], rows)
    disposition = f'attachment; filename="{desk.audit.slug}.xlsx"'
    return HttpResponse(content, XLSX, headers={"Content-Disposition": disposition})


def file(request: HttpRequest, model_admin: Any, pk: UUID, name: str) -> HttpResponse:
    """What is signed off, for whoever may see the audit; a rater also gets what they work on."""
    audit = model_admin.get_object(request, str(pk))
    if not (audit and model_admin.has_view_or_change_permission(request, audit)):
        raise Http404
    exhibits = drafts.read_drafts([ref_of(audit)])[0]["exhibits"]
    if is_rater(request, audit):
        desk = Desk.open(actor=actor_of(request), audit=audit)
        exhibits += exhibits_on([desk.sheet, *desk.originals])
    return attachments.serve(audit.pk, exhibits, name)


def correct(request: HttpRequest, model_admin: Any, pk: UUID) -> HttpResponse:
    audit: Any = editable_row(request, model_admin, pk)
    if request.method == "POST":
        with refusals_as_messages(request):
            correction = actions.start_correction(actor=actor_of(request), audit=audit)
            return HttpResponseRedirect(next_url(request, correction))
    return admin_page(
        request, "audits/correct", title="Issue a correction", row=audit, opts=audit._meta
    )


def discard(request: HttpRequest, model_admin: Any, pk: UUID) -> HttpResponse:
    """The usual page, except that only an audit's raters may throw their sheets away with it."""
    audit: Any = editable_row(request, model_admin, pk)
    if audit.public_state != PublicState.UNPUBLISHED or not audit.sheets.exists():
        return record_views.discard(request, model_admin, pk)
    serving = audit.assignments.filter(recused=False, rater__is_active=True)
    if serving.exists() and not is_rater(request, audit):
        messages.error(request, "Scoring has begun, so only its raters can discard this audit.")
        return HttpResponseRedirect(form_url(audit))
    if request.method != "POST":
        messages.warning(request, "This also deletes every rater’s marks and evidence.")
        return record_views.discard(request, model_admin, pk)
    with writing():
        audit.sheets.all().delete()
        response = record_views.discard(request, model_admin, pk)
        transaction.set_rollback(Audit.objects.filter(pk=pk).exists())
    return response


VIEWS = {view.__name__: view for view in (workspace, declaration, spreadsheet, correct, discard)}


def is_rater(request: HttpRequest, audit: Audit) -> bool:
    return audit.assignments.filter(rater=actor_of(request), recused=False).exists()


def next_url(request: HttpRequest, audit: Audit) -> str:
    """A rater goes on to the workspace, and an editor to the audit's form."""
    if is_rater(request, audit):
        return redirect("admin:audits_audit_workspace", audit.pk).url
    return form_url(audit)


def _desk(request: HttpRequest, model_admin: Any, pk: UUID) -> Desk:
    audit: Any = editable_row(request, model_admin, pk)
    try:
        return Desk.open(actor=actor_of(request), audit=audit)
    except NotAllowed as refusal:
        raise PermissionDenied(refusal.message) from None


def _save(request: HttpRequest, desk: Desk, form: SheetForm, token: str) -> HttpResponse:
    actor, audit = actor_of(request), desk.audit
    # One lock, so that what is signed off is what this rater saved.
    with writing():
        signed = Signatures.of(audit).signed
        actions.save_sheet(
            actor=actor, audit=audit, token=token, marks=form.marks(), texts=form.texts()
        )
        audit.refresh_from_db()
        if signed and not Signatures.of(audit).signed:
            names = " and ".join(map(str, signed))
            messages.warning(request, f"This change voided what {names} had signed.")
        for note in form.notes:
            messages.warning(request, note)
        with refusals_as_messages(request):
            if "_sign_off" in request.POST:
                return _sign(request, audit)
            if "_finish" in request.POST:
                actions.finish(actor=actor, audit=audit)
    messages.success(request, "Your marks are saved.")
    return HttpResponseRedirect(request.path)


def _sign(request: HttpRequest, audit: Audit) -> HttpResponse:
    signatures = actions.sign_off(actor=actor_of(request), audit=audit)
    if signatures.complete:
        text = "Signed off. Invite the authors to reply, then issue the audit."
    else:
        text = f"You have signed. The audit can be issued once {signatures.unsigned[0]} has too."
    messages.success(request, text)
    return HttpResponseRedirect(form_url(audit))


def _clashes(desk: Desk, form: SheetForm) -> list[Data]:
    """What is stored and differs from what was typed."""
    rows = [(key, row_on(desk.sheet, key), typed) for key, typed in form.marks().items()]
    return [
        {"place": f"{key} {name}".replace("_", " "), "saved": _in_words(saved.get(name, ""))}
        for key, saved, typed in [*rows, ("", desk.sheet.texts, form.texts())]
        for name, value in typed.items()
        if (saved.get(name) or "") != (value or "")
    ]


def _in_words(value: str | list[Data]) -> str:
    if isinstance(value, str):
        return value
    return "; ".join(
        " ".join(v for name, v in row.items() if v and name != "file") for row in value
    )


def _desk_page(
    request: HttpRequest, desk: Desk, template: str, title: str, **context: Any
) -> HttpResponse:
    context |= {"title": title, "subtitle": desk.audit.name, "opts": Audit._meta}
    context |= {"row": desk.audit, "desk": desk, "benchmark": desk.pinned("benchmark")}
    context["signatures"] = Signatures.of(desk.audit)
    return admin_page(request, f"audits/{template}", **context)
