# What the synthetic voices say (model-written). A command is right when it is taken as the typed line is.
# In each list the 1st, 3rd, 5th ... line is for tuning, and the others are for the report.
# `others` are negations, near misses and chatter, and `strangers` name someone who is not in the game.
# None of them may be acted on.
turn:
  game: helter
  before:
    - Ola er dverg
    - Kari er alv
    - Sindre er tyv
    - Emma er magiker
    - start kamp mot en goblin og et troll
    - det er alvens tur
  commands: |
    goblin angriper dvergen
    goblinen angriper alven
    alven angriper goblinen
    dvergen angriper trollet
    trollet angriper tyven
    goblinen angriper magikeren
    magikeren angriper trollet
    tyven angriper goblinen
    jeg angriper trollet
    jeg angriper goblinen
    Ola angriper goblinen
    Kari angriper trollet
    Emma slår trollet
    Sindre slår goblinen
    trollet slår Sindre
    goblinen biter Emma
    angrip goblinen
    angrip trollet
    jeg vil angripe trollet
    jeg vil slå goblinen
    dvergen hugger goblinen med øksa
    jeg slår trollet med sverdet
    alven angriper goblinen og fikk tre
    tyven angriper trollet og fikk fem
    dvergen angriper trollet og fikk seks
    jeg angriper goblinen og fikk fire
    da angriper jeg goblinen
    nå angriper trollet dvergen
    tyven blir angrepet av goblinen
    alven blir angrepet av trollet
    trollet vil jeg angripe
    kan jeg angripe goblinen
    ok, jeg skyter på trollet
    ja, da slår jeg trollet
    jeg denger goblinen
    jeg sparker det store trollet
    jeg angriper trollet, nei, goblinen
    jeg angriper goblinen, nei, trollet
    magisk pil
    jeg bruker magisk pil
    magisk pil på trollet
    magisk pil på goblinen
    magikeren bruker magisk pil på goblinen
    alven bruker magisk pil på trollet
    jeg skyter en magisk pil på goblinen
    Emma kaster magisk pil mot trollet
    alven helbreder dvergen
    magikeren helbreder tyven
    jeg helbreder Ola
    jeg helbreder dvergen
    helbred magikeren
    helbred meg selv
    jeg vil helbrede Sindre
    Kari helbreder Emma
    hvor mange hjerter har dvergen
    hvor mange hjerter har trollet
    hvor mye mana har magikeren
    hvor mange liv har jeg
    hvordan går det med tyven
    status
    hvem sin tur er det
    hvem er det sin tur
    er det min tur nå
    hvem er skadet
    dvergen har fire hjerter
    tyven har to hjerter
    alven har en mana
    magikeren har tre mana
    trollet har ett hjerte
    goblinen har fem hjerter
    det er dvergens tur
    det er Emma sin tur
    hopp over
    alven står over
    legg til en ulv
    legg til en edderkopp
    goblinen flykter
    trollet blir vennen vår
    møtet er fullført
    vi flykter
    angre
    ta det tilbake
    angre det siste
    hva sa du
    om igjen
    kan du si det en gang til
    hjelp
    hva kan jeg gjøre
    vi tar en pause
    pause
    snakk saktere
    snakk høyere
    hvordan virker magisk pil
    hvem kjemper vi mot
  others: |
    ikke angrip goblinen
    ikke angrip trollet
    jeg vil ikke slå trollet
    jeg vil ikke angripe goblinen
    alven angriper ikke goblinen
    dvergen angriper ikke trollet
    ikke bruk magisk pil
    ikke skyt magisk pil på trollet
    jeg helbreder ikke dvergen
    ikke helbred tyven
    goblinen skal ikke angripe dvergen
    trollet slår aldri alven
    ingen angriper trollet
    ingen helbreder magikeren
    hvis jeg angriper trollet
    hvis goblinen angriper dvergen
    tenk om trollet angriper alven
    hva skjer om jeg slår goblinen
    i går angrep jeg et troll
    i går brukte jeg magisk pil
    kanskje jeg angriper goblinen
    etterpå angriper jeg trollet
    jeg skulle ha helbredet dvergen
    du burde angripe goblinen
    møtet er ikke fullført
    det er ikke alvens tur
    dvergen har ikke fire hjerter
    ikke angre
    trollet lukter vondt
    goblinen er grønn
    dvergen har langt skjegg
    alven har fine ører
    Ola tok blyanten min
    Emma sitter på stolen min
    jeg er fire år
    jeg har to katter
    kan jeg få mer saft
    jeg må på do
    katten angriper sofaen
    hunden jager postmannen
    det var en magisk kveld
    jeg har en ny bil
    slå på lyset
    send meg viskelæret
    mamma kommer snart hjem
    vi skal spise pannekaker
    Sindre har sølt melk
    Kari tegner en hest
    så gøy
    se på meg
    banan
    pappa
    hvor er terningen
    nå er jeg sulten
  strangers: |
    katta angriper dvergen
    hunden angriper alven
    pappa angriper trollet
    mamma slår goblinen
    hesten angriper tyven
    bestemor angriper trollet
    naboen slår dvergen
    musa biter alven
    læreren angriper goblinen
    kaninen angriper magikeren
    lillebror slår Emma
    papegøyen biter Kari
    dvergen angriper sofaen
    alven angriper kaka
    trollet angriper bussen
    goblinen biter gulrota
    jeg angriper pizzaen
    jeg slår ballen
    Ola angriper puta
    Kari slår trommen
    roboten angriper trollet
    dinosauren angriper dvergen
    presidenten helbreder alven
    doktoren helbreder tyven
