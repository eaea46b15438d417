"""Commands for when something is wrong."""

from argparse import Namespace
from pathlib import Path

from companion.cli import console
from companion.paths import data_folder


def restore(args: Namespace) -> None:
    from companion.store import backups

    folder = data_folder(args.data)
    if args.backup:
        from companion.table import restoring

        path = Path(args.backup).expanduser()
        print(restoring.restore(folder, path if path.is_file() else backups.named(folder, args.backup).path))
    elif found := backups.listing(folder):
        console.print_columns((one.path.name, f"{one.at.astimezone():%Y-%m-%d %H:%M}", one.why) for one in found)
        print("\nTo bring games back, run `companion restore NAME` or `companion restore latest`.")
    else:
        print(f"There are no backups in {folder / backups.FOLDER}.")


def doctor(args: Namespace) -> int:
    from companion.table.doctor import examine

    faults = []
    for finding in examine(data_folder(args.data)):
        print(f"{'ok' if finding.ok else 'FAULT':<6} {finding.part:<14} {finding.sentence}", flush=True)
        faults += [] if finding.ok else [finding.part]
    if faults:
        console.warn(f"To mend: {', '.join(faults)}.")
    return 1 if faults else 0
