# A child who knows no phrase: hello, names, who leads, memory and comfort. `spot` finds its words anywhere in a line.
rules:
  the_bag: (sekken | ryggsekken | lomma | veska) [vår | min]
  still: fortsatt | ennå | enda | fremdeles
  a_or_the: en | et | ei | den | det | de | noen
  ours: min | mitt | mi | mine | vår | vårt | våre
  sibling: lillebror | lillesøster | storebror | storesøster | lillebroren | lillesøsteren | storebroren | storesøsteren | broren | søsteren | søstera | søstra
  # A word that ends in _ belongs to the next name.
  epithet: "~[lille {players+=lille_} | store {players+=store_} | vesle {players+=vesle_} | <sibling> [min | mi] [som heter]]"
  child: <epithet> {person:players+}
  people: <child> ([og] <child>)*
  # Where names are asked for, they need not be on the list.
  any_child: <epithet> ({newcomer:players+} | ~({person:players+})) ~[(på | er | som er) {number:_} [år]]
  any_children: <any_child> ([og] ~[så] <any_child>)*
  grown_up: mamma | pappa | ~(mammaen | pappaen | mor | far | moren | faren | mora | mormor | morfar | farmor | farfar | bestemor | bestefar | tante | onkel)
  i_am_grown_up: >-
    (jeg er | ~(det er | her er | dette er | jeg heter {name:_} og [jeg] er)) (<grown_up> | ~(voksen | den voksne)) ~[her] ~[[og] [jeg] (leder | skal lede)] {leader=adult}
  another_name: (jeg | han | hun | det | dette | {word:_} (min | mi)) (heter {name:players+} | er {newcomer:players+}) <my_age>
  presenting: >-
    (her | det | dette) er | ~(her har (vi | du | jeg) | (jeg | vi) har med [meg | oss] | (barna | ungene | de) [mine] (heter | er) | vi (er | heter)
    | (jeg | vi) (spiller | skal spille | er her) [sammen] med | med meg har jeg | det blir)
  my_age: "~[[og] [jeg] (er | blir) {number:_} [og et halvt] [år] [gammel] [og et halvt]]"
  a_story: "[et | en | det | den] [nytt | ny | annet | annen] (eventyr | historie | fortelling)"
  they: "hun {whom=hun} | han {whom=han} | den {whom=den} | [han | hun | den | det] [<looks>] ({kind:whom} | {name:whom})"
  kindness: >-
    (bli | være) (venn | venner) med {enemy:target} | gi {enemy:target} (en | et | ei) (vaffel | klem | kos | gave | kake | bolle | is | blomst | plaster)
    | (klemme | kose med | kile | trøste | mate | snakke med | leke med | danse med | synge for) {enemy:target}
  last_time: sist [gang] | forrige gang | i går | i stad | før | først
  forgotten: (jeg | vi) (husker (ikke | ingenting) | har glemt [det])
  is_called: heter | het | hette
  to_the_loo: "(på (do | toalettet | badet) | tisse | bæsje | drikke [vann] | snyte seg | skifte | vaske (seg | hendene) | hente ... | ut en tur | spise)"
