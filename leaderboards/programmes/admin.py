from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern, path

from leaderboards.programmes import admin_views, flow, models
from leaderboards.programmes.basis import tracks_behind
from publishing import checks, drafts
from publishing.admin.feedback import actor_of
from publishing.admin.inlines import StackedChild
from publishing.admin.records import RecordAdmin
from publishing.edition import Edition
from publishing.kind import ref_of

_NAMES = (("key", "position"), ("name", "name_zh"))
_WORDS = ("description", "description_zh")


class PartInline(StackedChild):
    classes = ["programme-parts"]
    ordering = ["position", "pk"]


class ReasonInline(PartInline):
    model = models.Reason
    fields = (*_NAMES, _WORDS)


class TrackInline(PartInline):
    model = models.Track
    fields = (
        *_NAMES,
        _WORDS,
        "kind",
        ("stated_samples", "stated_scenarios"),
        ("stated_dimensions", "stated_categories"),
        "stated_specialties",
        ("top_score", "grader"),
        ("scoring_note", "scoring_note_zh"),
    )


class GroupInline(PartInline):
    model = models.ScenarioGroup
    fields = (*_NAMES, "track", _WORDS, ("stated_samples", "stated_scenarios"))


class ScenarioInline(PartInline):
    model = models.Scenario
    fields = (*_NAMES, ("group", "samples"), _WORDS)


class DimensionInline(PartInline):
    model = models.Dimension
    fields = (
        *_NAMES,
        ("track", "weight"),
        ("critical", "threshold"),
        ("category", "category_zh"),
        _WORDS,
    )


class SpecialtyInline(PartInline):
    model = models.Specialty
    fields = (*_NAMES, "track")


@admin.register(models.Programme)
class ProgrammeAdmin(RecordAdmin):
    change_form_template = "admin/programmes/programme_form.html"
    list_display = ("benchmark", "headline")
    list_select_related = ("benchmark",)
    search_fields = ("slug", "headline", "benchmark__name")
    autocomplete_fields = ("benchmark",)
    fieldsets = (
        (
            None,
            {
                "fields": (
                    "benchmark",
                    "slug",
                    "headline",
                    "introduction",
                    "invitation",
                    "source",
                    "source_url",
                )
            },
        ),
        (
            "Chinese",
            {
                "classes": ["collapse"],
                "fields": (
                    "headline_zh",
                    "introduction_zh",
                    "invitation_zh",
                    "source_zh",
                    "model_translated",
                ),
            },
        ),
        ("Housekeeping", {"classes": ["collapse"], "fields": ("is_sample", "private_notes")}),
    )
    inlines = (
        ReasonInline,
        TrackInline,
        GroupInline,
        ScenarioInline,
        DimensionInline,
        SpecialtyInline,
    )

    class Media:
        css = {"all": ["programmes/admin.css"]}

    def get_urls(self) -> list[URLPattern]:
        return [
            path(
                route,
                self.admin_site.admin_view(view),
                {"model_admin": self},
                name=f"programmes_programme_{name}",
            )
            for name, (route, view) in admin_views.VIEWS.items()
        ] + super().get_urls()

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        """A change to how cases are scored is submitted along with the boards that it changes."""
        if not ({"_submit", "_publish"} & request.POST.keys() and _needs_scoring(obj)):
            return super().response_change(request, obj)
        started = flow.start_rescoring(
            actor=actor_of(request),
            programme=obj,
            note=obj.change_note,
            publish="_publish" in request.POST,
        )
        return HttpResponseRedirect(started.admin_url)


def _needs_scoring(row: models.Programme) -> bool:
    (draft,) = drafts.read_drafts([ref_of(row)])
    return not checks.field_problems([draft]) and bool(tracks_behind(Edition.for_writing(), draft))
