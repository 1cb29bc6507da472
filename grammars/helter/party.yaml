# Who is playing, and what they own.
rules:
  becomes: er | vil være | skal være | spiller | ~(blir | får være | kan være | velger | skal spille | vil spille | spiller som)
  joins_as: (blir med | er med | vil være med | ~(kommer inn | skal være med)) som
  new_player: ({name:players+} | {player:players+} | {away:players+}) ~[han | hun]
  # "Emma er en tyv!" is an accusation once play has begun, so the article is only for seating.
  takes_seat: <new_player> (<becomes> | <joins_as> [en]) {class:classes+}
  takes_any_seat: <new_player> (<becomes> | <joins_as>) [en] {class:classes+}
  today: i dag | i kveld | ~(denne gangen)
  absent: "{expected:absent+} ([og] {expected:absent+})*"
  present: "{expected:present+} ([og] {expected:present+})*"
  elsewhere: (er | skal | skulle | måtte) (på | hos | i | til) {word:_} [{word:_}] | er (syk | syke | borte | bortreist | ute) | sover | kommer ikke | kunne ikke [komme]
  excuse: "~[[for] (han | hun | de) (<elsewhere> | (er | skal | sover) hos <grown_up> | er hjemme | ...)]"
  choosing: velge | bestemme | ~(svare | pakke)

