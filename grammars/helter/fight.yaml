# Attacks, magic, dice and questions about the fight.
words:
  variants:
    angriper: angrip
    angrepet: angripen, angripe, angripi, angrepe
    slår: slær, slæ, sler
    skyter: skyt, skjyt, skyte
    helbreder: lækjer, lækje, lækjar, leger, heler, hiler, healer, healar, helbrer, kurerer
    helbrede: lækje, lækja, lege, hele, hile, heale, helbre, kurere
    helbred: læk, heal
    helbredet: lækt, lækja, healet, heala
    hjerte: hjarte, hjarta, hjerta
    hjerter: hjarte, hjarto, hjarter, hjerta, hjartar, hjertene
    liv: livv
    ener: einar, einer, enar
    treer: trear, trer, trier
    kaster: kastar, hiver
    kastet: kasta
    trillet: trilla
    rullet: rulla
    magisk pil: magiskpil, magipil, magipila, tryllepil, tryllepila
    pilen: pila

rules:
  # Who does it. Nobody named is the hero whose turn it is.
  i: jeg | ~(vi | helten min)
  pointing: ~[han | hun | lille | den ...]
  a_hero: <i> | <pointing> {hero:actor} ~[min | han | hun] | ~(jeg {hero:actor} | {hero:actor} du)
  a_foe: <pointing> {enemy:actor} ~[han | den]
  will: >-
    vil | skal | ~(prøver å | velger å | har lyst til å | har lyst å | vil prøve å | skal prøve å | vil gjerne | kommer til å
    | tror jeg [vil] | må | bestemmer (meg | seg) for å)
  may_i: kan jeg [få] | ~(får jeg [lov (til å | å)] | la meg)
  then: da | nå | så
  # "Sniker seg bak og", "tar sverdet og".
  move: >-
    (løper | hopper | sniker | lister | springer | stormer | går | tar | trekker | løfter | svinger | snur | kaster | flyr
    | brøler | blir | hever | spenner | sikter | klatrer | kryper | ruller | drar | finner | griper | tramper | peker)
  lead_in: ~[<move> ... og]
  hero_does: "[<a_hero> [<will>] | <may_i> | ~(<will> (jeg | {hero:actor}))] <lead_in>"
  foe_does: <a_foe> [<will>] <lead_in>

  # Whom it is done to.
  looks: >-
    store | stor | lille | stygge | ekle | dumme | slemme | sinte | grønne | fæle | teite | skumle | svære | sure | tjukke
    | gamle | rare | stakkars | skadde | snille | kjære | digre | onde | stinkende | illeluktende | der | derre | her
  the: ~[(den | det | han | hun) [...] | <looks> (<looks>)*]
  foe: <the> {enemy:target} ~[der | sin]
  friend: <the> {hero:target} | meg {target=me}
  someone: ~((han | hun | den | det | ham | henne | dem) [der | derre | her] | (fienden | monsteret | skurken | noen | en fiende | et monster))
  at: på | mot | ~(til | etter | i | løs på | rett på | rett i)

  weapon: >-
    sverdet | øksa | buen | kniven | staven | ~(sverd | øks | øksen | bue | kniv | dolk | dolken | stav | hammer | hammeren
    | klubbe | klubba | klubben | spyd | spydet | våpen | våpenet | pil og bue | buen og pilen | vanlig pil [og bue] | stokken)
  my_weapon: ~[den | det | min | mitt | en | et] ~[<looks>] <weapon> ~[min | mitt | mi | sin | sitt | si]
  attack_verb: angriper | angrip | angripe | ~(går til angrep | gå til angrep | går løs på | gå løs på | gyver løs på)
  hit: >-
    <attack_verb> | slår | slå | hugger | hugg | skyter | skyt | stikker | biter | sparker
    | ~(hugge | hogger | hogge | hogg | skyte | stikke | stikk | bite | sparke | spark | denger | denge | deng | dæljer
    | dælje | dælj | deljer | banker | banke | bank | kakker | kakke | klasker | klaske | smeller | smelle | bokser | bokse
    | klorer | klore | kutter | kutte | dasker | daske | knuser | knuse | kliner | kline | klinker | klinke | moser | mose
    | dunker | dunke | fiker | kjemper | kjempe | slåss | sloss | fekter | fekte | gnager | tramper | stanger | langer ut
    | kyler | hakker | hakke | klubber | jule | juler | dreper | drepe | drep | kverker | kverke | gir juling | bonker | bonke)
  how: >-
    ~[hardt | kjempehardt | tilbake | igjen | en gang til | først | bakfra | skikkelig hardt | så hardt jeg kan
    | alt jeg kan | (i | på) (hodet | magen | foten | tåa | nesa | nesen | rumpa | beinet | armen | ryggen | leggen | kneet | huet)]
  with_weapon: <how> [med (<my_weapon> | ~(en | et | sin | sitt | begge | alle | hele | all) ...)] <how> ~[sånn her | denne gangen | pang | bang]
  got: >-
    fikk | slo | kastet | trillet | ~(får | rullet | kaster | triller | ruller | slår | har fått | har slått | har kastet | har trillet)
  shows: >-
    (det | den | terningen) (ble | viser | ~(er | var | blir | viste | sier | står [på] | landet på | landa på | stoppet på))
    | ~(ble det | det står | viser (den | terningen))
  face: "[en] {die:roll} ~[prikk | prikker | øyne | på terningen | igjen]"
  and_rolls: "[og <got> <face> | ~([jeg | han | hun | den] <got> [jeg] <face> | <shows> <face> | med en {die:roll})]"
  blow: <with_weapon> <and_rolls>

  arrow: "[en | ~(ei | den | min)] (magisk pil | ~(magiske pil | magiske pilen | magisk pilen | magiske piler | trylle pil | magi pil)) ~[min | mi | sin | si | til]"
  cast: >-
    bruker | bruk | bruke | skyter | skyt | skyte | tar | kaster | ~(ta | kast | kaste | sender | send | sende | tryller
    | trylle | tryll | velger | velge | fyrer [av] | fyre [av] | fyr [av] | lager | lage | prøver | gjør | kjører | slenger
    | tryller fram | tryller frem | maner fram | svarer med | angriper med | angripe med | skyter med)
  star: "[en | ei | den siste | min siste] (mana | stjerne | stjerna | stjernen | manaen | magi | magien) [min | mi | sin | si]"
  spend: ~[(bruker | bruke | bruk) <star> (på | til | til å | på å | og | for å)]

  heal: helbreder | helbred | helbrede | ~(plastrer | plastre | fikser | fikse | reparerer | reparere)
  patient: <the> {hero:target} | (meg [selv]) {target=me} | seg [selv] {target=self} | ~(han selv {target=self})
  a_heart: "[tilbake] (ett | et | en) [nytt] (hjerte | liv) [tilbake | igjen | til]"

  lives: hjerter | liv | mana | stjerner | ~(hjerte | helse | magi | poeng | livspoeng | angrep | forsvar | skjold | sverd)
  whom: "<the> {figure:who} | (jeg | ~(meg | helten min)) {who=me}"

