words:
  # To be aware of something is not to be ready.
  vetoes: klar over, klare over
rules:
  into: "[inn | ned | opp | bort] (i | til | gjennom | via | ved)"
  pick: velger | tar | prøver | går for | (går | ~(krabber | kryper | drar | hopper | klatrer)) <into> | <will> <to_pick>
  to_pick: velge | ta | prøve | [gå | ~(krabbe | krype | dra)] <into>
  way_in: "{entrance:entrance} | [den] {ordinal:nth} (inngangen | inngang) | inngang [nummer] {number:nth} | [den] siste [inngangen] {last=1}"
  card: kortet | moren-kortet | kortet mitt | finalen | finalelappen
  scary: skummelhet | skummelheten
  the_core: Morens indre | finalen | siste runde | Moren
  ready: (klar | klare) [(for | til | til å (møte | finne | dra til | gå til | reise til)) <the_core>]
intents:
  - intent: choose_entrance
    about: Velg en vei inn
    examples: [vi velger den første inngangen, vi tar hulen]
    often: 2
    say:
      - "(vi | jeg | {role:by}) <pick> <way_in> [i stedet]"
      - "(velg | ta | prøv | [da] (velger | tar | prøver) vi | <please> <to_pick>) <way_in>"
      - "vi (velger | prøver | tar) en annen inngang"
  - intent: choose_entrance
    when: [entrance, outside]
    often: 20
    say:
      - "<way_in>"
      - "[vi <pick>] (den {ordinal:nth} | nummer {number:nth})"
  - intent: choose_entrance
    about: Finn på en egen vei inn
    examples: [vi kryper inn i navlen]
    when: [entry]
    say:
      - "vi (kryper | krabber | går | klatrer) inn (i | gjennom | via) {own_entrance:own}"
      - "(vi | jeg | {role:by}) <pick> {own_entrance:own} [i stedet]"
      - "vi (kryper | krabber | går | klatrer) inn (gjennom | via) {word:own}"
  - intent: choose_entrance
    when: [entrance]
    say: ["{own_entrance:own}"]
  - intent: choices
    about: Hør hvilke innganger som er igjen
    examples: [hvilke innganger har vi]
    harmless: true
    when: [entry]
    say:
      - "hvilke innganger (har vi | finnes | er det | er igjen | har vi igjen)"
      - "(vis | les) (kartet | inngangene) | hvor kan vi (gå | komme) inn"
  - intent: show_card
    about: Vis kortet til fortelleren alene
    examples: [vis kortet]
    say:
      - "(vis | <please> vise) [meg | fortelleren] <card>"
      - "(kan | får) jeg [få] se [på] <card> | (få | la meg) se <card>"
  - intent: draw_card
    about: Få et kort eller en finale fra Bordvenn
    examples: [trekk et kort, trekk en finale]
    often: 3
    say:
      - "(trekk | gi meg | gi oss | <please> (trekke | få | ha | gi meg)) [et | en] [nytt] (kort | moren-kort | kortet | finale)"
      - "(jeg | fortelleren | {role:by}) trekker [et | en] (kort | moren-kort | finale)"
  - intent: name_card
    about: Si hvilket papirkort som ble trukket
    examples: [jeg trakk kjøttmonsteret]
    when: [journey]
    say:
      - "(jeg | vi | fortelleren | {role:by}) (trakk | har trukket) {paper_card:shows} | kortet er {paper_card:shows}"
  - intent: read_card
    about: Få kortet lest høyt
    examples: [les kortet høyt]
    say:
      - "(les | les opp) <card> [høyt] [for alle | for oss]"
      - "<please> lese [opp] <card> [høyt] [for alle | for oss] | hva står det på <card>"
  - intent: set_difficulty
    about: Si skummelheten på et papirkort
    examples: [skummelheten er femten]
    often: 5
    say:
      - "<scary> [er | er på | blir] {number:difficulty}"
      - "([dette] kortet | den | det | [denne] utfordringen) (har | er) (<scary> {number:difficulty} | {number:difficulty} i skummelhet)"
      - "{number:difficulty} i skummelhet | sett <scary> til {number:difficulty}"
  - intent: set_difficulty
    about: Velg en av finalens tre utfordringer
    examples: [vi tar utfordringen på tjue]
    when: [finale]
    often: 5
    say:
      - "vi (tar | prøver | velger | går for | begynner med | prøver oss på | <will> (ta | prøve)) [utfordringen på | den på | <scary>] {number:difficulty} [først]"
      - "vi (tar | prøver | velger | begynner med) {challenge:difficulty} [først]"
  - intent: name_challenge
    about: Si hva en utfordring på finalelappen går ut på
    examples: [utfordringen på ti er å finne proppen]
    when: [finale]
    say:
      - "(utfordringen på | den på | utfordring | <scary>) {number:difficulty} (er | går ut på | handler om) (å | at) {text:text}"
  - intent: tell_difficulty
    about: Hør hva terningene må nå
    examples: [hva er skummelheten]
    say:
      - "hva (er | var) <scary> | hvor (skummelt | skummel) er (det | den)"
      - "(hva | hvor mye) (må | trenger) (vi | jeg) [å] (få | ha | slå | trille)"
  - intent: warn
    about: Advar om at scenen kan bli kuttet
    examples: [fortelleren advarer]
    say:
      - "(fortelleren | jeg | {role:by}) (advarer [dere] | gir [dere] [en] advarsel)"
      - "[dette er en | her er en | gi en | gi | siste | første] advarsel | dere er advart"
      - "(jeg | fortelleren) kutter [scenen] snart | snart kutter jeg [scenen]"
  - intent: cut
    about: Kutt scenen
    examples: [kutt scenen]
    often: 2
    say:
      - "kutt [scenen | runden] | <please> (kutte | avslutte) (scenen | runden) | (scenen | runden) er (over | slutt | ferdig)"
      - "(fortelleren | jeg | vi | {role:by}) kutter [[denne] (scenen | runden) | her]"
      - "(da | nå) kutter (jeg | vi) [scenen | runden] | (neste | ny) runde | avslutt (scenen | runden)"
  - intent: set_narrator
    about: Velg hvem som forteller
    examples: [Minsten er forteller]
    say:
      - "{role:role} (er | blir | skal være | starter som | begynner som) (forteller | fortelleren) [først]"
      - "{role:role} (forteller | skal fortelle) først | det er {role's:role} tur til å fortelle"
  - intent: set_narrator
    when: [setup]
    say:
      - "{role:role} (starter | begynner | <will> (starte | begynne))"
  - intent: ready
    about: Meld deg klar for siste runde
    examples: [Størsten er klar for Morens indre]
    say:
      - "({role:role} | jeg) (er | melder seg | melder meg | sier seg | sier meg | ~(erklærer (seg | meg) | føler (seg | meg) | sier at (han | hun) er)) [også] <ready> [også]"
      - "nå er ({role:role} | jeg) [også] <ready>"
  - intent: ready
    when: [journey]
    unless: [interrupted]
    say:
      - "vi er <ready>"
  - intent: ready
    when: [one_is_ready]
    say:
      - "det er {role:role} også"
  - intent: both_ready
    say:
      - "{role:role} og {role:other} (er | melder seg) <ready>"
  - intent: unready
    about: Ombestem deg
    examples: [Størsten er ikke klar likevel]
    say:
      - "({role:role} | jeg) er ikke <ready> [likevel | lenger | ennå]"
      - "({role:role} | jeg) (trekker | ombestemmer) (seg | meg)"
  - intent: extra_round
    about: Utsett finalen
    examples: [en runde til]
    say:
      - "[vi (tar | trenger | spiller) | gi oss | <please> (ta | spille | få | ha)] (en runde til | en ekstra runde | en vanlig runde til)"
      - "(utsett | vi utsetter | vi venter med) finalen"
  - intent: pause
    harmless: true
    say:
      - "vi tar [oss] {number:_} minutter"
  - intent: give_up
    about: Avslutt uten å vinne
    examples: [vi feiler med stil]
    say:
      - "vi (feiler | mislykkes | taper | går ned) med (stil | glans | flagget til topps)"
      - "vi gir (opp | oss) | [vi (tar | velger)] [et] (strålende | ærefullt) nederlag"
      - "(avslutt | vi avslutter) (spillet | reisen) | vi må slutte"
