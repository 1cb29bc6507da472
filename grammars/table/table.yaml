# Commands that the table handles, whatever the game.
rules:
  again: >-
    om igjen | en gang til | på nytt | igjen | ~(opp igjen | om igjen en gang til | (fra begynnelsen | fra starten | fra start | forfra) [av <part>]
    | (en | ei) gang (mer | igjen) | enda en gang | igjen igjen | på ny | høyt (igjen | en gang til))
  that: det | ~(den | dette | det der | det samme | samme | det siste | alt | alt sammen | <part> | (det | den) [siste] <part> | siste <part> | spørsmålet | gåten | gåta)
  last_move: >-
    det | det siste | ~(den | dette | det der | den siste | siste | forrige | det forrige | det jeg sa
    | [det | den] [siste | forrige] (trekk | trekket | angrep | angrepet | kast | kastet | slaget | handling | handlingen | kommando | kommandoen | runden
    | turen | pila | pilen | helbredelsen | valget | valg | steget | steg | tur | slag | greia) [mitt | min])
  # Not "det siste glasset".
  the_last: det siste [(jeg | vi | du | som) ...] | [det] siste (trekk | trekket | angrep | angrepet | kast | kastet | slaget | valget)
  # "Pause, vi må finne terningen". A bare name is left out: "stopp, Ola" is said to Ola.
  because: >-
    ~[(jeg | vi | det | den | han | hun | nå | for | terningen) ... [...]
    | [for | fordi] [{figure:_} | mamma | pappa] (må | skal | har | trenger | vil | er ikke | gråter | søler | sølte) ...
    | (mens | til) ... [{figure:_}] ... [...] | og (spiser | drikker | tisser | hviler) ... | (noen | nå | det er) ...
    | (telefonen | maten | middagen | babyen | hunden | katten) ...]
  a_moment: ~[et øyeblikk | et lite øyeblikk | (en | ei) liten stund | et sekund | et minutt | en stund | her | der | (i | på) {number:_} minutter]
  speak: "[<please>] (snakk | snakke | les | lese | prat | prate)"

