# What words mean, for a five-year-old. Commas part words that share an answer, and any form of a word finds it.
# An answer tells nothing about what happens in an adventure.
glossary:
  # The game
  helt, helter: En helt er en som hjelper andre, selv når det er litt vanskelig. Sånn som deg!
  heltekort, kort: Heltekortet er arket med helten din på. Der ser du hjertene og stjernene dine.
  eventyr: Et eventyr er en historie der alt kan skje. Og i dette er du med selv!
  spilleder: Spillederen er den som forteller, og som styrer alle {du/dere} møter.
  terning: Terningen er klossen med prikker på. Du triller den, og teller prikkene på toppen.
  trille, kast: Å trille er å la terningen rulle bortover bordet. Så teller du prikkene på toppen.
  hjerte: Hjertene på kortet viser hvor mye helten din orker. Er de brukt opp, tar helten en hvil.
  stjerne: Stjernene på kortet er tryllekraften din. Stjernene på himmelen er soler som er langt, langt borte.
  krysse ut, kryss: Å krysse ut er å tegne to streker over noe, sånn at du ser at det er brukt.
  viske ut: Å viske ut er å gni bort blyantstreken med et viskelær.
  angrep, angripe: Å angripe er å prøve å treffe fienden. Det er bare på liksom, og du gjør det med terningen.
  forsvar: Forsvar er hvor flink helten er til å dukke unna.
  kamp, kjempe mot, å kjempe, slåss: En kamp er en lekeslåsskamp med terning. Ingen får vondt på ordentlig.
  fiende: En fiende er en som står i veien for heltene. Ofte er den bare sur, og trenger en venn.
  tur, runde: Når det er din tur, er det du som bestemmer hva helten din gjør.
  bom, bomme: Å bomme er å ikke treffe. Da får du prøve igjen etterpå.
  magi, magisk, trylle, trolldom, trylling: Magi er å få noe til å skje som egentlig ikke går an. Simsalabim!
  trylleformel, formel, formular, besvergelse: En trylleformel er ordene du sier for å trylle.
  magisk pil, tryllepil: Magisk pil er en liten pil av lys. Den treffer alltid, men koster en stjerne.
  helbrede, helbredelse: Å helbrede er å trylle noen frisk igjen. Det er som et magisk plaster.
  gåte: En gåte er et lurespørsmål, der du må gjette svaret.
  hint, tips: Et hint er litt hjelp, så det blir lettere å gjette.
  gjette: Å gjette er å si det du tror, selv om du ikke er sikker.
  flaks: Flaks er når noe går bra helt av seg selv.
  på liksom, late som: På liksom betyr at vi bare leker at det skjer.
  husregel: En husregel er en regel som vi har funnet på selv.
  bevisstløs, besvime: Det er som å sovne helt plutselig. Så våkner man igjen etterpå.
  leksjon, helteskole: Det er en liten øvelse, der du lærer å spille.
  bestått: Bestått betyr at du klarte prøven.

  # Heroes and their things
  dverg: En dverg er liten og sterk, har stort skjegg og tåler nesten alt.
  kriger, soldat: En kriger er stor og sterk, har sverd og passer på vennene sine.
  tyv, tjuv: En tyv tar ting uten å spørre. Men heltetyven er snill, og bare veldig god til å snike seg.
  alv: En alv bor i skogen, har spisse ører og kan trylle litt.
  prest: Presten er en snill helt, som er flink til å gjøre andre friske.
  magiker, trollmann: En magiker har tryllestav, og kan trylle masse.
  ridder: En ridder er en helt som dronningen eller kongen har sagt tusen takk til.
  sverd: Et sverd er som en kjempelang kniv. Riddere har sånne.
  skjold: Et skjold er en stor plate du holder foran deg, så ingenting treffer deg.
  øks: En øks er en sånn man hogger ved med.
  dolk: En dolk er et bitte lite sverd.
  bue: En bue er en bøyd pinne med snor i. Den skyter piler.
  pil: En pil er en tynn pinne med spiss foran. En tegnet pil viser hvor du skal gå.
  stav, tryllestav: En tryllestav er en pinne med magi i.
  hammer: En hammer er en sånn man slår inn spiker med. Bank, bank!
  hjelm: En hjelm er en hard hatt som passer på hodet. Akkurat som en sykkelhjelm.
  rustning, brynje: En rustning er klær av jern. Den skrangler når du går.
  kappe: En kappe er som et teppe du knyter rundt halsen. Den flagrer når du løper.
  dirk: En dirk er en tynn liten pinne som kan lirke opp låser.
  granitt: Granitt er en veldig hard stein.
  våpen: Et våpen er noe helten har med seg i kamp, som et sverd eller en bue.
  lykt, lanterne: En lykt er en lampe du kan bære med deg.
  fakkel: En fakkel er en pinne med ild i toppen, så du kan se i mørket.
  sekk: En sekk er en veske du har på ryggen, sånn som i barnehagen.
  skatt: En skatt er noe fint som noen har gjemt, som gull og blanke steiner.

  # Creatures
  goblin: En goblin er en liten, grønn fyr med store ører. Gobliner er rampete, men ikke så farlige.
  troll: Et troll er stort og bustete, med diger nese og hale. Troll finnes bare i eventyr.
  rotte: En rotte er som en stor mus med lang hale.
  flaggermus: En flaggermus ser ut som en mus med vinger. Den sover opp ned!
  edderkopp: En edderkopp er et lite kryp med åtte bein. Den lager nett av tynn tråd.
  slimklump, slim, såpeslim: Slim er glatt og klissete, omtrent som gelé. En slimklump er gelé som kan gå.
  skjelett: Skjelettet er alle beina inni kroppen. I eventyr kan det gå tur helt alene, og da klirrer det.
  spøkelse, gjenferd: Et spøkelse ser ut som et laken som flyr, og det sier bø. Spøkelser finnes bare i eventyr.
  ulv: En ulv ligner på en stor, grå hund. Den bor i skogen og uler.
  heks: En heks er en dame som kan trylle og fly på kost. Hekser finnes bare i eventyr.
  drage: En drage er en kjempestor øgle med vinger, som kan puste ild. Drager finnes bare i eventyr.
  monster, uhyre, udyr: Et monster er et stort og rart dyr som noen har funnet på. Det finnes ikke på ordentlig.
  en kjempe, jotne, rise: En kjempe er en eventyrmann som er høyere enn et hus.
  fe: En fe er en bitte liten eventyrdame med vinger og tryllestøv.
  nisse, tusse, gnom, vette: Det er en liten eventyrfyr med lue, som liker å gjemme seg.
  enhjørning: En enhjørning er en eventyrhest med ett horn i panna.
  havfrue: En havfrue er en eventyrjente med fiskehale.
  hulder: Huldra er en eventyrdame med kuhale, som bor i skogen.
  pirat, sjørøver: En sjørøver seiler rundt på havet og leter etter skatter.
  røver: En røver er en som tar ting som ikke er hans.
  ekorn: Et ekorn er et lite, brunt dyr med stor, buskete hale. Det klatrer i trær.
  frosk: En frosk er liten og grønn. Den hopper, og sier kvekk.
  skjære: En skjære er en svart og hvit fugl med lang hale.
  snegle: En snegle er et lite, glatt dyr som går veldig, veldig sakte.
  hane: En hane er en pappahøne, med rød kam på hodet.
  høne: En høne er en fugl som bor på bondegård, og sier klukk, klukk.
  sau, lam: En sau er et dyr med myk ull. Ungen heter lam.
  ku: En ku er et stort dyr som sier mø, og som vi får melk fra.
  ugle: En ugle er en fugl med store, runde øyne. Den er våken om natta.
  orm, slange: En orm er et langt, tynt dyr uten bein.
  grevling: En grevling er et lubbent dyr med svarte og hvite striper i fjeset.
  tusenbein: Et tusenbein er et langt, lite kryp med veldig mange føtter.
  møll: En møll er en bitte liten, grå sommerfugl som liker ull.
  pinnsvin: Et pinnsvin er et lite dyr med pigger på ryggen.
  fugleunge, unge: En unge er et dyrebarn.
  flokk: En flokk er mange dyr som holder sammen.
  nebb: Nebbet er munnen til en fugl.
  stjert: Stjerten er halen til en fugl.
  hale: Halen er den lange tingen som mange dyr har på rumpa.
  fjær: Fjær er det fuglene har i stedet for hår. De er lette, og de kiler.
  dun: Dun er de aller minste og mykeste fjærene. Det er dun inni mange puter.
  kam: En kam grer du håret med. Og den røde dusken på hodet til en hane heter også kam.
  rede, reir, fuglerede: Et rede er senga til en fugl. Den lager det av små pinner.
  egg: Et egg er rundt og glatt, og inni kan det vokse en fugleunge.
  skall: Skallet er det harde som er utenpå.
  snabel: En snabel er en lang, lang nese, sånn som elefanten har.
  ull: Ull er det myke håret som vi lager varme gensere av.
  gale: Å gale er å rope sånn som hanen gjør om morgenen.
  ky, ky-et, kyet: Ky-et er den siste lille biten av det en hane roper.
  stange: Å stange er å dytte med hodet.
  flakse: Å flakse er å vifte fort med vingene.
  flaggersau: Det er et tulleord for en sau som flyr.
  motorsau: Det er et tulleord for en sau som durer som en motor.

  # People and places
  dronning: En dronning er en dame som bestemmer i et helt land. Hun bor på slott.
  konge: En konge er en mann som bestemmer i et helt land.
  prinsesse, prins: Det er barnet til en konge eller en dronning.
  slott, borg: Et slott er et kjempestort hus med tårn, der konger og dronninger bor.
  tårn: Et tårn er et hus som er veldig høyt og veldig tynt.
  trone: En trone er den fine stolen til en dronning eller en konge.
  krone: En krone er en hatt av gull, som konger og dronninger har.
  tagger: Tagger er spisse tupper, sånn som på ryggen til en dinosaur.
  port, slottsport: En port er en kjempestor dør.
  sal: En sal er et veldig stort og fint rom.
  vakt: En vakt passer på hvem som får komme inn.
  baker: En baker lager brød, boller og kaker.
  bakeri: Et bakeri er der man baker brød og boller.
  postbud: Et postbud kommer med brev og pakker.
  fisker, en fisker: En fisker er en som fanger fisk.
  gymlærer: En gymlærer lærer barn å hoppe, løpe og slå kollbøtte.
  søsken: Søsken er brødre og søstre.
  kusine, fetter: Det er barnet til tanta eller onkelen din.
  tvilling: Tvillinger er to søsken som ble født på samme dag.
  barnebarn: Du er barnebarnet til bestemor og bestefar.
  ås, åser: En ås er et lite, rundt fjell med trær på.
  sti: En sti er en smal liten vei i skogen.
  dam: En dam er som en veldig stor sølepytt, der frosker kan bo.
  tjern: Et tjern er et lite, stille vann inne i skogen.
  bekk: En bekk er en bitte liten elv.
  elv: En elv er masse vann som renner av gårde.
  bredd: Bredden er kanten av elva, der du kan stå uten å bli våt.
  bru, bro: En bru er en vei som går over vannet.
  hule, grotte: En hule er et rom inni fjellet. Du kan lage en av puter også!
  stubbe: En stubbe er det som står igjen når et tre er hogd ned.
  hul: Hul betyr at det er tomt inni, så noen kan krype inn.
  kongle: Kongler er de brune, harde tingene som vokser på grantrær.
  kvist, grein, gren: Greiner er armene til treet, og kvister er de små fingrene.
  lyng, blåbærlyng: Lyng er de lave små buskene som blåbær vokser på.
  mølle: En mølle er et hus som maler korn til mel. Noen har store vinger som går rundt.
  kjeller: Kjelleren er rommet helt nederst, under huset.
  vaskerom: Vaskerommet er der klærne blir vasket.
  krok: En krok er et lite hjørne der det går an å gjemme seg.
  brostein: Brostein er firkantede steiner som man lager vei av.
  portal: En portal er en magisk dør. Går du inn i den, kommer du ut et helt annet sted.
  ekko: Ekko er når du roper, og fjellet roper det samme tilbake. Tilbake, tilbake!
  måne, fullmåne, måneskinn: Månen er den store, hvite kula som lyser på himmelen om natta.
  solstråle: En solstråle er en stripe av lys fra sola.
  soloppgang: Soloppgang er når sola kommer fram om morgenen.
  regnbue: En regnbue er en bue av farger på himmelen. Den kommer når det er sol og regn samtidig.
  gnist: En gnist er en bitte liten prikk av lys som spretter.
  sølepytt, søle: En sølepytt er vann på bakken som det er gøy å hoppe i.
  vindpust: Et vindpust er bitte litt vind. Blås på hånda di, så kjenner du det.
  labyrint: En labyrint er mange veier på kryss og tvers, der det er vrient å finne ut.

  # Things
  gryte: En gryte er en sånn man koker suppe og grøt i.
  grøt: Grøt er varm, myk mat som du spiser med skje.
  klatt: En klatt er en liten klump av noe mykt.
  deig: Deig er det myke og klissete som blir til boller i ovnen.
  mel, melsekk: Mel er det hvite pulveret vi baker med.
  kakeform: En kakeform er en skål som kaka ligger i mens den er i ovnen.
  sneglekake: Sneglekake er kake med snegler i. Den er det nok bare gobliner som liker!
  bløtkake: Bløtkake er en myk kake med masse krem.
  smultring: En smultring er en søt, rund kake med hull i midten.
  bolle: En bolle er et lite, søtt brød. Og skåla man rører deig i, heter også bolle.
  bollekrig: Bollekrig er som snøballkrig, bare med boller.
  putekrig: Putekrig er å dunke borti hverandre med myke puter.
  syltetøy: Syltetøy er bær som er kokt med sukker. Det er godt på brødskiva.
  sennep: Sennep er den gule, sterke sausen som voksne har på pølsa.
  mynte: Mynte er et blad som smaker som tannkrem.
  rosin: En rosin er en drue som er blitt liten og skrukkete.
  kakao: Kakao er varm melk med sjokolade i.
  matpakke, niste: En matpakke er mat du har med deg på tur.
  tromme: En tromme er en rund boks du slår på. Bom, bom!
  rokkering, rokke: En rokkering er en stor ring du snurrer rundt magen.
  badering: En badering er en ring med luft i, som holder deg oppe i vannet.
  badehette: En badehette er en lue du bader med, så håret ikke blir vått.
  tåring: En tåring er en ring du har på tåa i stedet for på fingeren.
  sløyfe: En sløyfe er en pen knute med to ører, sånn som på en gave.
  knute: En knute får du når du snurrer en tråd rundt seg selv og drar til.
  floke: En floke er mange knuter på en gang. Håret kan også få floker.
  vorte: En vorte er en liten kul på huden. Troll synes de er kjempefine.
  dott, lodott: En dott er en liten, myk klump.
  lo: Lo er det myke rusket som løsner fra klær. Noen ganger ligger det i navlen!
  hybelkanin: En hybelkanin er ingen ekte kanin. Det er en dott av støv!
  kiste, skrin: En kiste er en stor kasse med lokk.
  heis: En heis er et lite rom som kjører opp og ned.
  traktor: En traktor er bondens bil, med kjempestore hjul.
  tøffel: Tøfler er myke, og du har dem på føttene inne.
  pysj, pysjamas: Pysjen er klærne du sover i.
  nattbord: Et nattbord er et lite bord ved siden av senga.
  nattlue: En nattlue er en lue man sover med.
  putevar: Et putevar er posen som puta ligger inni.
  sengestolpe: En sengestolpe er pinnen i hjørnet av senga.
  sovepose: En sovepose er en dyne du kryper helt inn i.
  gardin: Gardiner er tøyet som henger foran vinduet.
  potte: En potte er en liten do for små barn.
  skilt: Et skilt er en plate som det står noe på.
  luke: En luke er en liten dør.
  katteluke: En katteluke er en bitte liten dør som er laget til katten.
  lås, hengelås: En lås holder noe stengt, helt til noen kommer med nøkkelen.
  nøkkelhull: Nøkkelhullet er det lille hullet du stikker nøkkelen i.
  dørmatte, matte: En dørmatte er det lille teppet du tørker av deg på.
  åre: En åre er en lang pinne som er flat i enden. Den ror du båten med.
  propell: En propell snurrer fort rundt, og dytter båten framover.
  karusell: En karusell er noe du sitter på som går rundt og rundt.
  stige: En stige er en trapp du kan bære med deg.
  skrubbsår: Et skrubbsår er et lite sår du kan få på kneet når du detter.
  ullsokk: En ullsokk er en tykk og varm sokk.
  strømpebukse: En strømpebukse er en bukse med sokkene fast på.
  sokkeball: Et sokkeball er en fin dansefest der alle går i sokkelesten.
  ball: En ball er rund og spretter. Men et ball er en fin fest der alle danser.
  sokkesluker: Det er noe som sluker sokker. Slurp!
  tåfis: Tåfis er lukta av føtter som har vært lenge i sokkene. Puh!
  spor, fotspor: Spor er merkene som føttene lager, sånn som i snøen.
  balje: En balje er et lite badekar som du kan bære.
  grønnsåpe: Grønnsåpe er såpe til å vaske gulvet med.
  skum, såpeskum: Skum er tusenvis av bitte små bobler.
  klut: En klut er en liten fille til å vaske med.
  forkle: Et forkle har du foran på magen, så du ikke søler på klærne.
  klinkekule: En klinkekule er en liten, blank kule av glass.
  sprettert: En sprettert er en pinne med strikk på, som skyter ting av gårde.
  lommetørkle: Et lommetørkle er en liten klut til å pusse nesa med.
  garn, ulltråd: Garn er tykk, myk tråd som man strikker med.
  nøste, garnnøste: Et nøste er garn som er rullet til en ball. Å nøste er å rulle det sånn.
  strikke, strikkepinne: Å strikke er å lage klær av garn, med to lange pinner.
  gyngestol: En gyngestol er en stol som vipper fram og tilbake.
  topplue: En topplue er en lue med dusk på.
  såle: Sålen er den delen som er under foten.
  borrelås: Borrelås er det som sier ritsj når du åpner det.
  fingerbøl: Et fingerbøl er en bitte liten hatt til fingeren, som man bruker når man syr.
  mønster: Et mønster er pynt som kommer om og om igjen, som striper eller prikker.
  maskin: En maskin er en ting som jobber av seg selv, sånn som vaskemaskinen.
  spak: En spak er en pinne du drar i, så en maskin gjør noe.
  vers, heltevers: Et vers er en liten regle som rimer.
  hemmelighet: En hemmelighet er noe som nesten ingen vet.
  ballett: Ballett er en dans der man står på tå og snurrer rundt.
  salto: En salto er en kollbøtte oppe i lufta.
  gjemsel: Gjemsel er leken der én gjemmer seg, og de andre leter.
  hikke: Hikke er når magen hopper, så du sier hikk!
  muskler: Musklene er det inni armene og beina som gjør deg sterk.
  hake: Haka sitter rett under munnen din. Kjenn etter!
  erme: Ermet er den delen av genseren som armen er inni.

  # What people do
  sende bud, sendt bud, bud: Å sende bud på noen er å be dem om å komme.
  nyse, nys: Å nyse er når det kiler i nesa, og så sier det atsjo!
  hikste: Å hikste er å le så mye at du nesten ikke får puste.
  skrangle, skramle, klirre: Det er lyden av ting som dunker borti hverandre, som skjeer i en skuff.
  trampe, stampe: Å trampe er å sette føttene hardt i gulvet. Tramp, tramp!
  snuse: Å snuse er å lukte sånn som en hund gjør. Snuff, snuff!
  ake: Å ake er å skli ned en bakke på rumpa.
  fnise: Å fnise er å le en liten, hemmelig latter. Hi hi!
  vrikke: Å vrikke er å vifte fra side til side. Prøv med rumpa!
  lirke, pirke: Det er å prøve seg fram helt forsiktig, med fingertuppene.
  vasse: Å vasse er å gå i vann som ikke er dypt.
  brumme: Å brumme er å snakke med dyp bjørnestemme.
  brøle: Å brøle er å rope så høyt som en løve.
  rumle: Å rumle er lyden magen lager når du er sulten.
  snufse: Å snufse er å gråte bitte litt, med nesa.
  sluke, jafs: Det er å spise alt på én gang, uten å tygge. Glafs!
  rape: Å rape er når det kommer luft opp fra magen, med lyd på.
  pese: Å pese er å puste fort, sånn som når du har løpt.
  slurpe, slurp: Å slurpe er å drikke så det bråker.
  flette: Å flette er å legge noe over og under hverandre, så det henger sammen.
  juble: Å juble er å rope fordi du er så glad. Hurra!
  bukke, neie: Det er å hilse fint. Du bøyer ryggen for å bukke, og knærne for å neie.
  bruse: Når en fugl bruser med fjærene, gjør den seg stor og bustete.
  mumle: Å mumle er å snakke så lavt og utydelig at nesten ingen hører det.
  snorke: Å snorke er å bråke med nesa mens man sover.
  gjespe: Å gjespe er å gape stort fordi du er trøtt.
  forsove, forsov: Å forsove seg er å sove for lenge om morgenen.
  liste, snike: Å liste seg er å gå på tå, så ingen hører deg.
  ro: Å ro er å få en båt til å gå med to årer.
  speile: Å speile seg er å se seg selv i noe blankt.
  stupe: Å stupe er å hoppe med hodet først.
  sveve: Å sveve er å henge i lufta, sånn som en ballong.
  skvette: Å skvette er å hoppe til fordi noe kom så brått.
  dale: Å dale er å falle sakte, sånn som snø.
  fyke, suse: Det er å fly av gårde kjempefort. Svisj!
  rygge: Å rygge er å gå baklengs.
  dulte, daske: Det er å dytte eller klaske bitte litt.
  marsjere: Å marsjere er å gå i takt med høye knær, sånn som på syttende mai.
  hinke: Å hinke er å hoppe på ett bein.
  hutre, huttetu, hakke tenner: Å hutre er å skjelve fordi du fryser. Da sier vi huttetu!
  strø, drysse: Å strø er å slippe litt og litt utover, sånn som sukker på grøten.
  tyte: Når noe tyter ut, kommer det sakte fram, sånn som tannkrem.
  nynne: Å nynne er å synge med munnen igjen.
  dingle: Å dingle er å henge og svinge fram og tilbake.
  sige: Å sige er å synke sakte ned.
  snyte: Å snyte seg er å blåse snørret ut av nesa.
  fire seg, firer: Å fire seg ned er å klatre ned i en tråd.
  hvine: Å hvine er å rope med veldig lys stemme.
  lokke: Å lokke er å få noen til å komme, med noe de har lyst på.
  trøste: Å trøste er å være snill med en som er lei seg.
  trippe, steppe: Det er å ta små, raske skritt så det klikker i gulvet.
  lesse: Å lesse er å legge masse ting oppå noe.
  gløde, glitre: Det er å lyse litt, varmt og fint.
  balanse, balansere: Å holde balansen er å gå på noe smalt uten å dette.
  tilløp: Å ta tilløp er å løpe litt først, så du får god fart.
  skyss: Å få skyss er å få sitte på.
  forsyne: Å forsyne seg er å ta mat.
  hiv og hoi, hiv, hoi: Hiv og hoi roper vi når alle skal dra samtidig.
  snipp snapp snute, snipp, snute: Snipp, snapp, snute er det vi sier når et eventyr er slutt.

  # What things are like
  modig, tapper: Modig er du når du gjør noe selv om du er litt redd.
  skjev: Skjev betyr at noe ikke står rett, men lener seg til siden.
  blank: Blank er noe som skinner, sånn som en ny skje.
  svidd, svir: Svidd er mat som har vært for lenge i ovnen, og er blitt svart.
  ivrig: Ivrig er du når du har så lyst at du nesten ikke klarer å vente.
  travelt: Å ha det travelt er å ha mye å gjøre og dårlig tid.
  bestandig: Bestandig betyr alltid.
  blid: Blid betyr glad.
  svimmel: Svimmel blir du når du har snurret rundt, og alt fortsetter å snurre.
  kilen: Kilen er du der du må le når noen tar på deg.
  nydelig: Nydelig betyr kjempefin.
  barbeint: Barbeint er du når du ikke har noe på føttene.
  bustete: Bustete er når håret står til alle kanter.
  stivnet: Når noe har stivnet, var det mykt før, men nå er det hardt.
  spent: Spent er du når du gleder deg så det kribler i magen.
  fornærmet: Fornærmet er du når noen har sagt noe dumt om deg, og du blir litt sur.
  usynlig: Usynlig betyr at ingen kan se deg.
  lunken: Lunken er midt imellom kald og varm.
  lun, lunt: Lunt er passe varmt og koselig, sånn som under dyna.
  lysredd: Lysredd er det motsatte av mørkredd. Da er man redd for lyset.
  sjenert: Sjenert er du når du ikke helt tør, fordi noen ser på.
  rusten: Rusten er gammelt jern som er blitt brunt og knirkete.
  gyllen: Gyllen betyr gul og skinnende, som gull.
  diger: Diger betyr kjempestor.
  tyst, musestille: Det betyr helt, helt stille. Hysj!
  klissete: Klissete er noe som henger fast i fingrene, sånn som honning.
  slapp: Slapp er du når hele kroppen henger som kokt spagetti.
  lodden: Lodden er noe som har mykt hår over det hele.
  treg: Treg er noe som går sakte og tungt.
  vrien: Vrien betyr vanskelig.
  forfjamset: Forfjamset er du når du blir så overrasket at du glemmer hva du skulle.
  fortryllet, forhekset: Det betyr at noen har tryllet på det.
  listig, lur, slu: Det er en som er flink til å finne på smarte triks.
  grådig: Grådig er en som vil ha alt selv.
