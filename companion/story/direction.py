"""Marking which way rendered text runs. A browser could work it out, but WeasyPrint orders words only as it is told."""

import re

_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"  # Hebrew, Arabic and their neighbours
_FROM_THE_RIGHT = re.compile(f"[{_LETTERS}]")
_FIRST_LETTER = re.compile(r"(?:<[^>]*>|&\w+;|[\W\d_])*+(.?)")
_BLOCK = re.compile(r"<(p|ul|ol|li|blockquote|h\d)\b")
_WORDS_OF_A_BLOCK = re.compile(r'(<(?:p|li|h\d)( dir="rtl")?>)((?:(?!</?(?:p|ul|ol|li|blockquote|h\d)\b).)+)', re.S)
_MARK = "(?:em|strong|s)"
_LETTER = {"rtl": f"[{_LETTERS}]", "ltr": rf"[^\W\d_{_LETTERS}]"}
_RUNS = {
    way: re.compile(
        rf"((?:<{_MARK}>)*{letter}(?:(?:</?{_MARK}>|[^\w<&]|\d)*+{letter})*(?:</{_MARK}>)*)|<[^>]*>|&\w+;",
    )
    for way, letter in _LETTER.items()
}


def of_blocks(html: str) -> str:
    """Each paragraph, list and heading runs the way its first letter does."""
    if not _FROM_THE_RIGHT.search(html):
        return html
    html = _BLOCK.sub(lambda tag: tag[0] + ' dir="rtl"' * _opens_from_the_right(html, tag.start()), html)
    return _WORDS_OF_A_BLOCK.sub(lambda block: block[1] + _runs(block[3], "ltr" if block[2] else "rtl"), html)


def of_phrase(html: str) -> str:
    if not _FROM_THE_RIGHT.search(html):
        return html
    return f'<span dir="rtl">{_runs(html, "ltr")}</span>' if _opens_from_the_right(html, 0) else _runs(html, "rtl")


def _opens_from_the_right(html: str, at: int) -> bool:
    first = _FIRST_LETTER.match(html, at)
    return bool(first and _FROM_THE_RIGHT.match(first[1]))


def _runs(html: str, way: str) -> str:
    """Words that run against their paragraph are kept together, where emphasis would part them."""

    def kept(run: re.Match[str]) -> str:
        tags = re.findall("<(/?)", run[1] or "")
        whole = tags and not tags[0] and tags[-1] and tags.count("/") * 2 == len(tags)
        return f'<span dir="{way}">{run[0]}</span>' if whole else run[0]

    return _RUNS[way].sub(kept, html)
