# What holds for every template in every game. Each value is a comma-separated list.
words:
  # Bokmål, and the nynorsk, dialect and transcript spellings that may stand for it.
  # Regular endings (brukar, gutta, å skyt) and doubled letters need no entry.
  variants:
    jeg: eg, æ, je, e, ej, jæg, jæj, æi, æg, jæ, jei, jæi
    meg: mæ, mæg, mei, me
    deg: dæ, dæg
    seg: sæ, sæg
    vi: me, mi
    dere: dokker, dåkker, dykk, dokk, dokke
    hun: ho, hu, hon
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
    hvem: kem, kven, hokken, håkken, åkke, kim, kæm, åkken, hvems, kems, kvens
    hvor: kor, kvar, hor, hå, kå
    hvor mange: hvormange, kormange
    hvor mye: hvormye, kormye
    lyst: løst
    hendte: hende
    heter: hette, hete, heite, heiter, heta, heita
    hjelp: jelp
    to: tvo
    hvordan: korleis, kordan, koss, kossen, åssen, hvossen, kosjn
    hvorfor: kvifor, korfor, koffor, koffer, åffer, kifor
    hvilke: kva, kaslags
    hvis: viss
    nå: no
    da: då
    mer: meir, meire, mere
    ham: honom
    han: n, hann, an
    fortellingen: forteljinga, fortellinga, soga
    historien: historia
    fortell: fortel
    fortelle: fortelje, fortelja
    holde: halde, halda, holda
    mener: meiner, meine
    mente: meinte
    tror: trur
    høre: høyre, høyra, hør
    hørte: høyrde, hørt
    firer: firar, fierer, fyrer, fyrar
    øyne: auge, augo, auger, øye, aua
    slått: slegen, slege, slegi
    bruker: nyttar, nytter
    fiendene: fiendane
    lesingen: lesinga, læsinga, opplesningen, opplesingen, opplesninga, høytlesingen, lesningen
    stjerner: stjerna, stjernor, stjerne
    magikeren: magikern, magikaren
    gjør: gjer
    stoppet: stoppa
    landet: landa
    gyver: gyv
    smeller: smell
    hugget: hogge, hogd, hugd, hoggen
    bitt: biten, biti
    liten: lita
    vent: vænt
    vet: veit
    synes: syns
    sin: si
    biter: bit
    håper: håpe, håpar, vonar
    løs: laus
    skutt: skoten, skote, skøti
    fire: fir, fiere, fira, fyre
    tre: tri, træ
    seks: sæks
    fem: fæm
    sekser: sæksar, sækser
    femmer: fæmmar, fæmmer
    ønsker: ønskjer, ynskjer
    være: vere, vera
    var: va
    kommer: kjem, kjæm
    trenger: treng
    øyeblikk: augneblink, augeblikk, augneblunk
    opp igjen: oppatt, oppigjen
    fått: fenge, fengje
    noe: noko, nokke, nå, no
    noen: nokon, nån, nokre
    mye: mykje, my, møe
    bare: berre, bære, bærre
    selv: sjøl, sjølv, sjæl, sjel
    igjen: igen, att, igjenn, atte
    tilbake: attende, tebake, tebakers, tilbakers, telbake
    til: te, tel, åt
    fra: frå
    med: me
    mot: imot
    en: ein, enn, ei
    et: eit
    ett: eitt
    kan: kain, ken
    skal: ska
    vil: ve, vill
    fikk: fekk, fækk, fik
    får: fær
    ble: blei, vart, vert, blidde
    blir: vert, bli, bi
    har: he, ha, hev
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
    lese: lesa, læs, læse, leser
    gjenta: gjentar, gjentek, gjenteke
    les: læs, less
    bli: verte, verta
    leser: læs, les
    høyere: høgare, høgere, høyare
    lavere: lågare, lågere, lavare
    saktere: seinare, saktare
    fortere: fortare, snøggare
    videre: vidare, vidre, vidar, vider, viere
    forrige: førre, forrje, forrgje, førje, forri, forrie, førrige, forje, forige, forgje, forge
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
    tusen takk, takk skal du ha, full pott, er du snill, vær så snill, vær så snill å, vær snill og, vær så god, please, plis, jippi, hurra, yes, jess, wow, søren, pokker, æsj,
    uff, huff, haha, ha ha, endelig, selvfølgelig, såklart, så klart, heller, i stedet, isteden, også, fint, bra,
    supert, flott, gitt, sjø, ass, sa jeg, med en gang, litt, nja, pju, piu, skal vi si, skal vi si at, vi sier, vi sier at, mhm, mmm, okey, jaja, jada, joda, jau, jaha, javel,
    nuvel, tja, tjo, ææ, øø, eee, em, øm, ø, åå, ååå, åhå, aha, oj, ojsann, oisann, ops, oops, au, hæhæ, hihi, sjå, vettu, veit du,
    ser du, skjønner du, ikke sant, tror jeg, jeg tror, jeg tror kanskje, pang, bang, boom, svusj, svisj, svosj, sjoff, tjoff, hiyaa, haia, hia, kapow, poff, bam, hiya, abrakadabra, hokus pokus, simsalabim, jøss, jøsses, buhu, bø, grr, argh, ugh, blæ, puh, phu, tada, tadaa, hehe, yay, jihu, jiha, men jøss, men oi, herregud, himmel, tenker jeg, jeg tenker, synes jeg, jeg synes, mente jeg, mener jeg, ser jeg,
    ser det ut som, ser det ut til, vil jeg si, for å si det sånn, i alle fall, iallfall, i hvert fall, hvertfall, uansett, ja nei,
    nei ja, ja vel, bestemt, helt klart, absolutt, selvsagt, sjølsagt, naturligvis, kjempebra, kjempefint, perfekt, topp, herlig,
    kult, wohoo, juhu, jei, jaaa, yess, fillern, dessverre, heldigvis, jaggu, jamen, neimen, nei men, men da, men nå, men ok, for søren, førr søren, for pokker, nemlig, vennligst, kjære deg,
    er du grei, så er du snill, så er du grei, om du kan, hvis du kan, hvis det går, akkurat nå, nett nå, nettopp, nå nettopp, nå med en gang, straks, ålreit, allright,
    helst, ups, upps, obs, øv, off, isj, fy søren, søren og, filleren, pokker og, gud, oi sann, jeei, juhuu, joho, woho, hipp hurra, bingo, jackpot, yeah, jepp, okidoki,
    pjong, pjiu, pjo, pew, piff, paff, tsjing, tsjakk, tjong, sjing, svosh, svisch, svupp, zapp, smakk, klask, dunk, krasj, bom bom, kabom,
    kaboom, ka pow, pow, hiyah, hoi, roar, rawr,
    hva heter det, holdt jeg på å si, på en måte da, liksom sånn, om jeg får be, om det går, så klart det, om det er greit, hvis det er greit,
    hvis det går an, for all del

  # Skipped at the very end.
  tags: a, der, her, jeg, det, han, hun, vi, sant, eller hva

  # Never skipped and never guessed at.
  negations: ikke, aldri, ingen, ingenting, intet, verken, hverken, uten, slutt, slutt å, la være, neppe, dropp, glem

  # Supposing, remembering and reporting. With one of these, only a template that spells it out can match.
  vetoes: >-
    hvis, dersom, innen, idet, det hender, kan hende, det heter, så lenge, med mindre, enten, så jeg kan, om jeg, om du, om vi, om han, om hun,
    tenk om, tenk at, hva om, enn om, i tilfelle, når, før, etter at,
    på mandag, på tirsdag, på onsdag, på torsdag, på fredag, på lørdag, på søndag, i helga, i helgen, i ferien, til jul, til sommeren, om litt,
    en annen gang, neste år, hver gang, vanligvis, i drømmen, i ludo, i yatzy, i sjakk,
    i går, i stad, i sted, i fjor, i morgen, i morges, i forgårs, i natt, sist, sist gang, forrige gang, forrige runde,
    forrige uke, neste gang, neste runde, neste tur, neste uke, neste helg, etterpå, senere, snart, en gang var,
    pleier, pleide, alltid, av og til, noen ganger, skulle, burde, kunne ha, ville ha, hadde, håper, ønsker, drømte,
    husker, lurer, hvorfor, kanskje, sikkert, muligens, er redd, tror ikke, kommer til å, du tror, han tror, hun tror, vet ikke, sa, sagt, sier at, betyr, later som, lat som,
    på liksom, på tull, for eksempel, nesten, på tv, på film, i filmen, i boka, i boken, på nettbrettet, i barnehagen,
    på skolen, hjemme, på gulvet, under bordet, i minecraft

  # What follows one of these replaces what came before.
  corrections: >-
    nei, neida, nei vent, nei vent litt, nei unnskyld, nei forresten, eller nei, eller forresten, eller vent, eller heller, jeg mener,
    jeg mente, unnskyld, sorry, rettere sagt, nei tull, nei feil, nei da, jeg ombestemte meg, jeg ombestemmer meg, jeg har ombestemt meg,
    jeg tok feil, nei jeg tulla, nei jeg tuller, jeg sa feil, sa feil, beklager, vent nei,
    jeg så feil, jeg telte feil, jeg leste feil, nei vet du hva, nei tøys, nei nå tuller jeg, eller rettere, jeg skulle si, altså jeg mener, nei stopp

  # After a command, these take it back or make a question of it.
  retractions: >-
    tulla, tuller, tullet, tøysa, tøyser, tull, tøys, spøk, spøker, fleiper, løgn, løy, lurte, jeg angrer, skjer ikke, tror jeg ikke,
    går det an, er det lurt, er det lov, er det dumt, tror du, synes du, bør jeg, hva er det, glem det, likevel, allikevel, vent, ennå, enda, eller, men

  # Signs of talk about the game. They stop nothing that a template spells out, but are never skipped as strays.
  remarks: >-
    er, var, har, blir, ble, blitt, heter, liker, elsker, hater, koster, betyr, finnes, trenger, tør, orker, gidder, klarer, virker,
    husk, glemte, vet, ser, synes, står, ligger, sitter, falt, datt, mistet, mista, tok, ga, gav, fikk, brukte, skjøt, slo, traff,
    angrep, helbredet, drepte, valgte, leste, gikk, gjorde, lagde, hva, hvem, hvor, hvordan, hvilken, hvilke, som, om, at, eller,
    min, mitt, mine, din, ditt, dine, hans, hennes, vår, man, dere, de, mamma, pappa, lov, bør, kan, kunne, ville, spar, spare,
    vil, skal, må, får, prøvde, sparer, nekter, vurderer, slipper, for å, tegner, tegne, leker, leke, kortet, kort, figuren, brikken, lomma,
    lommen, sekken, esken, veggen, søpla, koppen, glasset, bordet, gulvet, lenger, mer, ennå, først

  # Words that begin a new clause, even with no comma.
  subjects: jeg, vi, du, dere, han, hun, det, den, de, dette
  links: for jeg, for vi, for det, for den, for han, for hun, fordi, siden, akkurat, sånn, slik

  # After one of these, "jeg slår trollet" is part of a longer sentence, and no sentence of its own.
  embedders: >-
    at, om, som, enn, mens, siden, fordi, til, der, hva, hvem, hvor, hvordan, hvilken, gang, gangen, dagen, tror, trodde, tenk, tenkte, tipper, vedder,
    gjetter, sier, si, synes, syns, påstår, lover, leker, lekte, later, lot, drømmer, tegner, sant, sikker, synd, rart, glad, hørt, sett, tro,
    vite, ropt, drømt, tenkt, lovet, skal jeg, må jeg, bør jeg, så jeg får, så jeg skal, eller

  # With one of these, a question mark is a polite request and not a doubt.
  question_openers: kan, kunne, får, vil, skal, er, var, ble, har, hva, hvem, hvor, hvordan, hvilke, hvilken

  # Opening with one of these is a doubt, even with no question mark.
  doubts: ble det, var det, blir det, fikk jeg, fikk hun, fikk han, slo jeg, tar jeg, tar vi, går vi, vent litt så

  # Small words that are never a new player's name.
  not_names: >-
    på, mot, til, av, i, med, fra, ved, om, at, som, her, der, hit, dit, meg, deg, seg, oss, henne, ham, dem, min, mitt,
    din, ditt, sin, sitt, denne, disse, alle, noen, noe, man, hver, begge, ei, nei, men, eller, hvorfor, jo, alt

  # Everyday words that lie close to a command word, and must not be corrected into it.
  ordinary: >-
    ta, tar, velg, velger, klemmer, trøster, smiler, angrer, angret, angrep, beste, heste, meste, fleste, nesten, tuller, trille, rolle, presang, prestere,
    resten, festen, hesten, gjesten, vesten, presse, kalven, halve, tyve, typen, tiden, tyren, dverger, bergen,
    skriker, kryper, stikker, stopper, topp, sopp, kopp, hjelm, hjelper, tror, gikk, sår, hikker, hoster, nyser, tisser, spiser, drikker, sitter, leker, tegner, synger, gråter, vinner, taper, bommer, holder, henter, løfter, mister, velter, kiler, klapper, koser, spytter, skryter, flytter, skifter, slikker, sparer, baker, ligger, likte, står, bok, fine, fire, fyre, ferie, tro, tur,
    bollen, bolle, kaken, dagen, hagen, magen, dragen, draget, potte, votte, måtte, natta, potta, heks, kjeks, leken, legen
