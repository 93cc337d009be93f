"""Where the user's library and the rebuildable cache live."""

import os
from pathlib import Path

import platformdirs

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.whole_files import sync

say = Catalogue(__file__)


def library_folder() -> Path:
    return Path(os.environ.get("UMPIRE_HOME") or platformdirs.user_data_dir("umpire")).expanduser()


def cache_folder() -> Path:
    return Path(os.environ.get("UMPIRE_CACHE") or platformdirs.user_cache_dir("umpire")).expanduser()


def ensure_folder(folder: Path) -> Path:
    try:
        made = [one for one in (folder, *folder.parents) if not one.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        for one in made:
            sync(one.parent)
    except OSError as error:
        raise UmpireError(
            say(
                "Cannot use the folder {folder}: {reason}. Point UMPIRE_HOME or UMPIRE_CACHE at a writable folder.",
                folder=folder,
                reason=error.strerror,
            )
        ) from error
    return folder
