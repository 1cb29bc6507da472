from html import escape

import pytest

from assistant.errors import FileFault
from assistant.story.loading import load_adventure
from assistant.story.twine.detection import is_twine

INK = "=== brygga ===\nBåten vugger.\n* [Ro ut] -> havet\n\n=== havet ===\nBølger.\n-> END\n"
DOUBLING = "".join(f'\n:: {n}\n(display: "{n + 1}")(display: "{n + 1}")' for n in range(30))
KAIA = 'Hei. <<link "Ro" "Sjø [2]">><</link>>'


def published(name, passages):
    inside = "".join(
        f'<tw-passagedata pid="{number}" name="{title}">{escape(text)}</tw-passagedata>'
        for number, (title, text) in enumerate(passages.items(), 1)
    )
    about = f'name="{name}" startnode="{len(passages)}" format="SugarCube"'
    return f"<tw-storydata {about}>{inside}</tw-storydata>"


def refusal(path):
    with pytest.raises(FileFault) as raised:
        load_adventure(path)
    return raised.value


@pytest.mark.parametrize(
    ("code", "after"),
    [
        ("(for: each _x, 1, 2)", "[Om.]"),
        ("(live: 2s)", "[Nå.]"),
        ('(set: $sekk to (a: "tau"))', ""),
        ('(set: $navn to (prompt: "Navn?", ""))', ""),
        ('(input-box: bind $navn, "X")', ""),
        ("(min-egen: 3)", ""),
        ("(set: $n to $n * 2 + 1)", ""),
        ("(set: $b to $a)", "(set: $a to it + 1)"),
        ("(set: $n to 0.5)", ""),
        ("(if: $a)", "[Aldri lukket"),
        ("(else:)", "[Uten vilkår.]"),
        ("(replace: ?x)", "[Ny.] |x>[Gammel.]"),
        ("(show: ?borte)", ""),
        ('(display: "Bua")', ""),
        ("[[Ut->Finnes ikke]]", ""),
        ("[[Ut->Start]", ""),
        ("<<for _i to 0; _i lt 3; _i++>>", "Om.<</for>>"),
        ('<<textbox "$navn" "">>', ""),
        ("<<timed 2s>>", "Nå.<</timed>>"),
        ("<<set $sekk to []>>", ""),
        ('<<run $sekk.push("tau")>>', ""),
        ("<<hilsen>>", ""),
        ("<<if $a>>", "Aldri lukket"),
        ("<</if>>", ""),
        ("<<print $ukjent>>", ""),
        ("<<script>>", "State.variables.n = 2<</script>>"),
        ("$helt.navn", ""),
        ('<a onclick="hopp()">', "Hopp</a>"),
        ("<% s.n = 1 %>", ""),
        ("{embed passage: 'Start'}", ""),
        ("[if nøkkel]", "\nÅpen."),
        ("<!--", " aldri lukket"),
        ("@@display:none;", "<<set $n to 1>>@@"),
        ("""<a href="javascript:Engine.play('Start')">""", "Hopp</a>"),
        ("<<script>>", "State.temporary.n = 2<</script>>"),
        ('<<Gi "eple">>', ""),
        ("<<capture $n>>", "<</capture>>"),
    ],
)
def test_what_cannot_be_followed_is_refused_with_its_passage_and_line(twee, code, after):
    fault = refusal(twee(f"[[Bua]]\n:: Bua\nHei.\n{code}{after}"))
    assert f"«{code}» i avsnittet «Bua»" in fault.cause
    assert fault.line == 5


@pytest.mark.parametrize(
    ("text", "story_format", "code"),
    [
        ('(if: $lys)[|r)[En mus.]](link: "Se")[(show: ?r)]', "Harlowe", "(show: ?r)"),
        ('(if: $lys)[|r>[En eske.]](link: "Se")[(append: ?r)[En mus.]]', "Harlowe", "(append: ?r)"),
        ("(set: $n to 2, $m to 5)(if: $n is 1 or $m)[Ja.]", "Harlowe", "(if: $n is 1 or $m)"),
        ('Hei.\n:: StoryCaption\n<<if $trøtt>><<goto "Start">><</if>>', "SugarCube", '<<goto "Start">>'),
    ],
)
def test_what_could_tell_a_false_branch_is_refused(twee, text, story_format, code):
    assert f"«{code}»" in refusal(twee(text, story_format)).cause


