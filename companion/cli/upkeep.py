"""Commands for when something is wrong."""

from argparse import Namespace
from pathlib import Path

from companion.cli import console
from companion.paths import command, data_folder


def restore(args: Namespace) -> None:
    from companion.store import backups

    folder = data_folder(args.data)
    if args.backup:
        from companion.table import restoring

        path = Path(args.backup).expanduser()
        if path.is_file():
            print(restoring.restore(folder, path))
        elif args.backup == "latest" and not backups.listing(folder):
            print(restoring.restore(folder, None))
        else:
            print(restoring.restore(folder, backups.named(folder, args.backup).path))
    elif found := backups.listing(folder):
        console.print_columns((one.path.name, f"{one.at.astimezone():%Y-%m-%d %H:%M}", one.why) for one in found)
        print(f"\nTo bring games back, run {command('restore', 'latest', data=folder)}, or give a backup’s name.")
    else:
        print(f"There are no backups in {folder / backups.FOLDER}.")


def doctor(args: Namespace) -> int:
    from companion.table.doctor import examine

    faults = []
    for finding in examine(data_folder(args.data)):
        print(f"{finding.verdict:<6} {finding.part:<14} {finding.sentence}", flush=True)
        faults += [finding.part] if finding.verdict == "FAULT" else []
    if faults:
        console.warn(f"To mend: {', '.join(faults)}.")
    return 1 if faults else 0
