# Answers to what children ask about a story. A question is the words that it must hold (see cues.yaml), and commas
# part questions that share an answer. Only a question with "hvorfor" answers a why. An answer must fit however the
# question is turned ("er han slem", "er han snill"), so it opens with neither ja nor nei.
# The answer to "slem" is also what a frightened child is told. {du/dere} gives the first form to a child who plays alone.
# An answer must be true in every wording of its section, and on a replay.

# These hold in any story.
always:
  ordentlig: Alt dette er bare på liksom. Vi finner det på sammen.
  bra: Her går det alltid bra til slutt.
  slem: Det vet jeg ikke helt. Men dette er bare på liksom, og ingen kan gjøre deg noe.
  vondt: Ingen får vondt på ordentlig i eventyret. Det er bare på liksom.

# By adventure, section and subject. The party knows a fact once it has been in that section, and a later answer
# replaces an earlier one. A subject's first name ties its entries together, and "han" or "hun" may be among its names.
facts:
  Dronningens krone:
    Slottet:
      Amalia, dronning, dronninga, hun, henne, ho:
        hvem, hva: Amalia er dronningen i hele landet. Hun er snill, og litt surrete.
        slem: Dronning Amalia er snill tvers igjennom.
        følge: Dronningen må passe slottet, men hun heier på {deg/dere}.
        bor: Dronningen bor i slottet med de skjeve tårnene.
        gammel: Dronningen er eldre enn en mamma, og yngre enn en oldemor.
        konge, mamma: Dronningen klarer seg fint selv, og hun har et helt slott fullt av venner.
        hvorfor bud: Dronningen trenger hjelp til noe, og {du er den/dere er de} modigste hun vet om.
      tårn, slott:
        hvorfor skjev: De som bygde tårnene, hadde hikke hele tiden.
        hvem bor: Det er dronning Amalia som bor på slottet.
    Dronningen:
      Amalia:
        hvorfor gryte, hvorfor grøt, hvorfor hodet: Dronningen blir kald på hodet uten noe på, og gryta sto nærmest.
    Det store nyset:
      Amalia:
        hvorfor nyse, hvorfor nøs: Dronningen har landets mest kilne nese. Det skal bare et lite støvkorn til.
        hvorfor gryte, hvorfor grøt, hvorfor hodet: Kronen er borte, og noe må en dronning ha på hodet.
        hvorfor selv, hvorfor lete, hvorfor hente: Dronningen ser nesten ingenting med den gryta på hodet.
      krone, krona:
        hvor, borte, hvem tok: Kronen fløy ut av vinduet da dronningen nøs. Nå må vi finne ut hvor den ble av!
        hvorfor borte, hvorfor fløy, hvorfor lete: Dronningen nøs så hardt at kronen føk av, og hun trenger den til bursdagen sin.
    Sekken:
      sekk:
        hvorfor liten, hvorfor plass, hvorfor ting: Det er en bitte liten sekk. Den store er til vask.
    Eplet:
      eple:
        hvem spiser, hvem bit, hvorfor bit, hvorfor mangler: Jeg tror det var dronningen som tok en bit. Hun hadde jo munnen full!
    Tromma:
      tromme:
        hvorfor danse: Det er en magisk tromme. Alle som hører den, må danse.
    Bakeriet:
      Grums, goblin, han, ham, an:
        hvem, hva: Grums er en liten, grønn goblin som elsker å bake.
        slem, hvorfor slem: Grums er ikke slem, bare litt sur. Han får ikke til kaka si.
        sint, hvorfor sint, hvorfor travelt: Kaka til Grums svir seg, og da blir han gretten.
        følge: Grums må passe kaka si nå. Men kanskje {du/dere} ser ham igjen!
        bor: Grums bor i den hule stubben, sammen med søsknene sine.
        mamma: Grums har en hel haug med søsken, og en mamma som er ute og plukker sopp.
        gammel: Grums er sju år. Det er akkurat passe for en goblin.
        stor: Grums rekker deg omtrent til navlen.
        spiser, hva baker, hva lager: Grums baker sneglekake, og det er det beste han vet.
        hvorfor grønn: Alle gobliner er grønne. Da er det lett å gjemme seg i gresset.
        hvorfor deig, hvorfor øre: Grums klør seg i ørene mens han baker.
        hvorfor snegle, hvorfor sneglekake, hvorfor baker: Grums tror at snegler er godt i kake. Han er ikke så flink med oppskrifter.
    Bollekrigen:
      Grums:
        slem, hvorfor slem: Grums er ikke slem. Han er bare lei seg fordi ingen vil smake på kaka hans.
        sint, trist, hvorfor sint, hvorfor kaster, hvorfor trist: Ingen vil smake på kaka til Grums, og da blir han både sint og lei seg.
        venn: Grums vil nok gjerne ha en venn. Prøv å være snill med ham!
      bolle:
        hvorfor hard: Grums glemte bollene i ovnen i tre dager.
    Smaksprøven:
      Grums:
        slem, sint, venn, glad, trist: Grums er blid nå, og han er vennen {din/deres}.
        følge: Grums må bake ferdig først. Men jeg tror {du/dere} ser ham igjen!
    Bakedagen:
      Grums:
        slem, sint, venn, glad, trist: Grums er blid nå, og han er vennen {din/deres}.
        følge: Grums må bake ferdig først. Men jeg tror {du/dere} ser ham igjen!
    Tomt for boller:
      Grums:
        slem, sint, venn, glad, trist: Grums er ikke sint lenger. Han sa jo unnskyld.
        hvorfor hvit: Grums satte seg i melsekken, og fikk mel over hele seg.
    Skogen:
      Else, ekorn, hun, henne, ho:
        hvem, hva: Else er et ekorn som aldri klarer å stå stille.
        slem: Else er snill. Hun er bare litt svimmel.
        følge: Else er for svimmel til å gå tur nå. Kanskje hun kommer etter!
        bor: Else bor høyt oppe i et grantre.
        spiser: Else spiser nøtter til frokost, middag og kvelds.
        hvorfor svimmel, hvorfor knute, hvorfor vrikker: Else har snurret rundt og rundt hele morgenen.
    Dammen:
      Frode, frosk, han, ham, an:
        hvem, hva: Det er frosken Frode. Han liker best å være tørr.
        slem: Frode er snill, og veldig forsiktig.
        følge: Frode må samle litt mot først. Kanskje han kommer etter!
        bor: Frode bor på en stein midt i dammen.
        hvorfor badehette: Frode vil ikke bli våt på hodet.
        hvorfor redd, hvorfor svømme, hvorfor våt: Frode fikk vann i nesa en gang, og det likte han ikke.
    Sneglesporet:
      Sivert, snegl, snegle, han, ham, an:
        hvem, hva: Sivert er en snegl som tror at han er veldig rask.
        slem: Sivert er snill. Han er bare litt andpusten.
        følge: Sivert blir gjerne med, hvis han får sitte på.
        bor: Sivert bor i huset sitt, og det har han på ryggen.
        hvorfor rømt, hvorfor løper: Sivert hadde ikke lyst til å bli kake.
    Brua:
      Brumle, troll, han, ham, an:
        hvem, hva: Brumle er trollet som bor under brua. Han er stor utenpå og myk inni.
        slem, hvorfor slem: Brumle er ikke farlig. Han brummer mye, men han er snill innerst inne.
        sint, hvorfor sint: Brua er taket til Brumle, og det bråker når noen tramper på det.
        følge: Det kan hende, hvis {du blir venn/dere blir venner} med Brumle.
        bor: Brumle bor under den gamle brua.
        hvorfor bor: Under brua er det svalt og skyggefullt, og det liker troll.
        gammel: Brumle er tre hundre år. Det er ganske ungt for et troll.
        stor, hvorfor stor: Brumle er stor som et hus, for han har spist så mye blåbærsuppe.
        mamma: Brumle har en mamma som er enda større enn ham.
        spiser: Brumle liker blåbærsuppe aller best. Han spiser aldri barn.
    Trollet blir surt:
      Brumle:
        sint, trist, hvorfor sint, hvorfor kaster, hvorfor trist: Brumle har mistet den fine ringen sin, og han tror at {du/dere} har tatt den.
      rotte, rotta:
        hvem, bor, hvorfor skjegg, hvorfor bor: Rottene bor i skjegget til Brumle, for der er det varmt og fullt av smuler.
        slem, hvorfor slem, hvorfor sint, hvorfor kaster: Rotta er ikke slem. Hun vil bare hjelpe Brumle.
    Trollet spiser:
      eple:
        hvor, borte, hvem spiser, hvem tok, hvorfor borte: Brumle spiste opp eplet, i én jafs.
    Trollsuppe:
      Brumle:
        slem, sint, trist, venn, glad: Brumle er ikke sint lenger. Nå er han vennen {din/deres}.
        følge: Brumle blir gjerne med {deg/dere}!
      krone:
        hvor, borte, hvem tok: Brumle tror at skjæra har tatt kronen.
    Skjæra:
      Skvatt, skjære, fugl, hun, henne, ho:
        hvem, hva: Skvatt er en skjære som elsker alt som er blankt.
        slem, hvorfor slem: Skvatt er ikke slem. Hun passer bare godt på noe.
        følge: Skvatt kan ikke fly fra plassen sin akkurat nå.
        bor: Skvatt bor øverst i det høyeste treet i landet.
        hvorfor hviske, hvorfor hysj, gjemmer, under vingene: Det er hemmeligheten til Skvatt. {Du/Dere} får snart vite det!
    Egget:
      Skvatt:
        hvorfor tok, hvorfor krone: Redet til Skvatt blåste ned, og egget trengte et sted å ligge.
        hvorfor hviske, hvorfor hysj: Skvatt ville ikke vekke den lille som sover inni egget.
      krone:
        hvor, borte, hvem tok: "{Du/Dere} har funnet kronen! Skvatt hadde lånt den."
      rede, reir:
        hvorfor blåste, hvem nøs: Det var dronningen som nøs så hardt at redet blåste ned.
    Pip:
      fugleunge, unge, den:
        hvem, hva: Det er ungen til Skvatt, og den er helt ny.
        hvorfor mamma: Ungen tror at den første den ser, er mammaen.
        følge: Ungen er med på bursdagen, sammen med mammaen sin.
    Hjemover:
      Grums:
        følge: Grums blir med i bursdagen!
      Skvatt:
        følge: Skvatt kommer i bursdagen, hun også.
    Kronen på plass:
      krone:
        hvor, borte: Kronen er på hodet til dronningen igjen, der den hører hjemme.
      Amalia:
        hvorfor gryte, hvorfor grøt, hvorfor hodet: Gryta var bare til låns mens kronen var borte. Nå er det Grums som har den.

  Sola som forsov seg:
    Frokost i mørket:
      Amalia, dronning, dronninga, hun, henne, ho:
        hvem, hva: Amalia er dronningen i hele landet. Hun er snill, og litt surrete.
        slem: Dronning Amalia er snill tvers igjennom.
        følge: Dronningen må passe slottet, men hun heier på {deg/dere}.
        bor: Dronningen bor i slottet med de skjeve tårnene.
        hvorfor tøffel, hvorfor syltetøy, hvorfor brødskive: Det er så mørkt at dronningen ikke ser forskjell på tøfler og brødskiver.
      mørkt, natt, mørke:
        hvorfor: Det er mørkt fordi sola ikke har stått opp ennå.
    Hanen:
      sola, sol, hun, henne, ho:
        hvem: Sola er den som lyser for alle om dagen. Hun er en skikkelig syvsover.
        slem: Sola er snill og varm. Hun er bare veldig trøtt.
        hvorfor sover: Sola våkner bare når hanen galer riktig, og det får han ikke til i dag.
        hvor, bor: Sola ligger og sover, langt borte bak fjellet.
      Hallvard, hane, han, ham, an:
        hvem, hva: Hallvard er hanen på slottet. Det er jobben hans å vekke sola.
        slem: Hallvard er snill, og ikke fullt så tøff som han later som.
        følge: Hallvard blir gjerne med, bare han slipper å gå først.
        bor: Hallvard bor i hønsehuset bak slottet.
        hvorfor mø, hvorfor feil, hvorfor gale, hvorfor voff, hvorfor mjau, hvorfor nøff, hvorfor kvekk, hvorfor tut, hvorfor bæ, hvorfor trist: Hallvard mangler slutten på ropet sitt, og da kommer det bare tull.
    Solverset:
      ky, kyet:
        hvor, borte, hvem tok, hvorfor borte: Det vet vi ikke ennå. Det er det {du/heltene} skal finne ut!
    Porten:
      vakt, han, ham, an:
        hvem: Vakten passer porten på slottet. Når han er våken, da.
        slem: Vakten er snill. Han sover til og med med tommelen i munnen.
        hvorfor sover: Det er så mørkt at vakten tror det er natt.
        følge: Vakten må bli ved porten, og dessuten sover han.
      port, dør:
        hvorfor låst: Porten er alltid låst om natta, og ingen har skjønt at det er morgen.
    Sauen:
      Sigrid, sau, hun, henne, ho:
        hvem, hva: Sigrid er en sau som ikke får sove.
        slem: Sigrid er like snill som hun er myk.
        følge: Sigrid blir gjerne med {deg/dere}!
        spiser: Sigrid spiser gress, og litt kløver til dessert.
        hvorfor sover, hvorfor våken: Man sovner av å telle sauer, men Sigrid kommer bare til én.
    Stjernefisken:
      fisk:
        hvem, hvorfor nattlue: Det er en fisk som tror det er natt, så den har nattlua på.
        slem: Fisken er snill. Den dyttet {deg/dere} jo i land.
    Fjellet:
      ekko:
        hvem, slem: Ekkoet er en snill stemme som bor i fjellet, og som elsker tulleord.
    Flaggermusene:
      flaggermus, de, dem:
        hvem: Det er en flokk flaggermus som har fest.
        slem, hvorfor slem: Flaggermusene er ikke slemme. De er bare sultne.
        hvorfor kaster, hvorfor sint, hvorfor jordbær, hvorfor stuper: Flaggermusene tror at den røde kammen til Hallvard er et jordbær.
        følge: Flaggermusene har fest nå. Men venner hjelper de gjerne.
        spiser: Flaggermusene liker alt som er rødt og søtt.
    Ugla:
      ugle, hun, henne, ho:
        hvem, slem: Ugla er snill og klok, og hun er glad i gåter.
        følge: Ugla må bli på greina si, og hjelpe andre som går seg bort.
    Månen:
      måne, han, ham, an:
        hvem, slem: Månen er snill. Han lyser for alle om natta.
        hvorfor sover, hvorfor poser, hvorfor gjesper: Månen får ikke legge seg før sola står opp, så han er kjempetrøtt.
        følge: Månen følger med {deg/dere} oppe fra himmelen.
    Mølla:
      Bø, Lille Bø:
        slem: Lille Bø er liten og snill, og han liker å få besøk.
    Lille Bø:
      Bø, Lille Bø, spøkelse, han, ham, an:
        hvem, hva: Lille Bø er et bitte lite spøkelse med én tann og en bamse.
        slem, hvorfor slem: Lille Bø er ikke farlig i det hele tatt. Han er bare liten og overtrøtt.
        følge: Lille Bø er så liten at han må bli hjemme i mølla.
        bor: Lille Bø bor i den gamle mølla.
        gammel: Lille Bø er fire år.
        mamma: Mammaen til Lille Bø er på jobb og spøker. Hun kommer snart hjem.
        hvorfor tann: Lille Bø er så liten at han bare har fått én tann ennå.
      kusine:
        hvem, slem: Kusina til Lille Bø er på besøk. Hun er snill, og fniser av alt.
    Putekrigen:
      Bø:
        hvorfor tok, hvorfor kaster, hvorfor sint: Lille Bø vil ikke legge seg, og det må spøkelser når sola står opp.
        hvorfor sover: Lille Bø sier at han ikke er trøtt. Men kanskje det er noe han gruer seg til?
      ky:
        hvor, borte, hvem tok, hvorfor borte: Lille Bø tok ky-et, så han skulle slippe å legge seg.
    Lysredd:
      Bø:
        hvorfor sover, hvorfor redd, hvorfor lysredd, hvorfor trist, hva redd: Lille Bø er redd for lyset, akkurat som noen barn er redde for mørket.
        venn, sint: Lille Bø er vennen {din/deres} nå.
    Sengekanten:
      pute, puta, ullsokk:
        hvor: Lille Bø har fått låne den, så han kan sove trygt.
    Fanget:
      ky:
        hvor, borte: Ky-et er trygt tilbake i nebbet til Hallvard.
    Kykelibæ:
      ky:
        hvor, borte: Ky-et er trygt tilbake i nebbet til Hallvard.
    Opp til sola:
      sola:
        hvor, bor: Sola bor på en sky, høyt over fjellet.
    Soloppgangen:
      sola:
        slem, sint, glad: Sola er våken og strålende blid.
        følge: Sola må på jobb, men hun skinner på {deg/dere} hele veien.
        hvorfor sover: Sola sov fordi hanen ikke fikk til å gale. Men nå er hun våken!
    Bare én sokk:
      sokk:
        hvor, borte, hvem tok, hvorfor borte: Svaret finnes i eventyret om den store sokkejakten!

  Den store sokkejakten:
    Kalde tær:
      Amalia, dronning, dronninga, hun, henne, ho:
        hvem, hva: Amalia er dronningen i hele landet. Hun er snill, og litt surrete.
        slem: Dronning Amalia er snill tvers igjennom.
        følge: Dronningen kommer ikke langt med pølsebrød på foten, men hun heier på {deg/dere}.
        bor: Dronningen bor i slottet med de skjeve tårnene.
        hvorfor pølsebrød: Dronningen mangler en sokk, og pølsebrødet passet akkurat.
      sokk:
        hvor, borte, hvem tok, hvorfor borte: Det vet vi ikke ennå. Det er det {du/heltene} skal finne ut!
      hinke:
        hvorfor: Alle hinker fordi gulvet er så kaldt for foten uten sokk.
    Kjellerdøra:
      Brumle, troll, han, ham, an:
        hvem, hva: Brumle er trollet som bor under brua. Han er stor utenpå og myk inni.
        slem: Brumle er et snilt troll, og han hjelper gjerne til.
        følge: Brumle er for stor til å komme ned kjellertrappa.
        bor: Brumle bor under den gamle brua.
        hvorfor hinker: Brumle har også mistet en sokk, og snøen er kald.
      kjellerdør, dør:
        hvorfor låst: Dronningen har låst, så ingen skal spise opp syltetøyet hennes.
    Rotta åpner:
      rotte, rotta, hun, henne, ho:
        hvem, slem: Det er en snill rotte som holder det ryddig i kjelleren.
    Kjelleren:
      mørkt, mørke, kjeller:
        slem: Mørket i kjelleren er ikke farlig, og ingen må gå alene.
    Såpeslimet:
      slim, slimklump, såpeslim, han, ham, den:
        hvem: Slimet er en klump av grønnsåpe som elsker å vaske.
        slem, hvorfor slem: Slimet er ikke slemt. Det er bare altfor glad i å vaske.
        hvorfor kaster, hvorfor vaske, hvorfor sint: Slimet har ikke hatt noen å vaske på veldig lenge, så nå er det veldig ivrig.
        følge: Slimet må bli i balja si, ellers tørker det ut.
        bor: Slimet bor i den store balja i kjelleren.
    Portalen:
      portal, den:
        hvem, slem: Portalen er ikke farlig. Den er bare streng, og ser ganske dårlig.
        hvorfor stengt, hvorfor sokk: Portalen har fått beskjed om å slippe inn sokker, og ingen andre.
    Babysokken:
      babysokk, den:
        hvem, slem: Det er en bitte liten og veldig snill sokk.
        hvorfor trist: Babysokken ble lei seg da tvillingen forsvant.
        følge: Babysokken blir gjerne med, helt til tvillingen er funnet.
    Ullfjellet:
      Dagny, drage, hun, henne, ho:
        hvem, hva: Dagny er dragen som bor på ullfjellet.
        slem: Dagny er snill, hun er bare tett i nesa.
        tok: Dagny har ikke tatt noen sokker.
        hvorfor røyk, hvorfor ild, hvorfor lo: Dagny har fått lo i nesa, så hun er helt tett.
        følge: Dagny blir på fjellet sitt, men hun hører godt hvis noen roper.
        bor: Dagny bor på toppen av ullfjellet.
    Strikkegåten:
      Edda, bestemor, edderkopp, hun, henne, ho:
        hvem, hva: Edda er en gammel edderkoppbestemor, som strikker med alle åtte beina.
        slem: Edda er like snill som andre bestemødre.
        følge: Edda sitter så godt i gyngestolen sin.
        gammel: Edda er så gammel at hun har sluttet å telle.
        hvorfor strikker: Edda har mange barnebarn, og alle skal ha åtte votter.
    Garnvaktene:
      vakt, garnvakt, barnebarn, han, ham, de, dem:
        hvem: Vaktene er barnebarna til Edda.
        slem, hvorfor slem: Vaktene er ikke slemme. De er bare nye i jobben, og veldig ivrige.
        hvorfor kaster, hvorfor sint, hvorfor nøste: Vaktene tror at de må stoppe alle som kommer. De er helt nye i jobben.
        følge: Vaktene må stå vakt litt til.
    Sokkeslukeren:
      sokkesluker, maskin, den:
        hvem, slem: Sokkeslukeren er bare en maskin. Den tar sokker, og aldri barn.
        hvorfor tok, hvorfor sluker, hvem bygde, hvem lagde: Noen har bygd den for å samle sokker. Men hvem, tro?
      sokk:
        hvor, borte, hvem tok, hvorfor borte: Det er Sokkeslukeren som har slurpet i seg sokkene.
    Sokkeregnet:
      sokk:
        hvor: Nå er alle sokkene ute av maskinen igjen!
      babysokk:
        hvor, følge: Babysokken er hos tvillingen sin, der den hører hjemme.
    Den mørke kroken:
      krok, stemme:
        slem: Den som sitter i kroken, er ikke farlig, bare kald og sjenert.
    Tusnelda:
      Tusnelda, tusenbein, hun, henne, ho:
        hvem, hva: Tusnelda er et tusenbein med tusen kalde føtter.
        slem, hvorfor slem: Tusnelda er ikke slem. Hun fryser bare så fælt.
        hvorfor blå, hvorfor fryser, hvorfor trist: Tusnelda har tusen føtter, og hun fryser på hver eneste en.
        hvorfor gjemte, hvorfor gjemmer: Tusnelda var redd for at {du skulle bli sint/dere skulle bli sinte}.
        følge: Tusnelda vil gjerne bli med, bare hun blir varm først.
    Tusen kalde føtter:
      Tusnelda:
        hvorfor tok, hvorfor maskin, hvorfor sokk: Tusnelda frøs så fælt på alle de tusen føttene sine.
      sokkesluker:
        hvorfor tok, hvorfor sluker, hvem bygde, hvem lagde: Tusnelda bygde maskinen, fordi hun frøs på føttene.
    Varme tær:
      Tusnelda:
        fryser, varm, glad, venn: Nå er Tusnelda varm og glad, og hun er vennen {din/deres}.
        følge: Tusnelda blir med hjem til slottet!

  Helteskolen:
    Øvelseskampen:
      Rolf, rotte, rotta, han, ham, an:
        hvem, hva: Rolf er en rotte, og gymlærer på helteskolen.
        slem, hvorfor slem, hvorfor kaster: Rolf er snill. Han later bare som, så {du får øvd deg/dere får øvd dere}.
        følge: Rolf må bli på skolen, for det kommer flere helter etter {deg/dere}.
        spiser: Rolf er helt vill etter ost.

