"""Tales as they are published on the web: the tale is told under its title, and nothing around it."""

import pytest

from assistant.story.booklet.loading import load_booklet

TALE = "Frosken satt på en stein."
PAGES = [TALE, "Så kom det en skjære og ville låne en knapp.", "Den fikk hun, og så fløy hun hjem."]
NYNORSK = [
    "Frosken sat på ein stein.",
    "Så kom det ei skjor og ville låne ein knapp.",
    "Den fekk ho, og så flaug ho heim.",
]
CREDITS = "* Lisens: CC BY 4.0\n* Tekst: Liv Lie\n* Språk: bokmål"


@pytest.mark.parametrize("suffix", ["md", "txt"])
def test_a_bare_heading_turns_the_page(tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    path.write_text("\n\n##\n".join(["# Myra", "", *PAGES, CREDITS]), encoding="utf-8")
    sections = load_booklet(path).sections
    assert [section.title for section in sections] == ["Myra", "Side 1", "Side 2", "Side 3"]
    assert [section.read_aloud for section in sections] == ["Myra:", *PAGES]


@pytest.mark.parametrize(
    "opening",
    [
        "---\nlayout: post\ntitle:  Myra\ntags:\n  frosk\n---\n",
        '---\n\nTitle: "Myra" # kladd\nauthor: [Liv, Ola]\n...\n\n',
        "---\ntitle: >\n  Myra\n---\n# {{ page.title }}\n",
        "+++\ntitle = 'Myra'\n+++\n\n# Myra\n",
        "---\nbilde: myr.png\n---\n# Myra\n",
    ],
)
@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_the_title_comes_from_the_front_matter(read, opening, name):
    assert read(opening + TALE, name) == [("Myra", TALE)]


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
@pytest.mark.parametrize("before", ["", "Det banker.\n\n"])
@pytest.mark.parametrize("talk", ["Liv: Er du der?\nOla: Ja!", "mor: Kom inn.\nfar: Nå!", "Liv: Er du der?"])
def test_a_dialogue_between_two_rules_is_text(read, name, before, talk):
    assert read(f"{before}---\n{talk}\n---\n\n{TALE}", name) == [
        ("Begynnelsen", f"{before.strip()}\n{talk}\n{TALE}".strip())
    ]


@pytest.mark.parametrize(
    "markup",
    [
        '{% include bilde.html fil="frosk.png" %}',
        "{% comment %}\nSkriv mer her.\n{% endcomment %}",
        '{{< figure src="frosk.png" >}}',
        '![En grønn frosk]({{ "/frosk.png" | relative_url }})',
        "![En grønn frosk](frosk.png){width=50%}",
        "![En grønn frosk](min frosk.png)",
        "![[frosk.png|300]]",
        '<img src="frosk.png" alt="En grønn frosk">',
        '<audio src="kvekk.mp3">Nettleseren din er for gammel.</audio>',
        '<font color="red"></font>',
        "{: .midtstilt }",
        "::: {.boks}\n:::",
        "%% Skriv mer her. %%",
        "~~Han var sur.~~",
        "\\newpage",
        "© 2021 Liv Lie. Alle rettigheter forbeholdt.",
        "Dette verket er lisensiert under Creative Commons, så du kan dele det\nmed hvem du vil.",
        "Skrevet av: Liv Lie\nIllustrert av: Ola Li",
        f"## Lisens\n{CREDITS}",
    ],
)
def test_what_is_not_the_tale_is_left_out(read, markup):
    assert read(f"# Myra\n\n{TALE}\n\n{markup}\n\n{PAGES[1]}", "a.md") == [("Myra", f"{TALE}\n{PAGES[1]}")]


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("Språk: trollsk\nNivå: 3", "Språk: trollsk\nNivå: 3"),
        ("Frosken har lisens til å hoppe.", "Frosken har lisens til å hoppe."),
        ("Hei, {helt}!", "Hei, {helt}!"),
        ("    Frosken **hopper**.", "Frosken hopper."),
        ("> [!note]\n> Frosken ==hopper== til [[Dammen|vannet]].", "Frosken hopper til vannet."),
    ],
)
def test_what_only_looks_like_markup_or_credits_is_told(read, written, told):
    assert read(f"# Myra {{#myr}}\n\n{written}", "a.md") == [("Myra", told)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "# En\nHopp.[^a]\n\n# To\nPlask.\n\n[^a]: Langt."),
        (
            "a.html",
            "<h1>En</h1><p>Hopp.<a role=doc-noteref href=#a>1</a><h1>To</h1><p>Plask."
            "<ol><li id=a>Langt.</ol>",
        ),
    ],
)
def test_a_footnote_stays_in_its_section(read, name, text):
    assert read(text, name) == [("En", "Hopp.\nLangt."), ("To", "Plask.")]


def test_a_page_saved_from_a_web_site(read):
    pages = "".join(
        f'<div><img alt="En frosk"><div class="tekst en"><h3>{bokmål}</h3></div>'
        f'<div class="tekst to"><h3>{nynorsk}</h3></div><button>Lytt</button></div>'
        for bokmål, nynorsk in zip(PAGES, NYNORSK, strict=True)
    )
    html = (
        '<link rel=stylesheet href=/a.css><header class=navbar><a href="/">Hjem</a></header>'
        "<select><option>Bytt språk</select><h1>Myra</h1>"
        '<h3><img alt="Skrevet av"> Liv Lie</h3><h3><img alt="Språk"> bokmål</h3>'
        f'{pages}<div><h5>Les mer</h5><a href="/1">Dammen</a> <a href="/2">Reiret</a></div>'
        "<footer>Om oss</footer>"
    )
    assert read(html, "a.html") == [("Myra", "\n".join(PAGES))]


def test_the_buttons_on_an_author_s_own_page_are_text(read):
    html = f"<nav><a href=#m>Myra</a></nav><h1 id=m>Myra</h1><p>{TALE}<p><button>Hopp ned!</button>"
    assert read(html, "a.html") == [("Myra", f"{TALE}\nHopp ned!")]
