import pytest

HARLOWE = [
    ("(set: $tau to true)(if: $tau)[Du klatrer.](else:)[Du står fast.]", "Du klatrer."),
    ("(if: $tau)[Du klatrer.](else:)[Du står fast.]", "Du står fast."),
    ("(unless: $tau)[Nei.] Hm. (else:)[Ja.]", "Nei. Hm."),
    ("(set: $n to 2)(if: $n is 1)[En.](else-if: $n >= 2)[To.](Else_If: $n > 0)[Tre.](else:)[Null.]", "To."),
    (
        "(set: $n to 3)(if: $n > 1 and < 5)[Midt.] (if: $n is 1 or 3)[Odde.] (if: $n is not 3)[Nei.]",
        "Midt. Odde.",
    ),
    ("(put: 4 into $n)(set: $n to it + 2, $n -= 1)Du har $n nøtter.", "Du har 5 nøtter."),
    ("(set: $n to 1)Du har $n. (set: $n to it + 1)Nå har du $n.", "Du har 1.\nNå har du 2."),
    ("(set: $n to 1)Du har $n (set: $n to 7)nøtt igjen.", "Du har 1 nøtt igjen."),
    ("(set: $a to 2, $b to $a * 3)(if: $b > $a)[Det blir (print: $a + $b).]", "Det blir 8."),
    ("(set: $på to true)(if: $på)[(set: $på to not $på)Av.](else:)[På.] (if: $på)[Feil.]", "Av."),
    ('(set: $navn to "Ola og Kari")(if: $navn is "Ola og Kari")[Hei, $navn!]', "Hei, Ola og Kari!"),
    ('(set: $dyr to "Rev")(if: $dyr is "rev")[Liten.](else:)[Stor $dyr.](set: $dyr to "rev")', "Stor Rev."),
    ('(set: $n to 1, $n to it + 1)(print: "Du har " + (str: $n) + " sko.")', "Du har 2 sko."),
    ('(set: $våt to true)Sokken er (cond: $våt, "våt", "tørr").', "Sokken er våt."),
    ("(set: $våt to true)$våt[Plask.](else:)[Tørt.]", "Plask."),
    ("(set: $v to true)Du møter (if: $v)[\nOla\n](else:)[\nKari\n] i dag.", "Du møter Ola i dag."),
    ("(set: $v to 1)(set: $v to 0)Du møter (if: $v)[Ola.\n](else:)[Kari.]", "Du møter Kari."),
    ("{Du møter\nOla.}\nHan vinker \\\ntil deg.", "Du møter Ola.\nHan vinker til deg."),
    ("En eske. |inni)[En mus.] [En katt.](bak| (hidden:)[En hund.]<!-- en sau -->", "En eske."),
    ("(text-style: \"bold\")+(color: red)[Se] //her//, ''nå'' og **der**!", "Se her, nå og der!"),
    ('(set: $stil to (font: "Arial") + (color: red))$stil[Pent.]', "Pent."),
    ("(if: $x)+(color: red)[Nei.](color: red)+(else:)[Ja.]", "Ja."),
    ("(if: $x)(color: red)[Nei.]Ja. (if: $x)[=Heller ikke.", "Ja."),
    (
        "#Skogen\n* En rev (hjerter: 2)\n---\n<b>Pass</b> &aring; <<Hei>> _nå_",
        "Skogen\nEn rev (hjerter: 2)\nPass å «Hei» nå",
    ),
    (
        "Valg: ingen -> her\nSlutt\nVidere: les meg | `{helt}`",
        "Valg: ingen -> her\nSlutt\nVidere: les meg | {helt}",
    ),
    (
        "(set: $helt to 1, $og to 2, $notat to 1, $pause to 3, $Og to 4)(if: $notat)[$helt $og $pause $Og]",
        "1 2 3 4",
    ),
    ("(set: $stil to (color: red))$stil + (font: 'Arial')[Pent.] (if: true)+$aldri[Nei.]", "Pent."),
    ("(set: _n to 2)Det er _n.", "Det er 2."),
    ('(if: (visited: "Bua"))[Igjen.](else:)[Ny.]\n[[Bua]]\n:: Bua\nTomt.', "Ny."),
    ("(set: $n to 3)(if: $n is 3 and true)[Ja.](else:)[Nei.]", "Ja."),
    ('(css: "display: none")[Hysj. [[Start]](set: $n to 2)]Det er $n.', "Det er 2."),
    ('(display: "Vers") og (display: "Vers").\n:: Vers\ntra la', "tra la og tra la."),
    ('Du faller.\n(go-to: "Nede")\nAldri.\n:: Nede\nAu.', "Du faller.\nAu."),
    ('(set: $x to true)(if: $x)(goto: "Nede")Aldri.\n:: Nede\nAu.', "Au."),
    (
        "Midt $n.\n:: A [startup]\n(set: $n to 3)\n:: B [header]\nOver.\n:: C [footer]\nUnder.",
        "Over.\nMidt 3.\nUnder.",
    ),
]
SUGARCUBE = [
    ("<<set $n to 2>><<if $n eq 1>>En.<<elseif $n gte 2 and not $m>>To.<<else>>Null.<</if>>", "To."),
    (
        "<<set $n = 1; $n++>><<set $n += 3, $m = $n > 4>><<if $m && !$k>><<= $n>> <<print $n>> $n<</if>>",
        "5 5 5",
    ),
    ('<<set $f to "blå">><<switch $f>>\n<<case "rød" "blå">>Farge.<<default>>Grå.<</switch>>', "Farge."),
    ("<<if ndef $n>><<set $n to 0>>Ny.<</if>> <<if def $n>>Satt.<</if>>", "Ny. Satt."),
    ("<<set $n to 9>><<set $n to Math.clamp($n + 4, 0, 10)>>$n", "10"),
    ('<<set $v to true>>Det er <<= $v ? "vått" : "tørt">>.', "Det er vått."),
    ("<<silently>>Hysj.<<set $n to 2>><</silently>>/* a */ /% b %/$n<style>p {}</style>", "2"),
    ('<span style="display: none">Hysj.</span><div hidden>Hysj.</div>Hei.', "Hei."),
    ("@@color:red;.stor;Hei@@ [du] (sa: hun)", "Hei [du] (sa: hun)"),
    ('Hun nikker (mener: "ja").', 'Hun nikker (mener: "ja").'),
    ("<<nobr>>Du møter\nOla.<</nobr>><br>Hei.", "Du møter Ola.\nHei."),
    (
        "Du har $n. <<include [[Vers]]>>\n:: StoryInit\nHysj.<<set $n to 3>>\n:: Vers\nTra la.",
        "Du har 3. Tra la.",
    ),
    ('<<audio "sang" play>>Hei.\n:: Stil [stylesheet]\nbody { color: red }', "Hei."),
    ("<<set $n to 5>><<set $n to ($n || 0) + 1, $m to ($m || 3) + 1>>$n og $m", "6 og 4"),
    ('<<set $navn to $navn or "Ukjent">>Hei, $navn.', "Hei, Ukjent."),
    ("<<set $n to 0>><<if $n is undefined>>Ny.<</if>><<if $m === undefined>>Tom.<</if>>", "Tom."),
    ("<nowiki><<set $n to 1>>$n</nowiki> <<if $n>>Kjørt.<</if>>", "<<set $n to 1>>$n"),
    ('<<goto "A">><<set $n to 2>>Hysj.\n:: A\n$n', "2"),
    ('<<if !$m>><<goto "A">><<else>><<set $n to 5>><</if>><<if true>><<set $n += 2>><</if>>\n:: A\n$n', "2"),
    ('<<set $dit to "A">><<goto $dit>><<set $dit to "B">>\n:: A\nFramme.\n:: B\nFeil.', "Framme."),
]