intents:
  - intent: welcome
    about: Kom i gang, ett spørsmål om gangen
    examples: [hei bordvenn, vi vil spille]
    when: [between_adventures]
    unless: [class, confirm]
    slots: {how: hello}
    often: 30
    spare: 0
    say: ["hei [bordvenn | hei] | hallo [bordvenn] | hei på deg | ~(god (dag | morgen | kveld) | heisann | halla | hallais | morn | heihei)"]
    spot: ["(hei | hallo | heisann | heia) (hei | hallo | igjen | på deg | der | du | bordvenn | alle sammen)*"]
  - intent: welcome
    when: [between_adventures]
    unless: [class]
    often: 10
    say:
      - (vi | jeg) vil (spille | leke | være med) ~[med deg | et spill] | (kan | skal) (vi | jeg) [få] (spille | leke | være med) ~[med deg | et spill]
      - ~(vi er {number:_} [barn | stykker] [og ...] [...] | vil du (spille | leke) [med (meg | oss)])
    spot: ["(vil | skal | kan | lyst) & (spille | leke)"]
  - intent: welcome
    when: [empty]
    say: ["(kan (vi | jeg) få | (vi | jeg) vil) [høre | ha] <a_story> | ~([nå] (vi er | er vi | jeg er) (klare | klar))"]
  - intent: welcome
    when: [new_evening]
    unless: [confirm]
    slots: {how: hello}
    often: 30
    say:
      - hei [bordvenn | hei | igjen] | hallo [bordvenn] | ~(hei på deg | god (dag | morgen | kveld) | heisann)
      - ~((hei | hallo | heisann) (det er | her er) (oss | vi | meg) [igjen] | er du der | (vi er | er vi) (her | tilbake) [igjen] | (vi vil | skal vi | kan vi) spille [videre | igjen])
  - intent: introduce
    about: Si hvem som er med
    examples: [jeg heter Emma]
    often: 3
    say:
      - (jeg heter | ~(navnet mitt er | mitt navn er)) {name:players+} <my_age> ~(([og] <another_name>)*) ~[og (jeg vil være med | {person:players+} (er | vil være) med)]
      - vi heter {name:players+} ([og] {name:players+})*
      - <people> (vil | skal) [også] (være med | bli med | spille) ~[likevel | allikevel | igjen] | ~(<people> (blir | er) med | kan <people> [få] (være | bli) med)
      - ~((her | nå | der) (kommer | kom) <people> [(han | hun | de) (vil | skal) (være | bli) med] | <people> (kom | kommer) [og] [han | hun | de] (vil | skal) (være | bli) med)
  - intent: introduce
    when: [empty, name, more_players]
    answer: true
    often: 60
    say:
      - "[jeg heter | det er | ~(jeg er | vi er | meg og | jeg og | det er meg [og] | (han | hun) heter)] <people> <my_age> ~[og (jeg | meg)]"
      - ~((han | hun | {word:_} (min | mi) | den (første | andre | neste | siste | eldste | yngste | minste)) [(han | hun)] heter {name:players+})
      - ~(<i_am_grown_up> [([og] <presenting> | til | med) <any_children>] | <presenting> <any_children> [og] (<i_am_grown_up> | (jeg | <grown_up>) leder {leader=adult}))
      - ~((<grown_up> | jeg) leder {leader=adult} [og] [<presenting>] <any_children> [(spiller | skal spille | er med)])
      - ~(<presenting> <people> | vi er {number:_} [barn | stykker] <any_children> | ((barna | ungene | de) [mine] | vi) heter <any_children>)
      - ~(<people> [og] <any_children> | <any_children> og <people> | <people> og <grown_up> | <grown_up> [og] <people>)
      - ~(jeg heter {name:players+} [og] (<presenting> | (han | hun) heter) <any_children>)
  - intent: introduce
    when: [name]
    answer: true
    say: ["~([<presenting> | jeg er | meg og | jeg og | det er meg [og]] <any_children> <my_age> [og (jeg | meg | <grown_up>)])"]
  # Perhaps a name that is also an everyday word.
  - intent: introduce
    when: [name]
    doubtful: true
    say: ["~({word:players+} | <people> og {word:players+} | {word:players+} [<people>] og <people>)"]
  - intent: introduce
    unless: [seating, any_answer]
    say: ["~(kan jeg [få] (være | bli) med | jeg vil [også] (være | bli) med | det (kommer | kom) en ny spiller)"]
  - intent: more_players
    when: [more_players]
    answer: true
    often: 40
    slots: {enough: "yes"}
    say:
      - "[nei] [det er] bare (oss | vi) [to | tre | fire] | ingen flere | [nå] (vi er | er vi) (klare | alle) | ~([nei] (det er | det var) (alle | ikke flere | ingen flere) | ingen | alle er med | ferdig)"
      - ~([nei] det er [bare] (de | oss | disse) (to | tre | fire))
      - "[nei] [det er] bare (meg | jeg) ~[og {word:_} (min | mi | mitt)]"
  - intent: seat
    when: [class]
    often: 200
    say:
      - "[(jeg | ~(han | hun)) (vil være | er | tar | velger | ~(skal være | vil bli | vil ha))] [en] {class:classes+}"
      - ~((alle [sammen] | begge [to] | vi) (vil være | er | skal være) [alle | begge] {class:classes+} {everyone=yes})
      - ~((jeg | meg) også {like=last} | [jeg vil (være | ha)] [det | den] samme (som {hero:like} | {like=last}))
      - ~({unseated:players+} (vil ha | tar | vil bli) [en] {class:classes+})
  - intent: seat
    when: [more_players, name]
    slots: {too: "yes"}
    say: ["~(jeg (vil | skal) også være [en] {class:classes+} | jeg vil være [en] {class:classes+} [jeg] også)"]
  - intent: rename
    when: [class]
    say: ["~(nei (jeg | han | hun) heter {name:name} | (jeg | han | hun) heter ikke {unseated:_} [men | (jeg | han | hun) heter] {name:name})"]
  - intent: describe
    about: Hør hva heltene er gode til
    examples: [hva er en alv, hvem er sterkest]
    harmless: true
    say:
      - hva (er | kan | gjør) [en] {class:class} ~[for noe | god til | flink til | gjøre]
      - hvem er (sterkest {class=kriger} | raskest {class=tyv} | tøffest {class=dverg} | snillest {class=prest})
      - ~(hvem (kan trylle {class=magiker} | (tåler | har) (mest | flest hjerter) {class=dverg} | har [pil og] bue {class=alv}))
  - intent: describe
    harmless: true
    when: [class, seating]
    say: ["~(hvem er best | hva er (forskjellen | best | det for noe) | hva (kan | gjør) (de | heltene))"]
  - intent: describe
    harmless: true
    when: [class]
    say: ["~(hva betyr det)"]
  - intent: list_classes
    harmless: true
    when: [class, seating]
    slots: {wish: "yes"}
    say: ["~((jeg vil (være | bli) | kan jeg [få] være) [en | ei | et] {word:_} [{word:_}])"]
  - intent: lead
    about: La Bordvenn lede, eller ta over igjen
    examples: [jeg spiller alene, du kan lede, en voksen leder]
    unless: [hurt]
    often: 4
    say:
      - ((jeg | vi) (spiller | ~(er | vil spille | skal spille)) [helt] alene | (du kan | kan du | ~(du (skal | må | får))) (lede | ~(være (spilleder | leder | sjefen) | bestemme)) [spillet]) {leader=bordvenn}
      - ~((du leder | bordvenn (leder | kan lede) | (det er | vi har) (ingen | ikke noen) (voksne | voksen) [her | med] | vi spiller uten (voksne | en voksen)) {leader=bordvenn})
      - ((en voksen | jeg | mamma | pappa) (leder | ~((kan | skal | vil) (lede | være spilleder) | er spilleder | tar over)) [spillet] [igjen | ~selv] | ~(vi har en voksen [med | her] | ikke led mer)) {leader=adult}
      - ~([nei] (jeg | vi | <grown_up>) (leder | styrer | (kan | skal | vil) (lede | styre)) [spillet] [selv] [i dag | i kveld] {leader=adult})
      - ~([nei] ((la | nå skal) (meg | jeg | <grown_up>) lede | det er (jeg | meg | <grown_up>) som (leder | skal lede) | du (skal | trenger) ikke [å] lede) {leader=adult})
  - intent: lead
    when: [who_leads]
    unless: [hurt]
    answer: true
    often: 40
    say:
      - "[ja] (du | ~(deg | bordvenn | du (kan | skal | får) [gjøre det] | du gjør det)) {leader=bordvenn}"
      - "[nei] (<grown_up> | en voksen | ~(jeg | meg | jeg selv)) ~[(gjør | kan gjøre | skal gjøre | tar) det [selv]] {leader=adult}"
  - intent: pass_choice
    when: [choosing]
    say:
      - ~([det er | er det] ({expected's:player} tur | turen til {expected:player}) [til å (trille | prøve)] | spør {expected:player})
      - ~((kan {expected:player} få | la {expected:player} [få]) (trille | prøve))
  - intent: free_play
    about: Spill uten eventyr, mens en voksen dikter
    examples: [vi spiller uten eventyr]
    say:
      - (vi | ~jeg) (spiller | ~((vil | skal | kan) spille)) (uten [et | noe] eventyr | ~fritt)
      - ~((vi | jeg) (lager | dikter | finner på | (vil | skal) (lage | dikte | finne på)) (eventyret | historien) selv)
  - intent: free_play
    when: [adventure]
    unless: [children]
    say: ["~([nei] (ingen av dem | ingen av delene | (uten | ikke noe | ingen) eventyr | (vi | jeg) (finner på | dikter | lager) [noe] selv))"]
  - intent: start_adventure
    when: [seating]
    unless: [empty, more_players, class, interrupted, free_play]
    often: 4
    say:
      - (nå er vi | vi er | jeg er) (klare | klar) | (da | nå) (begynner | starter) vi | ~((kan | skal) vi (begynne | starte) | sett i gang | vi (begynner | starter) | (da | nå) (kjører vi | setter vi i gang) | start)
  - intent: offer_adventures
    unless: [empty]
    say: ["(kan (vi | jeg) få | (vi | jeg) vil) [høre | ha | spille] <a_story> ~[til] | ~((har du | finnes det) (flere | andre) eventyr)"]
  - intent: offer_adventures
    when: [offering_a_story]
    unless: [confirm]
    answer: true
    say: ["ja [takk] | gjerne | ~(det vil (jeg | vi) | jepp)"]
  - intent: house_rule
    about: La Bordvenn trille for alle
    examples: [vi har ikke terning, vi fant terningen]
    slots: {rule: roll_for_all}
    often: 3
    say:
      - ((vi | jeg) har (ikke [noen | en] | ingen) (terning | ~(terninger | terningen)) | ~((vi | jeg) mangler [en] terning | du kan trille hele tiden)) {switch=on}
      - ((vi | jeg) (fant | har funnet) [en] (terningen | terning) | ~((vi | jeg) vil (trille | kaste) selv | nå har (vi | jeg) [en] terning)) {switch=off}
  - intent: step_out
    about: Hopp over et barn som er borte en stund
    examples: [Ola må på do]
    unless: [interrupted]
    several: true
    say:
      - "{hero:who} (må | ~(skal | er | gikk | går | måtte)) <to_the_loo> | ~({hero:who} (kommer snart [tilbake] | tar en pause))"
      - ~(det er ikke {hero's:who} tur (han | hun) er <to_the_loo>)
    spot: ["{hero:who} (må | skal | er | gikk | går | løper | måtte) [og] <to_the_loo>", "{hero:who} & (han | hun) kommer (snart | straks | tilbake)"]
    spare: 3
  # While play waits, the family talks of other things, so only the plainest words count.
  - intent: step_out
    when: [interrupted]
    several: true
    say: ["{hero:who} (må på do | ~(tar en pause))"]
  # At the start of an evening, the same words are about the whole of it.
  - intent: step_out
    several: true
    unless: [new_evening, interrupted]
    say: ["~({hero:who} (er ikke her | er borte))"]
  - intent: rejoin
    several: true
    say: ["{out:who} (er tilbake | ~(er (her | med) [igjen] | er ferdig [på do] | (kom | kommer) [tilbake])) | ~((er | kom | kommer) {out:who} [tilbake | her] [igjen])"]
  - intent: rejoin
    when: [someone_out]
    slots: {everyone: "yes"}
    say:
      - (alle | begge | ~(vi | de | vi alle)) ~[sammen | to | tre | fire] er (tilbake | ~(klare | her | med | på plass)) ~[igjen] ~[alle [sammen] | begge [to]]
      - ~(er (alle | begge | vi | de | vi alle) [sammen | to | tre | fire] (tilbake | klare | her | på plass) [igjen] [alle [sammen]])
  # With no adult there, this may be a sibling's word in a quarrel.
  - intent: leave
    when: [children]
    unless: [interrupted]
    several: true
    slots: {unwilling: "yes"}
    say: ["~({hero:who} ((vil | gidder | orker | får | skal) ikke [å] (være med | spille) (mer | lenger) | (vil | gidder) ikke mer | (er ikke med | spiller ikke) (mer | lenger) | slutter å spille))"]
  - intent: rename
    about: Rett et navn
    examples: [Ola heter egentlig Olav]
    say:
      - "{hero:who} (heter | ~(vil hete | skal hete)) {name:name} | ~(kall {hero:who} [for] {name:name})"
      - ~((han | hun | jeg) heter (egentlig | bare | ikke {hero:who} [men | (han | hun | jeg) heter]) {name:name})
  - intent: give_name
    about: Gi navn til noen i historien
    examples: [han skal hete Pipi]
    when: [story]
    say:
      - (han | hun | den | det | {kind:whom} | {word:whom}) (skal | kan | må) hete {name:name} [{name:second_name}]
      - ~((vi | jeg) (kaller | vil kalle | døper) (han | ham | henne | den | det | {kind:whom} | {word:whom}) [for] {name:name} [{word:second_name}])
      - ~((vi | jeg) (vil | synes) [at] (han | hun | den | {word:whom}) skal hete {name:name})
    spot: ["(han | hun | den | det | {kind:whom} | {word:whom}) (skal | kan | må | bør) [få] hete {name:name}", "kalle (han | ham | henne | den | det | {kind:whom} | {word:whom}) [for] {name:name}"]
  - intent: give_name
    when: [naming]
    answer: true
    often: 60
    never_with: [ferdig, neste]
    say:
      - "[(han | hun | den) (heter | skal hete) | ~(kanskje | hva med)] {name:name}"
      - ~([kanskje | hva med] {word:name} {person:second_name} | (han | hun | den) heter {name:name} {word:second_name})
    spot: ["{person:name}", "(hete | navnet [hans | hennes | dens] er) {name:name}"]
  - intent: recall_name
    about: Spør om noe som er fortalt
    examples: [hva het hun, hva har vi i sekken, hva har skjedd]
    harmless: true
    when: [story]
    say:
      - hva <is_called> <they> [igjen] ~[for noe] | hva var det <they> <is_called> [igjen]
      - ~(hva (er | var) navnet (på | til) <they> [igjen] | (husker du | jeg (har glemt | husker ikke)) hva <they> <is_called> | hva (kalte | kaller) vi <they>)
    spot: ["hva & (<is_called> | navnet) & <they>", "hva & <is_called> & (han | hun | den) (som | med) {text:about}", "hva & <is_called>"]
    spare: 2
  - intent: belongings
    harmless: true
    often: 2
    say:
      - hva har (vi | jeg) ~[for noe] [i (sekken | ~(lomma | lommen | ryggsekken | veska)) | med (oss | meg) | ~(fått | funnet)] ~[igjen]
      - ~(hva (er det | ligger [det] | er | var det) i (sekken | ryggsekken) [vår | min] | hva (var det vi | tok vi | pakket vi | valgte vi) [tok | pakket | hadde | valgte | fikk] [med [oss] | i sekken] [igjen] | hva (fant | fikk) vi)
      - ~(er <the_bag> (tom | full) | (vis [meg] | (kan | får) (jeg | vi) [få] se [i | oppi]) <the_bag>)
    spot: ["(hva | har (vi | jeg) [noe]) & (sekken | ryggsekken | lomma | veska)", "hva & (vi (fikk | fant | tok | har fått | har med) | (fikk | fant | tok) vi)"]
    spare: 2
  - intent: look_in_the_bag
    harmless: true
    # Or it is taken for an echo of a question that names the thing.
    distinctive: true
    when: [story, packed]
    say:
      - har (vi | jeg) ~[<still>] ~[ikke | mistet | fått | funnet | med [oss | meg]] [<a_or_the>] {belonging:thing} ~[<ours>] ~[i <the_bag> | med [oss | meg]] ~[<still> | igjen | lenger]
      - ~((er | ligger) [<a_or_the> | det <a_or_the>] {belonging:thing} [<ours>] [<still>] (i | oppi) <the_bag> [<still>])
      - (hvor (er | ~(ligger | ble det av | har (vi | jeg) | gjorde (vi | jeg) av | er det blitt av)) | ~(hvem har)) ~[<a_or_the>] {carried:thing} ~[<ours>] ~[nå | hen | blitt av]
      - ~(er [<a_or_the>] {carried:thing} [<ours>] (borte | vekk))
  - intent: recap
    harmless: true
    when: [story, family]
    often: 2
    say:
      - hva har (skjedd | ~(hendt | vi gjort)) [så langt | ~(hittil | til nå | i <the_story>)] | ~([<forgotten>] hva (skjedde | gjorde vi | var det (som skjedde | vi gjorde)) <last_time> [igjen] [<forgotten>])
      - ~((<forgotten> | husker du) hva (som skjedde | vi gjorde) [<last_time>])
      - ~((fortell | kan du fortelle) [meg | oss | {hero:_}] hva som har skjedd | hva handler (det | <the_story>) om | hva (er | var) det vi (skulle | skal) [gjøre] | hva leter vi etter | oppsummer)
    spot: ["hva & (har skjedd | skjedde | hendte | har vi gjort | vi har gjort | gjorde vi | vi gjorde)", "hvorfor er vi her"]
    spare: 1
  - intent: tell_answer
    about: Hør svaret på gåten
    examples: [si svaret]
    when: [riddle, guessing]
    say:
      - (si | fortell) [oss | meg] svaret ~[på (gåten | gåta)] | kan du (si | fortelle) [oss | meg] (det | svaret ~[på (gåten | gåta)]) | ~(si det du | du må si det)
      - ~(hva er ((svaret | løsningen) på (gåten | gåta) | [det] (riktig | riktige) (svar | svaret) | fasiten))
  - intent: explain_gift
    harmless: true
    when: [gift]
    say: ["~(hva (gjør | er | kan) [den | det] <gift_word> [for noe])"]
  - intent: comfort
    harmless: true
    when: [fight]
    slots: {manner: fight}
    say: ["(jeg | vi) vil ikke (slåss | kjempe | ~(sloss | slå [noen] | være slem)) | ~((må | trenger) (vi | jeg) [å] (slåss | kjempe) | jeg liker ikke å slåss)"]
  - intent: idea
    formerly: wish
    about: Finn på noe selv
    examples: [jeg gir trollet en klem]
    when: [fight]
    unless: [roll, target]
    slots: {manner: kind}
    often: 4
    say:
      - (jeg | vi | {hero:actor}) (gir {enemy:target} en (klem | kos | gave) | (klemmer | trøster) {enemy:target} | vil bli (venn | venner) med {enemy:target})
      - ~((jeg | vi | {hero:actor}) (vil | prøver å | har lyst til å) <kindness>)
      - ~([jeg vil] [finne på | gjøre] noe snilt | [jeg vil] være snill)
  - intent: "yes"
    when: [fight_offered]
    say: ["~([ja | jo] [(jeg | vi) [vil | skal] | la oss] (slåss | sloss | kjempe | kjemper) [(mot | med) [en] {kind:_}])"]
  - intent: request
    harmless: true
    when: [children]
    unless: [fight, fight_offered, interrupted]
    slots: {manner: fight}
    say: ["~((jeg | vi) (vil | har lyst til å) (slåss | sloss | kjempe))"]
  # With nobody to cast it, this is more likely the leader's gift than a spell that costs a star and a turn.
  - intent: offer_heart
    when: [family]
    unless: [spell, target]
    say: ["~(gi ({hero:who} <a_heart> | <a_heart> til {hero:who}))"]
  - intent: goodnight
    when: [said_goodnight]
    say: ["~(natta natta | sov godt | ha det [bra])"]
    spot: ["god natt | natta"]
    spare: 4
  - intent: "yes"
    when: [idea]
    say: ["~(det får (du | dere | han | hun) [lov [til]] | (prøv | gjør) det | det kan (du | dere) [gjøre | prøve] | (trill | kast) for det)"]
  - intent: status
    harmless: true
    when: [fight]
    slots: {side: enemies}
    needs: [who]
    say: ["~(hvor (mange | mye) <lives> har (han | den | det | de) [igjen])"]
  - intent: whose_turn
    harmless: true
    when: [fight]
    say: ["~(hva skjer [nå])"]
  - intent: next
    when: [told_to_say_next]
    spoiler: true
    say: ["~(ferdig | (vi er | er vi) (ferdige | klare))"]
