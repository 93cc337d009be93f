"""Downloads that only the host may have. What `st.download_button` makes is served to anyone who has its address."""

from collections.abc import Callable
from datetime import date
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES, Language
from corpus.messages import Catalogue, Message
from engine.library import backup_content
from engine.packs import pack_content
from ui.app.access import cookie_name
from ui.app.host import HOST, LOOPBACK_NAMES

say = Catalogue(__file__)

BACKUP, PACK = "/backup", "/pack"


def _backup(request: Request) -> Response:
    refusal = say("A backup needs the host's passphrase.")
    return _download(request, refusal, lambda _: (backup_content(HOST.workspace), f"library-{date.today()}.umpire"))


def _pack(request: Request) -> Response:
    def pack(lang: Language) -> tuple[bytes, str]:
        game, author = request.query_params.get("game", ""), request.query_params.get("rulings")
        content, saved = pack_content(HOST.workspace, game, lang, rulings_by=author)
        return content, saved.file

    return _download(request, say("Saving a pack needs the host's passphrase."), pack)


def _download(request: Request, refusal: Message, make: Callable[[Language], tuple[bytes, str]]) -> Response:
    lang = next((lang for lang in LANGUAGES if lang == request.query_params.get("lang")), LANGUAGES[0])
    if not _is_hosts(request):
        return PlainTextResponse(refusal.in_language(lang), 403)
    try:
        content, name = make(lang)
    except UmpireError as error:
        return PlainTextResponse(error.in_language(lang), 500)
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}",
        "Cache-Control": "no-store",
    }
    return Response(content, headers=headers, media_type="application/octet-stream")


def _is_hosts(request: Request) -> bool:
    if HOST.passphrase is None:
        return request.url.hostname in LOOPBACK_NAMES
    return HOST.admits(request.cookies.get(cookie_name()))


ROUTES = [Route(BACKUP, _backup), Route(PACK, _pack)]
