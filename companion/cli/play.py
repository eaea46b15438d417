"""Commands that play: with people, or with random players."""

import gc
from argparse import Namespace

from companion.cli import console
from companion.errors import Malformed
from companion.paths import data_folder


def serve(args: Namespace) -> None:
    # What is imported lives to the end, so looking for garbage in it would slow the start and, later, some taps.
    gc.disable()
    from companion.table.restoring import back_up_at_start
    from companion.web import serving

    gc.freeze()
    gc.enable()
    folder = data_folder(args.data)
    back_up_at_start(folder)
    serving.serve(
        folder,
        host=args.host,
        port=args.port,
        browser=not args.no_browser,
        share=args.share,
        public_url=args.public_url,
    )


def simulate(args: Namespace) -> None:
    import secrets

    from tqdm import tqdm

    from companion import simulate
    from companion.rules.editions import Rules
    from companion.table import files

    if bool(args.games) == bool(args.output):
        raise Malformed("Give either -o FILE, to write one game, or --games N, to see how long games run.")
    rules, seed = Rules(edition=args.edition), secrets.randbelow(10**6) if args.seed is None else args.seed
    if args.games:
        with tqdm(total=args.games, unit="game", leave=False, disable=None) as bar:
            survey = simulate.survey(args.games, rules, args.players, seed, bar.update)
        print(f"{rules.book.title}, {args.players} players, seed {seed}", *survey.lines(), sep="\n")
    else:
        game = simulate.simulate(players=args.players, seed=seed, scenes=args.scenes, rules=rules)
        console.write(args.output, files.export(game))
