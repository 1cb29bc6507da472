# How a child's question is matched with glossary.yaml and facts.yaml. docs/house-rules.md says how to add to those.

# They do not say what a question is about.
small_words: >-
  hva ka kva va hå hvem kem kæm kven hvor kor hvordan åssen korleis kordan koss korsn kolles hvorfor koffor koffer kvifor
  korfor åffer koffør hvilken hvilket hvilke når
  en et ei ein eit den det de dem denne dette disse han hun ham henne ho an seg meg deg oss jeg eg æ vi du dere man noen
  sin sitt sine si min mitt mine mi din ditt dine di hans hennes vår vårt våre deres
  er e var være blir ble bli blitt har hadde ha kan kunne skal skulle vil ville må måtte får fikk få gjør gjorde
  i på til av med fra for ved mot om at som å og eller men der derre her hen så da nå no jo a hvis
  ikke ikkje itj også bare litt veldig mye alt noe nåkka nokka någe sånn sånne slik igjen egentlig
  eh ehm hæ ja nei vet veit lurer tror si sa fortell fortelle fortsatt ennå enda altså vel kanskje videre kommer
# A question may open by calling on one of these.
callers: bordvenn mamma pappa bestemor bestefar

# The ways to say a cue word. Any form of a word will do, and a word that is not listed stands for itself.
cues:
  # The code asks for these.
  hva: hva, ka, kva, va, hå
  er: er, e, si, gjør en
  hvem: hvem, kem, kæm, kven
  hvor: hvor, kor
  hvordan: hvordan, åssen, korleis, kordan, koss, korsn, kolles
  hvorfor: hvorfor, koffor, koffer, kvifor, korfor, åffer, koffør, grunnen
  fordi: fordi, for det, for han, for hun, for de, for jeg, for da, for når
  pronomen: han, ham, hun, henne, ho, an
  noen: noe, noen
  svaret: svaret, løsningen, riktig
  betyr: >-
    betyr, betydde, bety, ordet, forklare, mener, menes, slags, samme som, forskjellen, hørt om, vil det si,
    hva er en, hva er et, hva er ei, slags dyr, slags monster, slags ting, greia,
    for noe, for no, for nokka, for en ting, i all verden, et dyr, hvordan ser en, hvordan ser et, åssen ser en, åssen ser et
  slem: >-
    slem, snill, farlig, skummel, ond, stole på, fiende, biter, bite, ta meg, tar meg, ta oss, tar oss,
    spise oss, spiser oss, spise meg, spiser meg
  død: >-
    død, døde, dø, daud, daua, dauer, drept, drepe, drepte, dør han, dør hun, dør jeg, dør vi, dør de, dør den, dør man,
    dør goblin, dør troll, dør rotte, dør spøkelse, noen dør, jeg dør, vi dør
  trøtt: trøtt, trett, søvnig, sliten
  vant: vant, vunnet, vinne, vinneren, tapte, tapt, klarte jeg, klarte vi
  ferdig: >-
    lenge er det igjen, lenge igjen, mye er det igjen, mye igjen, langt igjen, lang tid igjen, lenge varer, lenge til,
    snart ferdig, snart slutt, snart over, snart framme, når er vi ferdig, når er det ferdig, når er det slutt
  sekk: sekk, ryggsekk, lomme, veske
  gjort av: >-
    hvor, kor, ligger, borte, vekk, mistet, forsvant, ble det av, gjorde vi av, gjorde jeg av, hvem har, har vi, har jeg, vi har, jeg har

  # The facts use these.
  sint: sint, sinna, sur, grinete, gretten, brøler, roper, kjefter, rasende
  trist: trist, lei seg, gråter, griner, snufser
  redd: redd, tør ikke, tør han ikke, tør hun ikke, skvetter
  følge: >-
    bli med, blir med, være med, blir han med, blir hun med, blir de med, blir den med, komme med, ta med, ta ham med,
    ta han med, ta henne med, med oss, med meg
  bor: bor, bo, bodde, hjemme, huset
  gammel: gammel, år
  stor: stor, høy, liten, diger
  mamma: mamma, mor, pappa, foreldre, familie, søsken, bror, søster, barn
  spiser: spise, mat, middag, frokost, liker
  venn: venn, venner, vennen
  borte: borte, vekk, forsvant, ble det av, mistet
  tok: tok, tatt, ta, stjal, stjålet, stjele
  kaster: kaste, slåss, sloss, krig, bollekrig, putekrig, slo, slår, angriper, angrep
  sover: sove, sover, sov, legge seg, stå opp, står ikke, stått opp, våkne, trøtt, forsov
  ordentlig: ordentlig, ekte, virkelig, virkeligheten, på ekte, sant, liksom, finnes, fins
  bra: går det bra, gå bra, gikk det bra, går bra, ender det godt, ender det bra
  vondt: vondt, skadet, blør
