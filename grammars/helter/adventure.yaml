# Adventures, their choices and riddles, gifts and spells, and questions about the rules.
# The file name puts it first, so that "jeg tar øksa" picks a gift instead of attacking.
rules:
  embark: start | ~([<please>] (starte | starter | begynn | begynne | begynner | spill | spille | spiller) [vi] [på | med] | (jeg | vi) vil (høre | ha))
  chooser: vi | jeg | ~(han | hun | {hero:chooser})
  wants: vil | skal | ~(kan | må | prøver å | velger å | har lyst til å | vil prøve å)
  picks: velger | tar | går | ~(sier | prøver | vil ha | vil ta | vil gå | skal ha | skal gå | går for | bruker | vil bruke | valgte | har valgt | pakker)
  way: ~[til | mot | på | i | med | over | inn i | opp | ned]
  locked: >-
    (døra | porten | kista | låsen | ~(døren | kisten | luka | luken | skrinet) | {thing:lock})
    | portalen {thing=portal} | maskinen {thing=machine}
  magic_locked: (porten | kista | låsen | ~(kisten | skrinet) | {thing:lock}) | portalen {thing=portal} | maskinen {thing=machine}
  uses: bruker | bruk | bruke | tryller | ~(trylle | tryll | kaster | kaste | kast | prøver) ~[med]
  spell_word: ~[formularen | formelen | trylleformelen | magien]
  caster: "[(jeg | vi | {hero:actor}) [<wants>] | ~(kan (jeg | vi) [få])]"
  lantern: lykten | lykta | morgengløden | ~(skattelykten | skattelykta | lykten morgengløden)
  gift_word: >-
    {gift:gift} | (åpne | nøkkelen | ~(nøkkel | formularen [åpne] | ringen | bjella | dirken | hansken | den som åpner [låser])) {gift=open}
    | ([pluss en [i]] forsvar | skjold | ~([mer | ekstra] forsvar | [et] skjold | skjoldet | hjelmen | kappa | kappen | hatten | den som beskytter [meg])) {gift=defence}
    | ([pluss en [i]] angrep | sverd | ~([mer | ekstra] angrep | [et] sverd | sverdet | øksa | øksen | buen | dolken | staven | hammeren | den som treffer [bedre])) {gift=attack}

