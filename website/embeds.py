"""Pages that other sites may frame. `website.framing` sets their headers."""

from collections.abc import Callable

from website.routing import SLUG, DataFunction, PageData, PageRequest, page
from website.wording import link, untranslated


def embed(kind: str, section: str, template: str) -> Callable[[DataFunction], DataFunction]:
    """Registers a kind's embed. A withdrawn record says so inside the frame, with status 200."""

    def register(function: DataFunction) -> DataFunction:
        route = f"embed/{section}/{SLUG}/"

        @page(f"{kind}-embed", route, template, kind=kind, shows_withdrawn=True)
        def standing_or_withdrawn(request: PageRequest) -> PageData:
            if withdrawal := request.record.withdrawal:
                return {"title": link(request.record), "reason": untranslated(withdrawal.reason)}
            return function(request)

        return function

    return register
