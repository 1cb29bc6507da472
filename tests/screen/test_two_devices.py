from tests.screen.looking import button, shows

FIGHT = ("Kari er alv", "start kamp mot et troll", "jeg angriper trollet")


def test_a_second_device_and_a_second_enter_do_not_answer_the_next_question(play, new_page):
    table = play()
    table.type(*FIGHT)
    tablet, phone = new_page(), new_page()
    for page in (tablet, phone):
        page.goto(table.url)
        button(page, "6, treff").focus()
    # The second Enter comes the moment that the troll's die has taken the place of the hero's.
    for page in (tablet, phone):
        page.evaluate(
            """() => new MutationObserver((_, observer) => {
                observer.disconnect();
                document.querySelector("[aria-label='6, treff']").click();
            }).observe(document.getElementById("game"), { childList: true, subtree: true })"""
        )
    tablet.keyboard.press("Enter")
    shows(phone, "troll", "Har turen")
    shows(tablet, "troll", "Har turen")
    button(phone, "1, bom").click()
    shows(tablet, "alv", "Har turen")
    figures = table.type("status")["state"]["figures"]
    assert (figures["troll"]["hearts"], figures["alv"]["hearts"]) == (3, 4)