@pytest.mark.parametrize("story_format", ["Harlowe", None])
@pytest.mark.parametrize(("text", "told"), HARLOWE)
def test_harlowe_tells_what_twine_would_show(play, text, told, story_format):
    assert play(text, story_format).told == told


@pytest.mark.parametrize(("text", "told"), SUGARCUBE)
def test_sugarcube_tells_what_twine_would_show(play, text, told):
    assert play(text, "SugarCube").told == told


@pytest.mark.parametrize(
    ("text", "outcomes"),
    [
        ('Det er (either: "sol", "regn").', {"Det er sol.", "Det er regn."}),
        ("Du fikk (random: 1, 3).", {"Du fikk 1.", "Du fikk 2.", "Du fikk 3."}),
        (
            "<<set $t to random(1, 2)>>$t er <<if $t gt 1>>stort<<else>>lite<</if>>.",
            {"1 er lite.", "2 er stort."},
        ),
        ("(if: (either: true, false))[Ja.](else:)[Nei.]", {"Ja.", "Nei."}),
        ("<<switch random(1)>><<case 0>>Null.<<case 1>>En.<</switch>>", {"Null.", "En."}),
        ('(go-to: (either: "A", "B"))\n:: A\nEn.\n:: B\nTo.', {"En.", "To."}),
    ],
)
def test_a_lot_gives_each_of_its_outcomes_and_nothing_else(play, text, outcomes):
    player = play(text)
    assert {player.begin(turn) for turn in range(40)} == outcomes


def test_what_is_passed_over_is_reported(play):
    player = play("Du har $sko.<script>alert('hei')</script>\n:: Glemt rom\nStøv.", "Harlowe")
    assert player.told == "Du har 0."
    for doubt, word in zip(player.doubts, ("$sko", "JavaScript", "Glemt rom"), strict=True):
        assert word in doubt


def test_a_temporary_variable_lasts_for_one_visit(play):
    player = play(
        "<<if !$hilst>><<set _ny to true, $hilst to true>><</if>>"
        "<<if _ny>>Velkommen.<<else>>Hei igjen.<</if>>"
        "\n[[Bua]]\n:: Bua\n<<include 'Hylla'>>\n[[Ut->Start]]\n[[Sove]]\n:: Sove\nNatta."
        "\n:: Hylla\n<<if _ny>>Feil.<<else>>Tomt.<</if>>"
    )
    assert [player.told, player.take("bua"), player.take("ut")] == ["Velkommen.", "Tomt.", "Hei igjen."]
