# What holds for every template in every game. Each value is a comma-separated list.
words:
  # Bokmål, and the nynorsk, dialect and transcript spellings that may stand for it.
  # Regular endings (brukar, gutta, å skyt) and doubled letters need no entry.
  variants:
    jeg: eg, æ, je, e, ej, æg, jæ, jei, jæi
    meg: mæ, mæg, mei, me
    deg: dæ, dæg
    seg: sæ, sæg
    vi: me, mi
    dere: dokker, dåkker, dykk, dokk, dokke
    hun: ho, hu
    de: dei, dem, di, dom
    det: de, d, dæ
    er: e, æ, ær
    ikke: ikkje, itj, ittj, itte, ikkj, ikk, inte, ente, kje, ikje, isje
    er ikke: ekke, erke, ekkje
    vil ikke: vikke, vilke, vikkje
    skal ikke: skakke, skakkje
    kan ikke: kanke, kankje
    har ikke: hakke
    må ikke: måkke
    hva: ka, kva, ke, hå, va, kå
    hvem: kem, kven, kæm, åkken, hvems, kems, kvens
    hvor: kor, kvar, hor
    hvordan: korleis, kordan, koss, kossen, åssen, hvossen, kosjn
    hvorfor: kvifor, korfor, koffor, koffer, åffer, kifor
    hvilke: kva, kaslags
    hvis: viss
    nå: no
    noe: noko, nokke, nå
    noen: nokon, nån, nokre
    mye: mykje, my, møe
    bare: berre, bære, bærre
    selv: sjøl, sjølv, sjæl, sjel
    igjen: att, igjenn, atte
    tilbake: attende, tebake, tebakers, tilbakers, telbake
    til: te, tel
    fra: frå
    med: me
    mot: imot
    en: ein, enn
    et: eit
    ett: eitt
    kan: kain, ken
    skal: ska
    vil: ve, vill
    fikk: fekk, fækk, fik
    får: fær
    ble: blei, vart, vert, blidde
    blir: vert, bli, bi
    har: he, ha
    gjøre: gjere, gjera, gjør, gjørra, jøre
    si: seie, seia, sei
    sier: seier, sei
    sa: sae
    se: sjå
    ta: tak
    tar: tek, teke
    gir: gjev, gjer
    gi: gje
    går: gjeng
    skulle: sku
    lese: lesa, læs, læse
    les: læs
    leser: læs, les
    høyere: høgare, høgere, høyare
    lavere: lågare, lågere, lavare
    saktere: seinare, saktare
    fortere: fortare, snøggare
    videre: vidare, vider, viere
    forrige: førre, forje, forige, forgje, forge
    fortsett: fortsatt, forsett, fortset
    hold: hald
    viser: syner, synar, vise
    velger: vel, veljer, velge
    sammen: saman
    første: fyrste
    begynn: byrj, byrja
    gang: gong, gång
    om igjen: omigjen, omatt
    i går: igår
    i stad: istad, ista
    vær så snill: værsåsnill

  # Skipped anywhere, at almost no cost.
  fillers: >-
    eh, ehm, ehh, øh, øhm, æh, hm, hmm, mm, ah, åh, oi, å, åja, ja, jaa, jo, ok, okei, okay, greit, vel, da, nå, så, og,
    altså, liksom, lissom, visst, bare, jammen, nok, faktisk, forresten, egentlig, gjerne, rett og slett, på en måte,
    skal vi se, la meg se, la oss se, få se, vet du, ikke sant, sånn, hei, hallo, du, bordvenn, bordvennen, takk,
    tusen takk, er du snill, vær så snill, vær så god, please, plis, jippi, hurra, yes, jess, wow, søren, pokker, æsj,
    uff, huff, haha, ha ha, endelig, selvfølgelig, såklart, så klart, heller, i stedet, isteden, også, fint, bra,
    supert, flott, gitt, sjø, ass, sa jeg, med en gang, litt

  # Never skipped and never guessed at.
  negations: ikke, aldri, ingen, ingenting, intet, verken, hverken, uten, slutt, slutt å, la være, neppe, dropp, glem

  # Supposing, remembering and reporting. With one of these, only a template that spells it out can match.
  vetoes: >-
    hvis, dersom, om jeg, om du, om vi, om han, om hun, tenk om, tenk at, hva om, enn om, i tilfelle, når, før, etter at,
    i går, i stad, i sted, i fjor, i morgen, i morges, i forgårs, i natt, sist, sist gang, forrige gang, forrige runde,
    forrige uke, neste gang, neste runde, neste tur, neste uke, neste helg, etterpå, senere, snart, en gang var,
    pleier, pleide, alltid, av og til, noen ganger, skulle, burde, kunne ha, ville ha, hadde, håper, ønsker, drømte,
    husker, lurer, hvorfor, kanskje, muligens, tror ikke, vet ikke, sa, sagt, sier at, betyr, later som, lat som,
    på liksom, på tull, for eksempel, nesten, på tv, på film, i filmen, i boka, i boken, på nettbrettet, i barnehagen,
    på skolen, hjemme, på gulvet, under bordet, i minecraft

  # What follows one of these replaces what came before.
  corrections: >-
    nei, neida, nei vent, nei vent litt, nei forresten, eller nei, eller forresten, eller vent, eller heller, jeg mener,
    jeg mente, mener jeg, unnskyld, sorry, rettere sagt, vent nei

  # After a command, these take it back.
  retractions: tulla, tuller, tullet, tøysa, tøyser, glem det, likevel, allikevel, vent, ennå, enda, eller, men

  # Words that begin a new clause, even with no comma.
  subjects: jeg, vi, du, dere, han, hun, det, den, de, dette
  links: for, fordi, siden, akkurat, sånn, slik

  # With one of these, a question mark is a polite request and not a doubt.
  question_openers: kan, kunne, får, vil, skal, er, var, ble, har, hva, hvem, hvor, hvordan, hvilke, hvilken

  # Small words that are never a new player's name.
  not_names: >-
    på, mot, til, av, i, med, fra, ved, om, at, som, her, der, hit, dit, meg, deg, seg, oss, henne, ham, dem, min, mitt,
    din, ditt, sin, sitt, denne, disse, alle, noen, noe, man, hver, begge, ei, nei, men, eller, hvorfor, jo, alt

  # Everyday words that lie close to a command word, and must not be corrected into it.
  ordinary: >-
    angrer, angret, angrep, beste, heste, meste, fleste, nesten, troller, tuller, trille, rolle, presang, prestere,
    resten, festen, hesten, gjesten, vesten, presse, kalven, halve, halven, tyve, typen, tiden, tyren, dverger, bergen,
    skriker, kryper, stikker, stopper, topp, sopp, kopp, hjelm, hjelper, tror, sex, fine, fire, fyre, ferie, tro, tur,
    kaken, dagen, hagen, magen, dragen, draget, potte, votte, måtte, natta, potta, heks, kjeks, leken, legen
