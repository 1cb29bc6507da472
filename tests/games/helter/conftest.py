import pytest

from assistant.games.helter.game import load_helter

CAVE = """\
# Hula
## Stien
{alle} går på en sti. {helt} går først.
Notat: hemmelig notat
## Veiskillet
{helt}, vil du til elva eller åsen?
Valg: elva, til vannet -> Elva
Valg: åsen -> Åsen
## Elva
{samme} finner en stein.
Husk: stein
Videre: Gåten
## Åsen
Det blåser.
## Gåten
Hvis stein: Steinen er våt.
Gåte: Hva sier mø?
Svar: ku, kua
Feil svar: hest
Hint: Hun gir melk.
Videre: Vakten
Ellers: Omveien
## Omveien
Dere går rundt.
## Vakten
Noen sperrer veien.
Kamp: rotte, rotte fra 3 helter
Valg: synge -> Sangen
Videre: Grøfta
Ellers: Redningen
## Sangen
Alle synger.
Videre: Grøfta
## Redningen
En venn kommer.
## Grøfta
{helt} hopper.
Kast: 3
Videre: Skatten
Ellers: Søla
## Søla
Plask.
## Skatten
Her er gaver.
Belønning: gaver
## Lampa
Her er lys.
Belønning: lykt, lys
## Døra
Den er låst.
Lås: jerndøra
Videre: Portalen
Ellers: Vinduet
## Vinduet
Dere klatrer inn.
## Portalen
Den durer.
Lås: portalen
## Mørket
Her er det mørkt.
Mørke: hula
Videre: Hjemme
Ellers: Famling
## Famling
Dere famler.
Belønning: hvile
## Hjemme
Vel hjemme.
Slutt
"""


@pytest.fixture(scope="session")
def cave_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("adventure") / "hula.txt"
    path.write_text(CAVE, encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def cave(cave_file):
    """The game with a small adventure that has one of everything."""
    return load_helter(extra_adventures=[cave_file])
