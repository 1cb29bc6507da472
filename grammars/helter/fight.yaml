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
    femmeren: femmern
    sekseren: seksern
    fireren: firern
    treeren: treern
    toeren: toern
    eneren: enern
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
    hugger: høgg, høgger, høggjer
    denger: dæng, dænge, dænger, dengjer
    dæljer: dælger, dælge, delger, delje, dæljar
    stikker: stekk, sting
    helbredelse: lækjing, healing, helbreding, helbredning
    treffer: råkar, råker
    treffe: råka, råke, træff, træffe, treffa
    frisk: fresk

rules:
  # Who does it. Nobody named is the hero whose turn it is.
  # "Jeg kan" is a wish, but "Ola kan" and "Ola må" are someone else's advice. "I" is dialect, and "jeg vi" a slurred "jeg vil".
  i: jeg | ~(vi | helten min | (jeg | vi) (kan [godt] | må) | jeg vi | i)
  pointing: ~[han | hun | lille | (den | det) [{word:_}] (<looks>)*]
  a_hero: <i> | <pointing> {hero:actor} ~[min | han | hun | vår | til {hero:_}] | ~(jeg {hero:actor} | {hero:actor} du | {hero's:actor} (helt | {class:_}))
  a_foe: <pointing> {enemy:actor} ~[han | den | det]
  will: >-
    vil | skal | ~(prøver å | velger å | har lyst til å | har lyst å | vil prøve å | skal prøve å | vil gjerne | får | skal få | svarer med å
    | fortsetter [med] å | går (inn for | i gang med) å | begynner [med] å | bestemte (meg | seg) for å | valgte å | har tenkt å | tenker å | vil prøve
    | prøver | velger | ønsker å | har bestemt (meg | seg) for å | bestemmer (meg | seg) for å | (vil | skal | kan | må) få [lov [til] å]
    | (går | satser) (for | på) å | tar å | [vil | skal | må | kan | har lyst [til] å] (prøve | forsøke | forsøker) [på] å | har valgt å | har lyst på å
    | skal til å | er klar (til | for) å | bruker turen [min | sin] (på | til) å | våger å | har tenkt til å | skynder (meg | seg) å)
  will_i: <will> | ~(kan | må)
  may_i: kan jeg [få] | ~((får jeg | kan jeg få) [lov [til] å | lov] | [kan du] la meg [få] | kan jeg (prøve | være så snill) å | er det greit at jeg)
  # "Vi lar alven ...", "nå er det Ola som ...".
  on_behalf: >-
    (vi lar | jeg lar | <then> lar (vi | jeg) | la) {hero:actor} [få] | (jeg | vi) vil [at] {hero:actor} [skal] | kan {hero:actor} få [lov [til] å]
    | <it_is> (jeg | meg | {hero:actor}) som [<will>] | {hero:actor} sier [at] (han | hun) [<will>]
    | [<it_is>] (min | {hero's:actor}) tur (jeg | han | hun) [<will>] | <then> (tar | går | prøver | velger) (jeg | vi | {hero:actor}) (og | å)
    | <then> ((går | satser) (jeg | vi) (for | på) å | har (jeg | {hero:actor}) lyst [til] å) | kan ikke jeg [få]
    | jeg (tenker | tror | sier) at jeg [<will>]
  # With none of these first, the verb before its subject asks a question: "vil Emma helbrede Ola".
  then: da | nå | så | ~(denne gangen | i så fall | deretter | først)
  it_is: det (er | blir) | <then> (er | var | blir) det
  # "Sniker seg bak og", "tar sverdet og".
  move: >-
    (løper | hopper | sniker | lister | springer | stormer | går | tar | trekker | løfter | svinger | snur | kaster | flyr | kommer | dytter | retter
    | lurer | smyger | rusher | svever | danser | snurrer | spretter | åler | reiser | vifter | veiver | ser | roper | brøler | blir | hever | spenner
    | sikter | klatrer | kryper | ruller | drar | finner | griper | tramper | peker | hopp | løpe | hoppe | snike | gå | ta | springe | fly | spurter
    | dukker | bøyer | tar sats | stuper | marsjerer | vender | skriker | knurrer | freser | bruker | er)
  lead_in: ~[<move> ... [under bordet] og]
  # Before a weapon, any verb will do: an attack only asks for the die.
  any_lead_in: ~[{name:_} ... og]
  hero_does: "[<a_hero> [<will>] | <may_i> | ~(<then> <will_i> (jeg | vi | {hero:actor}) [få | prøve å] | <on_behalf>)] <lead_in>"
  foe_does: >-
    (<a_foe> ~[<will>] | ~(<it_is> {enemy:actor} som [<will>] | <then> (<will> | lar (vi | jeg)) {enemy:actor} | (vi | jeg) lar {enemy:actor}
    | <then> <move> {enemy:actor} ... og | [<it_is>] {enemy's:actor} tur [og] (den | det | han) [<will>])) <lead_in>

  # Talk that a child runs straight on from, with no pause: "jeg vil ikke trylle jeg slår goblinen".
  run_up: >-
    (jeg | han | hun | {figure:_}) (er | har | vil | skal | må | trenger | blir | ble | lukter | gidder | orker | tør | liker | hater
    | bryr meg) [ikke] ... [{figure:_}] | ikke {figure:_} | nå (er | blir | har | skal) (jeg | det | du) ... | nå (smeller | braker) det
    | {figure:_} [{figure:_}] | (flytt | pass | hold) (deg | dere) [{figure:_} | fast] | gi meg (terningen | plass) | (se | hør) (på meg | her) alle sammen

  # Whom it is done to.
  looks: >-
    store | stor | lille | stygge | ekle | dumme | slemme | sinte | grønne | fæle | teite | skumle | svære | sure | tjukke | gamle | rare | stakkars
    | skadde | snille | kjære | digre | onde | stinkende | illeluktende | der | derre | her | vesle | bittelille | kjempestore | største | minste | hårete
    | slimete | farlige | feite | grusomme | frekke | sleipe | lumske | grå | sårede | skadede | modige | tøffe
  the: ~[(den | det) (<looks>)* [{word:_}] (<looks>)* | [den | det] samme | a | [han | hun] <looks> (<looks>)* | han | hun]
  foe: <the> {enemy:target} ~[(der | her) [borte | bak | framme] | sin]
  friend: ~[deg] <the> {hero:target} ~[vår | min | til {hero:_}] | meg {target=me}
  someone: >-
    ~((han | hun | den | det | ham | henne | dem) [der | derre | her] [<looks>] | (han | hun | den | det) (der | her) (borte | oppe | nede)
    | (fienden | motstanderen | fiendene | monsteret | skurken | slemmingen | udyret | beistet | noen | en av dem | en fiende | et monster)
    | (en | et | ett) av (dem | de [to] | fiendene | monstrene | heltene | oss) | en helt | heltene)
  at: på | mot | ~(til | etter | i | løs på | rett på | rett i | borti | oppi | oppå | inni | i retning [av | mot] | rett mot | [rett | midt] (i | på) <body> på)

  weapon: >-
    sverdet | øksa | buen | kniven | staven | ~(sverd | øks | øksen | bue | kniv | dolk | dolken | stav | hammer | hammeren | klubbe | klubba | klubben
    | spyd | spydet | våpen | våpenet | pil og bue | buen og pilen | vanlig pil [og bue] | stokken | tryllestaven | stridsøksa | kjempeøksa | kjempesverdet
    | sverdene | knivene | slegga | pinnen | sprettert | spretterten | skjoldet | knyttneven | neven)
  my_weapon: ~[den | det | min | mitt | en | et] ~[<looks>] <weapon> ~[min | mitt | mi | sin | sitt | si]
  attack_verb: >-
    angriper | angrip | angripe | ~((går | gå) [rett] til angrep | (gjør | gjøre) et angrep | (kaster | kaste | hiver) (meg | seg) over
    | (hopper | hoppe | flyr | fly | fyker | fyke | farer | braser | stormer | storme) (på | oppå | løs på | mot) | (prøver | prøve) (meg | seg) på
    | (går | gå) i strupen på | slår til | slå til | (går | gå) [rett] løs på | gyver løs på | går til angrep (på | mot)
    | (gjør | gjøre | tar | ta | prøver | bruker | velger | går for | kjører) [et] [vanlig | nytt] (angrep | sverdangrep)
    | (tar | ta | gjør | prøver) et (slag | hugg | spark) | attakkerer | attakkere | overfaller | overfalle
    | (kaster | kaste | hiver) (meg | seg) (på | mot))
  hit: >-
    <attack_verb> | slår | slå | hugger | hugg | skyter | skyt | stikker | biter | sparker
    | ~(hugge | hogger | hogge | hogg | skyte | stikke | stikk | bite | sparke | spark | denger | denge | deng | dæljer | dælje | dælj | deljer | banker
    | banke | bank | kakker | kakke | klasker | klaske | smeller | smelle | bokser | bokse | klorer | klore | kutter | kutte | dasker | daske | knuser
    | knuse | kliner | kline | klinker | klinke | moser | mose | dunker | dunke | fiker | kjemper | kjempe | slåss | sloss | fekter | fekte | gnager
    | tramper | stanger | langer ut | kyler | hakker | hakke | klubber | jule | juler | kapper | kappe | kløyver | kløyve | dreper | drepe | drep | kverker
    | kverke | gir juling | bonker | bonke | klapser | klapse | drar til | dra til | smekker | smekke | kliper | klipe | spidder | spidde | snitter
    | skjærer | skjære | pisker | piske | hamrer | hamre | slenger til | peiser | peise | dundrer | dundre | pryler | pryle | julbanker | grisebanker
    | svinger | svinge | kverner | klasjer | klæsjer | pælmer | pælme | gyver | gyve | hiver | slenger | slenge | måker | måke | skaller | skalle | takler
    | takle | bryter | spretter | tuppe | tupper | smadrer | smadre | knerter | knerte | rapper | rappe | klabber | klæbber | klæbbe | dælmer | drønner
    | gokker | gokke | kjakker | klinsjer | lapper til | lappe til | dynger | knocker | knocke | nokker | knekker | knekke | kveler | kvele | meier | meie
    | moser ned | kvester | kveste | skader | skade | sårer | såre | angriper løs | karatesparker | karatesparke | karatehugger | ninjasparker | ninjasparke
    | sverder | økser | slasher | slashe | smasher | smashe | basher | puncher | punche | fike | lugger | lugge | klyper | klype | glefser | glefse | jafser
    | jafse | krafser | krafse | klore til | stange | trampe | tråkker | tråkke | fyrer løs | fyre løs | langer | lange | dæsker | dytter til
    | (dytte | dulter | dulte) til | feller | felle | nedkjemper | bekjemper | bekjempe | tukter | valser over | kakk | klask | dask | rapp | bonk | dunk
    | smell | klaps | pryl | rundjuler | rundjule | mørbanker | mørbanke | skubber | skubbe | dytter på | griper etter | gripe etter | splitter | splitte
    | klyver | klyve | hakker løs | (tar | ta) (knekken | rotta) på | (gjør | gjøre) (kål | slutt) på | (lager | lage) (mos | grøt | suppe | kjøttkaker) av)
  body: >-
    hodet | magen | foten | tåa | tærne | stortåa | nesa | nesen | rumpa | rompa | baken | beinet | beina | benet | armen | hånda | ryggen | leggen
    | kneet | huet | hue | haue | hauet | hovudet | trynet | fjeset | ansiktet | panna | øyet | øret | munnen | tanna | tennene | halen | halsen | nakken
    | skulderen | brystet | låret | skallen | skolten | navlen | siden | snuten | kjeften | fleisen | planeten | pappen | knollen | tryne | stumpen | rumpen
    | pannen | hånden | ørene | øynene | knærne
  thrashing: >-
    juling | bank | [skikkelig] (juling | bank | pryl | deng) | inn
    | (en | et) [skikkelig | ordentlig | hardt | hard | stor | stort | kraftig | real] (slag | spark | smell | hugg | stikk | bitt | omgang | dask | trøkk
    | kilevink | ørefik | lusing | karatespark | kakk | bonk | rapp | klask | klaps | knyttneveslag | sverdhugg | øksehugg | sverdslag)
    | en på (trynet | tygga | kjeften | nesa)
  stroke: (et | sitt | mitt) [{word:_}] (angrep | slag | hugg | spark | stikk | utfall | støt)
  missile: "[en | et] [<looks> | stor] (stein | steinen | pinne | kongle | spyd | kniv | tømmerstokk | kampestein)"
  takes: tar | ta | (går | gå | løper | løpe | springer) [rett] på | prøver igjen på | går for | går etter | gå etter
  how: >-
    ~[hardt | kjempehardt | ned | opp | i hjel | flat | flatt | i stykker | i filler | skikkelig | veldig hardt | superhardt | knallhardt | rett | tilbake
    | igjen | en gang til | først | bakfra | skikkelig hardt | så hardt jeg kan | alt (jeg | han | hun) kan
    | [hardt] [rett | midt] (i | på | over) <body> [si | sin | sitt | hans] | løs | vekk | bort | overende | i bakken | gul og blå | i to | i biter
    | til mos | til månen | sønder og sammen | av all kraft | ordentlig | kraftig | fort | kjempefort | lynraskt | kjempemye | masse
    | (mange | tusen | hundre) ganger | (veldig | kjempe | super | mega | dritt) hardt | megahardt | kjempekjempehardt | dritthardt | denne gangen
    | på nytt]
  # Once the target is named, any words will do for where and how: an attack only asks for the die.
  manner: >-
    ~[[rett | midt] (i | på | over | under | bak | mellom) {word:_} [{word:_}] [si | sin | sitt] | (så | alt) (hardt | mye | fort | jeg | det) ...
    | som (en | et | ei) {word:_} | bom | før (det | den | han) <hit> meg]
  with_weapon: >-
    <how> [med (<my_weapon> ~[og (<my_weapon> | skjold)] | ~(en | et | sin | sitt | begge | alle | alt | hele | all | den | det) ...
    | ~({name:_} [min | mitt | mi | sin | sitt | si]))] <how> ~[sånn her | denne gangen]
  got: >-
    fikk | slo | kastet | trillet | ~(rullet | har fått | har slått | har kastet | har trillet | har rullet
    | (klarte | greide) å (få | slå | trille | kaste) | (kastet | trillet | slo | rullet) [terningen] og [jeg] fikk)
  gets: <got> | ~(får | kaster | triller | ruller | slår)
  shows: >-
    (det | den | terningen) (ble | viser | ~(er | var | viste | sier | står [på] | landet på | stoppet på | ser ut som | havnet på | endte på | ligger på
    | ligger med | ga | gav | gir | ble til | endte med | landet med | ser ut til å være | la seg på | falt på | (trillet | rullet) til | stanset på))
    | ~((den | terningen) landa på | (han | hun) (viser | viste | landet på) | ble det | det står | viser (den | terningen))
  face: >-
    ~[tallet | (den | siden) med] [en] {die:roll} ~[prikk | prikker | øyne | på terningen | igjen | opp]
    | ~(femmeren {roll=5} | sekseren {roll=6} | fireren {roll=4} | treeren {roll=3} | toeren {roll=2} | eneren {roll=1})
    | ~(den (ene | lille) prikken [i midten] {roll=1}
    | en (en er {roll=1} | to er {roll=2} | tre er {roll=3} | fire er {roll=4} | fem mer {roll=5} | fem er {roll=5} | seks er {roll=6}))
  # A plain number after a name may be part of it: "goblin to".
  named_face: ener {roll=1} | toer {roll=2} | treer {roll=3} | firer {roll=4} | femmer {roll=5} | sekser {roll=6}
  # A new clause after the die. In "jeg fikk to kjeks", the number counts something else.
  after_the_die: >-
    [men] ((kan | får | må | skal | er | var | holder | klarte) (jeg | vi | det) | (jeg | det) (vil | må | er | var | holder | klarte | gikk))
    [ikke (nok | bra | mye | gøy | det | å)] ...
  counting: en to [tre [fire [fem [seks]]]]
  and_rolls: >-
    [og ~[jeg] <gets> <face> | ~((men | nei) ([jeg | han | hun | den] <got> | <shows>) <face> | [jeg | han | hun | den] <got> [jeg] <face>
    | <shows> <face> | med <face> | og (<die_talk>)* {die:roll} (<die_talk>)* | [og] se [[jeg] <got>] <face> | og det blir <face>
    | og (bommer | treffer) med <face> | med et kast på <face> | (skal vi se | kastet (er | ble | blir) | terningkast | terning) <face> | [en] <named_face>
    | {die:roll} på terningen | <counting> ([jeg] <got> <face> | <shows> <face>))]
  # Words that only dress up a die. They come in any order, so they are not listed as sentences.
  die_talk: >-
    jeg | det | den | der | her | terningen | <got> | <shows> | ble | kom det | (der | her) kom | trille | kaste | rulle | klarte | greide
    | har (jeg | det | den) (fått | blitt) | har (fått | blitt) | traff | en | alle | prikkene | <looks> | dum | teit | eneste | sånne | små | svarte
    | i midten | på skrå | på rad | den beste | det beste | liten | stor | fin | skikkelig | ny | hel | hele | se | se her | se der | mamma | pappa | prikk
    | prikker | øyne | på terningen | på den | igjen | denne gangen | til slutt | ligger på | landet på | landa på | endte på | havnet på | havna på
    | står det | tallet (er | ble) | resultatet (er | ble) | kastet [mitt] (ble | er) | min | jeg ser | jeg (teller | telte) | stykker | stoppet på
    | hva ble det | sjekk | titt | se alle sammen | (den | siden) med | hva fikk jeg | på første forsøk | som vanlig | det kom | oppå | øverst | på toppen
    | fine | flotte | fikk jeg | folkens | ekte | på kastet | på første | landet med | det der er | det her er | den her er | der satt den | se {hero:_}
    | {hero:_} se
  # With one of these, a number is offered as a die.
  die_sign: >-
    jeg <got> | <got> jeg | <shows> | terningen | prikk | prikker | prikkene | øyne | landet på | stoppet på | ble det
    | har jeg fått | (tallet | resultatet | kastet [mitt]) (er | ble) | se | sjekk | titt | jeg (teller | telte)
  a_throw: >-
    (<die_talk>)* (<die_sign> (<die_talk>)* {die:roll} | {die:roll} (<die_talk>)* <die_sign> | <named_face>) (<die_talk>)*
  # What a child says of the result, straight after it.
  cheer: >-
    bom | treff | det (er | ble | var) (bom | treff | nok | bra | dårlig | mye | lite | flaks | uflaks) | (jeg | den) (traff | bommet)
    | (traff | bommet | treffer | vant) jeg | det (holder | holdt) | holder det | jeg (er best | vant | klarte det)
    | så (flaks | uflaks | dumt | kjipt | dårlig | kjedelig | gøy | kjekt | teit | heldig | synd) | for en flaks | typisk
    | jeg er (flink | god | heldig | uheldig) | stakkars meg | som er (best | mest | nok) | som meg | er (ikke det | det ikke) (bra | nok | treff)
    | det er (over | under | mer enn | mindre enn) {die:_} | (da | nå) (får jeg [en] (stjerne | mana) [tilbake] | (treffer | traff | bommer | bommet) jeg)
    | tenk
  blow: <manner> <with_weapon> <manner> <and_rolls>
  unaimed_blow: <with_weapon> <and_rolls>

  arrow: >-
    [en | ~(ei | den | min | sin)] (magisk pil | ~(magiske pil | tryllepilen | magipilen | pil med magi | magi spil | magisk pi | magisk pils
    | magisk spil | [magiske] tryllepil | magisk lyn | magiske pilen | magisk pilen | magiske piler | trylle pil | magi pil
    | (magisk | magiske) (bil | pila | fil | til | vil | spill) | magiskpilen | ildkule | tryllekule | tryllestråle | lysende pil | (formelen | formularen | trylleformelen) magisk pil)) ~[min
    | mi | sin | si | til]
  cast: >-
    bruker | bruk | bruke | skyter | skyt | skyte | tar | kaster
    | ~(ta | kast | kaste | sender | send | sende | tryller | trylle | tryll | velger | velge | fyrer [av] | fyre [av] | fyr [av] | lager | lage | prøver
    | gjør | kjører | slenger | <then> blir det | det blir | (her | nå | da) kommer [det] | går for | gå for | vil ha | satser på | hiver | slipper
    | smeller til med | kliner til med | slår til med | fyrer løs med | tryller fram | tryller frem | maner fram | svarer med | angriper med | angripe med
    | skyter med | (sender | sende | skyter | skyte) (av gårde | avgårde | ut | av sted) | velge å bruke | prøve | prøver med | kjøre | kjører på med | hive
    | slenge | smeller | kyler | pælmer | trylle (fram | frem) | maner | slipper løs | avfyrer | avfyre | brenner av | (lader | lade) [opp] | skyter opp
    | sender inn | blåser | klemmer til med | dundrer til med | velger meg | zapper | sikter med | retter)
  flies: (som | og (den | jeg) | den) [skal] (treffer | treffe | går | flyr | suser | sikter | sender den | skal) [<at>] | (på | i | mot) <body> (på | til)
  star: >-
    [en | ei | den siste | min siste | ~(en av | den ene)] (mana | stjerne | ~(stjernene | stjernene mine | stjernene sine) | stjerna | stjernen | manaen
    | magi | magien) [min | mi | sin | si]
  spend: ~[((bruker | bruke) opp | bruker | bruke | bruk | betaler | betale | krysser ut | ofrer) (<star> | turen [min | sin]) (på | til | til å | på å | og | for å)]

  heal: >-
    helbreder | helbred | helbrede | ~(plastrer | plastre | fikser | fikse | reparerer | reparere | forbinder | forbinde | steller | stelle
    | lapper sammen | lappe sammen | helbreder opp)
  healing: >-
    helbredelse | ~(helbredemagi | helbredelsesmagi | helbredende magi | helbredelsen | helbred | helbredemagien | legemagi | plastermagi
    | hjertemagi) ~[min | sin]
  patient: >-
    ~[(vennen | søstera | søsteren | broren | lillebroren | lillesøstera | kompisen) (min | mi | sin | si | vår)] <the> {hero:target} ~[min | vår | sin]
    | (meg [selv]) {target=me} | seg [selv] {target=self}
    | ~((han | ham | henne) selv {target=self} | med selv {target=me} | (såret | sårene | <body>) (til | på) {hero:target})
  a_heart: >-
    [tilbake] (ett | et | en) [nytt] (hjerte | liv) [tilbake | igjen | til]
    | ~([tilbake] ([mer] liv | helse | livet | hjertet [sitt | hans | hennes | mitt] | (et | ett) (ekstra | av) (hjerte | hjertene [sine])) [tilbake
    | igjen])

  where: ~[[rett | midt] (i | på) <body> | rett | hardt | kjempehardt | først | igjen | en gang til | denne gangen]
  aim: >-
    velger [meg] | velge | velg | tar | ta | vil ha | skyter | skyte | skyt | fyrer | fyre | fyr | sikter | sikte | sikt | treffe | treff | sender | sende
    | send | kjører | kjør
  aside_on_target: >-
    er (målet [mitt] | valget mitt | valgt) | (nærmest | ved | foran) meg | (den | det | han) <looks> | med (den | pilen)
    | (enn | i stedet for | istedenfor) {figure:_} | skal (dø | tas | bort | ned | få svi)
    | med (hatten | klubba | kniven | ørene | nesa | tennene | sverdet)
    | (han | den | det) er [så | jo] (<looks> | slem | slemt | slemmest | størst | minst | nærmest | farligst | styggest | eklest | dum | dumt | dummest
    | skumlest | ekkel | ekkelt | stygg | stygt | stor | stort | liten | farlig | skummel | skummelt | sint | teit | fæl | svak | svakest | sterkest
    | lettest | verst)

  lives: hjerter | liv | mana | stjerner | ~(hjerte | hjertet | krefter | kraft | tryllekraft | helse | magi | poeng | livspoeng | angrep | forsvar | skjold | sverd)
  tell_me: >-
    [<please>] (si | fortell | fortelle | sjekk | sjekke) [meg | oss] | (jeg | vi) (lurer på | vil vite | må vite) | (vet | husker) du
    | kan (jeg | vi) få (vite | høre)
  whom: >-
    <the> {figure:who} ~[min | vår] | ~({figure's:who} <lives> | (hjertene | livet | livene | manaen | stjernene) til {figure:who})
    | (jeg | ~(meg | helten min)) {who=me}

intents:
  # First, so that "jeg tar goblinen" answers the question instead of starting an attack.
  - intent: target
    when: [target]
    never_with: [stakkars, se på, pass på, vent på, hør på]
    needs: [target]
    often: 200
    say:
      - "~[kanskje | pil | pilen] <where> [<at>] <the> {figure:target} <where> ~[der [borte] | var det | blir det | er det | får det bli | først | kanskje | (sier | velger) {hero:_} | (det | den | han) (tar | velger) jeg | med (den | det | de) ... | som (er | har | står) (så | mest | størst | minst | nærmest | der) [...] | (fordi | for | siden) (den | det | han | hun) ... [...]] | [på] (meg [selv] {target=me} | seg selv {target=self})"
      - (<i> | ~(han | hun | <pointing> {hero:_})) ~[<will>] (velger | tar | ~(velge | ta | ha | sikter | sikte | peker | mener | sier | går for | har valgt | har bestemt (seg | meg) for | treffe | valgte | bestemmer seg for | kjører | sa | mente | satser | går | prøver | velge å (ta | skyte) | tenkte | har lyst på)) [<at>] (<the> {figure:target} | meg selv {target=me})
      - ~([(<i> | {hero:_}) [<will>]] (skyt | skyter | skyte | send | sender | sende | sikt | bruk | bruker | gi | gir | treff | treffe) [den | pilen | det] [<at>] <the> {figure:target})
      - ~((tar | velger | sier | prøver) (vi | jeg) [<at>] <the> {figure:target} | det er <the> {figure:target} [jeg (vil (ta | ha | skyte | treffe) | mener | velger)])
      - ~((jeg | vi) vil [at] (den | pilen) skal (treffe | gå [<at>] | <at>) <the> {figure:target})
      - ~((pilen | den) (går | skal [gå]) <at> <the> {figure:target} | <then> blir det <the> {figure:target})
      - ~((ta | velg | tar jeg | velger jeg | det (blir | er | må bli | får bli) | den skal (treffe | på)) <the> {figure:target})
      - ~([<at>] <the> {figure:target} (skal (ha | få) (den | det | pilen | hun | han) | får den | skal treffes | (tar | velger) jeg | vil jeg (ta | ha | skyte [på]) | trenger det [mest]))
      - ~([det er | (jeg | vi) vil at] <the> {figure:target} [som] ((skal | kan | må) (ha | få) | får) [smake | kjenne] [den | det | [en] pil | pilen | unngjelde] [<where>])
      - ~((det er [<at>] <the> {figure:target} | [<at>] <the> {figure:target} er det) (jeg | vi | han | hun | den | pilen) [<will>] (ta | tar | ha | skyte | skyter | treffe | treffer | sikter | mener | velger | skal) [på])
      - ~([(jeg | vi) vil [at] | la] (den | pilen | pilen min) [skal | kan | må | får] [treffe | treffer | gå | går | fly | flyr] [<at>] <the> {figure:target} <where>)
      - ~((la oss | kan (jeg | vi) [få] | får jeg | <then> (<will_i> | kjører | går | satser | sikter) (vi | jeg) | kjør | gå) [ta | velge | skyte | ha | for] [<at>] <the> {figure:target})
      - ~([[(<i> | {hero:_}) [<will>]] <aim> [den | pilen] | målet [mitt] er | det (skal | må | får) (være | bli) | ikke {figure:_} <i> [<will>] <aim>] [<at>] <the> {figure:target} <where> [<aside_on_target>] [mamma | pappa])
  - intent: target
    when: [target]
    needs: [target]
    often: 10
    say:
      - han der | den der | ~([jeg (velger | tar | vil ta) | skyt | ta | velg] [<at>] (<someone> | (den | han | det) (<looks> | ekleste | styggeste | skumleste | slemmeste | sterkeste | svakeste | nærmeste | farligste | dummeste | andre | ene) | begge [to] | alle | hvem som helst | samme [for meg] hvem | (han | den | det) ((der | her | borti | borte | oppi | nedi) ... | jeg peker på | som (står | er | har | slo | bet) ... | (ved | til | på | med | lengst | nærmest | bak | foran) ...)))

  - intent: attack
    several: true
    about: Angrip med våpen
    examples: [jeg angriper goblinen, goblinen angriper dvergen, alven angriper trollet og fikk tre]
    needs: [target]
    often: 60
    say:
      - "[<a_hero> [<will>]] <attack_verb> [{figure:target} <and_rolls>]"
      - <hero_does> <hit> <how> [<at>] <foe> <blow>
      - <foe_does> (angriper | ~(angripe | går til angrep)) [<at>] <friend> <blow>
      - <a_hero> [<will>] (<attack_verb> | slår | skyter | hugger | ~(denge | dælje | banke | sparke | slå | skyte | slåss | hugge | hogge | hogger | stikke | stikker | sloss | kjempe)) ~[[<at>] <someone>] <unaimed_blow>
      - <then> <hit> (jeg | {hero:actor}) [[<at>] <foe>] <blow>
      - ~([jeg <will> ta deg] <foe> jeg [<will>] (<hit> | tar) deg <blow>)
      - ~(<a_hero> [<will>] ((ta | tar) ((han | ham | dem | fienden | monsteret) [der [borte] | <looks>] | (den | det) <looks>) | <hit> [<at>] <someone>))
      - ~(<may_i> (<attack_verb> | slå | slåss | hugge | skyte) | <hero_does> <hit> [<at>] <someone> med <my_weapon> | <hit> <someone>)
      - <hero_does> (bruker | bruk | bruke | ~(svinger | svinge | tar | ta | kaster | kaste)) <my_weapon> [<at> <foe>] <and_rolls>
      - ~(<hero_does> <hit> med <my_weapon> [<at> <foe>] <and_rolls>)
      - ~(<hero_does> (gir | gi) <foe> <thrashing> <blow> | <hero_does> (kaster | kaste | hiver | hive | pælmer | slenger) <missile> <at> <foe> <blow>)
      - ~(det er {figure:actor} som <attack_verb> | <foe> (den | det | han) [<will>] (<hit> | tar) jeg <blow> | <it_is> [et] [vanlig] angrep [<at> <foe>])
      - ~(nå skal du få <foe> | <foe> <then> <hit> jeg deg | <foe> er (den | det | han) (jeg | {hero:actor}) [<will>] (<hit> | tar | ta))
      - ~(<a_hero> [<will>] <move> ... <foe> ... og <hit> [<at>] [<someone>] <blow>)
      - ~((<i> [<will>] | <may_i>) <takes> <foe> <how> [med <my_weapon>] <and_rolls>)
      - ~(<then> tar (jeg | {hero:actor}) <foe> <blow> | (angrep | vanlig angrep | <my_weapon>) <at> <foe> <and_rolls>)
      - ~((<pointing> {figure:actor} | jeg) (angrep | slo | skjøt | hugg | stakk) [<at>] {figure:target} <with_weapon> (og | men) [jeg] <got> <face>)
      - ~(<a_hero> <any_lead_in> <hit> <how> [<at>] <foe> <blow>)
      - ~(<a_hero> [<will>] (<attack_verb> <at> | <hit> (til | løs) | bokse | fekte | knuse | bite) | <i> [<will>] (treffe | ramme) <foe>)
      - ~(<hero_does> ((treffe | treffer) <foe> med <my_weapon> | (fekter | slåss | kjemper | bryter) med <foe> | (retter | rette | sender) et (hugg | slag | spark | stikk) <at> <foe>) <and_rolls>)
      - ~(<hero_does> <cast> [en] ([helt] vanlig pil [<at> <foe>] | pil <at> <foe> med buen [min | sin]) <and_rolls> | <hero_does> (tar | ta) (seg | meg) av <foe> <blow>)
      - ~(la {figure:actor} [få] <hit> [<at>] {figure:target} <blow>)
      - ~(<then> (skal | får) <foe> [få] [<thrashing> | (smake | kjenne) [<my_weapon>] | svi] [av (meg | {hero:actor})])
      - ~(<hero_does> <hit> <body> (til | på | av) <foe> <blow>)
      - ~([mitt | {figure's:actor}] (angrep | angrepet [mitt] | slag) [går | er] <at> {figure:target} [(fra | av) {figure:actor}] <and_rolls>)
      - ~(<hero_does> (kjører | kjøre | setter | sette | borer | planter | dytter | dytte) <my_weapon> [inn] <at> <foe> <blow>)
      - ~(<hero_does> (dytter | dytte | velter | velte) <foe> (overende | ned | hardt | i bakken) <blow>)
      - ~((<a_hero> [<will>] | <may_i>) (prikker | prikke | pirker | pirke | dytter | dytte | dulter | kiler | kile | rammer | treffer | jager | jage | fikser | tar | ta | klipper | deler | sager) <how> [<at>] <foe> <how> med <my_weapon> <blow>)
      - ~(<hero_does> <hit> [<at>] <foe> og <hit> [<at>] [<someone>] <blow> | <hero_does> (sikter | sikte) <at> <foe> [med <my_weapon>] [og <hit>] <and_rolls>)
      - ~(<hero_does> ({word:_} [inn] <stroke> <at> | (retter | rette | vender | løfter | hever) <my_weapon> mot) <foe> <blow>)
      - ~(<i> [<will>] {word:_} [<at>] <foe> <how> med <my_weapon> <blow>)
      - ~(<at> <foe> (<hit> (jeg | {hero:actor}) | går (jeg | {hero:actor}) til angrep) <blow>)
      - ~(<foe> (den | det | han) <will_i> (jeg | {hero:actor}) (<hit> | ta) <blow>)
      - ~(<it_is> {hero:actor} (han | hun) [<will>] <hit> [<at>] <foe> <blow> | jeg [<will>] (<hit> | ta | tar) deg [din] (<looks>)* <foe>)
      - ~(<a_hero> <got> <face> og <hit> [<at>] <foe>)
      # The object first, and the passive.
      - <foe> <will_i> (jeg | {hero:actor}) (<hit> | ta) <blow>
      - ~(<foe> er det (jeg | {hero:actor}) [som] [<will>] (<hit> | tar | ta) <blow>)
      - ~(<foe> (skal (få | ha) | får) (<thrashing> | smake <my_weapon> | kjenne <my_weapon>) [av (meg | {hero:actor})])
      - ~(<then> <will_i> (jeg | {hero:actor}) (<hit> | ta) [<at>] <foe> <blow>)
      - ~(<hero_does> <hit> <my_weapon> <at> <foe> <blow>)
      - ~(<foe> (<hit> | tar) jeg <blow> | <it_is> <foe> [som] (jeg | {hero:actor}) [<will>] (<hit> | tar | ta) [på] <blow>)
      - "{figure:target} blir angrepet av {figure:actor} <blow>"
  # While a story is told, "ulven biter Kari" is part of the telling. Only "angriper" starts a fight then.
  - intent: attack
    unless: [telling]
    needs: [target]
    say:
      - <foe_does> <hit> <how> [<at>] <friend> <blow>
      - <a_foe> ~[<will>] (<attack_verb> | slår | ~<hit>) <unaimed_blow>
      - <then> <hit> {enemy:actor} [<at>] <friend> <blow>
      - ~(<a_foe> ~[<will>] <move> ... <friend> ... og <hit> [<at>] [<someone>] <blow>)
      - ~(<foe_does> (svinger | bruker | kaster | hiver | slenger) ... <at> <friend> <blow> | <foe_does> (gir | gi) <friend> <thrashing> <blow>)
      - ~(<a_foe> <any_lead_in> <hit> <how> [<at>] <friend> <blow> | <a_foe> [<will>] <hit> [<at>] <someone> <blow>)
      - ~({figure:target} (får | skal få) [seg] <thrashing> (av | fra) {figure:actor} <blow> | <foe> får smake <weapon> til {hero:actor})
      - ~(det er <friend> [som] {enemy:actor} [<will>] <hit> [på] <blow> | <friend> <will> {enemy:actor} (<hit> | ta) <blow>)
      - ~(({figure:target} | jeg {target=me}) (blir (angrepet | slått | bitt | hugget | hogd | stukket | sparket | skutt | dengt | banket | klort | klasket | overfalt | most) <how> | angripes | hugges | bites | stikkes) av (<the> {figure:actor} | meg) <blow>)
      - ~(<then> blir {figure:target} (angrepet | slått | bitt) av {figure:actor} <blow>)
      - ~(<then> (<attack_verb> | slår | biter) {enemy:actor} | <friend> er det {enemy:actor} som [<will>] (<hit> | tar | ta) <blow>)
      - ~(<foe_does> {word:_} [inn] <stroke> <at> <friend> <blow>)
  # The die told first: "Ola slo fem mot goblinen".
  - intent: attack
    when: [fight]
    unless: [roll]
    say: ["~(<a_hero> <got> <face> mot <foe> | <a_foe> <got> <face> mot <friend>)"]
  # "Tar" means so much else that it needs a fight.
  - intent: attack
    when: [fight]
    say:
      - ~(<a_hero> [<will>] <takes> <foe> <how> [med <my_weapon>] <and_rolls> | <hero_does> <move> <at> <foe> med <my_weapon> <and_rolls>)
      - ~(<foe_does> <takes> <friend> <blow> | <then> <takes> {enemy:actor} <friend> <blow>)
      - ~(<on_behalf> <takes> <foe> <blow> | <foe_does> (hevner seg på | sikter [seg inn] på | velger) <friend> [og <hit>] <blow> | <a_hero> velger <foe> og <hit> <blow>)
      - ~((ta | slå) (han | ham) | angrep | <i> [<will>] <hit> (begge [to] | alle [sammen]))

  - intent: arrow
    about: Skyt en magisk pil
    examples: [magisk pil, magisk pil på trollet]
    needs: [target]
    often: 20
    say:
      - "[{figure:actor} bruker] magisk pil [på {figure:target}]"
      - <hero_does> <spend> [<cast>] <arrow> <how> [<at> [<foe> | <someone>] | ~(<foe> | <flies> <foe> | <body> (på | til) <foe>)] <how> ~[fra meg]
      - <a_foe> ~[<will>] <cast> <arrow> [<at> <friend>]
      - <then> <cast> (jeg | {hero:actor}) <arrow> [<at> <foe>]
      - <hero_does> <spend> (<hit> | ~(treffer | treffe | sikter | sikte | zapper | tryller | trylle)) [<at>] <foe> <how> med <arrow>
      - ~(<hero_does> (gir | gi | sender) <foe> <arrow> | <arrow> (fra | av) {hero:actor} [<at> <foe>] | <arrow> <at> <foe> (fra | av) {hero:actor})
      - ~(<foe> (skal (få | ha) | får) [smake | kjenne | seg] <arrow> <how> [(av | fra) (meg | {hero:actor})])
      - ~(<then> (skal | får) <foe> [få] [smake | kjenne] <arrow> [(av | fra) (meg | {hero:actor})])
      - ~(<foe> (blir (skutt | truffet | angrepet | beskutt) | skal (treffes | skytes) | beskytes | rammes | skytes | treffes | angripes) (med | av) <arrow> [(av | fra) (meg | {hero:actor})])
      - ~(<foe> blir (skutt | angrepet) av ({hero:actor} | meg) med <arrow>)
      - ~([<at>] <foe> (<cast> (jeg | {hero:actor}) | <will_i> (jeg | {hero:actor}) <cast>) [med] <arrow> [på])
      - ~(<arrow> (<cast> (jeg | {hero:actor}) | <will_i> (jeg | {hero:actor}) <cast>) [<at> <foe>] | det er {hero:actor} som <cast> <arrow> [<at> <foe>])
      - ~(<hero_does> (tryller | trylle | tryll) [fram | frem] [en] pil [(<at> | og <hit> [<at>]) <foe>])
      - ~(det er <foe> [som] (skal (få | ha) | får) <arrow> [(av | fra) (meg | {hero:actor})])
      - ~(<arrow> (skytes | sendes | blir (skutt | sendt | brukt)) [av {hero:actor}] <at> <foe> [av {hero:actor}] | <foe> (med <arrow> | <arrow>) | <hero_does> (tar | ta) <foe> med <arrow>)
      - ~(<a_hero> [<will>] <move> ... <foe> ... og <cast> <arrow> | <foe> (blir (truffet | skutt | rammet) | treffes | rammes) av ({hero's:actor} | min) <arrow>)
      - ~(det er <foe> [som] (jeg | {hero:actor}) [<will>] (<cast> <arrow> (på | mot) | <hit> med <arrow>))
      - ~(<then> <will_i> (jeg | {hero:actor}) <cast> <arrow> [<at> <foe>] | <hero_does> <cast> <arrow> og (<hit> | treffer | sikter) [<at>] <foe>)
      - ~(<hero_does> (skyter | skyte | skyt) (magi <at> <foe> | [<at>] <foe> med magi))
      - ~(<hero_does> (lar | la) <arrow> (fly | suse | gå | treffe) [<at>] <foe>)
      - ~(({hero's:actor} | min) <arrow> [går | flyr | treffer | skal] [<at>] <foe> | <arrow> ((går | flyr | skal) <at> | skal treffe) <foe>)
      - ~(<at> <foe> med <arrow>)
      - ~(<then> <hit> (jeg | {hero:actor}) [<at>] <foe> med <arrow> | <foe> (<hit> | tar) jeg med <arrow> | <foe> <will_i> (jeg | {hero:actor}) (<hit> | ta) med <arrow>)
  - intent: which_arrow
    needs: [target]
    say:
      - "[<a_hero> [<will>] (bruker | bruke | skyter | skyte | ~(sender | sende))] [en] pil [<at> <foe>]"
      - ~(<hero_does> (skyter | skyte | skyt) [<at>] <foe> med [en] pil | (skyt | bruk) [en] pil [<at> <foe>])
  - intent: magic
    # Turning somebody into something is an idea, and no spell on the card.
    never_with: [om til, til en, til ei, til et, bort, vekk]
    say:
      - (<a_hero> [<will>] | <may_i>) (trylle | tryller | (bruker | bruke) magi | ~((bruker | bruke | gjør | gjøre | tar) <star>)) ~[<at> (<foe> | <someone>)]
      - bruk magi
      - ~((<a_hero> [<will>] | <may_i>) ((bruker | bruke | skyter | skyte | gjør | gjøre | tar | ta | prøver | prøve | kaster | kaste | lager | lage) [en | noe] (tryllekraft | tryllekraften | tryllekrefter | trylling | magisk | trolldom | magi | trylleformel | formel | formular | trylletriks | magiske krefter) [min | mine]))
  - intent: arrow
    when: [spell, weapon]
    often: 100
    say: ["[den] (magisk | magiske) | magi"]
  - intent: attack
    when: [weapon]
    often: 100
    say: ["[med] <my_weapon> | [en | den] (vanlig | vanlige)"]

  - intent: heal
    about: Helbred en helt
    examples: [jeg helbreder dvergen, helbred meg selv]
    # Children give each other paper hearts too.
    never_with: [tegnet, tegna, laget, klippet, papir]
    needs: [target]
    often: 15
    say:
      - "[{hero:actor}] helbreder [{figure:target}]"
      - ~({hero:target} (får | skal få) [en] <healing> [(av | fra) (meg | {hero:actor})])
      - <hero_does> <spend> <heal> [<patient> | {enemy:target} | <someone>] ~[med (<star> | <healing> | tryllestaven [min] | staven [min] | tryllekraft | plaster) | igjen | først | [med] <a_heart>]
      - <then> <heal> (jeg | {hero:actor}) [<patient>]
      - <hero_does> [<cast>] <healing> [(på | til | av) <patient>]
      - <hero_does> <spend> (gir | gi) (<patient> <a_heart> | <a_heart> til <patient>) ~[med (<star> | helbredelse)]
      - ~(<hero_does> <spend> (gjør | gjøre | tryller | trylle) (<patient> | <someone>) (frisk | bra | god | bedre | hel) [igjen] [med <star>])
      - ~(<hero_does> (bruker | bruke | tryller | trylle) [<star>] (så | slik at | sånn at) ({hero:target} | jeg {target=me}) (får <a_heart> | blir (frisk | bra | bedre) [igjen]))
      - ~(<hero_does> (tryller | trylle | tar | ta) (bort | vekk) (såret | sårene | vondtet | det vonde | skaden | krysset) (til | på | hos) <patient>)
      - ~(<hero_does> (tryller | trylle) <a_heart> (på | til) <patient> | <hero_does> (setter | sette) plaster på <patient>)
      - ~({hero:target} (blir helbredet | skal helbredes | skal bli helbredet | helbredes) [av (meg | {hero:actor})])
      - ~(<patient> <will_i> (jeg | {hero:actor}) <heal> | <patient> <heal> jeg | {hero:target} (får | skal få) <a_heart> (av | fra) (meg | {hero:actor}))
      - ~(det er <patient> (jeg | {hero:actor}) [<will>] <heal> | det er {hero:actor} som [<will>] <heal> <patient>)
      - ~(<hero_does> (hjelper | hjelpe | redder | redde | blåser på | blåse på | tryller på | trylle på | bruker magi på) (<patient> | noen) (med (<healing> | <star> | <a_heart>) | (så | slik at | sånn at) (han | hun) (får <a_heart> | blir (frisk | bra | bedre) [igjen])))
      - ~(<hero_does> (gir | gi | sender | sende) <patient> <healing> | <hero_does> <cast> <star> (på å | til å | for å) <heal> <patient>)
      - ~(<healing> (fra | av) {hero:actor} (på | til) <patient>)
      - ~(<hero_does> (fyller | fylle) (på | opp) <a_heart> (hos | på | til) <patient> | <hero_does> (gir | gi) (noen <a_heart> | <a_heart> til noen))
      - ~(<hero_does> <heal> (noen | en) av (de andre | oss | heltene))
      - ~(<a_hero> [<will>] (<move> | legger | holder | hjelper | hjelpe) ... <patient> ... og <heal> [han | ham | henne])
      - ~(<hero_does> <heal> på <patient> | <a_hero> (trøster | klemmer) <patient> og gir (han | ham | henne) <a_heart>)
      - ~(jeg (vil [at] | (gjør | tryller) [sånn | slik] [at]) {hero:target} ((skal få | får) <a_heart> | (skal bli | blir) (frisk | helbredet) [igjen]))
      - ~(<it_is> <patient> som skal (helbredes | bli helbredet | få <a_heart>) | <patient> jeg [<will>] <heal> deg)
      - ~(<then> (gir (jeg | {hero:actor}) (<patient> <a_heart> | <a_heart> til <patient>) | <cast> (jeg | {hero:actor}) <healing> (på | til) <patient> | gjør (jeg | {hero:actor}) <patient> frisk [igjen]))

  - intent: roll
    about: Si hva terningen viser
    examples: [fire, jeg fikk en sekser]
    when: [roll]
    # A child begging the die for a six has not rolled one.
    # Nor are "en stor en" and "det er tre igjen" dice.
    never_with: [
      kom igjen, takk, vær så snill, er du snill, please, plis, heia, gi meg, vil ha, må få, trenger, fikk du, får du, slo du, har du,
      jeg så, to tre nå, fin en, stor en, liten en, dum en, teit en, ny en,
      er en igjen, er to igjen, er tre igjen, er fire igjen, er fem igjen, er seks igjen,
    ]
    needs: [roll]
    often: 300
    say:
      - "{die:roll} | en {die:roll}"
      - (jeg {roller=me} | ~(vi | han | hun | den | det | du | i) | <pointing> {figure:roller} ~[sier (han | hun)]) <got> <face>
      - ~(({figure's:roller} | min) terning (viser | ble | er | står på) <face> | terningen (min | til {figure:roller}) (viser | ble | er | står på) <face>)
      - <shows> <face> | ~(<face> | <got> [jeg | han | hun] <face> | <face> (<got> (jeg | han | hun) | ble det | er det [på terningen]))
      - ~(<a_throw> [<cheer>] | [en] {die:roll} <cheer>)
      - ~((<got> | <shows> | jeg <got>) <face> (til | på | for) (meg | henne | ham | han | oss) | en {die:roll} ble det (til | på) meg)
      - ~(jeg sa {die:_} men <shows> <face>)
      - ~(jeg <got> <face> (mot | på) {enemy:_} | <pointing> {figure:roller} <got> (<die_talk>)* {die:roll} (<die_talk>)* [<cheer>])
      - ~((tenk | nesten {die:_} | (jeg <got> | det ble) ikke [en] {die:_}) [men] (jeg <got> | <shows>) <face> | (jeg <got> | <shows>) <face> <cheer>)
      - ~(en <named_face> til)
      - ~((jeg {roller=me} <got> | <got> jeg {roller=me} | det ble) <face> <after_the_die>)
      - ~((jeg <got> | <shows>) en {word:_} <named_face> | (jeg | han | hun | {figure:roller}) har [en] {die:roll} på terningen)
      - ~(så (dumt | kjipt | gøy | flaks | heldig jeg er | heldig) [jeg <got> | <shows>] <face> | <cheer> (jeg <got> | <shows>) <face>)
      - ~((jeg <got> | <shows>) (nummer | maks | akkurat | nøyaktig) <face>)
      - ~((jeg <got> | <shows>) <face> (som | akkurat som) (sist | i sted | i stad | forrige gang) | (der | her) er det <face>)
      - ~([<shows>] <face> (til | på | for) {figure:roller} | <face> (akkurat | like | sånn som | samme som | som (en | et | jeg | på)) ... [...])
      # Counting the dots aloud, and perhaps saying the last again.
      - en to {roll=2} ~[to] | en to tre {roll=3} [tre] | en to tre fire {roll=4} [fire]
      - en to tre fire fem {roll=5} [fem] | en to tre fire fem seks {roll=6} [seks]
      - ~([jeg teller] <counting> ([jeg] <got> <face> | <shows> <face> | {die:roll} (prikker | øyne)))
      - ~(jeg teller <counting> {die:roll})
  # Numbers that may be about anything.
  - intent: roll
    when: [roll]
    doubtful: true
    never_with: [kom igjen, vær så snill, er du snill, takk, heia, fin en, stor en, liten en, dum en, teit en, ny en, igjen]
    say:
      - ~((bare | nok | også | heller | gjerne | helst | litt | nummer) {number:roll} | {number:roll} (bare | også | poeng))
      - ~([det kom] (<die_talk>)* {die:roll} (<die_talk>)*)
  # In the present tense, a small word turns it into a guess about the next roll.
  - intent: roll
    when: [roll]
    never_with: [nok, vel, tror, tenker, visst, bestemt, helt klart, uansett, bare, kom igjen, please, snill]
    needs: [roll]
    say: ["~((jeg | han | hun | <pointing> {figure:roller}) <gets> <face>)"]
  - intent: roll
    when: [roll]
    needs: [roll]
    often: 3
    say:
      - ~((den | terningen) har (landet | stoppet) | jeg har (kastet | trillet | rullet | slått) den | jeg <got> (like mange | det samme) som sist)
      - ~(har jeg (kastet | trillet | slått | rullet) [terningen] | [se | gjett] hva jeg (fikk | slo) | jeg <got> [veldig | kjempe | skikkelig | ganske] (masse | mye | mange | noen | kjempemye | kjempemange | kjempehøyt | høyt | lite | få | det beste | det høyeste | noe) [prikker] | [jeg er] ferdig (med å | å) (kaste | trille))
      - ~(terningen er (kastet | trillet) | jeg (kastet | trillet | rullet | slo) [terningen | den] | jeg <got> (like mange som | det samme [som]) ...)
      - ~({figure:roller} har (kastet | trillet | rullet) | (så | sånn) mange fikk jeg | ferdig (kastet | trillet) | se på terningen [min])
      - ~((jeg | den | terningen) er ferdig | (se [her] | gjett | jeg vet ikke) hva (det ble | jeg fikk))
      - ~((jeg <got> | <shows>) (et tall | [sånne | noen] prikker | flest | mest | minst | noe) | se på den)
      - ~(jeg <got> (ikke (mange | mye) | like (mye | mange) som {hero:_}) | <shows> (den (der | her) | denne | sånn | masse | mye | mange | høyt | lite))
      - ~([der | her | se] (jeg har | har jeg) (kastet | trillet | rullet | slått))
      - ~(jeg <got> (et | det) (høyt | lavt | stort | lite | fint | bra | største | minste) (tall | tallet))
      - ~((den | terningen) (er | var) (kastet | trillet))
      - jeg har (kastet | trillet | ~(slått | rullet)) ~[terningen] | ~(jeg <got> [så mange | sånn | den | den her | denne | mange [prikker]] | <shows> [så | sånn | like] mange [prikker])
  # A child who is told that it is her turn often just throws.
  - intent: attack
    when: [own_turn]
    unless: [interrupted, confirm]
    answer: true
    never_with: [kom igjen, takk, vær så snill, er du snill, please, plis, heia, vil ha, må få, nok en, bare]
    say: ["~([en] {die:roll} | (jeg <got> | <got> jeg | (det | den | terningen) (ble | viser)) <face> [<cheer> | <after_the_die>])"]
  # Thrown before the target was named. It is kept until then. A bare "en" or "to" may point to a twin.
  - intent: roll
    when: [aiming]
    say: ["jeg <got> <face> | <shows> <face> | [en] <named_face> | tre {roll=3} | fire {roll=4} | fem {roll=5} | seks {roll=6}"]
  # Whom a spell is for, said before which spell.
  - intent: target
    when: [spell, weapon]
    say: ["(på | mot | til) <the> {figure:target}"]
  - intent: roll_for_me
    about: La Bordvenn trille terningen
    examples: [rull for meg]
    when: [roll]
    often: 12
    say:
      - (rull | trill | kast | slå) [terningen] for (meg | ~(oss | ham | henne | den | {figure:roller}))
      - (kan du | du kan | du må | du får) (rulle | trille | kaste | slå) [terningen] [for (meg | oss | {figure:roller})]
      - (rull | trill | kast) du

  - intent: status
    several: true
    about: Hør hjerter og stjerner
    examples: [status, hvor mange hjerter har dvergen]
    harmless: true
    often: 10
    say:
      - status [[for | på | til] <whom>]
      - hvor (mange | mye) <lives> ~[og <lives>] ~[igjen] (har | ~(er det [igjen] (på | hos | til))) (<whom> | vi | ~alle) [igjen]
      - hvordan (går det med | ~(står det til med | ligger det an med | er det med)) <whom> | hvordan ligger (vi | det | <whom>) an ~[med <lives>]
      - ~(hvor (mange | mye) [<lives>] [er det] <whom> har [igjen] | hvor (mange | mye) har <whom> igjen | hva har <whom> [igjen] [av <lives>])
      - ~(har <whom> [noe | noen | mer | flere | mange | mye | nok] <lives> [igjen] | hva er (status | statusen | stillingen) [(for | på | til) <whom>])
      - ~([<please>] (si | fortell | fortelle) [meg] hvor (mange | mye) <lives> <whom> har [igjen] | hvor skadet er <whom> | hvor (sterk | sterkt) er <the> {figure:who})
      - ~(hvor (mange | mye) <lives> (er det | var det) [igjen] <whom> (har | hadde) [igjen] | hvor (mange | mye) <lives> hadde <whom> [igjen] | hva er (livet | helsa | helsen | manaen) til <whom>)
      - ~(er <whom> (skadet | såret | skadd | tom for <lives> | snart (slått | ferdig | tom)) | [<please>] (sjekk | sjekke | vis | gi meg) (status | <lives> | hjertene) [(for | på | til) <whom>] | <whom> har hvor (mange | mye) <lives> [igjen])
      - ~(hvor (mange | mye) (<small_word>)* <lives> (<small_word> | står)* <whom> (<small_word> | med)*)
      - ~({figure's:who} (status | <lives>) | <lives> til <whom> | hvor (mange | mye) <lives> (er det | er) igjen)
      - ~([<tell_me>] (hvordan (det går | det står til | det er | det ligger an) med <whom> | hvor (mange | mye) <lives> [det er | er det] [igjen] (<whom> har [igjen] | (på | til | hos | i) <whom>)))
      - ~(er <whom> [snart | nesten | veldig | helt | hardt | mye] (tom | tomt | (død | dødt) {about=death} | slått | tatt | beseiret | ferdig | skadet | såret) [snart] [for <lives>])
      - ~(lever <whom> [ennå | enda | fortsatt] | hvor (mye | mange slag) (tåler <whom> | mer tåler <whom>))
      - ~(<whom> hvor (mange | mye) [<lives>] har (han | hun | den | det | du | jeg) [igjen] | hva med (<lives> til <whom> | {figure's:who} <lives>))
      - ~(hvor (mange | mye) <lives> (er <whom> (nede i | på) | har <whom> mistet | mangler <whom>))
      - ~((<tell_me> | kan (jeg | vi) få) (status | hjertene | manaen | stjernene | livet) (for | på | til) <whom>)
      - ~(hvor (mye | mange [<lives>]) er [det] igjen (av | på | i) <whom>)
      - ~(hvor (mange | mye) <lives> ... <whom> [{word:_}] [med | igjen] | har <whom> {word:_} <lives> [igjen])
      - ~(har <whom> (mye | mange | lite | noe) igjen | hvor mange ganger [til] kan <whom> (trylle | helbrede | bruke magi))
      - ~(hvordan har <whom> det | hvor mange (ganger | slag | treff) (må | trenger) (vi | jeg) [å] [slå | treffe] [på] <whom>)
      - ~(hvor (mange | mye) <lives> har <whom> [igjen] å (bruke | gå på))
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
    often: 3
    say:
      - (hva | hvor mye | ~(hvor mange | hvilket tall | hvor høyt)) (må | skal | trenger) (jeg | ~(vi | han | hun | den) | {figure:actor}) [å] (få | slå | ~(ha | trille | kaste)) [for å treffe [{figure:target}]] ~[igjen | på terningen]
      - hva trenger jeg [for å treffe [{figure:target}]] | ~(hva (var | er) det (jeg | {figure:actor}) (må | måtte | skal | skulle) (få | ha | slå) [igjen])
