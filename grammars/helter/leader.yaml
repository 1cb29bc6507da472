# What the leader decides, in plain commands. statements.yaml has the same in a storyteller's words.
rules:
  group: >-
    (en {en_kind:kinds+} | et {et_kind:kinds+} | ~((en | et | ei | ett) [<looks>] {kind:kinds+})) {counts+=1}
    | {number:counts+} ~[<looks>] {kinds:kinds+}
    | {kind:kinds+} {counts+=1} | ~({number:counts+} {kind:kinds+})
  groups: <group> (og <group> | (en | et) {kind:kinds+} {counts+=1} | ~(<group>))*
  # "Begynner kampen?" is a question.
  begin: start | ~(begynn | starte | <please> (starte | starter | begynne | begynner) | (starter | begynner) vi)
  fight_against: <begin> [en] [ny] (kamp | ~kampen) (mot | ~med) | ~([ny] kamp mot)
  bring_in: legg til | ~(legg til (fiende | fienden) | sett inn | ny fiende [er] | legg inn)
  stranger: (en {article=en} | et {article=et} | ~(ei {article=ei})) ~[ny | nytt] ~[fiende som heter] {name:name}
  known_or_stranger: "[en | et | ~ei] ~[ny | nytt] {kind:kind} | <stranger>"
  new_monster: et [nytt] monster | ~(en [ny] fiende)
  how_many: (en | et | ei | ett) {count=1} | {number:count}
  so_many: "(en | et | ett | ei) {kind:kind} {count=1} | {number:count} {kinds:kind}"
  thing: >-
    (en {article=en} | et {article=et} | ~(ei {article=ei})) ~([{word:looks+}] [{word:looks+}]) {name:thing}
    | ~({number:count} [{word:looks+}] {name:thing} | <one_each> [{word:_}] {name:thing} | {name:thing})
  one_each: (hver (sin | si | deres | vår) {article=en} | hvert (sitt | deres | vårt) {article=et}) {each=yes}
  heart_words: hjerter | hjerte | ~(liv | i helse | helse)
  mana_words: mana | stjerner | stjerne | ~(i mana | magi)
  value: >-
    ett hjerte {hearts=1} | {number:hearts} <heart_words> | {number:mana} <mana_words> | {number:attack} (i angrep | ~angrep)
    | {number:defence} (i forsvar | ~forsvar)
    | ~(angrep {number:attack} | forsvar {number:defence} | ingen <heart_words> {hearts=0} | ingen <mana_words> {mana=0})
  values: <value> ([og] <value>)*
  # The symbols on a card. They count only where the card is meant, since "Ola har et sverd" is talk.
  card_value: <value> | ~({number:attack} sverd | {number:defence} (skjold | skjolder))
  card_values: <card_value> ([og] <card_value>)*
  amount: >-
    ett hjerte {amount=1} {stat=hearts} | en stjerne {amount=1} {stat=mana}
    | {number:amount} (<heart_words> {stat=hearts} | (stjerner | <mana_words>) {stat=mana})
  those: "{figure:who+} ~((og {hero:who+})*) | <the_party> {who+=everyone} ~[<but_not>] | ~(<those_foes>)"
  but_not: (unntatt | bortsett fra | utenom | foruten) {hero:spared+} (og {hero:spared+})*
  those_foes: "[alle | begge] [{number:_}] {foes:who+}"
  meaning: nei [nei] [forresten | vent | unnskyld]
  it_was: (det (var | er) | jeg (mente | mener | sa) | det skal være) [visst | jo | forresten]
  the_party: alle | dere | ~(heltene | begge [to] | alle sammen)
  all_foes: (alle | alle fiendene | fiendene | ~(alle sammen | monstrene | dem)) {everyone=yes} | ({the_kinds:kind} | {kinds:kind}) {everyone=yes}
  the_foes: fiendene | ~(monstrene | fienden | monsteret | motstanderne)
  foes_die: monsterterningen | fiendeterningen | terningen til <the_foes>
  our_friend: vennen vår | vår venn | ~(vennene våre | våre venner | vennen deres | en venn | venn med oss | venner med oss)
  throw: rull | trill | kast | ~(slå | rulle | trille | kaste | ruller | triller | kaster)
  simple_roll: "[et] (enkelt kast | ~(enkelt terningkast | vanlig kast))"
  and_others: ({hero:waiting+})* og {hero:waiting+} {everyone=yes}
  at_least: ~[(på | mot | og må få | som må bli) {number:needed} [eller mer]]

