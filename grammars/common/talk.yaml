# What it takes to find an option in a child's own words. What she does with it is learnt from examples,
# in models/acts/examples/.
talk:
  # Single words, written as they are said.
  lists:
    # They name nothing.
    small: >-
      en et ei ett den det de dem denne dette disse han hun ham henne seg meg deg oss sin sitt sine si min mitt mine mi din ditt
      dine di hans hennes vår vårt våre deres i på til av med fra for ved mot om at som å og eller men der her dit hit så da nå jo
      også bare litt veldig helt mye mer mest godt først sammen selv alle alt noe noen man hen vei
      borti oppi nedi inni uti bortover etter hos sånn slik derre heller helst gjerne kjempefort kjempelyst skikkelig aller
      masse mange ganske igjen tur gang lov være bli få hele ene
      jeg vi du dere eg æ je me mæ mi ho dei dokker ikke ikkje itj aldri ingen enn
      vil skal kan må får bør lyst tør prøver prøve velger velge velg valgte valgt ønsker mente ville sa bestemmer stemmer la
      tror tenker tenkte synes syns mener sier gjetter tipper vet veit svaret svarer heter gjett liker
      er e var har hadde blir ble ser virker høres ligger står bor hva hvem hvor hvordan hvorfor hvilken hvilket hvilke når ka
      kanskje sikkert muligens skulle burde kunne fordi siden ja nei ok takk
    # Verbs that say little alone.
    light: ta tar ha gå går gi gir gjøre gjør bruke bruker bruk dra drar komme kommer se
    ways: opp ned inn ut over under rundt gjennom forbi bak tilbake videre hjem bort vekk oppover nedover innover utover oppå
    # They may stand between two words of one option: "smake på kaka".
    links: en et ei den det på i til av med for etter som ham han henne seg meg oss sammen
    # A sentence that opens with one of these goes on about the option before it.
    pointing: den det de han hun der som dit
    either: eller
    both: både begge
    # An option's place.
    first: først øverste fremste
    last: siste sist bakerste nederste
    middle: midterste midten midtre mellomste
    numbering: nummer valg alternativ
    # With one of these, a word from a title is enough to ask for an adventure, or for a part of a booklet.
    storytelling: eventyr historie fortelling om handler start høre spille
    finding: om hopp les kapittel avsnitt finn står
    # They show a second thought about the last step.
    mending: heller mente egentlig isteden istedenfor stedet feil ombestemte ombestemt bytte bytter vent

  phrases:
    restating: [det var]

  # Dictionary forms that mean the same. A riddle takes any of them for another.
  synonyms: [
    bro bru, rede reir, hule grotte, sti vei veg, dam tjern, elv bekk, sjø hav, stein sten, hund bikkje vovvov valp voffe,
    katt pus pusekatt kattepus kattunge, sau lam, ku kyr, hest ponni, gris purke, kanin hare, frosk padde, slange orm,
    snø sne, ild flamme bål, lykt lommelykt lampe lanterne, tau rep reip, sekk ryggsekk, kiste skrin, eske boks kasse,
    båt skip, slott borg, hus hytte, dør port, heks trollkjerring, spøkelse gjenferd, monster uhyre udyr, mat niste matpakke,
    sang vise, klem kos, gave presang pakke, sko støvel, lue hatt, pinne kjepp kvist, klokke ur, seng køye, mark meitemark,
    snegle snegl, nisse julenisse, mage mave, hånd hand, bein ben fot, hull høl, gress gras, grein gren, fjell berg,
    løpe springe spurte, rømme flykte, krype krabbe åle kravle, snike liste smyge, hoppe sprette bykse, rope skrike hyle kalle,
    lete søke, bygge lage snekre, reparere fikse, snakke prate, klappe stryke, klemme kose, gjemme skjule, dytte skyve skubbe,
    trekke hale, kaste hive slenge pælme, spise ete, lukte snuse, lytte høre, titte kikke, banke dunke kakke, sove hvile,
    svømme bade, ro padle, fly sveve, skli ake rutsje, kile kitle, vekke purre, vente stoppe, stor diger svær kjempestor,
    liten vesle bitteliten, mørk svart sort, blank skinnende, plukke sanke, fange fakke, synge nynne,
  ]

  # A word of a choice, and dictionary forms that may point to it.
  pointers:
    båt flåte kano: ro padle seile åre kano flåte robåt båt
    vann elv dam innsjø sjø bekk hav basseng: svømme bade plaske vasse vann dukke innsjø
    svømme: vann plaske vasse dykke
    skog: tre trær busk
    tre stige fjell mur tårn: klatre
    fjell: topp
    hest sau drage: ri
    fly: vinge luft
    tromme: bråke tromming dunke musikk bom
    fløyte gitar piano: spille musikk instrument
    synge sang: sang synge lalala bæ vuggevise
    danse: dans vrikke snurre
    fjær: kile
    kile: fjær
    eple kake bolle brød ost bær pære banan gulrot suppe: spise mat smake
    eple pære banan appelsin: frukt
    mat matpakke niste: brødskive brød mate skive
    smake: spise bit
    spise: smake tygge mat
    dele: mate
    mate: mat
    lykt fakkel: lys lyse tenne
    nøkkel: låse
    dør kiste port luke: åpne
    åpne: låse
    spade: grave
    grave: spade
    sverd: kjempe slåss
    seng pute: sove
    bok: lese
    ugle kråke skjære ørn måke papegøye and svane høne hane: fugl
    snakke: spørre hilse
    spørre: snakke
    hilse: hei hallo vinke
    trøste: klem klemme kose
    klem: trøste
    hjelpe redde: redde hjelpe befri
    lete: finne sjekke undersøke
    gjemme: gjemsel
    snike liste: tå
    rømme flykte: løpe
    hjem: hjemover hjemme
    kjøpe: betale penge
    stall: hest ponni
    fjøs: ku sau
    kjøkken: mat kjøleskap
    soverom: seng sove
    bad: badekar dusj do
    vaske: dusje bade såpe skrubbe ren spyle
    trapp: trinn
    hage eng: blomst gress
    strand: sand
    butikk kiosk: kjøpe handle
    bil buss tog traktor: kjøre
    sykkel: sykle trå
    slede kjelke akebrett: ake skli
    ballong rakett fugl teppe: fly sveve
    paraply: regn
    rope: kalle kom
    vekke: våkne
    bygge: hamre
    bro: planke
    tau: dra klatre slenge
    fiske: fiskestang
    sol: varm
    kost: feie koste
    iglo: snøhus
    eventyr: bok
    dronning konge: prinsesse prins
    is: kald
