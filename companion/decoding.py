"""Text files as people really save them."""

import codecs

from companion.errors import Malformed


def decode(raw: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and any line ends."""
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        # Windows' own code pages cannot be told apart, and a wrong guess would spoil names silently.
        line = raw.count(b"\n", 0, error.start) + 1
        raise Malformed(f"Line {line} is not Unicode text. Save the file as UTF-8 and try again.") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
