from tests.games.moren.evening import ENTRY, SEATING
from tests.spoken import bordvenn, heard_lines


def test_the_fixed_sentences_through_the_command():
    lines = [
        *ENTRY,
        "Størsten bruker slåss",
        "Minsten hjelper med søt og sjarmerende",
        "Størsten fikk seks fem og en",
        "ja",
        "Størsten øker tåle ting",
    ]
    typed = "\n".join(lines).encode()
    replies = heard_lines(bordvenn("play", "--game", "moren", "--typed", "--json", "--mute", stdin=typed))

    assert [reply["heard"] for reply in replies] == lines
    assert {reply["outcome"] for reply in replies} == {"done", "asked"}
    assert [reply["state"]["phase"] for reply in replies] == ["setup"] * 4 + ["entry"] * 5 + ["journey"] * 2
    assert (replies[4]["state"]["round"], replies[4]["state"]["narrator"]) == (1, "størsten")
    state = replies[-1]["state"]
    assert (state["round"], state["narrator"]) == (2, "tvilling-1")
    assert list(state["roles"]) == ["størsten", "tvilling-1", "tvilling-2", "minsten"]
    assert state["roles"]["størsten"]["skills"] == {"slåss": 3, "tåle ting": 3, "skifte bleier": 1}


def test_a_whole_evening(evening):
    session = evening(*SEATING, "Størsten heter Bodil", *["neste"] * 6, "start spillet", "neste")

    session.say("vi tar hulen", "Bodil bruker slåss", "Anne fikk ni til sammen")
    assert "hulen" in session.refuse("vi tar hulen")
    session.say("krateret", "Størsten bruker slåss", "Minsten hjelper med søt")
    session.say("Størsten fikk fem fire og en", "Minsten fikk seks to og to", "ja", "slåss")
    assert (session.state.round, session.state.narrator, session.skills("størsten")["slåss"]) == (
        2,
        "tvilling-1",
        4,
    )

    session.say("vi trekker på papir")
    session.say("skummelheten er femten", "Tvilling en bruker lur beibi", "Minsten hjelper med søt")
    session.say(
        "Tvilling en fikk fire to og en", "Minsten fikk seks seks og tre", "ja", "Minsten øker veldig liten"
    )

    session.say("Tvilling to utfordrer Tvilling en med manglende selvsikkerhet", "lur beibi")
    session.say("Tvilling to fikk ti til sammen", "Tvilling en fikk fem tre og to")
    session.say("Tvilling to fikk seks seks og to", "Tvilling en fikk to to og to", "sosial intelligens")
    assert session.skills("tvilling-1")["sosial intelligens"] == 0
    session.say("Anne gir kortet til Per: tre poeng i ny ferdighet Svekling", "ja", "jeg velger senere")
    session.say("Per bruker sin fjerde ferdighet", "åtte", "Minsten hjelper med gruppedynamikk")
    reply = session.say("Per fikk fire fire fire", "Minsten fikk en", "ja")
    assert "Hjelperen" in reply.say
    session.say("svekling", "søt", "liten", "gruppedynamikk")

    session.say("Størsten utfordrer Tvilling en med slåss", "flink", "tjue", "tre og fire")
    assert session.state.holders == {"helper": "minsten", "loser": "tvilling-1"}
    session.say("flink beibi", "svekling", "fortelleren advarer", "kutt scenen")
    assert (session.state.round, session.state.narrator) == (5, "størsten")

    session.say("Ola er klar", "Kari er klar", "lur beibi", "Anne øker skifte bleier")
    session.say("skummelhet seks", "Kari bruker lur beibi", "Kari fikk fjorten", "flink beibi")
    assert (session.state.phase, session.state.narrator) == ("finale", "tvilling-1")

    session.say("Per bruker svekling mot tjue", "Per fikk tjuetre til sammen", "svekling")
    session.say("Per vekker Moren", "sosial intelligens")
    session.say("Minsten bruker søt og sjarmerende", "ti", "Minsten fikk tolv til sammen", "søt")
    assert session.state.phase == "finale"
    reply = session.say("Størsten bruker slåss", "Størsten fikk seks fem fire og en")
    assert (reply.state["phase"], reply.question) == ("ended", None)

    epilogues = [session.say("neste").say for _ in range(5)]
    assert "Bodil" in epilogues[0] and "tre utfordringer" in epilogues[3] and "Ingen vant" in epilogues[4]
    assert {role: sheet["skills"] for role, sheet in reply.state["roles"].items()} == {
        "størsten": {"slåss": 4, "tåle ting": 2, "skifte bleier": 2},
        "tvilling-1": {"lur beibi": 3, "flink beibi": 0, "sosial intelligens": 3, "svekling": 7},
        "tvilling-2": {"manglende selvsikkerhet": 3, "lur beibi": 4, "flink beibi": 2},
        "minsten": {"søt og sjarmerende": 5, "veldig liten": 4, "forstå gruppedynamikk": 2},
    }