intents:
  - intent: start_fight
    about: Start en kamp, eller sett inn flere fiender
    examples: [start kamp mot en goblin og et troll, start kamp mot tre rotter, legg til en ulv]
    needs: [kinds]
    often: 5
    say:
      - <fight_against> <groups> | <begin> [en] [ny] (kamp | ~kampen) ~[mot]
      - <bring_in> <groups> ~[til]
      - ~((dere | heltene) (skal | må) (kjempe | slåss) mot <groups>)
      - (dere | heltene) møter <groups> | ~(det kommer <groups> til | det dukker opp <groups> | [det] kommer <groups> inn i kampen)
  - intent: start_fight
    when: [enemy]
    often: 100
    say: ["[mot] <groups>"]
  - intent: add_enemy
    about: Sett inn en fiende med tallene fra kortet, også en som Bordvenn ikke kjenner
    examples: [legg til en bjørn med fem hjerter og fire i angrep og to i forsvar]
    say:
      - (<bring_in> | <fight_against> | ~(dere møter)) <known_or_stranger> (med | ~(som har)) <card_values>
      - (<fight_against> | ~(legg til | ny fiende [er])) <stranger> | ~(<fight_against> {number:count} {name:name} [med <card_values>])
      - ~(dere møter (<stranger> | {number:count} {name:name}))
      - ~((<bring_in> | dere møter) {number:count} ({kinds:kind} | {name:name}) (med | som har) <card_values> [hver])
  - intent: invent
    about: Lag et monster til senere
    examples: [lag et monster som heter pirat, lag en hai med fire hjerter]
    unless: [children]
    say:
      - lag <new_monster> som heter {name:name} [(med | ~(som har)) <card_values>]
      - (lag | ~(husk | lag <new_monster> [som er])) <known_or_stranger> (med | ~(som har)) <card_values> | ~(lag <new_monster> [som er] <stranger>)
  - intent: give_values
    when: [new_monster]
    answer: true
    often: 100
    say:
      - "{number:hearts} | <card_values>"
      - ~([nei] ((den | det | han | hun | de | {word:_}) (har | skal ha | kan ha | får | kan få) | gi (den | det | han | ham | henne | dem) | vi (sier | tar) | (la oss | vi kan) si | ta | si) ({number:hearts} | <card_values>) [hver])
      - ~([nei] ({number:hearts} | <card_values>) [hver | holder | er (nok | passe | fint | bra)])
  - intent: "yes"
    when: [new_monster]
    say: ["~(du (bestemmer | velger | kan (bestemme | velge) | får (bestemme | velge)) | (velg | bestem | foreslå) du | det høres (bra | fint | passe) ut)"]
  - intent: forget_monster
    about: Glem et monster som dere har laget
    unless: [children]
    say: ["glem monsteret {kind:kind}"]
  - intent: list_monsters
    about: Hør hvilke monstre Bordvenn kjenner, eller verdiene til ett av dem
    examples: [hvilke monstre har du, hvilke verdier har et troll]
    harmless: true
    say: ["hvilke (monstre | ~(monster | fiender)) (har du | ~(kjenner du | kan du | finnes [det]))"]
  - intent: monster_values
    harmless: true
    needs: [kind]
    say:
      - hvilke verdier har [en | et | ~ei] {kind:kind}
      - ~((hvor (mye | mange) (forsvar | angrep | <heart_words>) har | hvor (sterk | sterkt) er) (en | et | ei) {kind:kind})
  - intent: recount
    about: Rett antallet fiender
    examples: [det er bare to gobliner]
    when: [fight]
    unless: [children]
    say: ["det er bare <so_many>"]
  - intent: find
    about: Legg noe i sekken, eller ta det ut
    examples: [legg en gullnøkkel i sekken]
    unless: [children]
    say: ["(legg | ~putt) <thing> i sekken"]
  - intent: lose_thing
    unless: [children]
    say: ["ta ~[<how_many>] {packed:thing} ut av sekken"]
  - intent: shorten
    about: Ta en snarvei til slutten av eventyret
    examples: [kan vi ta en kortere versjon]
    harmless: true
    when: [story]
    unless: [children]
    say: ["kan vi ta en kortere versjon | ~(kan (vi | du) (korte ned [eventyret] | gjøre (det | eventyret) kortere))"]
    spot: ["(kortere | kort) (versjon | utgave | variant)", "(hopp | hoppe | gå) & til slutten"]
    spare: 2
  - intent: help_up
    when: [waking]
    say: ["(vi | jeg) hjelper til"]
  - intent: inspire
    about: Få en idé til hva som kan skje
    examples: [gi meg en idé]
    harmless: true
    unless: [children]
    say: ["gi meg en idé | ~(finn på noe [du])"]
  - intent: request
    about: Hør en gåte, mellom eventyrene
    examples: [har du en gåte]
    harmless: true
    unless: [children]
    slots: {manner: riddle}
    say: ["har du en gåte"]
  - intent: answer_riddle
    when: [loose_riddle]
    slots: {how: tell}
    say: ["hva er svaret | ~(si svaret | (vi | jeg) gir opp)"]
  - intent: correct
    several: true
    about: Rett et tall
    examples: [dvergen har fire hjerter, alven har en mana, trollet har to i forsvar]
    often: 4
    say:
      - "{figure:who} (har | ~(skal ha | har igjen)) (<values> [igjen {left=yes}] | <card_values> på kortet {card=yes})"
      - ~(nå har {figure:who} <values> [igjen {left=yes}] | (sett | rett | endre) {figure:who} til <values>)
      - ~((sett | rett | endre) ({figure's:who} hjerter | hjertene til {figure:who}) til {number:hearts})
      - ~((sett | rett | endre) ({figure's:who} (mana | stjerner) | (manaen | stjernene) til {figure:who}) til {number:mana})
      - ~((sett | rett | endre) ({figure's:who} angrep | angrepet til {figure:who}) til {number:attack})
      - ~((sett | rett | endre) ({figure's:who} forsvar | forsvaret til {figure:who}) til {number:defence})
      - ~({figure:who} er tom for (mana | stjerner) {mana=0} | {hero:who} er bevisstløs {hearts=0})
  - intent: adjust
    about: Legg til eller trekk fra
    examples: [trekk fra ett hjerte hos dvergen, legg til en stjerne hos alven]
    say:
      - (trekk fra | ~(trekk | fjern | ta bort)) <amount> (hos | fra | på) {figure:who} {way=down}
      - ~((trekk fra {way=down} | legg til {way=up}) <amount> hos (alle {who+=everyone} [<but_not>] | {hero:who+} (og {hero:who+})*))
      - legg til <amount> (hos | på | til) {figure:who} {way=up}
      - ~({figure:who} har (fulle hjerter | alle hjertene [sine]) {stat=hearts} {way=full})
      - ~({figure:who} har (full mana | alle stjernene [sine]) {stat=mana} {way=full})
      - ~(gi {figure:who} {number:amount} <mana_words> [tilbake | til] {stat=mana} {way=up})
  - intent: adjust
    about: Fortell at noen mister eller får noe
    examples: [dvergen mister ett hjerte, alle får en stjerne]
    unless: [children]
    slots: {told: "yes"}
    say:
      - <those> mister <amount> ~[hver | til {more=yes}] {way=down}
      - <those> får <amount> ~[hver] [tilbake] {way=up}
      - <those> får alle (hjertene {stat=hearts} | stjernene {stat=mana}) tilbake {way=full}
      - ~(<those> mister alle (hjertene {stat=hearts} | stjernene {stat=mana}) {way=empty})
  - intent: adjust
    when: [someone_is_down]
    unless: [children]
    slots: {told: "yes", stat: hearts, way: up}
    say: ["~([[og] (så | da | nå)] ({fallen:who+} våkner | våkner {fallen:who+}) [opp] [igjen] ({amount=1} | med (ett hjerte {amount=1} | {number:amount} hjerter)))"]
  - intent: adjust
    when: [someone_is_down]
    unless: [children]
    # "Emil våkner etter kampen" is only comfort.
    doubtful: true
    slots: {told: "yes", stat: hearts, way: up, amount: 1}
    say: ["~(... [{hero:_} ...] (vekker {fallen:who+} | {fallen:who+} våkner [opp] [igjen]))"]

  # Second thoughts about the ruling just made. What `amends` it leaves the rest of it as it was.
  - intent: adjust
    when: [after_adjust]
    slots: {instead: "yes", amends: "yes"}
    say:
      - ~(<meaning> <it_was> <those> [som (mister | mistet | mista | får | fikk) [<amount> | det | den]])
      - ~(<meaning> ([<it_was>] [bare] <amount> | (<it_was> [bare] | bare) ({number:amount} | ett {amount=1})))
  - intent: find
    when: [after_find]
    slots: {instead: "yes"}
    say: ["~(<meaning> [<it_was>] [bare] ((en {article=en} | et {article=et} | ei {article=ei}) | {number:count}) [{word:looks+}] {name:thing})"]
  - intent: recount
    when: [after_start_fight, after_add_enemy]
    say: ["~(<meaning> <it_was> <how_many> {present:kind})"]
  - intent: start_fight
    when: [after_start_fight, after_add_enemy]
    slots: {instead: "yes"}
    say: ["~(<meaning> <it_was> <groups>)"]
  - intent: add_enemy
    when: [after_add_enemy]
    slots: {instead: "yes", amends: "yes"}
    say: ["~(<meaning> [(den | det | han | hun | de) (har | skal [bare] ha)] [bare] <card_values> [hver])"]

  - intent: refill
    about: Gi heltene alle hjerter og stjerner tilbake
    examples: [fyll opp alle hjertene]
    say:
      - fyll opp (alle hjertene | ~(alt | heltene | [alle] hjerter og (mana | stjerner))) | ~(alle [heltene] får fulle hjerter)
  - intent: wake
    several: true
    about: Vekk en helt etter kampen
    say: ["(vekk | ~((jeg | vi) (vekker | vil vekke))) {hero:who}"]

  - intent: set_turn
    about: Bestem hvem sin tur det er
    examples: [det er alvens tur]
    often: 2
    say:
      - (det er | nå er det) {figure's:who} tur ~[igjen] | {figure's:who} tur
      - ~({hero:who} (det er | nå er det) din tur | det er din tur {hero:who})
      - ~(gi turen til {figure:who} | turen går til {figure:who} | det er turen til {figure:who} | {figure:who} (har turen | begynner | skal begynne))
  - intent: skip
    about: Hopp over en tur
    examples: [hopp over, alven står over]
    when: [fight]
    often: 2
    say:
      - hopp over [{figure:who} | ~(turen [min] | denne turen | {figure's:who} tur | turen til {figure:who} | fienden)]
      - ({figure:who} | jeg) (står over | ~(vil stå over | (sier | melder) pass | hopper over turen [sin | min])) ~[turen | denne runden | denne gangen]
      - ~(vi hopper over ({figure:who} | {figure's:who} tur | turen) | stå over)
  # Said when a turn has just ended, so it must not skip the next child.
  - intent: whose_turn
    when: [fight]
    say: ["~(neste (spiller | helt | tur) | nestemann)"]
  - intent: skip
    when: [story]
    unless: [fight]
    say: ["hopp over ~[dette | denne | gåten | gåta | denne <part>]"]
  - intent: use_turn
    about: La en helt bruke turen på sin egen idé
    examples: [tyven bruker turen sin på å gi trollet en vaffel]
    when: [fight]
    say:
      - ({hero:actor} | jeg) (bruker | ~(vil bruke | har brukt)) (turen [sin | min] | ~(sin tur)) [på det | ~((på | til) {text:idea})]
  - intent: simple_roll
    about: La terningen avgjøre en idé
    examples: [enkelt kast, tyven tar et enkelt kast]
    say:
      - <simple_roll> [for ({hero:actor} | ~(<the_party> {everyone=yes}))] <at_least>
      - ({hero:actor} | ~(jeg | vi)) (tar | ~(gjør | må ta | får | skal ta | prøver)) <simple_roll> <at_least> | ~((ta | gjør | be om) <simple_roll> <at_least>)
      - ~([{hero:actor} [må | skal]] <throw> [terningen] for å se om det (går | lykkes | virker) | {hero:actor} (får | må) <throw> for (ideen | det) | la terningen (bestemme | avgjøre))
  - intent: simple_roll
    about: Be om et kast mot et tall
    examples: [tyven må få fire, alle må få tre]
    unless: [children]
    slots: {told: "yes"}
    say: ["({hero:actor} ~[<and_others>] | <the_party> {everyone=yes}) må få {number:needed} [eller mer]"]
  - intent: idea
    about: La en helt trille for et påfunn i kampen
    examples: [tyven prøver et triks]
    when: [fight]
    unless: [children]
    slots: {told: "yes"}
    say: ["({hero:actor} | jeg) prøver (et triks {manner=daring} | noe snilt {manner=kind}) [(mot | på) {enemy:target}]"]
  - intent: accept_idea
    about: Godta en idé som ikke står i eventyret
    examples: [godta ideen]
    when: [story, fight]
    say:
      - godta (ideen | ~(forslaget | svaret | løsningen)) | (vi | jeg) godtar (ideen | ~(forslaget | svaret | løsningen))
      - (ideen | ~(forslaget | svaret | planen)) (er godkjent | ~(er godtatt | godkjennes | lykkes)) | god idé det (virker | ~(går | lykkes | godtar (vi | jeg)))
  - intent: accept_idea
    when: [riddle]
    slots: {right: "yes"}
    say: ["~([det er | det var] riktig svar | dere gjettet riktig)"]
  - intent: befriend
    several: true
    about: Gjør en fiende til venn
    examples: [trollet blir vennen vår, vi blir venner med alle]
    when: [fight]
    say:
      - "{enemy:target} (blir | er) <our_friend> | <all_foes> (blir | er) (vennene våre | <our_friend>)"
      - ~(nå (er | blir) {enemy:target} <our_friend>)
      - (vi | dere | ~(heltene | {hero:actor})) (blir | ~(er | ble | er blitt | har blitt)) (venner | venn) med ({enemy:target} | <all_foes> | ~fienden)
      - ~(<then> (blir | er) (vi | dere) venner med ({enemy:target} | <all_foes>) | gjør {enemy:target} til (venn | <our_friend>))
  - intent: enemy_flees
    about: La en fiende gi seg
    examples: [goblinen flykter]
    when: [fight]
    say:
      - ({enemy:target} | fiendene {everyone=yes} | ~(({the_kinds:kind} | {kinds:kind}) {everyone=yes})) (flykter | gir seg {told=yes} | ~(rømmer | overgir seg | gir opp | stikker av | løper sin vei | er beseiret))
      - ~(fjern {enemy:target} [fra kampen] | ta {enemy:target} ut av kampen)
  - intent: flee
    about: Flykt fra kampen
    examples: [vi flykter]
    when: [fight]
    say:
      - (vi | ~(dere | heltene)) (flykter | ~(rømmer | stikker av | løper ((vår | deres | sin) vei | vekk | bort | unna))) [fra (kampen | ~({enemy:target} | fiendene))]
  - intent: complete_encounter
    about: Avslutt et møte, så alle får en stjerne tilbake
    examples: [møtet er fullført]
    say:
      - (møtet | kampen) er (fullført | ferdig | over | slutt | ~(avsluttet | vunnet)) | ~((møtet | møte) fullført | (vi | dere) er ferdige med (møtet | kampen) | (nå | da) er (møtet | kampen) (fullført | ferdig | over | slutt))
      - (avslutt | fullfør | ~(vi (avslutter | fullfører))) (møtet | kampen | ~(møte | kamp)) | ~((gåten | gåta) er løst | (dere | vi) (løste | har løst) (gåten | gåta))
  - intent: cancel
    about: Dropp et spørsmål
    when: [roll, target, spell, weapon, source, enemy, confirm]
    often: 3
    say: ["avbryt ~[angrepet | det] | ~(glem det)"]

  - intent: give_enemy_die
    about: La et barn trille for fiendene
    examples: [magikeren triller for fiendene]
    when: [fight]
    say:
      - "{hero:who} ~[skal | kan | får] <throw> [terningen] for <the_foes>"
      - ~({hero:who} (skal | kan | får) <throw> [terningen] for {enemy:foe} | (gi {hero:who} | {hero:who} får) <foes_die>)
  - intent: house_rule
    about: Velg hvem som triller for fiendene
    examples: [rull for fiendene, vi triller for fiendene selv]
    slots: {rule: roll_for_enemies}
    say:
      - ~[kan du | du (kan | skal | får | må)] <throw> ~[alltid] [terningen] for <the_foes> {switch=on}
      - (vi | ~jeg) ~[vil | skal | kan] <throw> ([terningen] for <the_foes> [selv] | selv for <the_foes>) {switch=off}
      - (ikke | slutt å) <throw> for <the_foes> ~[mer | lenger] {switch=off}
  - intent: house_rule
    about: Velg hvor ofte fiendene svarer
    examples: [fiendene svarer en gang per runde, fiendene svarer etter hver helt]
    slots: {rule: enemies_answer_once_a_round}
    say:
      - (<the_foes> (svarer | ~(angriper | skal (svare | angripe))) en gang (per | i hver | hver | ~i) (runde | ~runden) | ~(gjør kampene lettere)) {switch=on}
      - <the_foes> (svarer | ~(angriper | skal (svare | angripe))) (etter hver helt | hver gang) {switch=off}

  - intent: status
    harmless: true
    slots: {about: card}
    say:
      - (hvor mye | hva) har <whom> i (angrep | forsvar) [og forsvar] | hva er (angrepet | forsvaret) til <whom>
  - intent: list_enemies
    about: Hør hvilke fiender som står igjen
    examples: [hvem kjemper vi mot]
    harmless: true
    when: [fight]
    say:
      - hvem (kjemper | slåss) vi (mot | med) | (hvilke | hvor mange) fiender (er [det] | står | har vi) [igjen | her]
  - intent: die_on_floor
    harmless: true
    when: [roll]
    say: ["(terningen | ~den) (falt | datt | ~(trillet | ramlet | havnet | landet)) [ned] (på gulvet | ~(under bordet))"]
