# More talk that is one word away from a command (model-written), by scene. Only the calibration is fitted on it.
turn: |
  grisen angriper trollet
  onkel slår goblinen
  reven biter Ola
  fisken angriper alven
  tante angriper dvergen
  apen slår tyven
  sjiraffen angriper goblinen
  postmannen slår trollet
  vaktmesteren angriper Kari
  pingvinen biter Emma
  trollet angriper stolen
  goblinen biter kaninen
  jeg slår puta
  Ola angriper pappa
  jeg angriper vaskemaskinen
  alven helbreder bamsen
  magisk pil på lampa
  Emma slår tromma
  jeg angriper ikke trollet
  jeg slår ikke goblinen
  Ola angriper ikke trollet
  trollet angriper ikke Emma
  goblinen biter ikke Kari
  tyven slår ikke trollet
  ikke slå goblinen
  ikke skyt trollet
  angrip ikke trollet
  jeg skal ikke angripe goblinen
  jeg kan ikke angripe trollet
  jeg tør ikke angripe trollet
  jeg orker ikke slå goblinen
  jeg angriper aldri goblinen
  aldri angrip trollet
  ingen slår goblinen
  ingen magisk pil
  ikke magisk pil
  jeg bruker ikke magisk pil
  jeg vil ikke bruke magisk pil
  magikeren bruker ikke magisk pil på trollet
  alven helbreder ikke tyven
  jeg vil ikke helbrede Ola
  ikke helbred dvergen
  slutt å slå trollet
  la være å angripe goblinen
  trollet har ikke to hjerter
  alven har ikke tre mana
  goblinen flykter ikke
  vi flykter ikke
  trollet blir ikke vennen vår
  det er ikke dvergens tur
  ikke hopp over
  alven står ikke over
  ikke legg til en ulv
  ikke ta det tilbake
  vi tar ikke pause
  hvis trollet angriper tyven
  hvis jeg slår goblinen
  hvis jeg bruker magisk pil
  hvis alven helbreder dvergen
  hvis goblinen flykter
  hvis vi flykter
  dersom trollet slår Ola
  når trollet angriper dvergen
  når jeg slår goblinen
  før jeg angriper trollet
  om jeg angriper goblinen
  hva om jeg angriper trollet
  hva om vi flykter
  tenk om goblinen biter Emma
  kanskje jeg slår trollet
  kanskje trollet angriper alven
  kanskje jeg helbreder dvergen
  kanskje goblinen flykter
  jeg angriper kanskje trollet
  jeg skal kanskje bruke magisk pil
  jeg skulle angrepet trollet
  jeg skulle ha slått goblinen
  jeg skulle ha brukt magisk pil
  alven burde helbrede tyven
  jeg burde angripe trollet
  jeg pleier å angripe trollet
  jeg angriper alltid goblinen
  jeg håper goblinen flykter
  jeg håper trollet blir vennen vår
  jeg angriper trollet etterpå
  jeg helbreder dvergen senere
  jeg bruker magisk pil neste gang
  snart angriper trollet dvergen
  etterpå bruker jeg magisk pil
  i morgen angriper vi trollet
  i går slo jeg goblinen
  sist angrep trollet dvergen
  i stad hadde dvergen fire hjerter
  hvorfor angriper trollet dvergen
  hvorfor slår du goblinen
  jeg tegner trollet
  jeg liker goblinen
  jeg ser trollet
  jeg hater goblinen
  alven liker dvergen
  trollet ligner på pappa
  trollet spiser grøt
  goblinen sover
  dvergen har fire knapper
  tyven har to sko
  magikeren har tre katter
  jeg har fem kjeks
  Ola slår lillebroren sin
  Emma sparker ballen
  bikkja biter Sindre
  jeg angriper kaka
  magisk sirkel
  for en fin pil
  legg deg ned
  legg fra deg blyanten
  hopp ned fra stolen
  ta på deg jakka
  det er vår tur til å rydde
  vi flytter
  maten er ferdig
  hvor er blyanten
  hvor er kortet mitt
  gi meg terningen
roll: |
  ikke seks
  ikke to
  jeg fikk ikke tre
  jeg fikk aldri seks
  det ble ikke fem
  ingen sekser
  kanskje jeg får seks
  hvis jeg får fire
  hvis det blir tre
  tenk om jeg får en sekser
  i går fikk jeg seks
  sist fikk jeg fem
  jeg fikk nesten seks
  jeg vil ha en sekser
  jeg trenger fire
  jeg skulle hatt fem
  jeg er seks år
  hun er fire
  klokka er fem
  jeg fikk to kjeks
  jeg fikk en bamse
  ikke rull for meg
  den trillet ned
  hvor er den
  kjeks
  heks
  hjem
  sko
  se
  fryse
target: |
  ikke på trollet
  ikke på goblinen
  jeg liker goblinen
  goblinen er ekkel
  bollen
story: |
  ikke fortsett
  nesten
  neste år
  jeg leser videre hjemme
  forrige uke var jeg syk
  ikke start kampen
  hvis vi møter en ulv
empty: |
  Ola er ikke dverg
  Kari er ikke alv
  kanskje Nora er tyv
  Jonas er syk
  Emma er flink
  pappa er på jobb
  ikke start eventyret
  i går var jeg alv
