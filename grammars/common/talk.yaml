# What it takes to understand an answer in a child's own words. Negations and vetoes are in words.yaml.
talk:
  # Single words, written as they are said, except where a list says "dictionary forms".
  lists:
    # They carry no meaning of their own.
    small: >-
      en et ei ett den det de dem denne dette disse han hun ham henne seg meg deg oss sin sitt sine si min mitt mine mi din ditt
      dine di hans hennes vår vårt våre deres i på til av med fra for ved mot om at som å og eller men der her dit hit så da nå jo
      også bare litt veldig helt mye mer mest godt først sammen selv alle alt noe noen man hen vei
      borti oppi nedi inni uti bortover etter hos sånn slik derre heller helst gjerne kjempefort kjempelyst skikkelig aller
      masse mange ganske igjen tur gang lov være bli få ville hele ene
    articles: en et ei ett den det de noen sin sitt min mitt mi
    choosers: jeg vi han hun
    listeners: du dere
    pointing: den det de han hun der som dit
    wanting: >-
      vil skal kan må får bør lyst tør prøver prøve velger velge velg valgte valgt ønsker mente ville sa bestemmer stemmer la
    thinking: tror tenker tenkte synes syns mener sier gjetter tipper vet veit svaret svarer heter gjett
    stating: er var har hadde blir ble ser virker høres ligger står bor
    asking: hva hvem hvor hvordan hvorfor hvilken hvilket hvilke når
    hedges: kanskje sikkert muligens skulle burde ville ha kunne ønsker sa
    because: fordi
    reasons: for siden
    relative: som
    there: dit der
    joining: og eller
    either: eller
    both: både begge
    concluding: så men
    turning: heller bare så
    proposing: med om
    offering: kan skal
    willing: vil tør
    declining: orker gidder liker tør andre
    numbering: nummer valg alternativ
    me: meg min mitt mi mine
    # With one of these, a word from a title is enough to ask for an adventure, or for a part of a booklet.
    storytelling: eventyr historie fortelling om handler start høre spille
    finding: om hopp les kapittel avsnitt finn står
    anyone: noen
    young: unge baby barn
    mending: heller mente egentlig isteden istedenfor stedet feil ombestemte ombestemt bytte bytter vent
    "yes": ja jo jepp japp jada joda ok okei greit gjerne jaa jaaa yes jess klart selvfølgelig
    "no": nei niks neida nope
    # Verbs that say little alone.
    light: ta tar ha gå går gi gir gjøre gjør bruke bruker bruk dra drar komme kommer se
    ways: opp ned inn ut over under rundt gjennom forbi bak tilbake videre hjem bort vekk oppover nedover innover utover oppå
    sides: opp ned oppover nedover
    # What follows is not wanted, or is passed by.
    against: enn istedenfor stedet dropper droppe slipper slippe
    avoiding: fra forbi rundt utenom unna vekk
    liking: >-
      best beste finest fineste gøyest gøy kulest kul kult morsomst morsomt liker elsker favoritt lurest lurt tryggest trygt
      bedre raskest spennende riktig
    disliking: hater redd redde skummel skummelt skumle ekkel ekkelt farlig kjedelig dumt teit
    first: først øverste fremste
    last: siste sist bakerste nederste
    middle: midterste midten midtre mellomste
    placed: nummer valg valget alternativ alternativet veien tingen greia døra stien sa du
    family: >-
      mamma pappa mor far mormor morfar farmor farfar bestemor bestefar besta tante onkel lillebror lillesøster storebror
      storesøster broren søstera søsteren søster bror naboen frøken læreren mammas pappas
    # About the room and the day, unless the story has the word too. Dictionary forms, or as said.
    household: >-
      do tisse bæsje prompe bleie potte sulten tørst trøtt saft melk juice brus kaffe te kakao kjeks godteri lørdagsgodt popkorn
      middag kvelds kveldsmat frokost lunsj dessert pizza taco pølse brunost leverpostei knekkebrød brødskive agurk ketsjup yoghurt vaffel kopp glass tallerken
      skje skjeen skeia gaffel serviett søle tørke oppvask rydde kjøleskap komfyr sofa stol fang fanget tv telefon mobil nettbrett
      ipad lader batteri youtube minecraft lego barnehage skole lekse jobb butikk trening fotball bursdag ferie helg
      klokke minutt pysj pysjamas genser bukse jakke tøffel glidelås strømpebukse tannbørste pusse tusj blyant viskelær saks lim
      tegne fargelegge klø hikke snørr vondt plaster lugge klype bord gulv lampe regne været
    # Said to someone else in the room, when they open a line.
    orders: sitt sett kom slutt hold vent legg send spis drikk pass hør flytt slipp hent gi se stopp reis ligg vask tørk
    # Dictionary forms of ways to get somewhere, and of deeds that no choice is likely to mean.
    going: >-
      løpe springe rusle vandre reise snike liste krype krabbe klatre balansere trampe marsjere følge krysse fortsette stikke
      skynde spasere tusle
    spoiling: ødelegge knuse brenne kaste sparke slå rive tegne gjemme selge miste sprenge angripe drepe skyte hugge hogge male
    # An idea is kind or daring by its verb, or kind by one of the `kindness` words. Dictionary forms.
    kind: >-
      gi klemme kose trøste mate kile klappe stryke synge danse leke snakke prate hilse vinke smile hjelpe dele invitere kysse
      susse klø massere bysse vugge plastre tilby rose
    kindness: >-
      klem kos venn venner bestevenn snill snille gave presang blomst unnskyld vits suss nuss kyss nattasang vuggevise eventyr
    daring: >-
      klatre hoppe snike liste krype krabbe gjemme svømme dykke balansere fly ri lure skremme dytte skyve løfte binde fange
      grave stupe svinge slenge kaste hive rulle løpe springe stjele spenne sprute blåse bygge forvandle kle late brøle rope
      helle bytte legge knuse sparke rive bryte dirke tenne lokke distrahere
    # Deeds that are no ideas, and words that make a chore of one.
    idle: >-
      like elske hate vite hete sitte ligge stå bo vente trenge glemme huske skjønne forstå høre orke gidde vinne tape trille
      spille lese telle mangle fryse gråte le tulle tøyse mene slutte miste treffe bomme gruer glede savne angre dø lukte
      tegne skrive peke holde spare tvile vurdere ønske tenke tro synes
    duty: må burde bør
    objects: han ham henne den dem hans hennes
    sizes: kjempe små lille baby mini stor super

  phrases:
    guessing: [det er, er det, må være, det være]
    restating: [det var]
    no_idea: [jeg kan, jeg hopper over]
    elsewhere: [i dag, i kveld, til middag, til kvelds]
    looking_up: [hva står det om, hva sier den om]
    unable: [kan ikke]
    no_veto: [later som, vet ikke, veit ikke]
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
    is: kald
