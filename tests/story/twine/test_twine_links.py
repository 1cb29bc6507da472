import pytest

KAIA = "\n:: Kaia\nDu er på kaia(if: $våt)[, og du er våt]."
PLAIN = [
    "[[Hopp i land->Kaia]]",
    "[[Kaia<-Hopp i land]]",
    "[[''Hopp'', i land!|Kaia]]",
    '(link-goto: "Hopp i land", "Kaia")',
    '(link: "Hopp i land")[(go-to: "Kaia")]',
    '(link-repeat: "Hopp i land")[(goto: "Kaia")]',
    '(t8n-depart: "dissolve")[[Hopp i land->Kaia]]',
    "(if: true)[[[Hopp i land->Kaia]]]",
    "(if: true)[[Hopp i land->Kaia]]",
    '(set: $mål to "Kaia", $hva to "land")[[Hopp i $hva->$mål]]',
    '<<link "Hopp i land" "Kaia">><</link>>',
    "<<button [[Hopp i land|Kaia]]>><</button>>",
    '<<link "Hopp i land">><<goto [[Kaia]]>><</link>>',
    '<<choice "Kaia" "Hopp i land">>',
    '<<return "Hopp i land" "Kaia">>',
    '<a class="stor" data-passage="Kaia">Hopp i land</a>',
    "[img[Hopp i land|kai.png][Kaia]]",
    "* [[Hopp i land->Kaia]].",
]
SETTING = [
    "[[Hopp i land|Kaia][$våt to true]]",
    '(link-reveal-goto: "Hopp i land", "Kaia")[(set: $våt to true)]',
    '(link-reveal: "Hopp i land")[(set: $våt to true)(go-to: "Kaia")]',
    '<<link "Hopp i land" "Kaia">>Hysj.<<set $våt to true>><</link>>',
    '<<link "Hopp i land">><<goto "Kaia">><<set $våt to true>><</link>>',
    '<a data-passage="Kaia" data-setter="$våt to true">Hopp i land</a>',
    "[img[Hopp i land|kai.png][Kaia][$våt = true]]",
]


@pytest.mark.parametrize("link", PLAIN + SETTING)
def test_a_link_is_a_choice_and_its_setter_waits_until_it_is_taken(play, link):
    player = play(f"Båten legger til.\n{link}\n[[Kaia]]{KAIA}")
    assert (player.told, player.labels) == ("Båten legger til.", ["hopp i land", "kaia"])
    assert player.take("hopp i land") == f"Du er på kaia{', og du er våt' if link in SETTING else ''}."
    player.begin()
    assert player.take("kaia") == "Du er på kaia."
    assert player.run.page.is_ending


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Du ser en [[båt->Kaia]] og en [[måke->Kaia]].", "Du ser en båt og en måke."),
        ("[[Måka->Kaia]] skriker.", "Måka skriker."),
        ("Det blåser. [[Ro->Kaia]] eller [[Svøm->Kaia]]. Fort!", "Det blåser. Fort!"),
        ("Les [[boka|https://example.org]]. [img[kai.png]] [[Kaia]]", "Les boka."),
    ],
)
def test_a_links_words_are_told_only_as_part_of_a_sentence(play, text, told):
    assert play(text + KAIA).told == told


def test_words_that_are_not_shown_cannot_be_clicked(play):
    player = play(
        'Du ser (if: $lys)[en luke](else:)[|m>[mørket]]. (click-goto: "luke", "Kaia")'
        f'(click: ?m)[(set: $lys to true)(go-to: "Start")]{KAIA}'
    )
    assert (player.told, player.labels) == ("Du ser mørket.", ["mørket"])
    assert (player.take("mørket"), player.labels) == ("Du ser en luke.", ["luke"])


def test_a_link_is_judged_where_it_stands(play):
    player = play(f"Hei. (unless: $sett)[[Kaia]](set: $sett to true) [[Igjen->Start]]{KAIA}")
    assert player.labels == ["kaia", "igjen"]
    player.take("igjen")
    assert player.labels == ["igjen"]


@pytest.mark.parametrize(
    ("link", "nuts"),
    [
        ("[[Snu|previous()]]", 1),
        ('<<return "Snu">>', 1),
        ('(link-goto: "Snu", (history:)\'s last)', 1),
        ('(link: "Snu")[(go-to: last of (history:))]', 1),
        ("[[Snu|previous()][$n += 10]]", 11),
        ('<<return "Snu">> (link: "Se")[Tomt.]', 1),
        ('<<back "Snu">>', 0),
        ('(link-undo: "Snu")', 0),
    ],
)
def test_going_back_keeps_what_happened_and_undoing_does_not(play, link, nuts):
    rooms = "".join(f"\n:: {name}\n{name} med $n. [[Bua]]" for name in ("Tunet", "Låven"))
    player = play(f"Hei. [[Tunet]] [[Låven]]{rooms}\n:: Bua\n<<set $n++>>En nøtt. {link}")
    for room in ("Tunet", "Låven"):
        player.begin()
        player.take(room.lower(), "bua", *(["se"] if "Tomt" in link else []))
        assert player.take("snu") == f"{room} med {nuts}."


