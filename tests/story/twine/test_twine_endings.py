import pytest

from assistant.story.core.routes import survey

RESTART = '<<link "Ny runde">><<run Engine.restart()>><</link>>'
HUB = "Du er på tunet. [[Fjøset]] [[Stabburet]]\n:: Fjøset\nKua sover. {0}\n:: Stabburet\nDet er tomt. {0}"


@pytest.mark.parametrize("setup", ["", "\n:: StoryInit\n<<set $n to 1>>"])
@pytest.mark.parametrize(
    "links",
    [
        "[[Spill igjen->Start]]",
        "[[Vil du spille en gang til?->Start]]",
        "[[Begynn på nytt|Start][$n to 2]]",
        "[[Start forfra->Start]] <<back>>",
        f"<<return>> {RESTART}",
    ],
)
def test_a_passage_that_only_offers_to_start_over_is_an_ending(play, links, setup):
    player = play(f"Hei. [[Toppen]] [[Dalen]]\n:: Toppen\nFor en utsikt. {links}\n:: Dalen\nHjemme.{setup}")
    assert (player.take("toppen"), player.labels) == ("For en utsikt.", [])
    assert ["lest som en slutt" in each for each in player.doubts] == [True]
    assert not survey(player.adventure).stranded


def test_only_the_branch_that_starts_over_is_an_ending(play):
    player = play(
        "(set: $åre to false)Hei. [[Brygga]]\n:: Brygga\nVann. [[Båten]] [[Naustet]]"
        "\n:: Naustet\n(set: $åre to true)Ei åre. [[Brygga]]"
        "\n:: Båten\n(if: $åre)[Du ror. [[Spill igjen->Start]]](else:)[Ingen åre. [[Brygga]]]"
    )
    assert (player.take("brygga", "båten"), player.labels) == ("Ingen åre.", ["brygga"])
    assert (player.take("brygga", "naustet", "brygga", "båten"), player.labels) == ("Du ror.", [])


@pytest.mark.parametrize(
    "last", ["Du vant! <<return>>", "Fint. [[Prøv igjen->Start]]", "Fint. [[Forsiden->Start]]"]
)
def test_a_story_with_no_other_ending_ends_on_weaker_signs(play, last):
    player = play(
        f"Turen. [[Stien]]\n:: Stien\nBratt. [[Toppen]] [[Ura]]\n:: Ura\nStein. <<return>>\n:: Toppen\n{last}"
    )
    player.take("stien", "ura", "gå tilbake", "toppen")
    assert player.run.page.is_ending


@pytest.mark.parametrize(
    "story",
    [
        HUB.format("[[Ut->Start]]"),
        HUB.format("<<return>>"),
        HUB.format("<<return>>") + f"\n:: PassageFooter\n{RESTART}",
        HUB.format("<<return>>") + "\n:: PassageFooter\n[[Start på nytt->Start]]",
        "Hei. [[Juvet]] [[Broa]]\n:: Juvet\nDu tapte. [[Prøv igjen->Start]]\n:: Broa\nOver.",
        "Hei. [[Bordet]]\n:: Bordet\nKort. [[Spill igjen->Start]] [[Hjem]]\n:: Hjem\nNatta.",
        "Hei. [[Ura]] (if: $vet)[[Hula]]"
        "\n:: Ura\n(set: $vet to true)Au. [[Start på nytt->Start]]\n:: Hula\nGull.",
        "Hei. [[Kast]]\n:: Kast\n(set: $n to it + 1)(if: $n > 2)[Nok.](else:)[Bom. [[Spill igjen->Start]]]",
    ],
)
def test_a_way_back_into_a_story_that_goes_on_is_kept(play, story):
    assert play(story).doubts == []
