from pathlib import PurePosixPath, PureWindowsPath

import pytest

from companion.store import whereabouts
from companion.table import doctor

MOUNTS = """/dev/sda1 on / type ext4 (rw)
nas:/games on /mnt/my nas type nfs4 (rw)
/dev/sdb1 on /mnt/my nas/stick type vfat (rw)
//gm@nas/games on /Volumes/games (smbfs, nodev, nosuid)
"""


@pytest.mark.parametrize(
    ("folder", "on_network"),
    [
        (PurePosixPath("/home/gm"), False),
        (PurePosixPath("/mnt/my nas/carry"), True),
        (PurePosixPath("/mnt/my nas/stick/carry"), False),
        (PurePosixPath("/Volumes/games/carry"), True),
        (PureWindowsPath(r"\\nas\games\carry"), True),
        (PureWindowsPath(r"C:\carry"), False),
    ],
)
def test_a_network_drive_is_known_by_the_nearest_mount(folder, on_network):
    assert whereabouts.is_on_network(folder, MOUNTS) == on_network


@pytest.mark.parametrize("name", ["Dropbox", "OneDrive - School", "Library/CloudStorage/Box-Box", "Sync", "Documents"])
def test_a_synced_folder_is_known_by_its_name_its_marker_or_icloud(tmp_path, name):
    assert not whereabouts.is_synced(tmp_path / "Documents/dropboxing", tmp_path)
    (tmp_path / "Sync/.stfolder").mkdir(parents=True)
    (tmp_path / "Library/Mobile Documents/com~apple~CloudDocs/Documents").mkdir(parents=True)
    assert whereabouts.is_synced(tmp_path / name / "carry/instance", tmp_path)


def test_the_doctor_warns_of_a_synced_folder(tmp_path):
    finding = next(doctor.examine(tmp_path / "Dropbox/carry"))
    assert (finding.verdict, "in a synced folder" in finding.sentence) == ("WARN", True)
