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
    mana: manna
    slåss: slåst
    ener: einar, einer, enar
    toer: toar, tor
    treer: trear, trer, trier
    kaster: kastar, hiver
    kastet: kasta
    trillet: trilla
    rullet: rulla
    magisk pil: magiskpil, magipil, magipila, tryllepil, tryllepila
    pilen: pila
    angrep: åtak
    tyven: tjuven, tjuen, tjyven
    tyv: tjuv
    sverdet: sverde, svære
    terningen: tærningen, terningjen, terninga

rules:
  # Who does it. Nobody named is the hero whose turn it is.
  i: jeg | ~(vi | helten min)
  pointing: ~[han | hun | lille | (den | det) [{name:_}] (<looks>)*]
  a_hero: <i> | <pointing> {hero:actor} ~[min | han | hun] | ~(jeg {hero:actor} | {hero:actor} du)
  a_foe: <pointing> {enemy:actor} ~[han | den]
  will: >-
    vil | skal | ~(prøver å | velger å | har lyst til å | har lyst å | vil prøve å | skal prøve å | vil gjerne
    | må | får | kan | skal få | har tenkt å | tenker å | vil prøve | prøver | velger | ønsker å | har bestemt (meg | seg) for å | bestemmer (meg | seg) for å)
  may_i: kan jeg [få] | ~(får jeg [lov (til å | å)] | la meg)
  then: da | nå | så
  # "Sniker seg bak og", "tar sverdet og".
  move: >-
    (løper | hopper | sniker | lister | springer | stormer | går | tar | trekker | løfter | svinger | snur | kaster | flyr
    | kommer | dytter | retter | lurer | smyger | rusher | svever | danser | snurrer | spretter | åler | reiser | vifter | veiver | ser | roper | brøler | blir | hever | spenner | sikter | klatrer | kryper | ruller | drar | finner | griper | tramper | peker)
  lead_in: ~[<move> ... og]
  # Before a weapon, any verb will do: an attack only asks for the die.
  any_lead_in: ~[{name:_} ... og]
  hero_does: "[<a_hero> [<will>] | <may_i> | ~(<will> (jeg | {hero:actor}))] <lead_in>"
  foe_does: <a_foe> ~[<will>] <lead_in>

  # Whom it is done to.
  looks: >-
    store | stor | lille | stygge | ekle | dumme | slemme | sinte | grønne | fæle | teite | skumle | svære | sure | tjukke
    | gamle | rare | stakkars | skadde | snille | kjære | digre | onde | stinkende | illeluktende | der | derre | her
  the: ~[(den | det) [{name:_}] (<looks>)* | [han | hun] <looks> (<looks>)* | han | hun]
  foe: <the> {enemy:target} ~[der | sin]
  friend: <the> {hero:target} | meg {target=me}
  someone: ~((han | hun | den | det | ham | henne | dem) [der | derre | her] [<looks>] | (han | hun | den | det) (der | her) (borte | oppe | nede) | (fienden | motstanderen | fiendene | monsteret | skurken | slemmingen | udyret | beistet | noen | en av dem | en fiende | et monster))
  at: på | mot | ~(til | etter | i | løs på | rett på | rett i)

  weapon: >-
    sverdet | øksa | buen | kniven | staven | ~(sverd | øks | øksen | bue | kniv | dolk | dolken | stav | hammer | hammeren
    | klubbe | klubba | klubben | spyd | spydet | våpen | våpenet | pil og bue | buen og pilen | vanlig pil [og bue] | stokken)
  my_weapon: ~[den | det | min | mitt | en | et] ~[<looks>] <weapon> ~[min | mitt | mi | sin | sitt | si]
  attack_verb: angriper | angrip | angripe | ~((går | gå) [rett] til angrep | (gjør | gjøre) et angrep | (kaster | kaste | hiver) (meg | seg) over | (hopper | hoppe | flyr | fly) på | slår til | slå til | går løs på | gå løs på | gyver løs på)
  hit: >-
    <attack_verb> | slår | slå | hugger | hugg | skyter | skyt | stikker | biter | sparker
    | ~(hugge | hogger | hogge | hogg | skyte | stikke | stikk | bite | sparke | spark | denger | denge | deng | dæljer
    | dælje | dælj | deljer | banker | banke | bank | kakker | kakke | klasker | klaske | smeller | smelle | bokser | bokse
    | klorer | klore | kutter | kutte | dasker | daske | knuser | knuse | kliner | kline | klinker | klinke | moser | mose
    | dunker | dunke | fiker | kjemper | kjempe | slåss | sloss | fekter | fekte | gnager | tramper | stanger | langer ut
    | kyler | hakker | hakke | klubber | jule | juler | kapper | kappe | kløyver | kløyve | dreper | drepe | drep | kverker | kverke | gir juling | bonker | bonke
    | klapser | klapse | drar til | dra til | smekker | smekke | kliper | klipe | spidder | spidde | snitter | skjærer | skjære | pisker | piske
    | hamrer | hamre | slenger til | peiser | peise | dundrer | dundre | pryler | pryle | julbanker | grisebanker | svinger | svinge | kverner
    | klasjer | klæsjer | pælmer | pælme | gyver | gyve | hiver | slenger | slenge | måker | måke | skaller | skalle | takler | takle | bryter | spretter | tuppe | tupper)
  how: >-
    ~[hardt | kjempehardt | ned | opp | i hjel | flat | flatt | i stykker | i filler | skikkelig | veldig hardt | superhardt | knallhardt | rett | tilbake | igjen | en gang til | først | bakfra | skikkelig hardt | så hardt jeg kan
    | alt jeg kan | [rett | midt] (i | på) (hodet | magen | foten | tåa | nesa | nesen | rumpa | beinet | armen | ryggen | leggen | kneet | huet)]
  with_weapon: <how> [med (<my_weapon> | ~(en | et | sin | sitt | begge | alle | hele | all | den | det) ... | ~({name:_} [min | mitt | mi | sin | sitt | si]))] <how> ~[sånn her | denne gangen | pang | bang]
  got: >-
    fikk | slo | kastet | trillet | ~(rullet | har fått | har slått | har kastet | har trillet)
  gets: <got> | ~(får | kaster | triller | ruller | slår)
  shows: >-
    (det | den | terningen) (ble | viser | ~(er | var | viste | sier | står [på] | landet på | stoppet på | ser ut som))
    | ~((han | hun) (viser | viste | landet på) | ble det | det står | viser (den | terningen))
  face: "[en] {die:roll} ~[prikk | prikker | øyne | stykker | på terningen | igjen] | ~(den ene prikken [i midten] {roll=1} | en (to er {roll=2} | tre er {roll=3} | fem mer {roll=5}))"
  counting: en to [tre [fire [fem [seks]]]]
  and_rolls: "[og <gets> <face> | ~((men | nei) [jeg] <got> <face> | [jeg | han | hun | den] <got> [jeg] <face> | <shows> <face> | med <face> | og (<die_talk>)* {die:roll} (<die_talk>)* | [og] se [jeg] <got> <face> | <counting> ([jeg] <got> <face> | <shows> <face>))]"
  # Words that only dress up a die. They come in any order, so they are not listed as sentences.
  die_talk: >-
    jeg | det | den | der | her | terningen | <got> | <shows> | ble | kom det | (der | her) kom | trille | kaste | rulle | klarte | greide | har (jeg | det | den) (fått | blitt)
    | har (fått | blitt) | traff | en | alle | prikkene | <looks> | dum | teit | eneste | sånne | små | svarte | i midten | på skrå | på rad | den beste | det beste | liten | stor | fin | skikkelig | ny | hel | hele | se | se her | se der | mamma | pappa | prikk | prikker | øyne
    | på terningen | på den | igjen | denne gangen | til slutt | ligger på | landet på | landa på | endte på | havnet på | havna på | står det
    | tallet (er | ble) | resultatet (er | ble) | kastet [mitt] (ble | er) | min | jeg ser | jeg (teller | telte) | stykker | stoppet på | hva ble det
  blow: <with_weapon> <and_rolls>

  arrow: "[en | ~(ei | den | min | sin)] (magisk pil | ~(magiske pil | tryllepilen | magipilen | pil med magi | magi spil | magisk pi | magisk pils | magisk spil | [magiske] tryllepil | magisk lyn | magiske pilen | magisk pilen | magiske piler | trylle pil | magi pil)) ~[min | mi | sin | si | til]"
  cast: >-
    bruker | bruk | bruke | skyter | skyt | skyte | tar | kaster | ~(ta | kast | kaste | sender | send | sende | tryller
    | trylle | tryll | velger | velge | fyrer [av] | fyre [av] | fyr [av] | lager | lage | prøver | gjør | kjører | slenger
    | blir det | det blir | går for | gå for | vil ha | satser på | hiver | slipper | smeller til med | kliner til med | slår til med | fyrer løs med | tryller fram | tryller frem | maner fram | svarer med | angriper med | angripe med | skyter med)
  star: "[en | ei | den siste | min siste] (mana | stjerne | stjerna | stjernen | manaen | magi | magien) [min | mi | sin | si]"
  spend: ~[(bruker | bruke | bruk | betaler | betale | krysser ut | ofrer) <star> (på | til | til å | på å | og | for å)]

  heal: helbreder | helbred | helbrede | ~(plastrer | plastre | fikser | fikse | reparerer | reparere)
  patient: <the> {hero:target} | (meg [selv]) {target=me} | seg [selv] {target=self} | ~(han selv {target=self})
  a_heart: "[tilbake] (ett | et | en) [nytt] (hjerte | liv) [tilbake | igjen | til]"

  lives: hjerter | liv | mana | stjerner | ~(hjerte | helse | magi | poeng | livspoeng | angrep | forsvar | skjold | sverd)
  whom: "<the> {figure:who} | ~({figure's:who} <lives> | (hjertene | livet | livene | manaen | stjernene) til {figure:who}) | (jeg | ~(meg | helten min)) {who=me}"