@pytest.mark.parametrize(
    "link",
    [
        '(link: "Løft lokket")[En nøkkel!(set: $n to it + 1) [[Kaia]]]',
        '<<linkreplace "Løft lokket">>En nøkkel!<<set $n++>> [[Kaia]]<</linkreplace>>',
        '|inni)[En nøkkel!(set: $n to it + 1) [[Kaia]]](link-show: "Løft lokket", ?inni)',
        '(link: "Løft lokket")[(show: ?inni)]\n|inni)[En nøkkel!(set: $n to it + 1) [[Kaia]]]',
        '<span id="a"><<link "Løft lokket">><<set $n++>>'
        '<<replace "#a">>En nøkkel! [[Kaia]]<</replace>><</link>></span>',
    ],
)
def test_a_link_that_reveals_text_does_not_run_the_passage_again(play, link):
    player = play(f"(set: $n to it + 10)Ei kiste.\n{link}\n[[Vent->Start]]\n:: Kaia\nDu har $n. <<return>>")
    assert (player.told, player.labels) == ("Ei kiste.", ["løft lokket", "vent"])
    assert (player.take("løft lokket"), player.labels) == ("En nøkkel!", ["vent", "kaia"])
    assert player.take("kaia") == "Du har 11."
    assert (player.take("gå tilbake"), player.labels) == ("Ei kiste.", ["løft lokket", "vent"])


def test_links_in_a_hook_that_is_replaced_are_gone(play):
    player = play('Velg. |v>[(link: "Te")[(replace: ?v)[Varmt.]] (link: "Is")[(replace: ?v)[Kaldt.]]]')
    assert (player.take("is"), player.labels) == ("Kaldt.", [])


def test_reveals_may_follow_each_other_under_the_same_words(play):
    player = play('En. (link: "Mer")[To. (link: "Mer")[Tre. (link: "Mer")[Fire.]]]')
    assert [player.take("mer") for _ in range(3)] == ["To.", "Tre.", "Fire."]


def test_an_action_is_offered_until_it_is_taken(play):
    player = play('Velg. <<actions "Vask" [[Kok suppe|Kok]]>>\n:: Vask\nRent. [[Start]]\n:: Kok\nGodt.')
    assert player.labels == ["vask", "kok suppe"]
    player.take("vask", "start")
    assert player.labels == ["kok suppe"]


@pytest.mark.parametrize(
    "test",
    [
        "visits > 1",
        "visited() is 2",
        'visited("Bua")',
        'hasVisited("Bua")',
        '(history:) contains "Start"',
        '(visited: "Bua")',
        'previous() is "Bua"',
    ],
)
def test_a_passage_knows_where_the_player_has_been(play, test):
    player = play(f"(if: {test})[Igjen.](else:)[Først.] [[Bua]]\n:: Bua\nTomt. [[Start]]")
    assert (player.told, player.take("bua", "start")) == ("Først.", "Igjen.")


def test_the_start_does_not_set_up_the_story_again(play):
    player = play("<<set $n++>>Runde $n. [[Start]]\n:: StoryInit\n<<set $n to 5>>", "SugarCube")
    assert (player.told, player.take("start")) == ("Runde 6.", "Runde 7.")


def test_names_that_our_format_would_confuse_are_kept_apart(play):
    names = ["Hula", "hula!", "Tilbake", "???", "Til spillederen", "Notat: x"]
    links = "\n".join(f"[[Gå, eller/løp->{name}]]" for name in names)
    player = play(links + "".join(f"\n:: {name}\nRom {number}." for number, name in enumerate(names)))
    told = []
    for label in player.labels:
        player.begin()
        told.append(player.take(label))
    assert told == [f"Rom {number}." for number in range(len(names))]


def test_a_long_row_of_locked_doors_can_be_followed(play):
    doors = "".join(
        f'\n:: D{n}\n(unless: $k{n})[(go-to: "K{n}")]Åpen. [[Inn->D{n + 1}]]'
        f"\n:: K{n}\n(set: $k{n} to true)[[Snu->D{n}]]"
        for n in range(30)
    )
    assert play(f"[[Inn->D0]]{doors}\n:: D30\nFramme.").take("inn", *["snu", "inn"] * 30) == "Framme."


@pytest.mark.parametrize(
    ("label", "synonyms"), [("Gå tilbake til kaia", ("tilbake", "gå tilbake")), ("Gi åra tilbake", ())]
)
def test_only_a_link_that_goes_back_takes_the_games_words_for_it(play, label, synonyms):
    assert play(f"Hei. [[{label}->Kaia]]{KAIA}").adventure.start.choices[0].synonyms == synonyms


@pytest.mark.parametrize(
    "text",
    [
        '<<set $dit to "Øya">>[[Ro|$dit]]<<set $dit to "Skjæret">>',
        '<<set $dit to "Øya">>[[Ro|$dit][$dit to "Skjæret"]]',
        '<<set $dit to "Øya">><<link "Ro">><<goto $dit>><<set $dit to "Skjæret">><</link>>',
        '(set: $dit to "Øya")(link-goto: "Ro", $dit)(set: $dit to "Skjæret")',
        '(set: $dit to "Skjæret")(link: "Ro")[(go-to: $dit)](set: $dit to "Øya")',
    ],
)
def test_a_variable_names_the_passage_at_the_moment_that_twine_reads_it(play, text):
    assert play(f"Havet ligger blankt.\n{text}\n:: Øya\nSand.\n:: Skjæret\nTang.").take("ro") == "Sand."


def test_folded_text_is_told_when_it_is_asked_for(play):
    player = play(f"En eske.<details><summary>Løft lokket</summary>En mus.</details>[[Kaia]]{KAIA}")
    assert (player.told, player.take("løft lokket")) == ("En eske.", "En mus.")


def test_a_region_under_a_condition_can_be_rewritten_from_the_same_branch(play):
    text = '(set: $lys to true)(if: $lys)[|r>[En eske.]\n(link: "Åpne")[(replace: ?r)[En mus.]]]'
    assert play(text).take("åpne") == "En mus."