def test_a_link_in_the_sidebar_is_passed_over(play):
    player = play('Hei.\n:: StoryMenu\n<<link "Hjem">><<goto "Start">><</link>>', "SugarCube")
    assert (player.told, player.labels) == ("Hei.", [])


def test_more_links_than_can_be_offered_are_refused(twee):
    assert "for mange lenker" in refusal(twee("\n".join(f"[[Dør {n}->Start]]" for n in range(7)))).cause


def test_a_story_script_that_steers_is_refused(twee):
    assert "JavaScript" in refusal(twee("Hei.\n:: Kode [script]\nState.variables.n = 2;")).cause


def test_chapbook_is_played_only_without_code(twee, play):
    assert play("*Hei.* [[Bua]]\n:: Bua\nTomt.", "Chapbook").take("bua") == "Tomt."
    assert "Chapbook" in refusal(twee("Hei, {navn}.", "Chapbook")).cause


@pytest.mark.parametrize(
    "text",
    [
        "(if: true)[" * 5000,
        "<<if true>>" * 5000,
        "[" * 50_000,
        '<span id="a">' * 5000,
        f"(print: {'(' * 900}1{')' * 900})",
        f"(print: {'1 + ' * 50_000}1)",
        "|a)[(show: ?a)](show: ?a)",
        '|a)[(link: "Om")[(show: ?a)]](show: ?a)',
        '(set: $a to "$a!")$a',
        "(print: (random: 1, 300) * (random: 1, 300))",
        f'(display: "0"){DOUBLING}\n:: 30\nHa',
    ],
    ids=lambda text: text[:20],
)
def test_a_story_that_would_never_be_done_is_refused(twee, text):
    assert "i avsnittet" in refusal(twee(text)).cause


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("tur.ink", "Båten vugger.", "ink"),
        ("tur.txt", INK, "ink"),
        ("tur.md", f"# Turen\n{INK}", "ink"),
        ("tur.html", '<div id="storeArea"><div tiddler="Start" tags="">Hei.</div></div>', "Twine 1"),
        ("tur.html", published("Måka", {"A": "Hei."}) + published("Sild", {"A": "Hei."}), "«Måka», «Sild»"),
        ("tur.twee", ":: A\nEn.\n:: A\nTo.", "to avsnitt heter «A»"),
        ("tur.twee", ':: StoryData\n{"start": "B"}\n:: A\nEn.', "«B»"),
        ("tur.twee", "", "ingen avsnitt"),
    ],
)
def test_a_file_that_is_not_one_twine_2_story_is_refused(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text, "utf-8")
    assert cause in refusal(tmp_path / name).cause


@pytest.mark.parametrize(
    "text",
    [
        "# Turen\n## Brygga\nHei.\nValg: ro -> havet\n## Havet\nSlutt",
        "=== Brygga ===\nDere kan ro.\nRo ut -> havet\n=== Havet ===\nBølger.",
        "== Brygga ==\n* [Kart](kart.png)\n* [x] Tau\n* Ro ut [se side 2]",
        "Slik skriver du i Twine:\n```\n:: StoryTitle\nTuren\n```",
    ],
)
def test_a_booklet_that_looks_a_little_like_code_is_still_a_booklet(tmp_path, text):
    (tmp_path / "tur.md").write_text(text, "utf-8")
    assert not is_twine(tmp_path / "tur.md")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "tur.html",
            "<script>'<tw-storydata>'</script>" + published("Turen", {"Sjø [2]": "Blått.", "På kaia": KAIA}),
        ),
        (
            "tur.txt",
            ':: StoryTitle\r\nTuren\r\n:: StoryData\r\n{"start": "P\\u00e5 kaia"}\r\n'
            f':: Sjø \\[2\\] [våt] {{"position":"1,2"}}\r\nBlått.\r\n::På kaia\r\n{KAIA}',
        ),
    ],
    ids=["published", "twee"],
)
def test_a_story_is_the_same_however_it_is_saved(tmp_path, play_file, name, text, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    player = play_file(tmp_path / name)
    assert (player.adventure.title, player.told, player.take("ro")) == ("Turen", "Hei.", "Blått.")
    assert load_adventure(tmp_path / name) == player.adventure
