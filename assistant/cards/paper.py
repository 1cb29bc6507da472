"""A4 sheets, and the few things that are drawn on them. Lengths are in millimetres."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Literal, cast

from fpdf import FPDF
from fpdf.fonts import TTFFont

from assistant.files.art import FONT, pictures

INK = (55, 43, 69)
SMALLEST_TYPE = 5.0

_MARGIN = 10
_GUTTER = 3
_LEADING = 1.25
_SYMBOLS_IN_A_ROW = 8
_BODY_FONT = Path(str(files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf"))


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def rows(self, *shares: float) -> list["Box"]:
        unit = self.height / sum(shares)
        return [
            Box(self.x, self.y + unit * sum(shares[:index]), self.width, unit * share)
            for index, share in enumerate(shares)
        ]

    def columns(self, *shares: float) -> list["Box"]:
        unit = self.width / sum(shares)
        return [
            Box(self.x + unit * sum(shares[:index]), self.y, unit * share, self.height)
            for index, share in enumerate(shares)
        ]


@dataclass(frozen=True)
class Type:
    size: float
    display: bool = False
    align: Literal["L", "C"] = "C"


Drawing = Callable[["Paper", Box], None]


class Paper:
    def __init__(self, title: str) -> None:
        self._pdf = FPDF(format="A4")
        self._pdf.c_margin = 0
        self._pdf.set_auto_page_break(False)
        self._pdf.add_font("display", fname=FONT)
        self._pdf.add_font("body", fname=_BODY_FONT)
        self._display_letters = cast(TTFFont, self._pdf.fonts["display"]).cmap
        self._pdf.set_title(title)
        self._pdf.set_lang("nb")
        self._pdf.set_draw_color(*INK)
        self._pdf.set_text_color(*INK)

    @property
    def page_count(self) -> int:
        return self._pdf.pages_count

    def to_bytes(self) -> bytes:
        return bytes(self._pdf.output())

    def new_page(self) -> Box:
        self._pdf.add_page()
        return Box(0, 0, self._pdf.w, self._pdf.h).inset(_MARGIN)

    def cards(self, drawings: Sequence[Drawing], across: int, down: int) -> None:
        """Each drawing in a frame to cut along, on as many new pages as it takes."""
        places: list[Box] = []
        for draw in drawings:
            if not places:
                rows = self.new_page().rows(*[1] * down)
                places = [place for row in rows for place in row.columns(*[1] * across)]
            box = places.pop(0).inset(_GUTTER / 2)
            self._pdf.set_line_width(0.6)
            self._pdf.rect(box.x, box.y, box.width, box.height, round_corners=True, corner_radius=4)
            draw(self, box.inset(min(5, box.width / 16)))

    def picture(self, name: str, box: Box) -> None:
        side = min(box.width, box.height)
        x, y = box.x + (box.width - side) / 2, box.y + (box.height - side) / 2
        self._pdf.image(pictures()[name], x, y, side, side)

    def symbols(self, name: str, count: int, box: Box) -> None:
        """As large as they fit, from the left, in two rows when there are many."""
        rows = 1 if count <= _SYMBOLS_IN_A_ROW else 2
        per_row = max(1, math.ceil(count / rows))
        side = min(box.height / rows, box.width / per_row)
        top = box.y + (box.height - side * rows) / 2
        for index in range(count):
            row, column = divmod(index, per_row)
            self.picture(name, Box(box.x + column * side, top + row * side, side, side).inset(side / 24))

    def text(self, text: str, box: Box, style: Type) -> None:
        """Centred from top to bottom, and made smaller until it fits."""
        size = style.size
        while size > SMALLEST_TYPE and not self._fits(text, box, Type(size, style.display)):
            size -= 0.5
        fitted = Type(size, style.display, style.align)
        self._pdf.set_xy(box.x, box.y + (box.height - self.height_of(text, box.width, fitted)) / 2)
        self._pdf.multi_cell(box.width, self._line_height(), text, align=style.align)

    def height_of(self, text: str, width: float, style: Type) -> float:
        # The display font has the Western European letters only, and lacks most of the Sámi ones.
        is_display = style.display and all(
            ord(letter) in self._display_letters for letter in text if not letter.isspace()
        )
        self._pdf.set_font("display" if is_display else "body", size=style.size)
        height = self._pdf.multi_cell(width, self._line_height(), text, dry_run=True, output="HEIGHT")
        return cast(float, height)

    def writing_lines(self, box: Box, count: int = 1) -> None:
        self._pdf.set_line_width(0.2)
        for row in box.rows(*[1] * count):
            self._pdf.line(row.x, row.y + row.height, row.x + row.width, row.y + row.height)

    def tick_box(self, box: Box) -> None:
        side = min(box.width, box.height) * 0.7
        self._pdf.set_line_width(0.3)
        self._pdf.rect(box.x, box.y + (box.height - side) / 2, side, side)

    def _fits(self, text: str, box: Box, style: Type) -> bool:
        is_low_enough = self.height_of(text, box.width, style) <= box.height + 0.01
        return is_low_enough and all(self._pdf.get_string_width(word) < box.width for word in text.split())

    def _line_height(self) -> float:
        return self._pdf.font_size * _LEADING


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
