# Commands that the table handles, whatever the game.
rules:
  again: om igjen | en gang til | på nytt | igjen | ~(opp igjen | om igjen en gang til | fra begynnelsen | fra starten)
  that: det | ~(den | dette | det der | det samme | det siste | alt | alt sammen | <part> | det <part> | den <part> | spørsmålet | gåten | gåta)
  last_move: >-
    det | det siste | ~(den | dette | det der | den siste | forrige | det forrige | det jeg sa
    | [det | den] [siste | forrige] (trekk | trekket | angrep | angrepet | kast | kastet | slaget | handling | handlingen
    | kommando | kommandoen | runden | turen | pila | pilen | helbredelsen | valget | steget))
  speak: "[<please>] (snakk | snakke | les | lese | prat | prate)"

intents:
  - intent: resume
    when: [interrupted]
    say:
      - fortsett | [<please>] (les | lese | fortell | fortelle) (videre | mer) | videre | kjør på
      - (vi er | nå er vi) (klare | tilbake) [igjen] | pausen er (over | ferdig | slutt) | ferdig med pausen
      - "[<please>] (spille | spiller) [vi] videre | ~(start igjen | sett i gang [igjen])"
  - intent: resume
    about: Fortsett der dere slapp
    examples: [fortsett]
    say:
      - fortsett [å (lese | fortelle) | spillet] | [<please>] (fortsette | fortsetter) [vi] [å (lese | fortelle | spille) | spillet]
      - ~(hold fram | fortsett der (du | vi) (slapp | var))

  - intent: pause
    about: Få stemmen til å tie
    examples: [stopp]
    harmless: true
    slots: {only: speech}
    say:
      - stopp [litt | nå | der] | hysj | ~(stop | stans | ti stille | stopp en halv)
      - "[<please>] (stopp | stoppe | slutt | slutte) [med] (å (lese | snakke | prate) | lesingen | ~lesinga) | <please> stoppe"
      - ~(ikke les [mer | videre])
  - intent: pause
    about: Ta pause. Ingenting endres før dere sier «fortsett»
    examples: [pause, vi tar en pause]
    harmless: true
    say:
      - pause ~[spillet | <the_story>] | ~(tissepause | dopause | matpause | drikkepause | spisepause | timeout | time out)
      - "[<please>] (ta | tar | trenger | ha | har) ~[vi] ~[oss] [en] ~[liten | kort] (pause | ~(tissepause | dopause | matpause | drikkepause | spisepause))"
      - "[<please>] (sett | sette | setter) [vi] [spillet | det | den | <the_story>] på pause | ~(<please> pause [spillet] | det er pause | en liten pause)"
      - vent (med å (lese | fortelle) | et øyeblikk) | ~(<please> vente (litt | med å lese | et øyeblikk) | hold an)
  - intent: pause
    harmless: true
    slots: {only: speech}
    say:
      - vent litt | ~vent

  - intent: sentence_back
    about: Hør én setning tilbake
    examples: [en setning tilbake]
    harmless: true
    say:
      - "[gå | spol] en setning tilbake | [les | gjenta | si] (forrige | siste) setning ~[<again>] | ~(tilbake en setning)"
  - intent: repeat
    about: Hør det siste en gang til
    examples: [om igjen, hva sa du]
    harmless: true
    say:
      - om igjen | en gang til | gjenta [<that>] | ~(på nytt | hæ | repeter [<that>])
      - "[<please>] (si | ta | fortell | fortelle) [<that>] <again> | <please> (gjenta | repetere) [<that>] ~[du sa]"
      - hva sa du ~[for noe | igjen] | ~(hva du sa | hva var det du sa | hva sier du | gjenta (det | hva) du sa)
      - ~((jeg | vi) (hørte | skjønte | forsto | forstod) [det | deg] ikke [hva du sa] | det (hørte | skjønte) (jeg | vi) ikke)
      - ~((<please> | får jeg) høre [<that>] <again>)
  - intent: repeat
    harmless: true
    slots: {what: story}
    say:
      - "[<please>] (les | lese) [<that> | <the_story>] <again>"

  - intent: undo
    about: Ta tilbake det siste, så mange ganger dere vil
    examples: [angre, ta det tilbake]
    say:
      - angre [<last_move>] ~[igjen | en gang til] | <please> angre [<last_move>] | ~(angre på <last_move> | undo)
      - "[<please>] (ta | tar) (<last_move> tilbake | tilbake <last_move>)"
      - ~((jeg | vi) angrer [<last_move> | meg] | [<please>] (stryk | stryke | slett | slette | annuller | omgjør | gjør om | gjøre om) det siste [...])
      - ~([<please>] (spol | spole) tilbake <last_move> | gjør om <last_move> | gå tilbake (ett | et) trekk)

  - intent: help
    about: Hør hva dere kan si nå
    examples: [hjelp, hva kan jeg gjøre]
    harmless: true
    say:
      - hjelp | (jeg | vi) trenger hjelp | ~(hjelp (meg | oss) | kan (jeg | vi) få hjelp)
      - hva (kan | skal) (jeg | vi | man) (si | gjøre) [nå] ~[for noe | her | til deg] | ~(hva (gjør | sier) (jeg | vi | man) | hva er det (jeg | vi) kan (si | gjøre))
      - hvilke kommandoer (finnes [det] | har (du | vi) | kan (jeg | vi) (bruke | si) | er det) | ~(hva er kommandoene | kommandoer | hva kan du [gjøre])
      - ~((jeg | vi) vet ikke hva (jeg | vi) (skal | kan) (si | gjøre) | (hvilke | hva slags) (muligheter | valg) har (jeg | vi) | hva har jeg lov til)
      - ~(hva kan (jeg | vi) velge [mellom] | hva går det an å (si | gjøre))

  - intent: faster
    about: Endre stemmen
    examples: [snakk fortere, snakk saktere, snakk høyere, snakk lavere]
    say: ["[<speak>] [litt] (fortere | raskere) | ~(du (snakker | leser) for (sakte | tregt))"]
  - intent: slower
    say: ["[<speak>] [litt] (saktere | langsommere | roligere) | ~(ikke så fort | du (snakker | leser) for fort)"]
  - intent: louder
    say: ["[<speak>] [litt] høyere | skru opp [lyden | volumet] | ~(høyere lyd | du (snakker | leser) for lavt)"]
  - intent: softer
    say: ["[<speak>] [litt] (lavere | svakere) | skru ned [lyden | volumet] | ~(lavere lyd | demp lyden | ikke så høyt)"]

  - intent: listen
    about: Velg hvordan Bordvenn lytter
    examples: [lytt hele tiden, bruk vekkeord, bruk knappen]
    say:
      - (lytt hele tiden | (bruk | bytt til) åpen (lytting | mikrofon) | slå av (vekkeord | vekkeordet) | ~(åpen (lytting | mikrofon | modus) | lytt (alltid | åpent))) {mode=open}
      - ((bruk | bytt til | slå på | lytt etter | lytt med) (vekkeord | vekkeordet) | lytt etter navnet ditt | ~vekkeordmodus) {mode=wake}
      - ((bruk | bytt til | lytt med) (knappen | knapp | mellomromstasten) | ~(knappemodus | trykk for å snakke)) {mode=button}
  - intent: wake_word
    about: Gi Bordvenn et annet vekkeord
    examples: [bytt vekkeord til Trollmor]
    say:
      - (bytt | endre | sett) (vekkeord | vekkeordet) til {name:word} | (nytt vekkeord | vekkeordet) er {name:word}
      - fra nå av heter du {name:word} | du skal hete {name:word}
  - intent: show_screen
    about: Åpne skjermen
    examples: [vis skjermen]
    say: ["[<please>] (vis | vise | åpne) [fram | frem | meg | oss] skjermen"]

  - intent: new_game
    about: Begynn helt på nytt
    examples: [nytt spill]
    say:
      - nytt spill | [<please>] (start | starte | starter | begynn | begynne) ([et] nytt spill | [spillet] helt på nytt | spillet på nytt)
      - (slett | nullstill) spillet
  - intent: confirm_new_game
    when: [new_game]
    answer: true
    say: [slett spillet og start på nytt]
