intents:
  - intent: status
    about: Hør ferdighetene til en rolle
    examples: [hva har Størsten, hva har jeg]
    harmless: true
    often: 4
    say:
      - "hva (har | kan) ({role:who} | jeg) [igjen | av ferdigheter] | hva er ({role:who} | jeg) (god | flink | best) (til | i | på)"
      - "(hva | hvor mye | hvor mange (poeng | terninger)) har ({role:who} | jeg) i {skill:skill}"
      - "hvor (god | flink) er ({role:who} | jeg) (i | til | til å | på) {skill:skill} | hva er det ({role:who} | jeg) (har | kan)"
      - "hvilke ferdigheter har ({role:who} | jeg)"
      - "[hva er | les [opp] | si] ({role's:who} ferdigheter | ferdighetene (til {role:who} | mine) | mine ferdigheter) [igjen]"
      - "status [for | på] {role:who} | hvordan (går det | står det til) med {role:who}"
  - intent: overview
    about: Hør hvordan alle ligger an
    examples: [status]
    harmless: true
    say:
      - "[hva er] status [for alle] | hva har (alle | vi) | hvordan ligger vi an | [gi oss en | gi meg en] (oversikt | oppsummering)"
  - intent: whose_turn
    about: Hør hvem som forteller
    examples: [hvem forteller]
    harmless: true
    say:
      - "hvem (forteller | er forteller | er fortelleren | skal fortelle | er det som (forteller | er forteller) | begynner | starter)"
      - "hva venter (du | vi) på"
  - intent: where
    about: Hør hvor langt dere har kommet
    examples: [hvilken runde er det]
    harmless: true
    say:
      - "hvilken runde (er det | er vi i | er vi på) | hvor (er | var) vi | hvor langt har vi kommet"
  - intent: remaining
    about: Hør hva som står igjen
    examples: [hva står igjen]
    harmless: true
    say:
      - "hva (står igjen | gjenstår | er igjen | har vi igjen) | hvilke utfordringer (gjenstår | er igjen | står igjen)"
  - intent: seats
    about: Hør hvem som sitter hvor
    examples: [hvem sitter hvor, hvem sitter til venstre for Størsten]
    harmless: true
    say:
      - "hvem sitter hvor | hvem (sitter | er) (til venstre {side=left} | til høyre {side=right}) for {role:role}"
      - "hvem sitter ved siden av {role:role}"
  - intent: example
    about: Få forslag til hemmelige kort eller en finale
    examples: [gi meg et eksempel, gi meg et eksempel på en finale]
    harmless: true
    say:
      - "gi (meg | oss) et eksempel [på (en prestasjon | en finale {of=finale})]"
  - intent: describe
    about: Hør om en rolle
    examples: [hvem er Minsten]
    harmless: true
    say:
      - "hvem (er | spiller) {role:role} | (beskriv | fortell om) {role:role} | hva heter {role:role}"
  - intent: list_owed
    about: Hør hvem som har poeng til gode
    examples: [hvem har poeng til gode]
    harmless: true
    say:
      - "(hvem har | har noen | har vi | har jeg) (poeng | noe) (til gode | igjen) | er det [noen] ubrukte poeng"
  - intent: list_ready
    about: Hør hvem som er klare
    examples: [hvem er klare]
    harmless: true
    say:
      - "(hvem er | hvor mange er | er noen) <ready>"
  - intent: list_achievements
    about: Hør hvilke åpne prestasjoner som er ledige
    examples: [hvilke prestasjoner er ledige]
    harmless: true
    say:
      - "hvilke [åpne] prestasjoner (er ledige | er igjen | har vi | finnes | er tatt)"
  - intent: explain_achievement
    about: Hør om en åpen prestasjon
    examples: [hva er Taperen]
    harmless: true
    say:
      - "(hva (er | gir | betyr) | hvem (har | fikk) | hvordan får (jeg | man) | forklar) {achievement:achievement}"
  - intent: tally
    about: Hør hvem som har hjulpet, eller tapt dueller
    examples: [hvem har hjulpet, hvor mange dueller har Minsten tapt]
    harmless: true
    say:
      - "(hvem har | hvor mange ganger har ({role:role} | jeg)) hjulpet [til] [mest | flest ganger] {of=help}"
      - "(hvem har tapt [flest] [dueller] | hvor mange (dueller | ganger) har ({role:role} | jeg) tapt) {of=losses}"
  - intent: list_cards
    about: Hør hvilke hemmelige kort som ikke er gitt bort
    examples: [hvilke kort har Størsten igjen]
    harmless: true
    say:
      - "(hvilke | hvor mange) kort har ({role:author} | jeg) [igjen]"
