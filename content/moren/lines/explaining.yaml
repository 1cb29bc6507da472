# Examples to write from, who sits where, and what is left.
lines:
  examples_follow:
    - "Her er tre forslag, ett for hver belønning."
  example_any:
    - "Den første som sovner midt i en krise, får ett valgfritt poeng."
    - "Den første som putter noe ukjent i munnen, får ett valgfritt poeng."
    - "Den første som foreslår å snu, får ett valgfritt poeng."
  example_existing:
    - "Til en nabo: Hvis Størsten ber om hjelp, gir det to poeng i tåle ting."
    - "Til en nabo: Hvis Minsten mister besinnelsen, gir det to poeng i veldig liten."
    - "Til en nabo: Hvis Tvilling to tar æren for noe, gir det to poeng i lur beibi."
  example_new:
    - "Den som gråter seg til noe, får tre poeng i den nye ferdigheten Taktisk gråt."
    - "Den som gulper på en fiende, får tre poeng i den nye ferdigheten Presisjonsgulping."
    - "Den som holder en tale, får tre poeng i den nye ferdigheten Pludring."
  finale_example:
    - "For eksempel: Innerst står et badekar uten bunn. Ti for å finne proppen, femten for å redde anda, og tjue for å tømme karet."
    - "For eksempel: Innerst pågår et foreldremøte. Ti for å få ordet, femten for å bli forstått, og tjue for å slippe dugnaden."
  sits_left:
    - "Til venstre for {who.player} sitter {neighbour.player}, som er {neighbour}."
  sits_right:
    - "Til høyre for {who.player} sitter {neighbour.player}, som er {neighbour}."
  sits_alone:
    - "{who.player} sitter alene så langt."
  roles_left:
    - "Ingen spiller {titles:eller} ennå."
  cards_to_write:
    - "Før dere drar, skal alle ha skrevet tre hemmelige prestasjoner."
  cards_and_finale_to_write:
    - "Før dere drar, skal alle ha skrevet tre hemmelige prestasjoner og en finale."
  entry_left:
    - "Først må dere komme dere inn. Så spiller dere runder til to av dere er klare for finalen."
  two_must_be_ready:
    - "Dere spiller så mange runder dere vil. Når to har meldt seg klare, er neste runde den siste."
  one_more_ready:
    - "{roles} er klar. Når én til melder seg, er neste runde den siste."
  nobody_woke_her:
    - "Og ingen har vekket Moren ennå."
  epilogues_left:
    - "Bare etterordet for {roles} står igjen. Si «neste»."
