"""Starting the app: Streamlit's settings, and the address that phones can reach."""

import ipaddress
import os
import signal
import socket
from contextlib import suppress
from pathlib import Path

from corpus.decoding import LARGEST_FILE, MEGABYTE
from corpus.errors import UmpireError
from corpus.messages import Catalogue

say = Catalogue(__file__)

SETTINGS: dict[str, object] = {
    "server.headless": True,
    "server.fileWatcherType": "none",
    "server.maxUploadSize": LARGEST_FILE // MEGABYTE,
    "server.disconnectedSessionTTL": 600,
    "browser.gatherUsageStats": False,
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "global.developmentMode": False,
    "logger.hideWelcomeMessage": True,
    "logger.level": "error",
    "runner.magicEnabled": False,
    "runner.postScriptGC": False,  # a full collection after every answer takes longer than the answer
    "runner.fastReruns": False,  # a second tap must not cut a callback short
    "theme.light.primaryColor": "#8c3b22",
    "theme.light.backgroundColor": "#f5f1e7",
    "theme.light.secondaryBackgroundColor": "#fffdf8",
    "theme.light.textColor": "#23261f",
    "theme.dark.primaryColor": "#b85c3c",
    "theme.dark.backgroundColor": "#161914",
    "theme.dark.secondaryBackgroundColor": "#1f231c",
    "theme.dark.textColor": "#e7e4d8",
    "theme.showWidgetBorder": True,
    "theme.font": "system-ui, Noto Sans, sans-serif",
}


def require_free_port(address: str, port: int) -> None:
    try:
        socket.create_server((address, port)).close()
    except OSError as error:
        raise UmpireError(
            say(
                "Cannot listen on port {port}: {reason}. Choose another with --port.",
                port=str(port),
                reason=error.strerror,
            )
        ) from error


def lan_addresses() -> list[str]:
    """This machine's addresses, a home network's first. Read from its interfaces: nothing is sent."""
    import psutil

    found = [
        ipaddress.IPv4Address(entry.address)
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(usable, key=lambda address: (not address.startswith("192.168."), address))


def _ignore_personal_settings() -> None:
    """What a user has set for other Streamlit apps could open this one to any web page, move it, or load from afar."""
    for name in [name for name in os.environ if name.startswith("STREAMLIT_")]:
        del os.environ[name]
    from streamlit import config

    vars(config).update(get_config_files=lambda _: [])  # of settings and of secrets alike


def serve(address: str, port: int) -> None:
    """Runs until interrupted."""
    _ignore_personal_settings()
    from streamlit import App, net_util

    from ui.app.downloads import ROUTES
    from ui.app.host import LOOPBACK_NAMES

    # Streamlit asks outside hosts for this machine's addresses whenever a foreign origin knocks.
    vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=lambda: None)
    flags = {**SETTINGS, "server.address": address, "server.port": port}
    if ipaddress.ip_address(address).is_loopback:
        flags["server.allowedHosts"] = LOOPBACK_NAMES
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):  # the server passes the signal on once it has shut down
        App(Path(__file__).parent / "script" / "umpire_app.py", routes=ROUTES).run(config=flags)