intents:
  - intent: resume
    when: [interrupted]
    often: 40
    say:
      - fortsett | [<please>] (les | lese | fortell | fortelle) (videre | mer) | videre | kjør på
      - (vi er | nå er vi) (klare | tilbake) [igjen] | pausen er (over | ferdig | slutt) | ferdig med pausen
      - "[<please>] (spille | spiller) [vi] videre | ~(start igjen | sett i gang [igjen])"
  - intent: resume
    about: Fortsett der dere slapp
    examples: [fortsett]
    say:
      - fortsett [å (lese | fortelle) | spillet] | [<please>] (fortsette | fortsetter) [vi] [å (lese | fortelle | spille) | spillet]
      - ~([<please>] (hold | holde | holder) [vi] (fram | frem) | fortsett der (du | vi) (slapp | var))

  - intent: pause
    about: Få stemmen til å tie
    examples: [stopp]
    never_with: [angre]
    harmless: true
    slots: {only: speech}
    often: 12
    say:
      - stopp [litt] ~[stopp [stopp]] <a_moment> <because> | hysj | ~(stop | stans | stopp en halv | (stopp | stans) <the_story> <a_moment>)
      - "[<please>] (stopp | stoppe | slutt | slutte) [med] (å (lese | snakke | prate) | lesingen) <a_moment> <because> | <please> (stoppe | ~stopper) <a_moment> <because>"
      - ~(stopper vi <a_moment> <because> | [<please>] (vær | være) stille <a_moment> bordvenn)
      - ~(ikke les [mer | videre | ennå] [vent [på meg]])
  - intent: pause
    about: Ta pause. Ingenting endres før dere sier «fortsett»
    examples: [pause, vi tar en pause]
    distinctive: true
    harmless: true
    often: 3
    say:
      - pause ~[pause] ~[[i] (spillet | <the_story> | lesingen)] <a_moment> <because> | ~(tissepause | dopause | matpause | drikkepause | spisepause | timeout | time out)
      - "[<please>] (ta | tar | trenger | ha | har) ~[vi] ~[oss] [en] ~[liten | kort] (pause | ~(tissepause | dopause | matpause | drikkepause | spisepause)) ~[(fra | i | med) (<the_story> | spillet | lesingen)] <a_moment> <because>"
      - ~([<please>] (ta | tar | trenger) [vi] ([en] [liten] {name:_} | {number:_} (minutter | minutters)) pause | (det blir | blir det | tid for | det er tid for | er det) [en] [liten] (pause | tissepause | dopause | matpause | spisepause) | pauser vi | vi pauser)
      - "[<please>] (sett | sette | setter) [vi] [spillet | det | den | <the_story>] på pause | ~(<please> pause [spillet] <a_moment> <because> | vi stopper og tar [en] pause | det er pause | en liten pause)"
      - vent (med (å (lese | fortelle) | lesingen | spillet | <the_story>) | et øyeblikk | ~(på (meg | oss))) <because> | ~(<please> vente (litt | med å lese | et øyeblikk) | hold an)
  - intent: pause
    harmless: true
    slots: {only: speech}
    say:
      - vent litt <because> | ~(vent vent [vent] <because> | hold (på | an | opp) litt | [<please>] (stopp | stoppe | stans | pause | pauser) (spillet | lesingen | <the_story>) <a_moment> | pauser litt | vent (litt på (meg | oss | {figure:_}) | et (sekund | minutt | lite øyeblikk)) | (stopp | stoppe) opp <a_moment> | ti stille litt | [<please>] (hold | holde) opp å (lese | snakke) | vent (jeg | vi) [er ikke] ... | vent {figure:_} (må | skal | vil | er | er ikke | har ikke) ... | (kan du | kan vi) vente (til | mens | på) ... [{figure:_}] ... | vi må vente ((til | mens) ... [{figure:_}] ... | på {figure:_}))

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
    often: 4
    say:
      - om igjen | en gang til | gjenta [<that>] ~[for (meg | oss | {figure:_})] | ~(igjen igjen | å sa du [for noe] | [<please>] (gjenta deg selv | (begynn | begynne | start | starte) <part> (på nytt | om igjen | forfra))) | ~(på nytt | hæ | repeter [<that>])
      - "[<please>] (si | ta | fortell | fortelle | ~få) [<that>] <again> ~[<again> | saktere | høyere | så {figure:_} ... | først | for {figure:_} [hørte ikke] ...] | <please> (gjenta | ~repetere) [<that>] ~[du sa]"
      - hva sa du ~[for noe | igjen] | ~(hva du sa | hva var det du sa | hva sier du | gjenta (det | hva) du sa)
      - ~((jeg | vi) (hørte | skjønte | forsto | forstod) [det | deg] ikke [hva du sa] | det (hørte | skjønte) (jeg | vi) ikke | hørte ikke)
      - ~(hva (var det for noe | for noe | mente du | sa (den | han | hun | du der)))
      - ~(hva var det (du | den | han | hun | dronningen | fortelleren) sa [for noe])
      - ~((jeg | vi) fikk [det] ikke med (meg | oss) [det | det siste | alt | slutten | starten | begynnelsen | hva du sa])
      - ~([<please>] (si | gjenta | ta) (det | hva) du (sa | leste) [<again>] | [<please>] gjenta hva ... [{figure:_}] ...)
      - ~([<that>] (om igjen | en gang til) | [det] samme <again> | [<please>] (si | ta) <again> <that> | tar vi <that> <again>)
      - ~(hva (<small_word> | siste | for noe | den | han | hun | egentlig)* (sa | leste) (<small_word> | for noe | den | han | hun | til slutt | sist)*)
      - ~((<please> | får jeg | {figure:_} vil) (høre | ha) [<that>] <again>)
  - intent: repeat
    harmless: true
    slots: {what: story}
    say:
      - "[<please>] (les | lese) [<that> | <the_story>] <again> ~[<again>] ~[for (meg | oss | {figure:_} ...)]"

  - intent: undo
    about: Ta tilbake det siste, så mange ganger dere vil
    examples: [angre, ta det tilbake]
    distinctive: true
    often: 5
    say:
      - angre [<last_move>] ~[igjen | en gang [til] | (ett | et) (steg | trekk | hakk)] | <please> angre [<last_move>] | ~(angre på <last_move> | undo)
      - "[<please>] (ta | tar) (<last_move> tilbake | tilbake <last_move>) ~[(jeg | vi) (sa | tok | gjorde) feil]"
      - ~(angrer (vi | jeg) [<last_move>] | (<last_move> | <that>) (må | vil | skal | kan) (vi | jeg | du) (angre | ta tilbake) | <last_move> (tar | angrer) (vi | jeg) tilbake | (tar | ta) (vi | jeg) <last_move> tilbake)
      - ~([<please>] (gjør | gjøre) (<last_move> (om | ugjort) | om på <last_move>) | [<please>] (fjern | fjerne | glem | avbryt | visk ut) <the_last>)
      - ~(<please> angre på <last_move>)
      - ~((jeg | vi) (angrer | angre) [<last_move> | meg])
      - ~([<please>] (stryk | stryke | stryker | sletter | tilbakestill | tilbakestille | reverser | kanseller | slett | slette | annuller | omgjør | gjør om | gjøre om) <the_last>)
      - ~(stryk det)
      - ~([<please>] (spol | spole) tilbake <last_move> | [<please>] (gjør | gjøre) om <last_move> | gå tilbake (ett | et) trekk)
      - ~([<please>] ((ta | tar) [vi] (bort | vekk) <the_last> | (trekk | trekke | trekker) [vi] (tilbake <last_move> | <last_move> tilbake) | (gå | går) [vi] tilbake på <last_move>))
      - ~((stopp | vent) angre [<last_move>] [(jeg | det) ... ikke ...] | [<please>] (angre | ta tilbake) det (jeg | vi | du | {figure:_}) (sa | gjorde) [sist])

  - intent: help
    about: Hør hva dere kan si nå
    examples: [hjelp, hva kan jeg gjøre]
    harmless: true
    often: 2
    say:
      - hjelp | (jeg | vi) trenger hjelp ~[med (kommandoene | spillet | reglene) | til å spille] | ~(hjelp (meg | oss) | kan (jeg | vi) få hjelp)
      - hva (kan | skal) (jeg | vi | man) (si | gjøre) [nå] ~[for noe | her | til deg] | ~(hva (gjør | sier) (jeg | vi | man) | hva er det (jeg | vi) kan (si | gjøre))
      - hvilke kommandoer (finnes [det] | har (du | vi) | kan (jeg | vi) (bruke | si) | er det) | ~(hva er kommandoene | kommandoer | hva kan du [gjøre])
      - ~((jeg | vi) vet ikke hva (jeg | vi) (skal | kan) (si | gjøre) | (hvilke | hva slags) (muligheter | valg) har (jeg | vi) | hva har jeg lov til)
      - ~(hva (er det | var det) (jeg | vi | man) (kan | skal) (si | gjøre) | hva (er | var) [det] (mulig | lov | mulighetene [mine | våre] | valgene mine | alternativene mine) [å (si | gjøre)] [på min tur])
      - ~(kan du hjelpe (meg | oss) | [<please>] (si | fortell | fortelle | forklar | forklare) [meg | oss] hva (jeg | vi) (kan | skal) (si | gjøre) | hvordan (spiller | gjør) (vi | jeg | man) [dette | det])
      - ~(hva (forstår | skjønner) du | (hvilke | hva slags) (ting | ord | kommandoer) (kan (jeg | vi | man) (si | gjøre | bruke) | forstår du | kan du) | hva får (jeg | vi) lov til [å gjøre] | (vis | les opp) (kommandoene | hjelp))
      - ~(hva (<small_word> | lov | mulig | kan | skal | får | må | bør | går | an | jeg | vi | man | {hero:_} | alt | slags | for noe | annet)* (si | gjøre | finne på) (<small_word> | deg | for noe | min tur | turen min | spillet)*)
      - ~([si | fortell] hvilke kommandoer ... | hvordan (styrer | bruker) (jeg | vi | man) deg)
      - ~((hva | hvilke ting) kan (jeg | vi | man) (be | spørre) deg om)
      - ~((jeg | vi) (skjønner | forstår | husker) ikke (hva (jeg | vi) (skal | kan) (si | gjøre) | hvordan (man | vi) spiller))
      - ~(hva går det an å (si | gjøre) | hjelp hvordan (virker | fungerer) (dette | det) | hvordan (virker | fungerer) (dette | spillet))
  - intent: help
    harmless: true
    unless: [story]
    say: ["~(hva (kan (jeg | vi) | er det (jeg | vi) kan | har (jeg | vi) å) velge [mellom])"]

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
    often: 60
    say: [slett spillet og start på nytt]
