"""The one part of the API that writes. It ends in a change set for review."""

from typing import Any

from django.core.validators import URLValidator
from django.http import QueryDict
from django.urls import path, reverse
from drf_spectacular.authentication import TokenScheme
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, generics, serializers
from rest_framework.authentication import TokenAuthentication
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from leaderboards.models import RunBy
from leaderboards.readers.results import Source
from leaderboards.tokens import importing
from leaderboards.tokens.actions import find_token
from leaderboards.tokens.models import Delivery
from leaderboards.tokens.status import State, status_of
from publishing import timeouts
from registry.files import ReadOptions
from website import capacity
from website.views import origin_of

AS_AN_EDITOR = timeouts.Timeouts(15, 120, capacity.EDITORS.place)


class HashedTokenAuthentication(TokenAuthentication):
    def authenticate_credentials(self, key: str) -> Any:
        if not (token := find_token(key)):
            raise exceptions.AuthenticationFailed("There is no such token.")
        if token.obstacle:
            raise exceptions.AuthenticationFailed(token.obstacle)
        return token.owner, token


class HashedTokenScheme(TokenScheme):
    target_class: Any = HashedTokenAuthentication
    priority = 0


class ImportRequestSerializer(serializers.Serializer):
    file = serializers.FileField(help_text="A table, a tool's log, or a zip of logs.")
    board = serializers.SlugField(max_length=200, help_text="An existing leaderboard's slug.")
    source = serializers.CharField(  # type: ignore[assignment]
        max_length=1000,
        validators=[URLValidator(["http", "https"])],
        help_text="The address that every row cites in public.",
    )
    create: Any = serializers.BooleanField(
        default=False, help_text="Propose new models and columns."
    )
    dry_run = serializers.BooleanField(default=False, help_text="Report, and import nothing.")
    model = serializers.CharField(
        default="", allow_blank=True, max_length=200, help_text="For a file that names none."
    )
    run_by = serializers.ChoiceField(RunBy.choices, required=False, help_text="Who ran it.")
    note = serializers.CharField(
        default="", allow_blank=True, max_length=2000, help_text="The public change note."
    )
    sheet = serializers.CharField(default="", allow_blank=True, max_length=200)
    encoding = serializers.CharField(default="", allow_blank=True, max_length=40)


class ImportProblemSerializer(serializers.Serializer):
    place = serializers.CharField()
    cause = serializers.CharField()


class RankMoveSerializer(serializers.Serializer):
    name = serializers.CharField()
    before = serializers.IntegerField(allow_null=True)
    after = serializers.IntegerField(allow_null=True)


class ImportStatusSerializer(serializers.Serializer):
    status_url = serializers.URLField(allow_null=True, help_text="Null if nothing was kept.")
    state = serializers.ChoiceField(State.choices)
    detail = serializers.CharField()
    board = serializers.CharField()
    change_set = serializers.IntegerField(allow_null=True)
    ledger_entry = serializers.IntegerField(allow_null=True)
    review_note = serializers.CharField(allow_blank=True)
    results_sent = serializers.IntegerField()
    results_public = serializers.IntegerField(help_text="Those that are public now, as sent.")
    problems = ImportProblemSerializer(many=True)
    warnings = serializers.ListField(child=serializers.CharField())
    summary = serializers.ListField(child=serializers.CharField())
    rows = serializers.DictField(child=serializers.IntegerField(), help_text="By outcome.")
    rank_moves = RankMoveSerializer(many=True)


class TokenView(generics.GenericAPIView):
    authentication_classes = [HashedTokenAuthentication]
    permission_classes = [IsAuthenticated]
    serializer_class = ImportStatusSerializer

    def reply(self, delivery: Delivery, status: int = 200) -> Response:
        address = None
        if delivery.pk:
            address = origin_of(self.request) + reverse("api:import", args=[delivery.pk])
        return Response(
            self.get_serializer({"status_url": address, **status_of(delivery)}).data,
            status,
            headers={"Location": address} if address and status != 200 else None,
        )

    def finalize_response(self, request: Any, response: Any, *args: Any, **kwargs: Any) -> Any:
        response["Cache-Control"] = "no-store"
        return super().finalize_response(request, response, *args, **kwargs)


class ImportsView(TokenView):
    parser_classes = [MultiPartParser]

    @extend_schema(
        request=ImportRequestSerializer,
        responses=dict.fromkeys((201, 200, 202, 400), ImportStatusSerializer),
    )
    def post(self, request: Any) -> Response:
        """Sends results for review; needs a token. 202 for a large file, 200 for a dry run."""
        try:
            # A request with no body has a plain dictionary.
            form = ImportRequestSerializer(data=request.data or QueryDict())
        except exceptions.ParseError as error:
            return self.refuse([{"place": "", "cause": str(error.detail)}])
        if problems := _problems(form, request):
            return self.refuse(problems)
        values = dict(form.validated_data)
        if not request.auth.covers(values["board"]):
            raise exceptions.PermissionDenied("The token is limited to other leaderboards.")
        options = ReadOptions(values.pop("encoding"), values.pop("sheet"))
        file = values.pop("file")
        delivery = Delivery(token=request.auth, **values)
        with capacity.SLOW.place(), timeouts.limited_to(AS_AN_EDITOR):
            importing.receive(delivery, Source(file.name, file.read(), options=options))
        if delivery.pk:
            response = self.reply(delivery, 202 if delivery.is_queued else 201)
        else:
            response = self.reply(delivery, 400 if delivery.messages["problems"] else 200)
        unknown = [name for name in (*request.data, *request.GET) if name not in form.fields]
        response.data["warnings"] += [f"The field “{name}” was ignored." for name in unknown]
        return response

    def refuse(self, problems: list[dict[str, str]]) -> Response:
        return self.reply(Delivery(messages={"problems": problems}), 400)


class ImportView(TokenView):
    def get(self, request: Request, pk: int) -> Response:
        """What became of an import. Only the token that sent it may ask."""
        return self.reply(generics.get_object_or_404(Delivery, pk=pk, token=request.auth))


def _problems(form: ImportRequestSerializer, request: Request) -> list[dict[str, str]]:
    """With what would otherwise make a dry run real, or lose a file."""
    form.is_valid()
    causes = [(name, str(cause)) for name, errors in form.errors.items() for cause in errors]
    for name, values in form.initial_data.lists():
        if name != "dry_run" and name.lower().startswith("dry"):
            causes.append((name, "The field is named dry_run."))
        elif len(values) > 1:
            causes.append((name, "Give it once. Several files go in one zip archive."))
    misplaced = [n for n in request.GET if n in form.fields or n.lower().startswith("dry")]
    causes += [(name, "Send it as a form field, not in the address.") for name in misplaced]
    return [{"place": place, "cause": cause} for place, cause in causes]


urlpatterns = [
    path("imports/", ImportsView.as_view(), name="imports"),
    path("imports/<int:pk>/", ImportView.as_view(), name="import"),
]
