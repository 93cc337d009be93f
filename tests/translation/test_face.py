"""What other packages may use of translation."""

import subprocess
import sys

import engine.translation


def test_every_listed_name_loads():
    assert all(getattr(engine.translation, name) for name in engine.translation.__all__)


def test_importing_the_face_loads_none_of_its_modules():
    program = "import sys, engine.translation; print([m for m in sys.modules if m.startswith('engine.translation.')])"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
