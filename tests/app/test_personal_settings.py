"""What a user has set for other Streamlit apps has no effect on this one."""

from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from corpus.locations import cache_folder
from tests.app.serving import drawn, running_app, visitor

HOME_SETTINGS = """
[server]
enableCORS = false
enableXsrfProtection = false
baseUrlPath = "moved"
[browser]
gatherUsageStats = true
[theme]
headingFont = "Afar:https://fonts.invalid/afar.css"
"""
FOLDER_SETTINGS = """
[server]
corsAllowedOrigins = ["http://folder.invalid"]
sslCertFile = "missing.pem"
[[theme.fontFaces]]
family = "Noto Sans"
url = "https://fonts.invalid/noto.woff2"
"""
VARIABLES = {
    "STREAMLIT_BROWSER_SERVER_ADDRESS": "variable.invalid",
    "STREAMLIT_THEME_BASE": "https://themes.invalid/theme.toml",
    "STREAMLIT_SERVER_MAX_MESSAGE_SIZE": "no number",
}


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    home, folder = tmp_path_factory.mktemp("user"), tmp_path_factory.mktemp("folder")
    for place, settings in ((home, HOME_SETTINGS), (folder, FOLDER_SETTINGS)):
        (place / ".streamlit").mkdir()
        (place / ".streamlit" / "config.toml").write_text(settings)
        (place / ".streamlit" / "secrets.toml").write_text("[not toml")
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {"UMPIRE_CACHE": cache_folder(), "HOME": home, "USERPROFILE": home, **VARIABLES}.items():
            patch.setenv(name, str(value))
        with running_app(home / "library", cwd=folder) as running:
            patch.undo()
            yield running


def status(app, method, path, **headers):
    connection = HTTPConnection(app.url.removeprefix("http://"))
    connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    with connection.getresponse() as response:
        return response.status


def handshake(app, origin, **headers):
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec_WebSocket_Version": "13"}
    return status(app, "GET", "/_stcore/stream", Origin=origin, Sec_WebSocket_Key="A" * 22 + "==", **upgrade, **headers)


def test_only_the_apps_own_page_gets_a_session(app):
    assert handshake(app, app.url) == 101
    for host in ("any.invalid", "folder.invalid", "variable.invalid"):
        assert handshake(app, f"http://{host}") == 403
    assert handshake(app, "http://rebound.invalid", Host="rebound.invalid") == 403


def test_an_upload_still_needs_its_token(app):
    assert status(app, "PUT", "/_stcore/upload_file/session/file") == 403


def test_the_page_is_where_it_was_said_to_be_and_loads_nothing_from_outside(browser, app):
    with visitor(browser, app) as page:
        page.goto(app.address(q="Can ordnance use opportunity fire?"))
        drawn(page)
        expect(page.locator(".verdict h1")).to_be_visible()
    assert "secrets" not in app.log.read_text("utf-8")
