"""The two typefaces. Each is a whole file, since fonts split by range print the wrong letters."""

import base64
import unicodedata
from functools import cache
from importlib.resources import files

from markupsafe import Markup

# By the address that print HTML knows it by: family, file, weight and style.
FACES = {
    f"font:{family}-{cut}".lower(): (family, cut, weight, style)
    for family, cut, weight, style in (
        ("Mono", "Regular", 400, "normal"),
        ("Mono", "SemiBold", 600, "normal"),
        ("Mono", "Italic", 400, "italic"),
        ("Mono", "SemiBoldItalic", 600, "italic"),
        ("Serif", "Regular", 400, "normal"),
        ("Serif", "SemiBold", 600, "normal"),
        ("Serif", "Italic", 400, "italic"),
        ("Serif", "SemiBoldItalic", 600, "italic"),
    )
}


def read(address: str) -> bytes:
    family, cut, _, _ = FACES[address]
    return (files(f"fontpkg_ibm_plex_{family.lower()}") / "files" / f"IBMPlex{family}-{cut}.ttf").read_bytes()


@cache
def font_faces(*, embedded: bool) -> Markup:
    """The @font-face rules, with the fonts inside them for a file that must stand alone."""
    rules = []
    for address, (family, _, weight, style) in FACES.items():
        url = f"data:font/ttf;base64,{base64.b64encode(read(address)).decode()}" if embedded else address
        face = f'font-family: "IBM Plex {family}"; font-weight: {weight}; font-style: {style}'
        rules.append(f'@font-face {{ {face}; src: url("{url}") }}')
    return Markup("\n".join(rules))


def foreign_letters(text: str) -> list[str]:
    """The visible characters that our fonts lack, and the system's must supply."""
    unusual = {letter for letter in set(text) - set("‘’“”–—…") if not letter.isascii() and _visible(letter)}
    return sorted(letter for letter in unusual if ord(letter) not in _ours())


def _visible(letter: str) -> bool:
    invisible = unicodedata.category(letter) in ("Cc", "Cf", "Zs", "Zl", "Zp")
    return not invisible and "VARIATION SELECTOR" not in unicodedata.name(letter, "")


@cache
def _ours() -> frozenset[int]:
    from io import BytesIO

    from fontTools.ttLib import TTFont

    return frozenset(TTFont(BytesIO(read("font:serif-regular")), lazy=True).getBestCmap())
