# The examples of that release's what-you-can-say.md, with the intent that it gave each after these lines.
helter:
- after: []
  intents:
    fortsett: resume
    stopp: pause
    pause: pause
    vi tar en pause: pause
    om igjen: repeat
    hva sa du: repeat
    hjelp: help
    hva kan jeg gjøre: help
    snakk fortere: faster
    snakk saktere: slower
    snakk høyere: louder
    snakk lavere: softer
    lytt hele tiden: listen
    bruk vekkeord: listen
    bruk knappen: listen
    bytt vekkeord til Trollmor: wake_word
    vis skjermen: show_screen
    nytt spill: new_game
    hva kan vi velge: help
    hvem sin tur er det: whose_turn
    start eventyret: start_adventure
    start det andre eventyret: start_adventure
    lær oss å spille: start_adventure
    hvilke eventyr finnes: list_adventures
    alven bruker åpne: open
    jeg tryller opp døra: open
    magikeren bruker lys: light
    vi bruker lykten: light
    vi får lykten: gain_lantern
    hvordan virker magisk pil: explain
    hva skjer når jeg mister alle hjertene: explain
    goblinen angriper dvergen: attack
    alven angriper trollet og fikk tre: attack
    hvem er skadet: who_is_hurt
    start kamp mot en goblin og et troll: start_fight
    start kamp mot tre rotter: start_fight
    legg til en ulv: start_fight
    legg til en bjørn med fem hjerter og fire i angrep og to i forsvar: add_enemy
    enkelt kast: simple_roll
    tyven tar et enkelt kast: simple_roll
    møtet er fullført: complete_encounter
    rull for fiendene: house_rule
    vi triller for fiendene selv: house_rule
    fiendene svarer en gang per runde: house_rule
    fiendene svarer etter hver helt: house_rule
    Ola er dverg: seat
    Kari er alv og Emma er magiker: seat
    hva kan vi være: list_classes
    hvilke gaver har vi: belongings
    vi må slutte nå: goodnight
- after:
  - Kari er alv
  - Ola er dverg
  - Nora er magiker
  - Per er prest
  - Siri er tyv
  intents:
    en setning tilbake: sentence_back
    angre: undo
    ta det tilbake: undo
    dvergen velger forsvar som gave: gift
    del ut gavene: hand_out_gifts
    magikeren lærer lys: learn
    jeg angriper goblinen: attack
    magisk pil på trollet: arrow
    jeg helbreder dvergen: heal
    helbred meg selv: heal
    status: status
    hvor mange hjerter har dvergen: status
    dvergen har fire hjerter: correct
    alven har en mana: correct
    trekk fra ett hjerte hos dvergen: adjust
    legg til en stjerne hos alven: adjust
    fyll opp alle hjertene: refill
    det er alvens tur: set_turn
    hvem er med: who_is_here
- after:
  - Kari er alv
  - Ola er dverg
  - Nora er magiker
  - Per er prest
  - Siri er tyv
  - start kamp mot en goblin og et troll
  intents:
    magisk pil: arrow
    hva må jeg få: needed
    trollet har to i forsvar: correct
    hopp over: skip
    alven står over: skip
    tyven bruker turen sin på å gi trollet en vaffel: use_turn
    godta ideen: accept_idea
    trollet blir vennen vår: befriend
    vi blir venner med alle: befriend
    goblinen flykter: enemy_flees
    vi flykter: flee
    magikeren triller for fiendene: give_enemy_die
    hvem kjemper vi mot: list_enemies
- after:
  - Kari er alv
  - Ola er dverg
  - Nora er magiker
  - Per er prest
  - Siri er tyv
  - start kamp mot en goblin og et troll
  - alven angriper goblinen
  intents:
    fire: roll
    jeg fikk en sekser: roll
    rull for meg: roll_for_me
- after:
  - Kari er alv
  - Ola er dverg
  - Nora er magiker
  - Per er prest
  - Siri er tyv
  - start eventyret
  intents:
    neste: next
    les videre: next
    hva skjer så: next
    forrige: previous
    gå ett avsnitt tilbake: previous
    hvor er vi: where
    avslutt eventyret: stop_adventure
    les avsnittet: reread
