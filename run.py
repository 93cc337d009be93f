"""Runs a command in the project's own environment, which is made on first use.

python run.py umpire app
python run.py pytest
"""

import hashlib
import os
import platform
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
LOCK = ROOT / "requirements.lock"
STAMP = ENVIRONMENT / "installed"
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
OLDEST_MACOS, OLDEST_GLIBC = (14,), (2, 28)


def python(*arguments: str, quiet: bool = False) -> bool:
    """Whether it succeeded. Standard output is kept for the user's command, which may print JSON."""
    output = subprocess.DEVNULL if quiet else sys.stderr
    command = [str(PROGRAMS / "python"), "-m", *arguments]
    return subprocess.run(command, stdout=output, stderr=output, cwd=ROOT, check=False).returncode == 0


def numbers(version: str) -> "tuple[int, ...]":
    return tuple(int(part) for part in version.split(".") if part.isdigit())


def lacking() -> str:
    """What this machine lacks for the locked torch, onnxruntime and FAISS, which install only from wheels."""
    system, machine = platform.system(), platform.machine()
    if not OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        return f"Python 3.11 to 3.14, and this is {platform.python_version()}"
    if system == "Darwin":
        release = platform.mac_ver()[0]
        if machine != "arm64" or numbers(release) < OLDEST_MACOS:
            return f"macOS 14 or later and a Python for Apple silicon (arm64), and this is {release} on {machine}"
    elif system == "Windows":
        if sysconfig.get_platform() != "win-amd64":  # an ARM machine can run that Python too
            return f"a Python for x64 on Windows, and this one is for {sysconfig.get_platform()}"
    elif system == "Linux":
        library, version = platform.libc_ver()
        if machine not in ("x86_64", "aarch64") or library != "glibc" or numbers(version) < OLDEST_GLIBC:
            found = f"{library} {version}" if library else "another C library"
            return f"Linux on x86_64 or aarch64 with glibc 2.28 or later, and this is {machine} with {found}"
    else:
        return f"Linux, macOS or Windows, and this is {system}"
    return ""


def install_cpu_torch() -> bool:
    """On Linux, plain torch brings 4 GB of CUDA. pip may know a CPU build; if not, uv knows where to get one."""
    torch = next(line.split()[0] for line in LOCK.read_text("utf-8").splitlines() if line.startswith("torch=="))
    return python("pip", "install", "--no-deps", f"{torch}+cpu", quiet=True) or (
        python("pip", "install", "--constraint", str(LOCK), "uv")
        and python("uv", "pip", "install", "--no-deps", "--torch-backend", "cpu", torch)
    )


def install() -> None:
    wanted = hashlib.sha256(bytes(ROOT) + LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if STAMP.exists() and STAMP.read_text() == wanted:
        return
    print(f"Installing umpire into {ENVIRONMENT}. This takes a few minutes, once.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    if sys.platform == "linux" and not install_cpu_torch():
        print("No CPU build of torch could be fetched, so the larger default one is used.", file=sys.stderr)
    if not python("pip", "install", "--constraint", str(LOCK), "--editable", ".[dev]"):
        sys.exit("The installation failed; the cause is above. Mend it, or connect to a network, and run this again.")
    STAMP.write_text(wanted)


def main(command: list[str]) -> None:
    if not command:
        sys.exit(__doc__)
    if needed := lacking():
        sys.exit(f"umpire needs {needed}. The libraries that run its models are not built for that.")
    install()
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    try:
        if os.name == "nt":  # where exec would hand the prompt back while the command still runs
            sys.exit(subprocess.run([str(PROGRAMS / command[0]), *command[1:]], check=False).returncode)
        os.execvp(command[0], command)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}.")


if __name__ == "__main__":
    main(sys.argv[1:])
