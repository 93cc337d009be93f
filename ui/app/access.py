"""On the LAN, guests ask and read; changing the library takes the host's passphrase."""

import streamlit as st

from corpus.messages import Catalogue
from ui.app.host import HOST
from ui.app.visit import Visit

say = Catalogue(__file__)


def host_token() -> str | None:
    """What this browser got for the passphrase. It may have been revoked since."""
    return st.session_state.get("host_token") or st.context.cookies.get(cookie_name())


def is_host() -> bool:
    return HOST.admits(host_token())


def remembering_script() -> str:
    """A phone that sleeps loses its session, and its owner should not have to type the passphrase again."""
    token = st.session_state.get("host_token")
    return f'document.cookie = "{cookie_name()}={token}; path=/; SameSite=Strict";' if token and is_host() else ""


def host_only(visit: Visit, key: str) -> bool:
    """True for the host. For a guest it draws the passphrase form, and the caller draws no control that writes."""
    if is_host():
        return True
    with st.form(f"unlock-{key}"):
        prompt = say("To change anything, enter the passphrase that the host sees in the terminal.")
        typed = st.text_input(visit.label(prompt), type="password", key=f"passphrase-{key}", autocomplete="off")
        if st.form_submit_button(visit.label(say("Unlock")), key=f"unlocking-{key}"):
            if token := HOST.unlock(typed, st.context.ip_address):
                st.session_state["host_token"] = token
                st.rerun()
            visit.notice(say("That is not the passphrase."), "error")
    return False


def draw_lock(visit: Visit) -> None:
    if HOST.passphrase and (token := host_token()) and is_host():
        st.button(visit.label(say("Lock this device")), key="lock", on_click=HOST.lock, args=(token,))


def cookie_name() -> str:
    return f"umpire-host-{st.get_option('server.port')}"  # the ports of one machine share their cookies
