"""Downloads that only the host may have. What `st.download_button` makes is served to anyone who has its address."""

from datetime import date

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES
from corpus.messages import Catalogue
from engine.library.backup import backup_content
from ui.app.access import cookie_name
from ui.app.host import HOST, LOOPBACK_NAMES

say = Catalogue(__file__)

BACKUP = "/backup"


def _backup(request: Request) -> Response:
    lang = next((lang for lang in LANGUAGES if lang == request.query_params.get("lang")), LANGUAGES[0])
    if not _is_hosts(request):
        return PlainTextResponse(say("A backup needs the host's passphrase.").in_language(lang), 403)
    try:
        content = backup_content(HOST.workspace)
    except UmpireError as error:
        return PlainTextResponse(error.in_language(lang), 500)
    headers = {
        "Content-Disposition": f'attachment; filename="library-{date.today()}.umpire"',
        "Cache-Control": "no-store",
    }
    return Response(content, headers=headers, media_type="application/octet-stream")


def _is_hosts(request: Request) -> bool:
    if HOST.passphrase is None:
        return request.url.hostname in LOOPBACK_NAMES
    return HOST.admits(request.cookies.get(cookie_name()))


ROUTES = [Route(BACKUP, _backup)]
