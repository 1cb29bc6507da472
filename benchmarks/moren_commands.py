"""Moren's commands for the recognition benchmark. Model-written.

A scene is the lines that lead to it, typed at a new table. What a command should mean is what its text means
there when typed.
"""

_SEATED = ("Anne er Størsten", "Per er Tvilling en", "Kari er Tvilling to", "Ola er Minsten")
_AT_ENTRANCE = (*_SEATED, "start spillet", "vi velger den første inngangen")
_ROLLING = (*_AT_ENTRANCE, "Størsten bruker slåss")
_REWARDING = (*_ROLLING, "Størsten fikk tolv til sammen")
_INSIDE = (*_REWARDING, "Størsten øker tåle ting")
_DUELLING = (*_INSIDE, "Per utfordrer Kari med lur beibi")

SCENES = {
    "seated": _SEATED,
    "outside": (*_SEATED, "start spillet"),
    "rolling": _ROLLING,
    "picking": (*_ROLLING, "Minsten hjelper med søt", "seks fem en", "fire fire to"),
    "rewarding": _REWARDING,
    "inside": _INSIDE,
    "duelling": _DUELLING,
    "duel won": (*_DUELLING, "Kari svarer med lur beibi", "Per fikk tolv", "Kari fikk sju"),
    "finale": (*_INSIDE, "Anne og Per er klare", "Per øker lur beibi", "advarsel", "kutt scenen"),
}

COMMANDS = {
    "seated": ("start spillet", "les innledningen", "Kari forteller først", "bruk de ferdige finalene"),
    "outside": (
        "vi velger den første inngangen",
        "vi tar hulen",
        "vi prøver kløften",
        "hvilke innganger har vi",
    ),
    "rolling": (
        "Minsten hjelper med søt og sjarmerende",
        "Tvilling to hjelper med lur beibi",
        "Størsten fikk seks fem og en",
        "Størsten fikk to tre og fire",
        "Anne fikk fem fem og tre",
        "Størsten fikk tolv til sammen",
        "Størsten fikk ni til sammen",
        "det er ikke kult nok",
        "hva er sjansen",
        "trill for Størsten",
    ),
    "picking": (
        "behold de beste",
        "behold mine egne",
        "vi beholder seks fire og fire",
        "behold to fra Minsten",
    ),
    "rewarding": ("Størsten øker tåle ting", "Anne øker slåss", "skifte bleier", "jeg velger senere"),
    "inside": (
        "Størsten bruker slåss",
        "Tvilling en bruker sosial intelligens",
        "Tvilling to bruker manglende selvsikkerhet",
        "Ola bruker veldig liten",
        "Minsten bruker forstå gruppedynamikk",
        "Per bruker flink beibi",
        "vis kortet",
        "les kortet høyt",
        "skummelheten er femten",
        "skummelheten er åtte",
        "fortelleren advarer",
        "kutt scenen",
        "Tvilling to utfordrer Tvilling en",
        "Anne gir kortet til Per, ett poeng",
        "Kari gir kortet til Ola, to poeng i veldig liten",
        "Minsten er klar for Morens indre",
        "hva har Kari",
        "hvem forteller",
        "hvem har poeng til gode",
    ),
    "duelling": ("Tvilling to svarer med manglende selvsikkerhet", "flink beibi"),
    "duel won": ("Tvilling to mister flink beibi", "Kari mister lur beibi"),
    "finale": (
        "Per bruker lur beibi mot tjue",
        "vi tar utfordringen på femten",
        "Minsten vekker Moren",
        "en runde til",
        "vi feiler med stil",
    ),
}
