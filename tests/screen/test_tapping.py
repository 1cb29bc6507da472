"""Whole evenings with a finger alone. Whatever is to be tapped next must be in view without scrolling."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.screen.looking import button, card, press, says, shows
from tests.screen.running_table import SIZES

OUT_OF_VIEW = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
    const box = part.getBoundingClientRect();
    const room = (part.closest("#game") ?? document.body).getBoundingClientRect();
    return box.top < room.top - 1 || box.bottom > room.bottom + 1 || box.left < 0 || box.right > innerWidth;
}).map((part) => part.ariaLabel ?? part.textContent)"""
QUESTION_IS_WHOLE = """() => {
    const [all, last] = [sentence, sentence.lastElementChild].map((part) => part.getBoundingClientRect());
    const lines = sentence.clientHeight / parseFloat(sentence.style.lineHeight);
    return last.bottom <= all.bottom + 3 && Math.abs(lines - Math.round(lines)) < 0.1;
}"""
NOTE_UNANSWERED = """
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (message) {
    window.isUnanswered = true;
    this.addEventListener("message", () => (window.isUnanswered = false), { once: true });
    send.call(this, message);
};"""
# What a child who wants to get on would tap, best first.
ONWARD = (
    ".asked [data-key^=yes]",
    ".die",
    ".pick",
    "[data-key^=gift-]",
    "[data-key^=attack]",
    "[data-key^=finish]",
    ".choices button:not([data-key^=start])",
    "[data-key^=hint]:not([data-key*=spille])",
    "[data-key^=next]",
)


@pytest.fixture
def page(new_page):
    """Its clock is ours, so that the pause after each tap need not be waited out."""
    page = new_page()
    page.clock.install()
    page.add_init_script(NOTE_UNANSWERED)
    return page


def tap(page, target):
    target.wait_for()
    page.clock.fast_forward(2500)
    target.click()
    page.wait_for_function("() => !window.isUnanswered")


@pytest.mark.parametrize(("size", "adventure"), [*zip(SIZES, ("krone", "Sola", "sokk"), strict=True)])
def test_a_childrens_adventure(play, page, size, adventure):
    page.set_viewport_size(size)
    page.goto(f"{play().url}#hjem")
    page.locator(".item .tile", has_text=adventure).click()
    for name in ("Dverg", "Alv", "Magiker", "Start eventyret"):
        tap(page, button(page, name))
    chance = Random(1)
    for _ in range(300):
        assert page.evaluate(OUT_OF_VIEW, ".play button, .heart") == []
        page.wait_for_function(QUESTION_IS_WHOLE)
        offered = next((found for each in ONWARD if (found := page.locator(each).all())), None)
        if not offered or button(page, "Start eventyret").count() > page.locator("[data-key^=gift-]").count():
            break
        tap(page, chance.choice(offered))
    expect(button(page, "Start eventyret")).to_be_visible()
    expect(page.get_by_role("img", name="Gave:")).to_have_count(3 if adventure == "krone" else 0)


@pytest.mark.parametrize("size", SIZES)
def test_a_journey_to_the_mothers_core(play, page, size):
    page.set_viewport_size(size)
    page.goto(play("--game", "moren").url)
    for role, player in (("størsten", "Anne"), ("tvilling-1", "Per"), ("minsten", "Nora")):
        page.locator(f'[data-role="{role}"]').get_by_label("Hvem spiller?").fill(player)
        tap(page, page.locator(f'[data-role="{role}"]').get_by_role("button", name="Velg"))

    def answer(name):
        expect(button(page, name).first).to_be_in_viewport(ratio=0.9)
        tap(page, button(page, name).first)

    def overcome(difficulty=None):
        tap(page, page.get_by_role("button", name="Størsten bruker Slåss"))
        if difficulty:
            answer(difficulty)
        while page.locator(".pad").count():
            answer("6")
        while page.locator(".rewards").count():
            expect(page.locator(".rewards button").first).to_be_in_viewport(ratio=0.9)
            tap(page, page.locator(".rewards button").first)

    tap(page, button(page, "Start spillet"))
    answer("Krateret")
    overcome()
    answer("Les kortet høyt")
    for _ in range(2):
        tap(page, button(page, "Meld deg klar for finalen").first)
    while page.get_by_role("heading", name="Reisen · runde").count():
        overcome()
    answer("Trekk en finale")
    answer("Les kortet høyt")
    # The skill is tapped first, and is remembered while the game asks for the challenge.
    for difficulty in ("10", "15", None):
        overcome(difficulty)
    expect(page.get_by_role("heading", name="Reisen er slutt")).to_be_visible()
    answer("Vis kortene til Per")
    says(page, "Per har tre kort")
    answer("Nytt spill")
    page.get_by_label("slett spillet og start på nytt").fill("slett spillet og start på nytt")
    answer("Begynn på nytt")
    expect(page.get_by_role("heading", name="Før avreise")).to_be_visible()


def test_a_child_joins_in_mid_story_and_bordvenn_can_be_asked_to_lead(play, page):
    table = play()
    table.type("Ola er dverg", "start eventyret")
    page.goto(table.url)
    tap(page, button(page, "Ny helt"))
    page.get_by_label("Spillerens navn").fill("Åse")
    button(page, "Tyv").click()
    expect(card(page, "tyv")).to_contain_text("Åse")
    tap(page, button(page, "Ny helt"))
    tap(page, button(page, "Bordvenn"))
    assert table.type("hei")["question"] == "play_along"


def test_a_double_tap_keeps_aiming_and_the_healer_is_asked_for(play, page):
    table = play()
    table.type("Ola er prest", "Kari er alv", "start kamp mot to gobliner")
    page.goto(table.url)
    button(page, "Angrip").dblclick()
    expect(page.locator(".pick")).to_have_count(2)
    tap(page, button(page, "Avbryt"))
    expect(page.locator(".pick")).to_have_count(0)

    table.type("møtet er fullført", "Ola har ett hjerte")
    expect(button(page, "Angrip")).to_have_count(0)
    tap(page, button(page, "Helbred"))
    tap(page, button(page, "Velg: Kari"))
    shows(page, "alv", "Stjerner: 2 av 3")


def test_the_leader_types_a_correction_and_a_refused_undo_is_repeated_as_refused(play, page):
    page.goto(play().url)
    expect(button(page, "Hold og snakk")).to_have_count(0)
    tap(page, button(page, "Alv"))
    for _ in range(2):
        tap(page, button(page, "Angre"))
    says(page, "ikke noe å angre")
    refusal = page.locator("#sentence").inner_text()
    press(page, "Om igjen")
    press(page, "Meny")
    expect(page.locator("#sentence")).to_have_text(refusal)
    page.get_by_label("Skriv det du ellers ville sagt").fill("goblin angriper dvergen")
    page.keyboard.press("Enter")
    shows(page, "dverg", "Er målet")


@pytest.mark.parametrize("size", SIZES)
def test_the_leaders_view_of_a_fight_fits(play, page, size):
    table = play()
    table.type("Ola er dverg", "Kari er alv", "Emma er magiker", "start kamp mot en goblin og et troll")
    table.type("dvergen angriper trollet")
    page.set_viewport_size(size)
    page.goto(f"{table.url}?view=leader")
    expect(button(page, "6, treff")).to_be_visible()
    assert page.evaluate(OUT_OF_VIEW, ".dock button, .heart") == []
    assert card(page, "troll").bounding_box()["width"] > 105