# Where the story stands, for "hvor er vi" and for a party that comes back. Each holds from its section until the next.
recaps:
  Dronningens krone:
    Slottet: "{Du/Dere} er kommet til slottet, for dronning Amalia trenger hjelp."
    Det store nyset: Dronningen har nyst bort kronen sin, og {du/dere} skal finne den.
    Ut av porten: "{Du/Dere} har pakket sekken, og er ute og leter etter kronen til dronningen."
    Bakeriet: "{Du/Dere} leter etter kronen, og har møtt goblinen Grums, som baker kake."
    Bollekrigen: "{Du/Dere} leter etter kronen, og Grums er sur fordi ingen vil smake på kaka hans."
    Smaksprøven: "{Du/Dere} leter etter kronen, og er blitt {venn/venner} med Grums."
    Bakedagen: "{Du/Dere} leter etter kronen, og er blitt {venn/venner} med Grums."
    Tomt for boller: "{Du/Dere} leter etter kronen, og bollekrigen med Grums er over."
    Ned bakken: Grums trillet kronen ned bakken, og {du/dere} følger etter.
    Skogen: "{Du/Dere} leter etter kronen, og har møtt ekornet Else i skogen."
    Dammen: "{Du/Dere} leter etter kronen, og er kommet til dammen der frosken bor."
    Sneglesporet: "{Du/Dere} leter etter kronen, og har møtt sneglen Sivert."
    Brua: "{Du/Dere} har fulgt kronen helt til brua, der trollet Brumle bor."
    Trollet blir surt: Trollet Brumle brukte kronen som tåring, og nå tror han at {du/dere} har tatt den.
    Trollsuppe: Trollet Brumle er blitt vennen {din/deres}, og han tror at skjæra har kronen.
    Skjæra: Brumle har løftet {deg/dere} opp til skjæra Skvatt, som gjemmer på noe.
    Egget: "{Du/Dere} har funnet kronen hos skjæra Skvatt, med et egg oppi."
    Pip: "{Du/Dere} har funnet kronen, og egget til skjæra er blitt til en liten unge."
    Hjemover: "{Du/Dere} har funnet kronen, og skal hjem til bursdagen til dronningen."
    Kronen på plass: Dronningen har fått kronen sin igjen, og nå er det bursdag.
  Sola som forsov seg:
    Frokost i mørket: Det er morgen, men helt mørkt, og dronningen trenger hjelp.
    Hanen: Sola har ikke stått opp, for hanen Hallvard får ikke til å gale.
    Bare litt til: Sola sover ennå, og {du/dere} skal finne ky-et til hanen Hallvard.
    Sauen: "{Du/Dere} leter etter ky-et til hanen, og har møtt sauen Sigrid."
    Flaggermusene: "{Du/Dere} leter etter ky-et til hanen, og har møtt en flokk flaggermus."
    Ugla: "{Du/Dere} leter etter ky-et til hanen, og er på vei til den gamle mølla."
    Mølla: "{Du/Dere} leter etter ky-et til hanen, og er framme ved mølla til Lille Bø."
    Putekrigen: Det var Lille Bø som tok ky-et til hanen, for han vil ikke legge seg.
    Lysredd: Lille Bø er redd for lyset, og {du/dere} hjelper ham i seng.
    Kista: Lille Bø sover, og {du/dere} skal få ky-et til hanen ut av kista hans.
    Ky på rømmen: "{Du/Dere} har åpnet kista, og ky-et til hanen spratt ut."
    Opp til sola: Hanen Hallvard har fått ky-et sitt igjen, og {du/dere} skal opp og vekke sola.
    Soloppgangen: "{Du/Dere} har vekket sola, og nå er det endelig morgen."
  Den store sokkejakten:
    Kalde tær: Alle i landet har mistet én sokk, og {du/dere} skal finne dem.
    Kjellerdøra: "{Du/Dere} leter etter sokkene, og sporet går ned i kjelleren."
    Såpeslimet: "{Du/Dere} leter etter sokkene, og har møtt et såpeslim i kjelleren."
    Portalen: "{Du/Dere} leter etter sokkene, og har funnet en portal i kjelleren."
    Sokkeland: "{Du/Dere} har reist gjennom portalen, og leter etter sokkene i Sokkeland."
    Ullfjellet: "{Du/Dere} leter etter sokkene, og har møtt dragen Dagny på ullfjellet."
    Strikkegåten: "{Du/Dere} leter etter sokkene, og er hos edderkoppen bestemor Edda."
    Garnvaktene: "{Du/Dere} følger lyden som sier slurp, og har møtt barnebarna til Edda."
    Sokkeslukeren: "{Du/Dere} har funnet maskinen som sluker sokker, og prøver å stoppe den."
    Sokkeregnet: "{Du/Dere} har fått alle sokkene ut av maskinen."
    Tusnelda: "{Du/Dere} har funnet sokkene, og tusenbeinet Tusnelda, som fryser på tærne."
    Varme tær: Tusnelda er blitt varm, og sokkene skal hjem til slottet.
    Hver sin sokk: Alle i landet har fått sokkene sine igjen, og det er fest på slottet.

# Whom a child has made friends with when a fight ends kindly. Elsewhere it is the biggest enemy.
opponents:
  Dronningens krone:
    Trollet blir surt: trollet Brumle
  Sola som forsov seg:
    Flaggermusene: flaggermusene
  Den store sokkejakten:
    Såpeslimet: såpeslimet
    Garnvaktene: barnebarna til Edda
