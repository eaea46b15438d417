"""Whether the data folder is somewhere that can damage a database in use: a synced folder or a network drive."""

import os
import re
import subprocess
from pathlib import Path, PurePath

_SYNCED = re.compile(
    r"(?:Dropbox|OneDrive|Google ?Drive|My Drive|iCloud ?Drive|Nextcloud|ownCloud)(?:$|[ -])"
    r"|(?:CloudStorage|Mobile Documents)$",
    re.IGNORECASE,
)
_SYNC_MARKERS = (".dropbox.cache", ".stfolder")
_NETWORK = re.compile(r"nfs\d?|cifs|smb\w*|afpfs|webdav|davfs|fuse\.(?:sshfs|rclone|gvfsd-fuse)")
# Linux prints “X on PLACE type KIND (…)”, and macOS “X on PLACE (KIND, …)”.
_MOUNT = re.compile(r" on (/.*?) (?:type |\()([\w.-]+)[ ,)]")


def risk(folder: Path) -> str:
    """A warning, or nothing."""
    if is_synced(folder, Path.home()):
        where = "in a synced folder"
    elif is_on_network(folder, _mounts()):
        where = "on a network drive"
    else:
        return ""
    return (
        f"{folder} seems to be {where}, which can damage a database in use. "
        "Stop the app, move the folder to this computer’s own disk, and start with --data and its new place."
    )


def is_synced(folder: Path, home: Path) -> bool:
    # With “Desktop & Documents” on, macOS syncs those two where they are, and shows them in iCloud Drive.
    icloud = home / "Library/Mobile Documents/com~apple~CloudDocs"
    return (
        any(_SYNCED.match(part) for part in folder.parts)
        or any(os.path.lexists(above / marker) for above in (folder, *folder.parents) for marker in _SYNC_MARKERS)
        or any(
            folder.is_relative_to(home / name) and os.path.lexists(icloud / name) for name in ("Desktop", "Documents")
        )
    )


def is_on_network(folder: PurePath, mounts: str) -> bool:
    """`mounts` is what the `mount` command prints. On Windows a mapped drive resolves to its server's name."""
    above = {place: kind for place, kind in _MOUNT.findall(mounts) if folder.is_relative_to(place)}
    return folder.drive.startswith("\\\\") or bool(above and _NETWORK.fullmatch(above[max(above, key=len)]))


def _mounts() -> str:
    try:
        return subprocess.run(["mount"], capture_output=True, text=True, errors="replace", timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