intents:
  - intent: seat
    about: Sett en spiller ved bordet
    examples: [Ola er dverg, Kari er alv og Emma er magiker]
    often: 2
    say:
      - <takes_seat> ([og] <takes_seat>)*
      - ~(legg til <new_player> som [en] {class:classes+} | jeg heter <new_player> og [jeg] <becomes> [en] {class:classes+})
      - ~({class:classes+} (heter | spilles av) <new_player> | <new_player> bytter til {class:classes+})
      - ~((lille {players+=lille} | store {players+=store}) {name:second_name} <becomes> {class:classes+})
      - legg til en {class:classes+}
  - intent: seat
    when: [seating]
    often: 60
    say:
      - <takes_any_seat> ([og] <takes_any_seat>)*
      - ~(<new_player> (tar | har valgt | valgte) {class:classes+} | <takes_any_seat> ([og] <takes_any_seat>)* og <new_player> {class:classes+})
      - ~({name:players+} {name:second_name} <becomes> [en] {class:classes+})
      - jeg (er | vil være | ~(skal være | velger | spiller)) [en] {class:classes+}
  - intent: leave
    several: true
    about: Ta ut en spiller som må gå
    examples: [Sindre går hjem, ta Sindre ut av spillet]
    say:
      - "{hero:who} (går hjem | går ut av spillet | forlater spillet | er ikke med (lenger | mer))"
      - ta {hero:who} ut av spillet | ~(ta ut {hero:who} [av spillet] | ta {hero:who} ut [av kampen] | fjern {hero:who} [fra spillet])
  # While play waits, these are only the family's talk.
  - intent: leave
    several: true
    unless: [interrupted]
    say:
      - ~({hero:who} (må (gå | dra) hjem | må (gå | dra) nå | forlater oss | drar hjem | har (gått | dratt) hjem | spiller ikke (mer | lenger) | slutter å spille))
      - ~({hero:who} (er ferdig for i (dag | kveld) | vil ikke (være med | spille) (mer | lenger)))
      - ~({hero:who} ((må | skal) (hjem | gå | dra | legge seg | i seng | sove) | (ble | blir | er) hentet | gikk hjem | har gått | gidder ikke mer))
    spot: ["{hero:who} ((må | skal | går | drar | gikk | dro) [dra | gå] hjem | (blir | ble) hentet)", "(må | skal | går | drar) {hero:who} [dra | gå] hjem", "{hero:who} & (han | hun) (må | skal | går | drar) hjem"]
    spare: 4
  - intent: rejoin
    several: true
    about: Ta inn igjen en spiller som var borte
    say:
      - "~((er | kom | kommer) {away:player} (tilbake | igjen)) | {away:player} (er med igjen | er tilbake | ~(blir med [igjen] | vil (være | bli) med [igjen | likevel | allikevel] | (er her | er med | blir med | kommer | kom) (igjen | likevel | allikevel)))"
  - intent: attendance
    about: La et barn stå over en kveld
    examples: [Sindre er ikke med i dag]
    say:
      - <absent> (er ikke (med | her) | ~(kommer ikke | (skal | kan) ikke (være med | spille) | spiller ikke | står over | er borte)) <today> <excuse>
      - ~(<today> ((er | blir) (ikke <absent> | <absent> ikke) (med | her) | (kommer | spiller) (ikke <absent> | <absent> ikke) | (mangler [vi] | spiller vi uten) <absent>) <excuse>)
      - ~(vi (spiller uten | mangler) <absent> <today> <excuse>)
      - ~(<today> er det bare <present> [som (er (med | her) | spiller)] | [det er] bare <present> [[som] (er (med | her) | spiller)] <today>)
      - ~({unseated:absent+} (skal | vil | er) ikke [være] med [likevel])
  - intent: attendance
    when: [new_evening]
    answer: true
    often: 40
    say:
      - "[nei] (<absent> (er ikke (her | med) | mangler | ~(<elsewhere> | er hos <grown_up> | skal ikke være med)) | ikke <absent>) ~[<today>] <excuse>"
      - "[nei] ([det er] bare <present> ~[[som] er (her | med)] | ~(alle (unntatt | utenom | bortsett fra) <absent> | vi mangler <absent>))"
      - ~(ja men (ikke <absent> | <absent> (er ikke (her | med) | <elsewhere>)) <excuse>)
      - "[ja] (alle [sammen] er (her | med) | ~(vi er (her | med) [alle [sammen]] | alle [sammen | tre | to] | vi er alle her | (det | her) er vi | ingen mangler)) ~[<today>]"
  - intent: attendance
    when: [roll_call]
    answer: true
    say: ["~(<absent> (er | skal | sover | overnatter) (på besøk hos | på | hos | i) (<grown_up> | [en] {word:_}) [{word:_}] [i helga | i natt | <today>])"]
  - intent: attendance
    when: [absent]
    answer: true
    often: 100
    say: ["~[det er] <absent> <excuse> | ingen"]
  - intent: someone_is_missing
    when: [new_evening]
    answer: true
    say: ["~([nei] (ikke alle | (noen | en) (mangler | er borte) | vi mangler (noen | en) | vi er bare {number:_}) [<today>])"]
  - intent: pass_choice
    about: La et annet barn velge
    examples: [kan Kari få velge]
    when: [choice, gift, class, adventure]
    unless: [roll]
    say:
      - (kan [ikke] {expected:player} [få] | ~(la {expected:player} [få] | {expected:player} (kan | skal | må | vil | får) [få] | (skal | får) {expected:player} [få])) ~[lov til å] <choosing> ~[først | denne gangen | selv]
      - ~([det er | er det] ({expected's:player} tur | turen til {expected:player}) [til] å <choosing> | {expected:player} (velger | bestemmer) [først | denne gangen])
      - ~((jeg | vi) vil at {expected:player} [skal] [få] (<choosing> | velger | bestemmer) | {expected:player} du (kan | får) [få] <choosing>)
      - ~((det er | er det) {expected:player} som (skal | får) [få] <choosing> | gi valget til {expected:player} | [{expected:_} vil ikke [velge]] la {expected:player} gjøre det)

  - intent: who_is_here
    about: Hør hvem som er med
    examples: [hvem er med]
    harmless: true
    say: ["hvem er med [i spillet] | ~(hvem er det som (er med | spiller) | hvem spiller | hvem er heltene | hvem er hva)"]
  - intent: list_classes
    about: Hør hvilke helter dere kan være
    examples: [hva kan vi være]
    harmless: true
    say:
      - hva kan (vi | jeg | ~man) være | ~(hvem kan (vi | jeg) være | hvilke (helter | klasser) (finnes [det] | er det | har du | kan (vi | jeg) (velge | være)))
  - intent: belongings
    harmless: true
    say:
      - hvilke (gaver | ~(ting | formularer)) har (vi | jeg) [fått] | ~(har vi (lykten | lykta) [igjen] | er (lykten | lykta) (brukt | klar) | hvem kan (åpne | lys))
  - intent: goodnight
    about: Avslutt kvelden med ros til hver helt
    examples: [vi må slutte nå]
    say:
      - vi må slutte [nå | for i dag | for i kveld] | nå må vi slutte [for i dag | for i kveld]
      - (vi (slutter | avslutter | gir oss | er ferdige) | ~((slutter | avslutter | stopper) vi | gir vi oss | vi (stopper | må gi oss) | det (er | var) nok)) for i (dag | kveld)
      - god natt ~[bordvenn] ~[takk for (hjelpen | i dag | i kveld)] | (det er | er det) leggetid | ~(natta | ha det [bra] bordvenn | (jeg | vi) (må | skal) legge (meg | oss) | (jeg | vi) (vil ikke spille mer | vil slutte))
      - takk for i (dag | kveld) | ~(avslutt (spillet | kvelden) | vi må (avslutte | slutte å spille) | god natt helter | vi fortsetter neste (gang | uke | helg))
