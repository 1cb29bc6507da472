rules:
  raises: øker | hever | forbedrer | går opp i | blir bedre (i | til | på) | <will> (øke | heve) | (setter | legger | bruker | tar | vil ha) (poenget | poengene) [sitt | mitt] (i | på)
  by: med {number:points} [poeng]
  raising: >-
    <someone> <raises> <skill> [<by>] | (øk | hev) (<skill> [(til | for | hos) {role:role}] | <owned_skill>) [<by>]
    | {role:role} <raises> <owned_skill> | [sett | legg] poenget (på | i) <skill>
    | <someone> (tar | setter) {number:points} poeng (i | på) <skill>
  lowers: senker | reduserer | svekker | trekker to [poeng] fra
  lowering: >-
    {role:role} (mister | går ned) [to] [poeng] [i | på | fra] <skill>
    | ~(({role:by} | jeg) vil at {role:role} (skal miste | mister) [to] [poeng] [i | på | fra] <skill>)
    | (senk | reduser | trekk to [poeng] fra | jeg <lowers>) (<skill> [(til | for | hos) {role:role}] | <owned_skill>) [med to]
    | {role:role} <lowers> <skill> [med to] | {role:by} <lowers> (<owned_skill> | <skill> (til | for | hos) {role:role}) [med to]
  settling: >-
    (poenget går | gi poenget | (jeg | {role:by}) gir poenget) til {role:role} {prize=point}
    | {role:role} får poenget {prize=point}
  later: "[jeg | vi | {role:by}] (velger | tar det | bestemmer meg | bestemmer seg) (senere | siden | etterpå) | senere | vent med (det | poenget) | jeg (må | vil) tenke [på det] | (jeg | vi | {role:by}) (venter | sparer [på] poenget) [med det | med poenget]"
  which_card: >-
    (nabokortet | det personlige kortet) {card=personal} | (venstrekortet | venstre kort) {card=left}
    | (høyrekortet | høyre kort) {card=right} | (felleskortet | kortet til alle | kortet for alle) {card=anyone}
  a_card: kortet [sitt | mitt] | et kort | prestasjonen | prestasjonskortet | lappen | <which_card>
  paying: "[med | og | (det | den | som) (gir | er) | belønningen er] <reward>"
  reward: >-
    {number:points} (poeng | valgfritt poeng {reward=any}) [(i | til) [en] valgfri ferdighet {reward=any}]
    | {number:points} poeng (i | til | på) <skill>
    | [{number:points} poeng (i | til)] [en | den] (ny | nye) (ferdighet | ferdigheten) {reward=new} [[som heter | nemlig] {text:skill}]
    | tre poeng (i | til) {reward=new} {text:skill}
intents:
  - intent: raise_skill
    about: Bruk et poeng
    examples: [Størsten øker tåle ting, øk Minstens tredje ferdighet]
    when: [owed]
    unless: [skill]
    often: 2
    say: ["<raising>"]
  # With no point to spend it can only be refused, and "vil øke" sounds much like "vil bruke".
  - intent: raise_skill
    unless: [skill, owed]
    say: ["~(<raising>)"]
  - intent: raise_skill
    when: [skill]
    often: 30
    say: ["<raising>"]
  - intent: lower_skill
    about: Velg hvor taperen av en duell mister to poeng
    examples: [Minsten mister veldig liten]
    unless: [skill]
    say: ["<lowering>"]
  - intent: lower_skill
    when: [skill]
    often: 30
    say: ["<lowering>"]
  - intent: settle
    about: Avgjør mellom hjelpere som står likt
    examples: [poenget går til Minsten]
    when: [owed]
    say: ["<settling>"]
  - intent: postpone
    about: La en belønning vente
    examples: [jeg velger senere]
    when: [skill, role]
    say: ["<later>"]
  - intent: correct_skill
    about: Rett et tall
    examples: [Størsten har fire i slåss]
    say:
      - "{role:role} (har | skal ha) {number:points} [poeng] i <skill>"
      - "(sett | rett) (<owned_skill> | <skill> (for | hos) {role:role}) til {number:points}"
  - intent: give_card
    about: Gi fra deg et hemmelig kort
    examples:
      - "Størsten gir kortet til Minsten: ett poeng"
      - "Størsten gir kortet til Minsten: to poeng i veldig liten"
      - "Størsten gir kortet til Minsten: tre poeng i ny ferdighet Svekling"
    needs: [points]
    often: 2
    say:
      - "({role:author} | jeg) gir (<a_card> til {role:role} | {role:role} <a_card>) [<paying>]"
      - "{role:role} får (<a_card> [(fra | av | til) {role:author}] | {role's:author} (kort | prestasjon | lapp)) [<paying>]"
      - "({role:author} | jeg) gir {role:role} <reward>"
  - intent: award
    about: Fortelleren deler ut en åpen prestasjon
    examples: [Minsten vekker Moren, Størsten får Hjelperen]
    say:
      - "<someone> (vekker | vekket | har vekket | får liv i | fikk liv i) (Moren | planeten) [til live | til liv] {achievement=hope}"
      - "<someone> ~(impregnerer | impregnerte | har impregnert | befrukter | befruktet) (Moren | planeten) {achievement=hope}"
      - "{role:role} (får | tar) [prestasjonen | kortet] {achievement:achievement}"
      - "(gi | (fortelleren | jeg) gir) {achievement:achievement} til {role:role} | {achievement:achievement} går til {role:role}"
  - intent: reveal_cards
    about: Les opp kortene ingen fikk, når spillet er slutt
    examples: [Størsten avslører kortene sine]
    say:
      - "({role:author} | jeg) (avslører | viser | viser fram) kortene [sine | mine]"
      - "(les | les opp | avslør) ({role's:author} kort | kortene til {role:author})"
