"""Reading a PDF back."""

import ctypes

import pypdfium2
from pypdfium2 import raw


def squeezed(text: str) -> str:
    """Without white space or hyphens, since lines may break at either."""
    return "".join(text.split()).replace("-", "").replace("\ufffe", "").replace("\x02", "")


class Printed:
    def __init__(self, data: bytes) -> None:
        self.data, self.document = data, pypdfium2.PdfDocument(data)
        self.pages = [self._body(page) for page in self.document]
        self.text = "\n".join(self.pages)

    @staticmethod
    def _body(page) -> str:
        """The page without its running head and foot."""
        width, height = page.get_size()
        edge = 38 if width < 500 else 50
        return page.get_textpage().get_text_bounded(0, edge, width, height - edge)

    def __contains__(self, words: str) -> bool:
        return squeezed(words) in squeezed(self.text)

    def between(self, start: str, end: str) -> str:
        """From the last mention of `start`, which passes over the contents."""
        return squeezed(self.text).rpartition(squeezed(start))[2].partition(squeezed(end))[0]

    def bookmarks(self) -> dict[str, int]:
        return {mark.get_title(): mark.get_dest().get_index() + 1 for mark in self.document.get_toc()}

    def fonts(self) -> set[str]:
        found, name = set(), ctypes.create_string_buffer(200)
        for page in self.document:
            letters = page.get_textpage()
            for at in range(letters.count_chars()):
                if raw.FPDFText_GetFontInfo(letters, at, name, len(name), None):
                    found.add(name.value.decode().partition("+")[2])
        return found

    def narrowest_margin(self) -> float:
        """The least room, in points, between any text and the side of its page."""
        room = []
        for page in self.document:
            letters = page.get_textpage()
            boxes = (letters.get_rect(at) for at in range(letters.count_rects()))
            room += [min(left, page.get_width() - right) for left, _, right, _ in boxes]
        return min(room)
