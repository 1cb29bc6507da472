# How written text is said aloud. Your own pronunciation.yaml in the config folder adds to these lists.

# Words that the voices get wrong, spelt so that they come out right. A final * matches any ending.
words:
  bordvenn*: bord-venn
  goblin*: goblinn
  magi: mag-i
  magien: mag-ien
  magisk*: mag-isk
  magiker*: mag-iker
  morgengløden*: mårngløden
  amalia*: a-malia
  poeng*: po-eng
  skjelett*: sje-lett
  slimklump*: slim-klump
  angrep: an-grep
  angrepet: an-grepe
  bom: bomm
  duell*: du-ell
  finale*: fi-nale
  beibi*: bæjbi
  baby*: bæjbi
  seksten*: seisten
  toer*: to-er
  kykeliky*: qykkeli-qy
  kykeli*: qykkeli
  ky: qy
  huttetu: hutte-tu
  atsjo: at-sjo
  tåring*: tå-ring
  rokkering*: rokke-ring
  badering*: bade-ring
  kakeform*: kake-form
  bein*: bæjn
  tusnelda*: tusnell-da
  ok: å-kæj
  okei: å-kæj
  # Without a vowel, a sound is spelt out letter by letter.
  pst: pøst
  psst: pøst
  hm: høm
  hmm: høm
  mmm: nam
  brr: burr
  brrr: burr
  grr: gærr
  grrr: gærr
  zzz: snork

abbreviations:
  f.eks.: for eksempel
  eks.: eksempel
  bl.a.: blant annet
  dvs.: det vil si
  d.v.s.: det vil si
  osv.: og så videre
  o.s.v.: og så videre
  etc.: og så videre
  m.m.: med mer
  m.fl.: med flere
  o.l.: og lignende
  e.l.: eller lignende
  ca.: sirka
  evt.: eventuelt
  ev.: eventuelt
  jf.: jamfør
  jfr.: jamfør
  nr.: nummer
  kap.: kapittel
  pkt.: punkt
  fig.: figur
  kl.: klokka
  dr.: doktor
  prof.: professor
  st.: sankt
  hr.: herr
  frk.: frøken
  pga.: på grunn av
  mht.: med hensyn til
  ifm.: i forbindelse med
  iht.: i henhold til
  inkl.: inkludert
  ekskl.: unntatt
  hhv.: henholdsvis
  vs.: mot
  tlf.: telefon
  pr.: per
  stk.: stykker
  spm.: spørsmål
  t.o.m.: til og med
  f.o.m.: fra og med
  f.Kr.: før Kristus
  e.Kr.: etter Kristus
  NB: merk
  D&D: dé og dé

# After a number: one, and several.
units:
  min: [minutt, minutter]
  sek: [sekund, sekunder]
  t: [time, timer]
  mm: [millimeter, millimeter]
  cm: [centimeter, centimeter]
  m: [meter, meter]
  km: [kilometer, kilometer]
  g: [gram, gram]
  kg: [kilo, kilo]
  dl: [desiliter, desiliter]
  l: [liter, liter]
  kr: [krone, kroner]
  p: [poeng, poeng]
  x: [gang, ganger]
  "°": [grad, grader]
  "°C": [grad, grader]
  "♥": [hjerte, hjerter]
  "★": [stjerne, stjerner]

# Nouns that take "ett". One of four letters or more also covers the compounds that end with it.
neuter: [
  angrep, ark, barn, bein, ben, beist, bilde, blad, bord, brev, bur, døgn, dyr, egg, eple, eventyr, felt, fjell,
  forsvar, forsøk, gram, hefte, hint, hjerte, hode, hopp, hull, hus, kart, kast, kapittel, kort, kryss, lag, liv,
  lys, mål, merke, minutt, monster, møte, navn, nivå, ord, par, poeng, punkt, rom, sekund, skip, skjelett, skjold,
  skritt, slag, slott, spill, spor, spyd, spøkelse, spørsmål, sted, steg, stykke, svar, sverd, tall, tau, tegn,
  treff, trekk, trinn, troll, tårn, uhyre, valg, våpen, øye, ønske, år,
]
