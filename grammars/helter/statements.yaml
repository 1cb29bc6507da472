# Moves and rulings in free words, for a table where an adult leads. The labels are those of the examples in
# models/statements/helter/, and docs/grammar.md explains the entries.
stand_ins:
  "@": [hero]
  "#": [enemy, kind, kinds]
rules:
  unit: >-
    (hjerte | hjertet | liv | skade) {stat=hearts} | (stjerne | stjerna | stjernen | mana) {stat=mana}
  units: >-
    (hjertene | hjertan | hjerta | hjerter | livene | liv | helse | helsa | helsen) {stat=hearts}
    | (stjernene | stjernan | stjerner | mana | manaen | magi | magien) {stat=mana}
  told_amount: >-
    [(enda | nok) {more=yes}] {number:amount} [{word:_} | i | av] (<unit> | <units>) [(til | mer) {more=yes}]
    | <unit> {amount=1}
  # "Nora mister ett hjerte, og Emil mister to."
  bare_amount: "{number:amount} | ett {amount=1}"
  all_of: (alle | all | full | fulle | fullt | hele | både) [sine | dine | deres | opp | med] <units>
  those_told: >-
    {figure:who+} ([og] {hero:who+})* | <those_foes> | {figure's:who+} | (<the_party> | deres) {who+=everyone} [<but_not>]
    | (jeg | meg) {who+=me} | (du | deg) {who+=you}
  # In "Nora blir slått av trollet og mister et hjerte", the nearest name is not hers.
  whose_it_is: >-
    <those_told>
    | (<those_told> | (han | hun | ho) {who+=you}) ({word:_} <another> | ... (av | mot | på | til | fra | med | etter | i | over | under | forbi) <another> ...)
    og (mister | mistet | mista | taper | får | fikk)
  another: "[(den | det | de) <adjectives>] ({figure:_} | {figure's:_} | {foes:_})"
  told_to: (fra | til | hos | på | for | av) <those_told>
  adjectives: "[{word:_}] [{word:_}] [{word:_}]"
  newcomers: >-
    [(enda | nok) {more=yes}]
    ((en | et | ei | ett) [(ny | nytt | annen | annet) {more=yes}] <adjectives> {kind:kinds+} {counts+=1}
    | {number:counts+} [(nye | andre) {more=yes}] <adjectives> {kinds:kinds+}
    | (noen | flere {more=yes} | et par) <adjectives> {kinds:kinds+} {counts+=2}
    | {kind:kinds+} {counts+=1} | {kinds:kinds+} {counts+=2})
    [til {more=yes}]
  told_stranger: >-
    ((en {article=en} | et {article=et} | ei {article=ei}) | {number:count} | (noen | flere | et par) {count=2}) <adjectives> {name:name}
    | {name:name}
  # Only a definite form, since "troll sprekker i sola" is about no troll here.
  told_foe: >-
    {the_enemy:target} | [begge | alle] {the_kinds:kind} {everyone=yes} | (de | dem | dei | begge | alle | resten | fiendene | monstrene) {everyone=yes}
    | (han | hun) {colour:target} | (den | det | han) (siste | andre) [{kind:_}] {more=yes} | han | hun | ho | ham | den | det | monsteret | fienden
  told_target: "{figure:target} | {colour:target}"
  one_who_acts: "{figure:actor} | jeg | meg | vi | du | hun | ho | han | den | det"
  told_needed: >-
    (få | får | ha | slå | trille | kaste | rulle | trenger | krever | kreves | minst | mot | bli | klare | til | på | med) [minst] [en] {die:needed}
    | {die:needed} (eller | og) (mer | over | høyere | bedre | oppover | {number:_})
  of_the_fight: kamp | kampen | møte | møtet | slaget | slåsskampen | slåssingen | slåssinga | slåss | vant | vunnet | seier | seieren
  told_over: (over | mer enn | høyere enn | bedre enn) [en] {die:over}
  usual_monster: >-
    en (pirat | sjørøver | bjørn | hai | slange | kjempe | robot | dinosaur | krokodille | ridder | røver | løve | tiger | krabbe
    | blekksprut | sjøorm | vampyr | mumie | zombie | ork | varulv | rev | trollmann | veps)
    | et (monster | uhyre | sjømonster | snømonster | romvesen | villsvin)
  usual_thing: >-
    en (nøkkel | gullnøkkel | ring | skatt | lykt | fakkel | krone | diamant | gullmynt | tryllestav | trylledrikk | kappe | fjær | bok)
    | et (sverd | skjold | kart | tau | eple | egg | brev)

# The recogniser can then find the likeliest new words without a good transcript.
intents:
  - intent: start_fight
    listen_only: true
    when: [improvising]
    often: 10
    say: ["dere møter <usual_monster>"]
  - intent: find
    listen_only: true
    when: [improvising]
    often: 10
    say: ["dere (finner | får) <usual_thing>"]

statements:
  - {label: lose, intent: adjust, act: decree, slots: {told: "yes"}, unless: [children], joins: true,
     at: "((<told_amount> | <bare_amount>) {way=down} | <all_of> {way=empty}) [hver] [<told_to>]",
     before: [<whose_it_is>, "{hero:named}"], after: [<but_not>, <those_told>, "{hero:named}"]}
  - {label: gain, intent: refill, act: decree, slots: {told: "yes"}, unless: [children], joins: true,
     at: "(<all_of> | <units>) [sine | dine | deres] og (<all_of> | <units>)", before: [<whose_it_is>, "{hero:named}"]}
  - {label: gain, intent: adjust, act: decree, slots: {told: "yes"}, unless: [children], joins: true,
     at: "((<told_amount> | <bare_amount>) {way=up} | (<all_of> | <units>) {way=full}) [hver] [tilbake] [<told_to>]",
     before: [<whose_it_is>, "{hero:named}"], after: [<but_not>, <those_told>, "{hero:named}"]}
  - {label: has, intent: correct, act: decree, slots: {told: "yes"}, unless: [children, new_monster], needs: [who],
     at: "<values> [igjen {left=yes}]", before: ["{figure:who}"]}
  - {label: rest, intent: refill, act: decree, slots: {told: "yes"}, unless: [children, waking],
     before: ["{hero:who+} ([og] {hero:who+})* | <the_party> {who+=everyone}"]}

  # At a story's choice, "vi tar eplet" is an answer.
  - {label: find, intent: find, act: decree, slots: {told: "yes"}, unless: [children, choice, riddle, gift], joins: true,
     up_to: <thing>, before: [<those_told>], after: ["hver {each=yes}"]}
  - {label: drop, intent: lose_thing, act: decree, slots: {told: "yes"}, unless: [children, choice, riddle], joins: true, at: "[<how_many> [av] | <one_each>] {packed:thing} [hver {each=yes}]"}

  - {label: appear, intent: add_enemy, act: decree, slots: {told: "yes"}, unless: [children],
     at: "[<how_many>] <adjectives> ({kind:kind} | {kinds:kind}) (med | som har) <card_values>"}
  - {label: appear, intent: start_fight, act: decree, slots: {told: "yes"}, unless: [children], joins: true, at: <newcomers>}
  - {label: appear, intent: add_enemy, act: decree, slots: {told: "yes"}, unless: [children], joins: true,
     up_to: <told_stranger>, after: [<values>]}
  - {label: invent, intent: invent, unless: [children], up_to: <told_stranger>, after: [<values>]}
  - {label: count, intent: recount, act: decree, when: [fight], unless: [children], at: <so_many>}
  - {label: yield, intent: enemy_flees, act: decree, slots: {told: "yes"}, when: [fight], unless: [children], joins: true, at: <told_foe>}
  - {label: friend, intent: befriend, act: decree, slots: {told: "yes"}, when: [fight], unless: [children], joins: true, at: <told_foe>}
  - {label: flee, intent: flee, act: decree, when: [fight], unless: [children]}
  - {label: over, intent: complete_encounter, act: decree, when: [fight], unless: [children],
     before: ["<of_the_fight> {told=yes}"], needs: [told]}

  - {label: roll, intent: simple_roll, act: decree, slots: {told: "yes"}, unless: [children],
     before: ["{hero:actor} [<and_others>] | (alle | begge | hver) {everyone=yes}", <told_over>, <told_needed>]}
  # Children beg the die and weigh their spells in these very words, and no "nei" takes those back.
  - {label: die, strict: true, doubtful: true, intent: roll, when: [roll], unless: [children], at: "{die:roll}", before: ["{figure:roller}"]}
  - {label: throw, strict: true, doubtful: true, intent: roll_for_me, when: [roll], unless: [children]}

  - {label: attack, strict: true, intent: attack, when: [fight], unless: [children],
     at: <one_who_acts>, after: [<told_target>, "<got> [en] {die:roll}"]}
  - {label: arrow, strict: true, doubtful: true, intent: arrow, when: [fight], unless: [children], at: <one_who_acts>, after: [<told_target>]}
  - {label: heal, strict: true, doubtful: true, intent: heal, unless: [children, waking], at: <one_who_acts>, after: ["{hero:target} | (meg | seg) selv {target=self}"]}
  # A story's own kind ways out go before any other idea.
  - {label: stunt, intent: idea, act: idea, slots: {manner: daring, told: "yes"}, when: [fighting], unless: [children, choice],
     at: <one_who_acts>, after: ["{enemy:target} | {colour:target}"]}
  - {label: kindness, intent: idea, act: idea, slots: {manner: kind, told: "yes"}, when: [fighting], unless: [children, choice],
     at: <one_who_acts>, after: ["{enemy:target} | {colour:target}"]}

  - {label: seat, intent: seat, when: [seating], unless: [children, empty], at: "{name:players+}", needs: [classes], joins: true,
     after: ["{class:classes+}"]}
  - {label: seat, intent: seat, when: [seating], unless: [children, empty], at: "{name:players+}", needs: [classes],
     before: ["{class:classes+}"]}
  - {label: hearts, intent: give_values, when: [new_monster], at: "{number:hearts} | <values>"}
  - {label: skip, strict: true, intent: skip, when: [fight], unless: [children], before: ["{hero:who}"], needs: [who]}
  - {label: undo, intent: undo, when: [called, ruled], unless: [children]}
  - {label: always_throw, intent: house_rule, slots: {rule: roll_for_enemies, switch: "on"}, unless: [children]}
  - {label: pause, intent: pause, when: [called], unless: [children, interrupted]}
  - {label: resume, intent: resume, when: [interrupted], unless: [children]}
  - {label: goodnight, intent: goodnight, when: [called], unless: [children]}
  - {label: free, intent: free_play, when: [between_adventures], unless: [children]}
  - {label: monsters, intent: list_monsters, harmless: true, unless: [children]}
  - {label: values, intent: monster_values, harmless: true, unless: [children], needs: [kind], before: ["{kind:kind} | {kinds:kind}"]}
  - {label: recap, intent: recap, harmless: true, unless: [children]}
  - {label: inspire, intent: inspire, harmless: true, unless: [children, story]}
  - {label: riddle, intent: request, slots: {manner: riddle}, harmless: true, unless: [children, story]}
  - {label: bag, intent: belongings, harmless: true, unless: [children]}
  - {label: status, intent: status, harmless: true, unless: [children], before: ["{figure:who}"]}
  - {label: turn, intent: whose_turn, harmless: true, when: [fight], unless: [children]}
