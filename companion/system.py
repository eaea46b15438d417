"""The programs that pip cannot install, and how each system gets them.

`run` imports this before anything is installed, so it uses the standard library alone.
"""

import os
import platform
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Program = Literal["pango", "chromium", "nginx"]


@dataclass(frozen=True)
class Recipe:
    commands: tuple[str, ...]  # split at spaces, and run without a shell
    as_root: bool = True
    needs: str = ""  # where to get the installer, if the system does not come with it

    def typed(self) -> list[str]:
        """The commands as this user would type them."""
        return [f"sudo {command}" if self.as_root and not is_root() else command for command in self.commands]


_APT_PANGO = Recipe(("apt-get update", "apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"))
# Debian starts nginx as a web server for the whole network. The tests want only the program.
_APT_NGINX = Recipe(("apt-get update", "apt-get install -y nginx", "systemctl disable --now nginx"))
_HOMEBREW = "Homebrew (brew.sh)"
RECIPES: dict[str, dict[Program, Recipe]] = {
    "debian": {
        "pango": _APT_PANGO,
        "chromium": Recipe(("apt-get update", "apt-get install -y chromium-headless-shell")),
        "nginx": _APT_NGINX,
    },
    "ubuntu": {"pango": _APT_PANGO, "chromium": Recipe(("snap install chromium",)), "nginx": _APT_NGINX},
    "fedora": {
        "pango": Recipe(("dnf install -y pango",)),
        "chromium": Recipe(("dnf install -y chromium",)),
        "nginx": Recipe(("dnf install -y nginx",)),
    },
    "arch": {
        "pango": Recipe(("pacman -S --needed --noconfirm pango",)),
        "chromium": Recipe(("pacman -S --needed --noconfirm chromium",)),
        "nginx": Recipe(("pacman -S --needed --noconfirm nginx",)),
    },
    "suse": {
        "pango": Recipe(("zypper -n install libpango-1_0-0 libharfbuzz-subset0",)),
        "chromium": Recipe(("zypper -n install chromium",)),
        "nginx": Recipe(("zypper -n install nginx",)),
    },
    "alpine": {
        "pango": Recipe(("apk add pango harfbuzz-subset",)),
        "chromium": Recipe(("apk add chromium",)),
        "nginx": Recipe(("apk add nginx",)),
    },
    "darwin": {
        "pango": Recipe(("brew install pango",), as_root=False, needs=_HOMEBREW),
        "chromium": Recipe(("brew install --cask google-chrome",), as_root=False, needs=_HOMEBREW),
        "nginx": Recipe(("brew install nginx",), as_root=False, needs=_HOMEBREW),
    },
    "win32": {
        "pango": Recipe(
            (
                "winget install --exact --id MSYS2.MSYS2",
                r"C:\msys64\usr\bin\pacman.exe -S --needed --noconfirm mingw-w64-ucrt-x86_64-pango",
            ),
            as_root=False,
        ),
        "chromium": Recipe(("winget install --exact --id Google.Chrome",), as_root=False),
    },
}


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def this_system() -> str:
    """A key of RECIPES, or nothing."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        release = {}
    kinds = [sys.platform, release.get("ID", ""), *release.get("ID_LIKE", "").split()]
    return next((kind for kind in kinds if kind in RECIPES), "")


def recipe(program: Program, system: str | None = None) -> Recipe | None:
    return RECIPES.get(this_system() if system is None else system, {}).get(program)


def advice(program: Program, system: str | None = None) -> str:
    """One sentence, on one line, that says how to install the program here."""
    found = recipe(program, system)
    if not found:
        return f"Install {program.title()} with this system’s package manager."
    first = f"get {found.needs} and run" if found.needs and not shutil.which(found.commands[0].split()[0]) else "run"
    return f"To install {program.title()}, {first} " + " and then ".join(f"`{line}`" for line in found.typed()) + "."


def pango_advice() -> str:
    return advice("pango")


def library_environment() -> dict[str, str]:
    """What to add to the environment of a process that prints: macOS does not look among Homebrew's libraries."""
    if this_system() != "darwin":
        return {}
    name = "DYLD_FALLBACK_LIBRARY_PATH"
    return {name: ":".join(filter(None, (os.environ.get(name), "/opt/homebrew/lib", "/usr/local/lib", "/usr/lib")))}


def find_nginx() -> str | None:
    """Debian keeps it in a folder that is not on an ordinary user's PATH."""
    return shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def find_chromium() -> str | None:
    """Chromium, or a browser built on it. COMPANION_CHROMIUM names one that is somewhere else."""
    if chosen := os.environ.get("COMPANION_CHROMIUM"):
        return shutil.which(chosen)
    places = ["chromium-headless-shell"]  # much the lightest
    places += ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"]
    places += [f"/Applications/{app}.app/Contents/MacOS/{app}" for app in ("Chromium", "Google Chrome")]
    for folder in filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"))):
        places.append(str(Path(folder, "Google", "Chrome", "Application", "chrome.exe")))
        places.append(str(Path(folder, "Microsoft", "Edge", "Application", "msedge.exe")))
    return next(filter(None, map(shutil.which, places)), None)