intents:
  # First, so that "jeg tar goblinen" answers the question instead of starting an attack.
  - intent: target
    when: [target]
    needs: [target]
    say:
      - "~[kanskje | pil | pilen] <how> [<at>] <the> {figure:target} <how> ~[der | først | kanskje | (sier | velger) {hero:_} | (det | den | han) (tar | velger) jeg | med (den | det | de) ... | som (er | har | står) (så | mest | størst | minst | nærmest | der) [...] | (fordi | for) (den | det | han | hun) ... [...]] | [på] (meg [selv] {target=me} | seg selv {target=self})"
      - (jeg | ~(vi | han | hun | <pointing> {hero:_})) ~[<will>] (velger | tar | ~(velge | ta | ha | sikter | sikte | peker | mener | sier | går for | har valgt | har bestemt (seg | meg) for | treffe | valgte | bestemmer seg for)) [<at>] (<the> {figure:target} | meg selv {target=me})
      - ~([(jeg | {hero:_}) [<will>]] (skyt | skyter | skyte | send | sender | sende | sikt | bruk | bruker | gi | gir | treff | treffe) [den | pilen | det] [<at>] <the> {figure:target})
      - ~((tar | velger | sier | prøver) (vi | jeg) [<at>] <the> {figure:target} | det er <the> {figure:target} [jeg (vil (ta | ha | skyte | treffe) | mener | velger)])
      - ~((jeg | vi) vil [at] (den | pilen) skal (treffe | gå [<at>] | <at>) <the> {figure:target} | (pilen | den) (går | skal [gå]) <at> <the> {figure:target} | blir det <the> {figure:target})
      - ~((ta | velg | tar jeg | velger jeg | det (blir | er | må bli | får bli) | den skal (treffe | på)) <the> {figure:target})
      - ~([<at>] <the> {figure:target} (skal (ha | få) (den | det | pilen | hun | han) | får den | skal treffes | (tar | velger) jeg | vil jeg (ta | ha | skyte [på]) | trenger det [mest]))
  - intent: target
    when: [target]
    needs: [target]
    say:
      - han der | den der | ~([jeg (velger | tar | vil ta) | skyt | ta | velg] [<at>] (<someone> | (den | han | det) (<looks> | ekleste | styggeste | skumleste | største | minste | andre | ene) | begge [to] | alle | (en | ett) av (dem | de | fiendene | monstrene) | hvem som helst | (han | den | det) ((der | her | borti | borte | oppi | nedi) ... | jeg peker på | som (står | er) ... | (ved | til | på | med | lengst | nærmest | bak | foran) ...)))

  - intent: attack
    about: Angrip med våpen
    examples: [jeg angriper goblinen, goblinen angriper dvergen, alven angriper trollet og fikk tre]
    needs: [target]
    say:
      - "[<a_hero> [<will>]] <attack_verb> [{figure:target} <and_rolls>]"
      - <hero_does> <hit> <how> [<at>] <foe> <blow>
      - <foe_does> <hit> <how> [<at>] <friend> <blow>
      - <a_hero> [<will>] (<attack_verb> | slår | skyter | hugger | ~(denge | dælje | banke | sparke | slå | skyte | slåss | hugge | hogge | hogger | stikke | stikker | sloss | kjempe)) ~[[<at>] <someone>] <blow>
      - <a_foe> ~[<will>] (<attack_verb> | slår | ~<hit>) <blow>
      - <then> <hit> (jeg | {hero:actor}) [[<at>] <foe>] <blow>
      - <then> <hit> {enemy:actor} [<at>] <friend> <blow>
      - ~(<then> (<attack_verb> | slår | biter) {enemy:actor} | [jeg <will> ta deg] <foe> jeg [<will>] (<hit> | tar) deg <blow> | <then> <will> {enemy:actor} <hit> [<at>] <friend> <blow>)
      - ~(<a_hero> [<will>] ((ta | tar) ((han | ham | fienden | monsteret) [der [borte] | <looks>] | (den | det) <looks>) | <hit> [<at>] <someone>) | <may_i> <attack_verb> | <hero_does> <hit> [<at>] <someone> med <my_weapon> | <hit> <someone>)
      - <hero_does> (bruker | bruk | bruke | ~(svinger | svinge | tar | ta | kaster | kaste)) <my_weapon> [<at> <foe>] <and_rolls>
      - ~(<hero_does> <hit> med <my_weapon> [<at> <foe>] <and_rolls> | <foe_does> (svinger | bruker | kaster) ... <at> <friend> <blow>)
      - ~(<hero_does> (gir | gi) <foe> (juling | bank | et slag | et spark | en smell | et hugg | en på (trynet | tygga | kjeften | nesa)) <blow>)
      - ~({figure:target} får (juling | bank | et slag | et spark | et hugg | et bitt) (av | fra) {figure:actor} <and_rolls> | <foe> får smake <weapon> til {hero:actor})
      - ~(det er {figure:actor} som <attack_verb> | <foe> (den | det | han) [<will>] (<hit> | tar) jeg <blow> | (det blir | blir det) angrep | <foe> <then> <hit> jeg deg)
      - ~(<a_hero> [<will>] <move> ... <foe> ... og <hit> [<at>] [<someone>] <blow>)
      - ~(<a_foe> ~[<will>] <move> ... <friend> ... og <hit> [<at>] [<someone>] <blow>)
      - ~((<a_hero> [<will>] | <may_i>) (tar | ta | går på | gå på | går for) <foe> [med <my_weapon>] <and_rolls> | <a_foe> (tar | går på | går etter) <friend> <blow>)
      - ~(<then> tar (jeg | {hero:actor}) <foe> <blow> | (angrep | vanlig angrep | <my_weapon>) <at> <foe> <and_rolls>)
      - ~((<pointing> {figure:actor} | jeg) (angrep | slo | skjøt | hugg | stakk) [<at>] {figure:target} <with_weapon> (og | men) [jeg] <got> <face>)
      - ~(<a_hero> <any_lead_in> <hit> <how> [<at>] <foe> <blow> | <a_foe> <any_lead_in> <hit> <how> [<at>] <friend> <blow>)
      - ~(<a_hero> [<will>] <attack_verb> <at>)
      - ~(<hero_does> ((treffe | treffer) <foe> med <my_weapon> | (fekter | slåss | kjemper | bryter) med <foe> | (retter | rette | sender) et (hugg | slag | spark | stikk) <at> <foe>) <and_rolls>)
      - ~(<hero_does> (skyter | skyte) [en] [helt] vanlig pil [<at> <foe>] <and_rolls> | <hero_does> (tar | ta) (seg | meg) av <foe> <blow>)
      - ~(la {figure:actor} [få] <hit> [<at>] {figure:target} <blow>)
      # The object first, and the passive.
      - <foe> <will> (jeg | {hero:actor}) (<hit> | ta) <blow>
      - ~(<foe> er det (jeg | {hero:actor}) [som] [<will>] (<hit> | tar | ta) <blow> | <friend> er det {enemy:actor} som [<will>] (<hit> | tar | ta) <blow>)
      - ~(<foe> (skal (få | ha) | får) (juling | bank | smake <my_weapon> | kjenne <my_weapon>) [av (meg | {hero:actor})] | <then> <will> (jeg | {hero:actor}) (<hit> | ta) [<at>] <foe> <blow>)
      - ~(<hero_does> <hit> <my_weapon> <at> <foe> <blow>)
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
      - <hero_does> <spend> [<cast>] <arrow> <how> [<at> [<foe> | <someone>] | ~<foe>] ~[igjen | pang | svusj | fra meg]
      - <a_foe> ~[<will>] <cast> <arrow> [<at> <friend>]
      - <then> <cast> (jeg | {hero:actor}) <arrow> [<at> <foe>]
      - <hero_does> (<hit> | ~treffer) [<at>] <foe> med <arrow>
      - ~(<hero_does> (gir | gi | sender) <foe> <arrow> | <arrow> (fra | av) {hero:actor} [<at> <foe>] | <arrow> <at> <foe> (fra | av) {hero:actor})
      - ~(<foe> (skal (få | ha) | får) [smake] <arrow> [(av | fra) (meg | {hero:actor})])
      - ~(<foe> (blir (skutt | truffet | angrepet | beskutt) | beskytes | skytes | treffes | angripes) (med | av) <arrow> [(av | fra) (meg | {hero:actor})] | <foe> blir (skutt | angrepet) av ({hero:actor} | meg) med <arrow>)
      - ~([<at>] <foe> (<cast> (jeg | {hero:actor}) | <will> (jeg | {hero:actor}) <cast>) [med] <arrow> [på])
      - ~(<arrow> <cast> (jeg | {hero:actor}) [<at> <foe>] | det er {hero:actor} som <cast> <arrow> [<at> <foe>])
      - ~(<hero_does> (tryller | trylle | tryll) [fram | frem] [en] pil [<at> <foe>] | det er <foe> [som] (skal (få | ha) | får) <arrow> [(av | fra) (meg | {hero:actor})])
      - ~(<arrow> (skytes | sendes | blir (skutt | sendt | brukt)) [av {hero:actor}] <at> <foe> [av {hero:actor}] | <foe> (med <arrow> | <arrow>) | <hero_does> (tar | ta) <foe> med <arrow>)
      - ~(<a_hero> [<will>] <move> ... <foe> ... og <cast> <arrow> | <foe> blir (truffet | skutt) av ({hero's:actor} | min) <arrow>)
      - ~(det er <foe> [som] (jeg | {hero:actor}) [<will>] (<cast> <arrow> (på | mot) | <hit> med <arrow>))
      - ~(<then> <will> (jeg | {hero:actor}) <cast> <arrow> [<at> <foe>] | <hero_does> <cast> <arrow> og (<hit> | treffer | sikter) [<at>] <foe>)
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
      - <hero_does> [<cast>] (helbredelse | ~(helbredemagi | helbredelsesmagi | helbredende magi)) [(på | til | av) <patient>]
      - <hero_does> <spend> (gir | gi) (<patient> <a_heart> | <a_heart> til <patient>) ~[med (<star> | helbredelse)]
      - ~(<hero_does> <spend> (gjør | gjøre | tryller | trylle) (<patient> | <someone>) (frisk | bra | god | bedre) [igjen] [med <star>])
      - ~(<hero_does> (bruker | bruke | tryller | trylle) [<star>] (så | slik at | sånn at) ({hero:target} | jeg {target=me}) (får <a_heart> | blir (frisk | bra | bedre) [igjen]))
      - ~(<hero_does> (tryller | trylle | tar | ta) (bort | vekk) (såret | sårene | vondtet | det vonde | skaden | krysset) (til | på | hos) <patient>)
      - ~(<hero_does> (tryller | trylle) <a_heart> (på | til) <patient> | <hero_does> (setter | sette) plaster på <patient>)
      - ~({hero:target} (blir helbredet | skal helbredes | skal bli helbredet | helbredes) [av (meg | {hero:actor})])
      - ~(<patient> <will> (jeg | {hero:actor}) <heal> | <patient> <heal> jeg | {hero:target} (får | skal få) <a_heart> (av | fra) (meg | {hero:actor}))
      - ~(det er <patient> (jeg | {hero:actor}) [<will>] <heal> | det er {hero:actor} som [<will>] <heal> <patient>)

  - intent: roll
    about: Si hva terningen viser
    examples: [fire, jeg fikk en sekser]
    when: [roll]
    # A child begging the die for a six has not rolled one.
    never_with: [kom igjen, vær så snill, er du snill, please, plis, heia, gi meg, vil ha, må få, trenger, fikk du, får du, slo du, har du]
    needs: [roll]
    say:
      - "{die:roll} | en {die:roll}"
      - (jeg | ~(vi | han | hun | den | det | du) | <pointing> {figure:roller} ~[sier (han | hun)]) <got> <face>
      - ~(({figure's:roller} | min) terning (viser | ble | er | står på) <face> | terningen (min | til {figure:roller}) (viser | ble | er | står på) <face>)
      - <shows> <face> | ~(<face> | <got> [jeg | han | hun] <face> | <face> (<got> (jeg | han | hun) | ble det | er det))
      - ~((<die_talk>)* {die:roll} (<die_talk>)*)
      - ~([<shows>] <face> (til | på | for) {figure:roller} | <face> (akkurat | like | sånn som | samme som | som (en | et | jeg | på)) ... [...])
      # Counting the dots aloud, and perhaps saying the last again.
      - en to {roll=2} ~[to] | en to tre {roll=3} [tre] | en to tre fire {roll=4} [fire]
      - en to tre fire fem {roll=5} [fem] | en to tre fire fem seks {roll=6} [seks]
      - ~([jeg teller] <counting> ([jeg] <got> <face> | <shows> <face> | {die:roll} (prikker | øyne)))
      - ~(jeg teller <counting> {die:roll})
  # In the present tense, a small word turns it into a guess about the next roll.
  - intent: roll
    when: [roll]
    never_with: [nok, vel, tror, tenker, visst, bestemt, helt klart, uansett, bare, kom igjen, please, snill]
    needs: [roll]
    say: ["~((jeg | han | hun | <pointing> {figure:roller}) <gets> <face>)"]
  - intent: roll
    when: [roll]
    needs: [roll]
    say:
      - ~((den | terningen) har (landet | stoppet) | jeg har (kastet | trillet | rullet | slått) den | jeg <got> (like mange | det samme) som sist)
      - ~(har jeg (kastet | trillet | slått | rullet) [terningen] | [se | gjett] hva jeg (fikk | slo) | jeg <got> (masse | mye | mange | noen | kjempemye | kjempemange | kjempehøyt | høyt | lite | få | det beste | det høyeste | noe) [prikker] | [jeg er] ferdig (med å | å) (kaste | trille))
      - ~(terningen er (kastet | trillet) | jeg (kastet | trillet | rullet | slo) [terningen | den] | jeg <got> (like mange som | det samme [som]) ...)
      - ~({figure:roller} har (kastet | trillet | rullet) | (så | sånn) mange fikk jeg | (den | terningen) (er | var) (kastet | trillet))
      - jeg har (kastet | trillet | ~(slått | rullet)) ~[terningen] | ~(jeg <got> [så mange | sånn | den | den her | denne | mange [prikker]] | <shows> [så | sånn | like] mange [prikker])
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
      - hvordan (går det med | ~(står det til med | ligger det an med | er det med)) <whom> | hvordan ligger (vi | det | <whom>) an ~[med <lives>]
      - ~(hvor (mange | mye) [<lives>] [er det] <whom> har [igjen] | hvor (mange | mye) har <whom> igjen | hva har <whom> [igjen] [av <lives>])
      - ~(har <whom> [noe | noen | mer | flere | mange | mye | nok] <lives> [igjen] | hva er (status | statusen | stillingen) [(for | på | til) <whom>])
      - ~([<please>] (si | fortell | fortelle) [meg] hvor (mange | mye) <lives> <whom> har [igjen] | hvor (skadet | sterk | sterkt) er <whom>)
      - ~(hvor (mange | mye) <lives> (er det | var det) [igjen] <whom> (har | hadde) [igjen] | hvor (mange | mye) <lives> hadde <whom> [igjen] | hva er (livet | helsa | helsen | manaen) til <whom>)
      - ~(er <whom> (skadet | såret | skadd | tom for <lives> | snart (slått | ferdig | tom)) | [<please>] (sjekk | sjekke | vis | gi meg) (status | <lives> | hjertene) [(for | på | til) <whom>] | <whom> har hvor (mange | mye) <lives> [igjen])
      - ~(hvor (mange | mye) (<small_word>)* <lives> (<small_word> | står)* <whom> (<small_word> | med)*)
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