moren:
- after: []
  intents:
    fortsett: next
    stopp: pause
    pause: pause
    vi tar en pause: pause
    om igjen: repeat
    hva sa du: repeat
    hjelp: help
    hva kan jeg gjøre: help
    snakk fortere: faster
    snakk saktere: slower
    snakk høyere: louder
    snakk lavere: softer
    lytt hele tiden: listen
    bruk vekkeord: listen
    bruk knappen: listen
    bytt vekkeord til Trollmor: wake_word
    vis skjermen: show_screen
    nytt spill: new_game
    neste: next
    les videre: next
    hva skjer så: next
    hvor er vi: where
    hva kan vi velge: choices
    hvem sin tur er det: whose_turn
    avbryt: cancel
    Minsten bruker sin andre ferdighet: use_skill
    Tvilling to utfordrer Tvilling en: duel
    Størsten fikk seks fem og en: roll
    Størsten fikk tolv til sammen: roll
    trill for Størsten: roll_for
    trill for alle: roll_for
    hva er sjansen med fire terninger mot tjue: odds
    status: overview
    hvem forteller: whose_turn
    hvilken runde er det: where
    hvem har poeng til gode: list_owed
    hvem er klare: list_ready
    hvilke prestasjoner er ledige: list_achievements
    hva er Taperen: explain_achievement
    hvem har hjulpet: tally
    øk Minstens tredje ferdighet: raise_skill
    Minsten vekker Moren: award
    Størsten avslører kortene sine: reveal_cards
    vis kortet: show_card
    trekk et kort: draw_card
    trekk en finale: draw_card
    les kortet høyt: read_card
    skummelheten er femten: set_difficulty
    fortelleren advarer: warn
    kutt scenen: cut
    Størsten er klar for Morens indre: ready
    en runde til: extra_round
    Anne er Størsten: seat
    Per er Tvilling en og Kari er Tvilling to: seat
    Anne trekker en rolle: deal
    del ut roller til Anne Per Kari og Ola: deal
    les innledningen: goto
    hvordan virker dueller: goto
    bruk de ferdige finalene: use_shipped_finales
    vi trekker på papir: use_paper
- after:
  - Anne er Størsten
  - Per er Tvilling en
  - Nora er Minsten
  intents:
    en setning tilbake: sentence_back
    angre: undo
    ta det tilbake: undo
    Størsten bruker slåss: use_skill
    Minsten hjelper med søt og sjarmerende: assist
    hva har Størsten: status
    hva har jeg: status
    hvem er Minsten: describe
    hvor mange dueller har Minsten tapt: tally
    hvilke kort har Størsten igjen: list_cards
    Størsten øker tåle ting: raise_skill
    Minsten mister veldig liten: lower_skill
    Minsten er forteller: set_narrator
    'hemmelig kort fra Størsten til venstre, ett poeng: sovner midt i en setning': write_card
    'hemmelig finale fra Størsten: Et badekar uten bunn; finn proppen; redd anda; tøm karet': write_finale
    Minsten er ikke med: leave
    Nora tar over Minsten: take_over
    Størsten heter Bodil: name_role
    Minsten er en gutt og heter Rolf: name_role
    start spillet: start
- after:
  - Anne er Størsten
  - Per er Tvilling en
  - Nora er Minsten
  - start spillet
  intents:
    forrige: previous
    gå ett avsnitt tilbake: previous
    Størsten utfordrer Minsten med slåss: duel
    hva er sjansen: odds
    Størsten har fire i slåss: correct_skill
    'Størsten gir kortet til Minsten: ett poeng': give_card
    'Størsten gir kortet til Minsten: to poeng i veldig liten': give_card
    'Størsten gir kortet til Minsten: tre poeng i ny ferdighet Svekling': give_card
    Størsten får Hjelperen: award
    vi velger den første inngangen: choose_entrance
    vi tar hulen: choose_entrance
    hvilke innganger har vi: choices
    hva er skummelheten: tell_difficulty
    Størsten er ikke klar likevel: unready
    vi feiler med stil: give_up
