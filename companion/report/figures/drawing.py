"""The few marks that every figure is made of."""

from collections.abc import Iterable

from markupsafe import Markup, escape

INK = "currentColor"
FACE = "IBM Plex Mono, monospace"
# The width of a letter in that face, as a share of its size.
ADVANCE = 0.6
Point = tuple[float, float]


def tag(element: str, inside: str = "", /, **attributes: str | float) -> Markup:
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else round(value, 2)}"'
        for key, value in attributes.items()
    )
    return Markup(f"<{element}{written}>{escape(inside)}</{element}>")


def svg(width: float, height: float, label: str, marks: Iterable[Markup]) -> Markup:
    inside = tag("title", label) + Markup("").join(marks)
    box = f"0 0 {width:g} {height:g}"
    return tag("svg", inside, xmlns="http://www.w3.org/2000/svg", viewBox=box, role="img", aria_label=label)


def text(x: float, y: float, words: object, size: float = 10, anchor: str = "start", **more: str | float) -> Markup:
    return tag("text", str(words), x=x, y=y, font_size=size, font_family=FACE, text_anchor=anchor, fill=INK, **more)


def path(points: Iterable[Point]) -> str:
    return "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def stroke(d: str, width: float = 1, **more: str | float) -> Markup:
    return tag("path", d=d, fill="none", stroke=INK, stroke_width=width, **more)


def line(*points: Point, width: float = 1, **more: str | float) -> Markup:
    return stroke(path(points), width, **more)


def shape(*points: Point, **more: str | float) -> Markup:
    return tag("path", d=f"{path(points)} Z", fill=INK, **more)


def circle(x: float, y: float, r: float, *, filled: bool = False, width: float = 1) -> Markup:
    return tag("circle", cx=x, cy=y, r=r, fill=INK if filled else "none", stroke=INK, stroke_width=width)


def ticks(scenes: int) -> range:
    """The scene numbers that an axis has room for."""
    room = 22 if scenes < 100 else 14
    step = next((step for step in (1, 2, 5, 10, 20, 50, 100) if scenes / step <= room), scenes // 8)
    return range(step, scenes + 1, step)