intents:
  - intent: choose
    about: Si ett av valgene i historien
    when: [choice]
    answer: true
    often: 100
    say:
      - "{choice:choice}"
      - <chooser> [<wants> | <picks>] <way> {choice:choice} ~[(for | til | med | på) (ham | han | henne | den | det | dem | {enemy:foe})]
      - ~((velg | ta | gå | la oss [gå | ta] | kan (vi | jeg) [få] | (tar | velger | går | vil) (vi | jeg) | (det | der | her) er [en | et] | det blir | blir det) <way> {choice:choice} | <way> {choice:choice})
  - intent: attack
    when: [own_turn]
    answer: true
    say: ["~((vi | jeg) [<wants> | velger] (kjempe | kjemper | slåss | sloss))"]
  - intent: fight_on
    when: [fight]
    unless: [roll, target]
    answer: true
    say: ["[vi [<wants> | velger]] (kjempe | kjemper | slåss | ~(sloss | kjemp)) | ~(start kampen)"]
  - intent: guess
    about: Gjett på en gåte
    when: [riddle]
    answer: true
    spoiler: true
    often: 60
    say:
      - "[er det | det er | ~([jeg] tror det er | svaret er | det må være | kanskje [det er] | kan det være | (jeg | vi) gjetter [på] | (du | dere | den | de) er | {hero:guesser} (sier | tror det er))] [en | et | ~ei] {guess:guess}"
  - intent: hint
    about: Få et hint til gåten
    examples: [hint, kan vi få et hint]
    when: [riddle, guessing]
    answer: true
    often: 10
    say:
      - hint | (kan (vi | jeg) få | gi (oss | meg) | ~((vi | jeg) (vil ha | trenger) | kan du gi (oss | meg))) [et] ~[nytt | lite] (hint | tips) [til]
      - ~([har du] (et | ett) (hint | tips) [til] | (nytt | neste | flere) hint | hva er svaret)
  - intent: hint
    when: [riddle]
    answer: true
    often: 10
    say: ["~((vi | jeg) vet ikke [svaret] | det er for vanskelig)"]
  - intent: give_up
    about: Gi opp gåten og gå videre
    examples: [vi gir opp]
    when: [riddle]
    say: ["vi gir opp | ~(vi gir oss | vi klarer (det | den) ikke)"]

  - intent: start_adventure
    about: Start det neste eventyret, eller ett dere velger
    examples: [start eventyret, start det andre eventyret]
    often: 6
    say:
      - <embark> (eventyret | ~(eventyr | et eventyr | [et] nytt eventyr | [det] neste (eventyr | eventyret) | historien))
      - <embark> [eventyret] {adventure:adventure} | neste eventyr | ~(nytt eventyr)
      - <embark> eventyret (på nytt | forfra | fra begynnelsen) {afresh=yes}
  - intent: start_adventure
    when: [seating]
    often: 3
    say: ["start spillet | ~([<please>] (fortell | fortelle | les | lese) (eventyret | et eventyr))"]
  - intent: start_adventure
    about: Lær spillet på to minutter
    examples: [lær oss å spille]
    slots: {adventure: lesson}
    often: 3
    say:
      - lær (oss | meg) (å spille | ~(spillet | reglene)) | <embark> (leksjonen | helteskolen | ~(opplæringen | første leksjon))
      - ~(kan du lære (oss | meg) (å spille | spillet | reglene) | (vi | jeg) vil lære (å spille | spillet | reglene))
  - intent: stop_adventure
    about: Legg bort eventyret
    examples: [avslutt eventyret]
    when: [story]
    say: ["(avslutt | ~(avbryt | legg bort | forlat)) (eventyret | ~(historien | leksjonen))"]
  - intent: list_adventures
    about: Hør hvilke eventyr som finnes
    examples: [hvilke eventyr finnes]
    say: ["hvilke eventyr (finnes [det] | har (du | vi) | ~(er det | kan vi (spille | velge) | kan du))"]
  - intent: reread
    about: Hør hele avsnittet der dere er
    examples: [les avsnittet]
    harmless: true
    when: [story]
    say: ["les (avsnittet | ~(hele avsnittet | dette avsnittet | gåten | gåta)) | ~(hva var (gåten | gåta))"]

  - intent: open
    about: Tryll opp en lås
    examples: [alven bruker åpne, jeg tryller opp døra]
    often: 2
    say:
      - (bruk | {hero:actor} bruker) åpne
      - <caster> <uses> <spell_word> åpne [på <locked>]
      - <caster> (tryller | trylle | ~tryll) (opp <locked> | ~(<locked> opp))
      - ~(<caster> (åpner | åpne) (<locked> med (magi | åpne | en stjerne) | <magic_locked>))
  # With no lock in the story, "åpne døra" is about the kitchen door.
  - intent: open
    when: [lock, spell]
    answer: true
    often: 40
    say: ["åpne | <caster> (åpner | åpne | ~(låser opp | låse opp | lås opp)) <locked> | ~(sesam sesam)"]
    spot: ["(bruke | låse | åpne | trylle | prøve) & ({key:_} | nøkkelen (min | sin) | åpne)", "(bruke | låse) & nøkkelen", "trylle"]
    spare: 2
  - intent: light
    about: Lys opp med formularen eller lykten
    examples: [magikeren bruker lys, vi bruker lykten]
    often: 2
    say:
      - (tryll | {hero:actor} tryller) lys {source=spell} | (bruk | {hero:actor} bruker) lykten {source=lantern}
      - <caster> (bruker | bruk | bruke) lys ~[(på | i | mot) {thing:place}]
      - <caster> ((tryller | trylle | ~tryll) [fram | ~(frem | med)] | ~(kaster | kaste | <uses> (formularen | formelen))) lys {source=spell} ~[(på | i | mot) {thing:place}]
      - <caster> (bruker | bruk | bruke | tenner | ~(tenn | tenne | lyser med | lyse med | lys med | tar fram)) <lantern> {source=lantern} ~[(på | i | mot) {thing:place}]
  - intent: light
    when: [dark, spell]
    answer: true
    often: 40
    say: ["lys | ~(<caster> (lyser | lyse | lys) opp [{thing:place}] | <caster> (lager | lage) lys)"]
  - intent: light
    when: [dark, source]
    answer: true
    often: 20
    say: ["[med] <lantern> {source=lantern}"]
  - intent: light
    when: [source]
    often: 40
    say:
      - "[<caster> (bruker | bruk | bruke) | med] (<star> | ~(formularen | formelen)) {source=spell} | ~(<caster> (tryller | trylle) {source=spell})"

  - intent: gift
    when: [gift]
    often: 200
    say:
      - <gift_word>
      - (jeg | {hero:actor}) (velger | tar | vil ha | ~(får | skal ha | ønsker (seg | meg))) <gift_word>
  - intent: gift
    about: Velg dronningens gave
    examples: [dvergen velger forsvar som gave]
    say:
      - "{hero:actor} (velger | får | vil ha) (<gift_word> (som | i) gave | ~(gaven <gift_word>) | {gift:gift})"
      - ~({hero:actor} (får | velger) (pluss en | en ekstra | en mer) [i] (forsvar {gift=defence} | angrep {gift=attack}))
      - ~({hero:actor} (får | velger) formularen åpne {gift=open} | dronningen gir {hero:actor} <gift_word>)
  - intent: hand_out_gifts
    about: Del ut gaver og formularer i et eventyr dere forteller selv
    examples: [del ut gavene, magikeren lærer lys, vi får lykten]
    unless: [fight]
    say: ["del ut (gavene | ~(gaver | dronningens gaver))"]
  - intent: learn
    say:
      - "{hero:actor} (lærer | ~(skal lære | vil lære | får lære | har lært)) ~[seg] <spell_word> (lys {spell=light} | åpne {spell=open})"
  - intent: gain_lantern
    say: ["(vi | dere | ~heltene) (får | ~(har fått)) <lantern> | ~(<lantern> er klar igjen)"]

  - intent: explain
    about: Spør om en regel
    examples: [hvordan virker magisk pil, hva skjer når jeg mister alle hjertene]
    harmless: true
    say:
      - (hvordan (virker | ~(fungerer | funker | bruker (jeg | man | vi))) | hva (er | betyr | ~(gjør | koster)) | forklar | ~(kan du forklare | fortell om)) {topic:topic} ~[for noe]
      - hva skjer (når | hvis | ~(om | med | ved)) {topic:topic} | (hvordan | ~når) {topic:topic}