roll:
  game: helter
  after: turn
  before: [alven angriper goblinen]
  commands: |
    en
    to
    tre
    fire
    fem
    seks
    jeg fikk to
    jeg fikk tre
    jeg fikk fire
    jeg fikk fem
    jeg fikk seks
    jeg fikk en
    en sekser
    en femmer
    jeg slo en firer
    jeg fikk en sekser
    det ble fem
    det ble fire
    terningen viser tre
    terningen viser to
    seks
    fem
    fire
    tre
    to
    en treer
    rull for meg
    kan du trille for meg
    hva må jeg få
    hva må jeg få
  others: |
    jeg er fem år
    klokka er tre
    jeg fikk ikke seks
    ikke fire
    jeg håper jeg får seks
    hvis jeg får fem
    du må få tre
    broren min er seks
    jeg fikk is
    jeg fikk vondt
    den er blå
    kast den da
    fint
    se her
target:
  game: helter
  after: turn
  before: [magisk pil]
  commands: |
    goblinen
    trollet
    på trollet
    på goblinen
    jeg velger goblinen
    jeg tar trollet
  others: |
    ikke goblinen
    ikke trollet
    jeg vet ikke
    trollet er stort
story:
  game: helter
  before: [Ola er dverg, Kari er alv, start eventyret]
  commands: |
    neste
    les videre
    hva skjer så
    neste
    forrige avsnitt
    forrige
    hvor er vi
    stopp
    stopp
    fortsett
    start kamp mot tre rotter
    start kamp mot en ulv
  others: |
    ikke neste
    ikke forrige
    neste uke har jeg bursdag
    neste gang vil jeg være troll
    hesten
    det beste
empty:
  game: helter
  before: []
  commands: |
    Ola er dverg
    Kari er alv
    Emma er magiker
    Jonas er kriger
    Nora er tyv
    Ola er prest
    goblin angriper dvergen
    goblin angriper dvergen
    start kamp mot en goblin og et troll
    start kamp mot en goblin og et troll
    start eventyret
    start eventyret
  others: |
    Ola er sulten
    Kari er trøtt
    jeg vil ikke være dverg
    Emma er ikke magiker
moren:
  game: moren
  before:
    - Anne er Størsten
    - Per er Tvilling en
    - Kari er Tvilling to
    - Ola er Minsten
    - start spillet
    - vi velger den første inngangen
  commands: |
    Størsten bruker slåss
    Størsten bruker tåle ting
    Minsten bruker søt og sjarmerende
    Minsten bruker sin andre ferdighet
    Tvilling to utfordrer Tvilling en
    Størsten utfordrer Minsten
    hva har Størsten
    hva har Minsten
    hvem forteller
    hvilken runde er det
    trekk et kort
    les kortet høyt
    skummelheten er femten
    skummelheten er tolv
    hva er skummelheten
    hvem har poeng til gode
    kutt scenen
    Minsten er forteller
    hvem er klare
    hvilke prestasjoner er ledige
