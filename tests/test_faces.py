"""A face imports each name on first use, so a name that it cannot import would show only then."""

import ast
from importlib import import_module
from types import ModuleType

import pytest

from tests.catalogues import ROOT


@pytest.mark.parametrize("stub", sorted(ROOT.glob("engine/*/__init__.pyi")), ids=lambda stub: stub.parent.name)
def test_every_name_is_there_whatever_was_imported_before(stub):
    face = import_module(f"engine.{stub.parent.name}")
    for line in ast.parse(stub.read_text("utf-8")).body:
        for name in line.names if isinstance(line, ast.ImportFrom) else ():
            # A deeper module is an attribute of its package only once something else has imported it.
            assert isinstance(getattr(face, name.name), ModuleType) == (line.module is None), name.name
