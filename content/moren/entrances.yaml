# The booklet's map is not included, so these ways in are ours.
entrances:
  - id: crater
    name: krateret
    aliases: [krater]
    text: Krateret er rundt, dypt og fullt av gammelt lo. I bunnen ligger et lokk med barnesikring.
  - id: cave
    name: hulen
    aliases: [hula, hule, grotten, grotta, huledøra]
    text: Hulen har fått dør. Håndtaket sitter i voksenhøyde.
  - id: crevice
    name: kløften
    aliases: [kløfta, kløft, juvet]
    text: Det trekker kaldt opp fra kløften. Noen har satt en trappegrind foran den.
  - id: spring
    name: den varme kilden
    aliases: [kilden, kilda, varm kilde]
    text: Kilden holder nøyaktig trettisju grader. Veien inn går gjennom sluket, og proppen sitter i.
# The table may go in anywhere. The `common` places are listened for, and understood with no more words around them.
own:
  common:
    navlen: [navla, navle]
    munnen: [munn, kjeften, gapet]
    nesa: [nesen, nese, neseboret, nesebor]
    øret: [øre, ørene, øregangen]
    øyet: [øyekroken]
    armhulen: [armhula]
    håret: [hodebunnen]
  # The booklet's map is a naked figure. Such a way in is accepted, but its name is not said back.
  unspoken: [vagin, vulva, skjede, fitt, kjønn, underliv, skritt, tiss, mus, rump, ræv, anus, endetarm, pupp, bryst, livmor, fødsel]
  nameless: bakveien
