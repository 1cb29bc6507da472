"""One small booklet of our own, saved in every format."""

import textwrap

import docx
from fpdf import FPDF

HEAD = "Fyrvokterens hemmelighet"
SECTIONS = [
    (
        "Før dere begynner",
        [
            "Dette heftet er for 2-5 spillere og én voksen. Dere trenger en terning, et lommetørkle og noe å "
            "tegne på, for kartet over øya blir til mens dere spiller, og ingen vet hvor stien ender.",
            "Den voksne leser høyt. Barna bestemmer hvor båten skal, og hvem som får holde årene.",
        ],
    ),
    (
        "Over fjorden",
        [
            "Båten gynger, og måkene skriker over masta. Bak roret står Gunvor med sydvesten på snei, og hun "
            "peker mot et lys som blinker langt der ute i tåka. Alle må ro så hardt de kan, ellers tar "
            "strømmen båten og fører den helt til Danmark. Hva roper dere til hverandre?",
        ],
    ),
    (
        "Å klatre i tårnet",
        [
            "Trappa har 112 trinn, og hvert av dem knirker på sin egen måte. Halvveis oppe sitter en krabbe "
            "og strikker et skjerf som aldri blir ferdig. Den slipper bare forbi dem som kan gå sidelengs, "
            "så nå må alle reise seg og vise hva de kan.",
            "Krabben klapper med begge klørne. Så ruller den sammen skjerfet og flytter seg.",
        ],
    ),
    (
        "Lyset på toppen",
        [
            "Øverst oppe sover fyrvokteren med lua over øynene. Det er katten hans som passer lykta, og det "
            "har den gjort i alle år. Dere lover å ikke si det til noen, og får hver deres blåbærbolle før "
            "dere ror hjem sammen med Gunvor.",
        ],
    ),
]
EXPECTED = [(title, "\n".join(paragraphs)) for title, paragraphs in SECTIONS]


def as_text(heading="{}", between="\n", width=None, sections=SECTIONS):
    blocks = [block for title, paragraphs in sections for block in (heading.format(title), *paragraphs)]
    return between.join(
        textwrap.fill(block, width) if width and len(block) > width else block for block in blocks
    )


def as_html(sections=SECTIONS):
    body = "".join(f"<h2>{title}</h2><p>{'<p>'.join(paragraphs)}" for title, paragraphs in sections)
    head = "<title>Fane</title><style>p {}</style><script>let a = '<p>';</script>"
    return f"<!DOCTYPE html><html><head>{head}</head><body><nav>Hjem</nav>{body}".replace("ø", "&oslash;")


def write_docx(path, styled=True, sections=SECTIONS):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = HEAD
    for title, paragraphs in sections:
        if styled:
            document.add_heading(title, 2)
        else:
            document.add_paragraph().add_run(title).bold = True
        for paragraph in paragraphs:
            document.add_paragraph(paragraph)
    document.save(path)
    return path


class Pages(FPDF):
    def header(self):
        self.set_font("Helvetica", size=11)
        self.text(10, 8, HEAD)

    def footer(self):
        self.set_font("Helvetica", size=11)
        self.text(50, self.h - 5, f"- {self.page_no() + 10} -")


def write_pdf(path, heading=("B", 15), sections=SECTIONS, size=(120, 62), password=None):
    """The pages are small, so that sentences run across them."""
    pdf = Pages(format=size)
    pdf.set_margins(10, 14)
    pdf.set_auto_page_break(True, 12)
    if password is not None:
        pdf.set_encryption(owner_password="eier", user_password=password)
    pdf.add_page()
    for title, paragraphs in sections:
        for text, font in [(title, heading), *((paragraph, ("", 11)) for paragraph in paragraphs)]:
            pdf.set_font("Helvetica", *font)
            pdf.multi_cell(0, 5, text, align="L")
            pdf.ln(3)
    pdf.output(path)
    return path
