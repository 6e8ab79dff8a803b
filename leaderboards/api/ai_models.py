from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.response import Response

from leaderboards.api.leaderboards import StandingSerializer
from leaderboards.pages import exports
from leaderboards.pages.ai_models import without_merged
from leaderboards.pages.view import view_of
from leaderboards.selectors import is_listed, results_of
from publishing.models import Published
from publishing.record import Record
from publishing.values import Data
from registry.merges import surviving_model
from website.api.base import RecordFilters, RecordViewSet, ReferenceFilter
from website.api.serializers import RecordSerializer, ReferenceField
from website.rendering import Redirect


class AIModelSerializer(RecordSerializer):
    """One version of one model. Null means unknown."""

    class Meta:
        kind = "model"
        exclude = ("merged_into",)


class ModelResultSerializer(StandingSerializer):
    leaderboard = ReferenceField("leaderboard")


class AIModelFilters(RecordFilters):
    maker = ReferenceFilter("organisation")


class AIModelViewSet(RecordViewSet):
    kind = "model"
    serializer_class = AIModelSerializer
    filterset_class = AIModelFilters

    def get_queryset(self) -> QuerySet[Published]:
        return without_merged(super().get_queryset())

    def get_object(self) -> Record:
        model = super().get_object()
        if model["merged_into"]:
            route: Any = self.request.resolver_match
            slug = surviving_model(self.edition, model).slug
            raise Redirect(reverse(route.view_name, kwargs={"slug": slug}))
        return model

    @extend_schema(responses=ModelResultSerializer(many=True))
    @action(detail=True, filter_backends=[], serializer_class=ModelResultSerializer)
    def results(self, request: Any, slug: str) -> Response:
        """Its standing on every board. Scores of different boards cannot be compared."""
        rows = [row for r in results_of(self.edition, self.get_object()) for row in self._rows(r)]
        page = self.paginate_queryset(rows)
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    def _rows(self, result: Record) -> list[Data]:
        board = self.edition.require("leaderboard", result["board"])
        if not is_listed(self.edition, board):
            return []
        view = view_of(self.edition, board)
        pairs = [pair for pair in view.ranking.rows if pair[0].result.id == result.id]
        return [
            row | {"leaderboard": board.id} for row in exports.records(self.edition, view, pairs)
        ]
