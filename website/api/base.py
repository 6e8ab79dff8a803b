"""What every resource shares: it reads one edition."""

from collections.abc import Callable, Collection, Iterable
from functools import cache, cached_property
from typing import Any, ClassVar

import django_filters
from django.db.models import QuerySet
from django.http import Http404, HttpResponse, HttpResponsePermanentRedirect
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions, generics, viewsets
from rest_framework.renderers import JSONRenderer

from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.models import Facet, Link, Published
from publishing.record import Record
from website.moments import PARAMETERS, moment_of
from website.rendering import Redirect
from website.search.index import Searchable

MAX_SEARCH = 200
_NOT_FILTERS = {"q", "page", "page_size", *PARAMETERS}

MOMENT_PARAMETERS = [
    OpenApiParameter(
        "as_of", OpenApiTypes.DATE, description="As published at the end of this UTC day."
    ),
    OpenApiParameter(
        "at", OpenApiTypes.INT, description="As published just after this ledger entry."
    ),
    OpenApiParameter(
        "on",
        OpenApiTypes.DATE,
        description="With `at`: the UTC day of reading, if later than the entry's own.",
    ),
]


class Withdrawn(exceptions.APIException):
    status_code = 410


@extend_schema(parameters=MOMENT_PARAMETERS)
class EditionView(generics.GenericAPIView):
    @cached_property
    def edition(self) -> Edition:
        return moment_of(self.request.query_params).edition

    def dispatch(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        """A view is in a reference cycle, and would keep each body until a full collection."""
        response = super().dispatch(request, *args, **kwargs)
        del self.response
        return response

    def get_serializer_context(self) -> dict[str, Any]:
        drawing_schema = getattr(self, "swagger_fake_view", False)
        return {
            **super().get_serializer_context(),
            "edition": None if drawing_schema else self.edition,
        }

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, Redirect):
            query = self.request.query_params.urlencode()
            return HttpResponsePermanentRedirect(f"{exc.url}?{query}" if query else exc.url)
        return super().handle_exception(
            exceptions.ParseError(str(exc)) if isinstance(exc, Refusal) else exc
        )

    def finalize_response(self, request: Any, response: Any, *args: Any, **kwargs: Any) -> Any:
        response.headers.setdefault("Cache-Control", "no-cache")
        response["Access-Control-Allow-Origin"] = "*"
        return super().finalize_response(request, response, *args, **kwargs)


class FacetFilter(django_filters.MultipleChoiceFilter):
    """Records that have any of the chosen values in the facet that the filter is named after."""

    def filter(self, rows: QuerySet[Published], values: list[str]) -> QuerySet[Published]:
        matches = Facet.objects.filter(name=self.field_name, value__in=values or ())
        return rows.filter(pk__in=matches.values("source")) if values else rows


class ReferenceFilter(django_filters.CharFilter):
    """Records that refer, through `field_name`, to the record that has or had this slug."""

    def __init__(self, kind: str, **kwargs: Any) -> None:
        super().__init__(**{"label": f"The slug of the {kind}", **kwargs})
        self.kind = kind

    def filter(self, rows: QuerySet[Published], slug: str) -> QuerySet[Published]:
        targets = Published.objects.filter(kind=self.kind, slug=slug).values("record")
        links = Link.objects.filter(field=self.field_name, target__in=targets)
        return rows.filter(pk__in=links.values("source")) if slug else rows


class RecordFilters(django_filters.FilterSet):
    q = django_filters.CharFilter(method="matching", label="Search", max_length=MAX_SEARCH)
    is_sample = django_filters.BooleanFilter(label="Fictional sample")

    def matching(self, rows: QuerySet[Published], name: str, words: str) -> QuerySet[Published]:
        """The view searches, as the words are not in the rows."""
        return rows


class RecordViewSet(EditionView, viewsets.ReadOnlyModelViewSet):
    kind: ClassVar[str]
    lookup_field = "slug"
    lookup_value_regex = r"[-a-zA-Z0-9_]+"
    filterset_class: Any = RecordFilters
    queryset = Published.objects.none()

    def get_queryset(self) -> QuerySet[Published]:
        drawing_schema = getattr(self, "swagger_fake_view", False)
        return Published.objects.none() if drawing_schema else self.edition.published(self.kind)

    def listed_ids(self) -> Any:
        query = self.request.query_params
        # A search that the filters would refuse goes through them.
        words = query.get("q", "")
        is_plain = query.keys() <= _NOT_FILTERS and len(words) <= MAX_SEARCH and "\0" not in words
        if not (words := words.strip()):
            return self._unfiltered(list) if is_plain else self._filtered_ids()
        among = self._unfiltered(set) if is_plain else set(map(str, self._filtered_ids()))
        return Searchable.of(self.edition, self.kind).matches(words, among=among)

    def _filtered_ids(self) -> Any:
        return self.filter_queryset(self.get_queryset()).values_list("record", flat=True)

    def _unfiltered(self, collect: Callable[[Iterable[str]], Collection[str]]) -> Collection[str]:
        return self.edition.memo(
            ("listed", type(self), collect),
            lambda _edition: collect(map(str, self._filtered_ids())),
            wording=False,
            # An id takes about a twentieth of a record's memory.
            size=lambda ids: len(ids) // 20,
        )

    def list(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        """Encoding is most of the cost, so each record's JSON is kept."""
        ids = [str(pk) for pk in self.paginate_queryset(self.listed_ids()) or ()]
        serializer, encode = cache(self.get_serializer), JSONRenderer().render
        rows = self.edition.memo_each(
            type(self),
            self.kind,
            ids,
            lambda record: encode(serializer().to_representation(record)),
            lasting=True,
        )
        before, after = encode(self.get_paginated_response([]).data).rsplit(b"[]", 1)
        return HttpResponse(b"%b[%b]%b" % (before, b",".join(rows), after), "application/json")

    def get_object(self) -> Record:
        slug = self.kwargs["slug"]
        if not (record := self.edition.by_slug(self.kind, slug)):
            if not (renamed := self.edition.former_slug(self.kind, slug)):
                raise Http404(f"No published {self.kind} has this slug.")
            route: Any = self.request.resolver_match
            raise Redirect(reverse(route.view_name, kwargs=self.kwargs | {"slug": renamed.slug}))
        if record.withdrawal:
            raise Withdrawn(
                {"detail": "Withdrawn.", "slug": slug, "reason": record.withdrawal.reason}
            )
        return record