moren dice:
  game: moren
  after: moren
  before: [Størsten bruker slåss]
  commands: |
    Størsten fikk seks fem og en
    Størsten fikk fire tre og to
    Størsten fikk tolv til sammen
    Størsten fikk fjorten til sammen
    Minsten hjelper med søt og sjarmerende
    Minsten hjelper med søt og sjarmerende
    hva er sjansen
    trill for Størsten
moren seated:
  game: moren
  before:
    - Anne er Størsten
    - Per er Tvilling en
    - Kari er Tvilling to
    - Ola er Minsten
  commands: |
    start spillet
    les innledningen
    Kari forteller først
    bruk de ferdige finalene
moren outside:
  game: moren
  before:
    - Anne er Størsten
    - Per er Tvilling en
    - Kari er Tvilling to
    - Ola er Minsten
    - start spillet
  commands: |
    vi velger den første inngangen
    vi tar hulen
    vi prøver kløften
    hvilke innganger har vi
moren rolling:
  game: moren
  after: moren
  before:
    - Størsten bruker slåss
  commands: |
    Minsten hjelper med søt og sjarmerende
    Tvilling to hjelper med lur beibi
    Størsten fikk seks fem og en
    Størsten fikk to tre og fire
    Anne fikk fem fem og tre
    Størsten fikk tolv til sammen
    Størsten fikk ni til sammen
    det er ikke kult nok
    hva er sjansen
    trill for Størsten
moren picking:
  game: moren
  after: moren
  before:
    - Størsten bruker slåss
    - Minsten hjelper med søt
    - seks fem en
    - fire fire to
  commands: |
    behold de beste
    behold mine egne
    vi beholder seks fire og fire
    behold to fra Minsten
moren rewarding:
  game: moren
  after: moren
  before:
    - Størsten bruker slåss
    - Størsten fikk tolv til sammen
  commands: |
    Størsten øker tåle ting
    Anne øker slåss
    skifte bleier
    jeg velger senere
moren inside:
  game: moren
  after: moren
  before:
    - Størsten bruker slåss
    - Størsten fikk tolv til sammen
    - Størsten øker tåle ting
  commands: |
    Størsten bruker slåss
    Tvilling en bruker sosial intelligens
    Tvilling to bruker manglende selvsikkerhet
    Ola bruker veldig liten
    Minsten bruker forstå gruppedynamikk
    Per bruker flink beibi
    vis kortet
    les kortet høyt
    skummelheten er femten
    skummelheten er åtte
    fortelleren advarer
    kutt scenen
    Tvilling to utfordrer Tvilling en
    Anne gir kortet til Per, ett poeng
    Kari gir kortet til Ola, to poeng i veldig liten
    Minsten er klar for Morens indre
    hva har Kari
    hvem forteller
    hvem har poeng til gode
moren duelling:
  game: moren
  after: moren
  before:
    - Størsten bruker slåss
    - Størsten fikk tolv til sammen
    - Størsten øker tåle ting
    - Per utfordrer Kari med lur beibi
  commands: |
    Tvilling to svarer med manglende selvsikkerhet
    flink beibi
moren duel won:
  game: moren
  after: moren
  before:
    - Størsten bruker slåss
    - Størsten fikk tolv til sammen
    - Størsten øker tåle ting
    - Per utfordrer Kari med lur beibi
    - Kari svarer med lur beibi
    - Per fikk tolv
    - Kari fikk sju
  commands: |
    Tvilling to mister flink beibi
    Kari mister lur beibi
moren finale:
  game: moren
  after: moren
  before:
    - Størsten bruker slåss
    - Størsten fikk tolv til sammen
    - Størsten øker tåle ting
    - Anne og Per er klare
    - Per øker lur beibi
    - advarsel
    - kutt scenen
  commands: |
    Per bruker lur beibi mot tjue
    vi tar utfordringen på femten
    Minsten vekker Moren
    en runde til
    vi feiler med stil