intents:
  # First, so that "jeg tar goblinen" answers the question instead of starting an attack.
  - intent: target
    when: [target]
    needs: [target]
    say:
      - "[<at>] <the> {figure:target} ~[der | først] | [på] (meg [selv] {target=me} | seg selv {target=self})"
      - (jeg | ~(vi | han | hun | {hero:chooser})) ~[<will>] (velger | tar | ~(velge | ta | ha | sikter | sikte | peker | mener | sier | går for)) [<at>] (<the> {figure:target} | meg selv {target=me})
      - ~((ta | velg | tar jeg | velger jeg | det (blir | er | må bli | får bli) | den skal (treffe | på)) <the> {figure:target})
      - ~(<the> {figure:target} (skal (ha | få) (den | det | pilen) | får den | (tar | velger) jeg | vil jeg (ta | ha) | trenger det [mest]))
  - intent: target
    when: [target]
    needs: [target]
    say:
      - han der | den der | ~([jeg (velger | tar | vil ta)] [<at>] (<someone> | (den | han | det) (<looks> | største | minste | andre | ene) | begge [to] | alle))

  - intent: attack
    about: Angrip med våpen
    examples: [jeg angriper goblinen, goblinen angriper dvergen, alven angriper trollet og fikk tre]
    needs: [target]
    say:
      - "[<a_hero> [<will>]] <attack_verb> [{figure:target} <and_rolls>]"
      - <hero_does> <hit> <how> [<at>] <foe> <blow>
      - <foe_does> <hit> <how> [<at>] <friend> <blow>
      - <a_hero> [<will>] (<attack_verb> | slår | skyter | hugger | ~(slå | skyte | slåss)) ~[[<at>] <someone>] <blow>
      - <a_foe> [<will>] (<attack_verb> | slår | ~biter) <blow>
      - <then> <hit> (jeg | {hero:actor}) [[<at>] <foe>] <blow>
      - <then> <hit> {enemy:actor} [<at>] <friend> <blow>
      - ~(<then> <attack_verb> {enemy:actor} | <then> <will> {enemy:actor} <hit> [<at>] <friend> <blow>)
      - ~(<may_i> <attack_verb> | <hero_does> <hit> [<at>] <someone> med <my_weapon> | <hit> <someone>)
      - <hero_does> (bruker | bruk | bruke | ~(svinger | svinge | tar | ta | kaster | kaste)) <my_weapon> [<at> <foe>] <and_rolls>
      - ~(<hero_does> <hit> med <my_weapon> [<at> <foe>] <and_rolls> | <foe_does> (svinger | bruker | kaster) ... <at> <friend> <blow>)
      - ~(<hero_does> (gir | gi) <foe> (juling | bank | et slag | et spark | en smell | et hugg) <blow>)
      - ~(<a_hero> [<will>] <move> ... <foe> ... og <hit> [<at>] [<someone>] <blow>)
      - ~(<a_foe> [<will>] <move> ... <friend> ... og <hit> [<at>] [<someone>] <blow>)
      - ~((<a_hero> [<will>] | <may_i>) (tar | ta | går på | gå på | går for) <foe> <blow> | <a_foe> (tar | går på | går etter) <friend> <blow>)
      - ~(<then> tar (jeg | {hero:actor}) <foe> <blow> | (angrep | vanlig angrep | <my_weapon>) <at> <foe> <and_rolls>)
      - ~(({figure:actor} | jeg) (angrep | slo | skjøt | hugg | stakk) [<at>] {figure:target} <with_weapon> og <got> <face>)
      # The object first, and the passive.
      - <foe> <will> (jeg | {hero:actor}) (<hit> | ta) <blow>
      - ~(<foe> (<hit> | tar) jeg <blow> | det er <foe> [som] (jeg | {hero:actor}) [<will>] (<hit> | tar | ta) [på] <blow>)
      - ~(det er <friend> [som] {enemy:actor} [<will>] <hit> [på] <blow> | <friend> <will> {enemy:actor} (<hit> | ta) <blow>)
      - ~(det er {hero:actor} som [<will>] <hit> [<at>] <foe> <blow> | det er {enemy:actor} som [<will>] <hit> [<at>] <friend> <blow>)
      - "{figure:target} blir angrepet av {figure:actor} <blow>"
      - ~(({figure:target} | jeg {target=me}) (blir (angrepet | slått | bitt | hugget | hogd | stukket | sparket | skutt) | angripes) av ({figure:actor} | meg) <blow>)
      - ~(<then> blir {figure:target} (angrepet | slått | bitt) av {figure:actor} <blow>)

  - intent: arrow
    about: Skyt en magisk pil
    examples: [magisk pil, magisk pil på trollet]
    needs: [target]
    say:
      - "[{figure:actor} bruker] magisk pil [på {figure:target}]"
      - <hero_does> <spend> [<cast>] <arrow> [<at> [<foe> | <someone>] | ~<foe>] ~[igjen | pang | svusj | fra meg]
      - <a_foe> [<will>] <cast> <arrow> [<at> <friend>]
      - <then> <cast> (jeg | {hero:actor}) <arrow> [<at> <foe>]
      - <hero_does> (<hit> | ~treffer) [<at>] <foe> med <arrow>
      - ~(<hero_does> (gir | gi | sender) <foe> <arrow> | <arrow> (fra | av) {hero:actor} [<at> <foe>] | <arrow> <at> <foe> (fra | av) {hero:actor})
      - ~(<foe> (skal (få | ha) | får) [smake] <arrow> [(av | fra) (meg | {hero:actor})])
      - ~(<foe> blir (skutt | truffet | angrepet) (med | av) <arrow> [(av | fra) (meg | {hero:actor})] | <foe> blir (skutt | angrepet) av {hero:actor} med <arrow>)
      - ~([<at>] <foe> (<cast> (jeg | {hero:actor}) | <will> (jeg | {hero:actor}) <cast>) [med] <arrow> [på])
      - ~(<arrow> <cast> (jeg | {hero:actor}) [<at> <foe>] | det er {hero:actor} som <cast> <arrow> [<at> <foe>])
      - ~(<hero_does> (skyter | skyte | skyt) (magi <at> <foe> | [<at>] <foe> med magi))
  - intent: which_arrow
    needs: [target]
    say:
      - "[<a_hero> [<will>] (bruker | bruke | skyter | skyte | ~(sender | sende))] [en] pil [<at> <foe>]"
      - ~(<hero_does> (skyter | skyte | skyt) [<at>] <foe> med [en] pil | (skyt | bruk) [en] pil [<at> <foe>])
  - intent: magic
    say:
      - (<a_hero> [<will>] | <may_i>) (trylle | tryller | (bruker | bruke) magi | ~((bruker | bruke | gjør | gjøre | tar) <star>)) ~[<at> (<foe> | <someone>)]
      - bruk magi
  - intent: arrow
    when: [spell, weapon]
    say: ["[den] (magisk | magiske) | magi"]
  - intent: attack
    when: [weapon]
    say: ["[med] <my_weapon> | [en | den] (vanlig | vanlige)"]

  - intent: heal
    about: Helbred en helt
    examples: [jeg helbreder dvergen, helbred meg selv]
    needs: [target]
    say:
      - "[{hero:actor}] helbreder [{figure:target}]"
      - <hero_does> <spend> <heal> [<patient> | {enemy:target} | <someone>] ~[med <star> | igjen | først | med <a_heart>]
      - <then> <heal> (jeg | {hero:actor}) [<patient>]
      - <hero_does> [<cast>] helbredelse [(på | til | av) <patient>]
      - <hero_does> <spend> (gir | gi) (<patient> <a_heart> | <a_heart> til <patient>)
      - ~(<hero_does> <spend> (gjør | gjøre | tryller | trylle) <patient> (frisk | bra | god | bedre) [igjen])
      - ~(<hero_does> (bruker | bruke | tryller | trylle) [<star>] (så | slik at | sånn at) ({hero:target} | jeg {target=me}) (får <a_heart> | blir (frisk | bra | bedre) [igjen]))
      - ~(<hero_does> (tryller | trylle) <a_heart> (på | til) <patient> | <hero_does> (setter | sette) plaster på <patient>)
      - ~({hero:target} (blir helbredet | skal helbredes | skal bli helbredet | helbredes) [av (meg | {hero:actor})])
      - ~(<patient> <will> (jeg | {hero:actor}) <heal> | <patient> <heal> jeg | {hero:target} (får | skal få) <a_heart> (av | fra) (meg | {hero:actor}))
      - ~(det er <patient> (jeg | {hero:actor}) [<will>] <heal> | det er {hero:actor} som [<will>] <heal> <patient>)

  - intent: roll
    about: Si hva terningen viser
    examples: [fire, jeg fikk en sekser]
    when: [roll]
    needs: [roll]
    say:
      - "{die:roll} | en {die:roll}"
      - (jeg | ~(vi | han | hun | den | det | du) | <pointing> {figure:roller}) <got> <face>
      - <shows> <face> | ~(<face> | <got> [jeg | han | hun] <face> | <face> (<got> (jeg | han | hun) | ble det | er det))
      - ~(<face> til {figure:roller} | <face> (akkurat | like | sånn som | samme som) ... [...])
      # Counting the dots aloud, and perhaps saying the last again.
      - en to {roll=2} ~[to] | en to tre {roll=3} [tre] | en to tre fire {roll=4} [fire]
      - en to tre fire fem {roll=5} [fem] | en to tre fire fem seks {roll=6} [seks]
      - ~(en to [tre [fire [fem [seks]]]] ([jeg] <got> <face> | <shows> <face> | {die:roll} (prikker | øyne)))
  - intent: roll
    when: [roll]
    needs: [roll]
    say:
      - jeg har (kastet | trillet | ~(slått | rullet)) ~[terningen] | ~(jeg <got> [så mange | sånn | den | den her | denne | mange [prikker]] | <shows> så mange)
  - intent: roll_for_me
    about: La Bordvenn trille terningen
    examples: [rull for meg]
    when: [roll]
    say:
      - (rull | trill | kast | slå) [terningen] for (meg | ~(oss | ham | henne | den | {figure:roller}))
      - (kan du | du kan | du må | du får) (rulle | trille | kaste | slå) [terningen] [for (meg | oss | {figure:roller})]
      - (rull | trill | kast) du

  - intent: status
    about: Hør hjerter og stjerner
    examples: [status, hvor mange hjerter har dvergen]
    harmless: true
    say:
      - status [[for | på | til] <whom>]
      - hvor (mange | mye) <lives> ~[og <lives>] ~[igjen] (har | ~(er det [igjen] (på | hos | til))) (<whom> | vi | ~alle) [igjen]
      - hvordan (går det med | ~(står det til med | ligger det an med | er det med)) <whom> | hvordan ligger (vi | det | <whom>) an
      - ~(hvor (mange | mye) [<lives>] [er det] <whom> har [igjen] | hvor (mange | mye) har <whom> igjen | hva har <whom> [igjen | av <lives>])
      - ~(har <whom> [noe | noen | mer | flere | mange | mye | nok] <lives> [igjen] | hva er (status | statusen | stillingen) [(for | på | til) <whom>])
      - ~([<please>] (si | fortell | fortelle) [meg] hvor (mange | mye) <lives> <whom> har [igjen] | hvor (skadet | sterk | sterkt) er <whom>)
      - ~({figure's:who} (status | <lives>) | <lives> til <whom> | hvor (mange | mye) <lives> (er det | er) igjen)
  - intent: who_is_hurt
    about: Hør hvem som er skadet
    examples: [hvem er skadet]
    harmless: true
    say:
      - hvem (er | ~(er det som er)) (skadet | såret | ~skadd) | er noen (skadet | såret | ~skadd) | hvem trenger (helbredelse | hjerter)
  - intent: needed
    about: Hør hva terningen må vise
    examples: [hva må jeg få]
    harmless: true
    say:
      - (hva | hvor mye | ~(hvor mange | hvilket tall | hvor høyt)) (må | skal | trenger) (jeg | ~(vi | han | hun | den) | {figure:actor}) [å] (få | slå | ~(ha | trille | kaste)) [for å treffe [{figure:target}]] ~[igjen | på terningen]
      - hva trenger jeg [for å treffe [{figure:target}]] | ~(hva (var | er) det (jeg | {figure:actor}) (må | måtte | skal | skulle) (få | ha | slå) [igjen])
