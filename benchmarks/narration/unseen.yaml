- title: Kongen som måtte stå i kø
  text: |
    En lørdag fikk kongen lyst på skolebrød. Kokken hadde ferie, så han tok på seg kronen og gikk ned til byen selv. Utenfor bakeriet sto det tjue mennesker på rekke.
    [[kongen]]«Så hyggelig, et opptog!» sa kongen og marsjerte mot døra.
    En jente med gul sykkelhjelm stakk ut armen. Hun het Vilde og hadde stått der siden klokka ni.
    [[Vilde]]«Dette er en kø. Du må stille deg bakerst.»
    [[kongen]]«Hva gjør man der?»
    [[Vilde]]«Venter.»
    Det hadde kongen aldri prøvd. Han ruslet bakover, forbi skiltet der det sto [[-]]«Ferskt hver dag», og ventet så hardt han kunne. Først ventet han på høyre bein, så på venstre. Etterpå la han merke til at det bodde svaler under taket på apoteket, og at mannen foran ham hadde en kattunge i lomma.
    [[kongen]]«Gjør jeg det riktig?» ropte han.
    [[Vilde]]«Ja da,» svarte Vilde, [[Vilde]]«men du må flytte deg når vi andre gjør det.»
    Da kongen endelig kom fram til disken, hadde han lært sju nye navn og fått et godt råd mot vorter. Men hyllene var tomme.
    [[bakeren]]«Jeg beklager, Deres Majestet,» stammet bakeren. [[bakeren]]«Jeg solgte det siste for et kvarter siden.»
    Kongen kjente at underleppa begynte å skjelve. Han gikk ut og satte seg på trappa. Der satt Vilde med en papirpose i fanget.
    [[Vilde]]«Du kan få halvparten,» sa hun. [[Vilde]]«Men jeg skal ha det gule i midten.»
    De spiste til de hadde kokos over hele seg. Så spurte kongen: [[kongen]]«Er det kø neste lørdag også?»
    [[Vilde]]«Alltid.»
    Og siden den dagen har kongen stått der hver eneste uke, selv om kokken for lengst er kommet hjem.
- title: Ekkoet flytter inn
  text: |
    Når Amir pakker ut sekken etter fjellturen, ligger det et ekko i matboksen. Det er lite og grått og ligner litt på en hybelkanin.
    [[Amir]]– Er du sulten? spør Amir.
    [[ekkoet]]– Sulten, sier ekkoet.
    Det får en halv kjeks. Etterpå bærer Amir det rundt i leiligheten, så det kan se hvordan folk bor. I stua er det for mange puter. På soverommet er det for mange dyner. Men på badet vokser ekkoet til dobbel størrelse og spretter lykkelig mellom flisene.
    Mormor banker på døra.
    [[mormor]]– Hvem er det du har der inne?
    [[Amir]]– Ingen!
    [[ekkoet]]– Ingen, ingen, ingen! jubler ekkoet.
    [[mormor]]– Det var da voldsomt mange, sier mormor og åpner.
    Hun tar på seg brillene og ser lenge på den lille klumpen i badekaret. Så setter hun seg på skittentøyskurven.
    [[mormor]]– Tenk på dem som står på fjellet nå, sier hun, [[mormor]]og roper og roper uten å få svar.
    Det har ikke Amir tenkt på. Han vet godt hvordan det er, for han er ny i klassen.
    Neste morgen går de hele den lange veien opp igjen. Det regner, og stien er glatt. Ved den bratte bergveggen åpner Amir matboksen, og ekkoet smetter inn i en sprekk.
    [[Amir]]– Jeg kommer til å savne deg, hvisker han. Så trekker han pusten og roper: [[Amir]]– Vi er vel venner for alltid?
    Det er stille en stund. Bare regnet trommer på hetta.
    [[ekkoet]]– For alltid, kommer det fra fjellet.
    Mormor snyter seg.
    [[mormor]]– Kom, gutten min. Nå skal vi hjem og steke pannekaker.
- title: Robot på luking
  text: |
    Tante Gudrun hadde kjøpt en robot på loppemarked. Den het Skrulle, og det fulgte med en tykk bok med tittelen [[-]]"Slik får du en lydig hjelper". Boka brukte hun til å støtte opp kjøkkenbordet.
    [[Gudrun]]"Du kan begynne i hagen," sa Gudrun. [[Gudrun]]"Ta bort alt ugresset."
    [[Skrulle]]"Hva er ugress?"
    [[Gudrun]]"Alt som står der uten at noen har bedt om det."
    Skrulle blinket to ganger og trillet ut. Gudrun la seg på sofaen med avisen over ansiktet. Hun våknet av at noen skrek.
    [[Olsen]]"Sett meg ned, din blikkboks!"
    Det var nabo Olsen. Han satt i trillebåra sammen med en haug brennesler og et parkeringsskilt.
    [[Skrulle]]"Denne sto ved gjerdet," forklarte roboten. [[Skrulle]]"Han hadde nesten slått rot."
    [[Gudrun]]"Men kjære deg, Olsen, hva gjorde du der?" spurte Gudrun.
    Olsen ble rød helt ut på ørene. Han plukket et blad av jakka og så ned i bakken.
    [[Olsen]]"Jeg pleier å lukte litt på vaflene dine," mumlet han. [[Olsen]]"Det blir så stille hos meg om ettermiddagen."
    Gudrun sa ingenting på en lang stund. I elleve år hadde hun trodd at han sto der fordi han var sur på hekken hennes.
    [[Skrulle]]"Skal han i komposten?" spurte Skrulle.
    [[Gudrun]]"Nei," sa hun, [[Gudrun]]"han skal ha kaffe. Nå er han nemlig bedt."
    Roboten tenkte så det suste. Hvis Olsen var bedt, var han ikke ugress, og da måtte han være en blomst. Den løftet ham forsiktig over i en hagestol, på den sida der det var mest sol. Så hentet den vannkanna.
- title: Grevlingen vil se vinteren
  text: |
    Det var sent på høsten, og hele skogen luktet vått løv. Grevlingen burde ha lagt seg for lenge siden, men han satt utenfor hiet med armene i kors.
    [[grevlingen]]«I år skal jeg se snøen», sa han. [[grevlingen]]«Alle snakker om den, og jeg går alltid glipp av den.»
    [[skjæra]]«Du gjesper jo allerede», lo skjæra.
    [[grevlingen]]«Jeg lufter bare tennene.»
    Haren kom hoppende og satte seg ved siden av ham. Hun hadde så vidt begynt å bli hvit på bakbeina.
    [[haren]]«Vi kan hjelpe deg med å holde deg våken», sa hun.
    Og det gjorde de. Mandag sang skjæra alle sangene hun kunne. Tirsdag slapp de kongler i hodet på ham. Onsdag løp de sju ganger rundt maurtua. Men torsdag kveld, akkurat da skyene la seg tunge over åsen, veltet grevlingen over på siden og snorket.
    Fem minutter senere falt det første fnugget.
    [[haren]]«Å nei!» ropte haren. [[haren]]«Hva gjør vi nå?»
    Skjæra la hodet på skakke. [[skjæra]]«Først dytter vi ham i seng. Så har jeg en plan.»
    Hele vinteren arbeidet de. De rullet og dro og dekket til med granbar, innerst i den kaldeste kløfta i skogen.
    I april kom grevlingen ut, tynn og bustete. Det vokste blåveis utenfor døra.
    [[grevlingen]]«Jeg sovnet, ikke sant?»
    [[haren]]«Bare litt», sa haren. [[haren]]«Bli med her.»
    Under granbaret lå en snøball, ikke større enn et eple. Grevlingen la snuten inntil den og sto helt stille.
    [[grevlingen]]«Den er jo kald», hvisket han henrykt. [[grevlingen]]«Det var det ingen som fortalte meg!»
- title: Heisen som ville bortover
  text: |
    I blokka til Signe bor det førti mennesker, tre katter og en heis. Heisen er gammel og sukker mellom etasjene. En tirsdag stopper den helt.
    [[heisen]]– Opp og ned, sier den. [[heisen]]– Opp og ned i femti år. Er det sant at det finnes noe som heter bortover?
    [[Signe]]– Ja, sier Signe. [[Signe]]– Jeg går bortover hver dag.
    [[heisen]]– Hvordan kjennes det?
    [[Signe]]– Ganske vanlig. Det kiler ikke i magen engang.
    [[heisen]]– Å, så deilig det høres ut.
    Signe tenker på dette gjennom hele middagen. Etterpå finner hun fram fargestiftene og en tapetrull som ble til overs. Hun tegner fortauet, fotballbanen og butikken. Hun tegner kuer og kirker, og helt til slutt tegner hun havet. Så ringer hun på hos vaktmesteren.
    [[vaktmesteren]]– Dette står det ikke noe om i reglene, brummer han. Men han henter jakka.
    De henger en lapp med [[-]]«Straks tilbake» på heisdøra. Så stiller de seg i gangen med hver sin ende av rullen, og langsomt, langsomt trekker de tegningen forbi det lille vinduet.
    [[heisen]]– Jeg kjører! roper heisen. [[heisen]]– Pass dere, kuer, her kommer jeg!
    Vaktmesteren rauter litt, for ordens skyld. Da havet glir forbi, blir heisen helt taus. Lampa i taket lyser varmere enn den pleier.
    [[Signe]]– Er du bilsyk? spør Signe.
    [[heisen]]– Nei. Jeg visste bare ikke at det var så blått.
    Vaktmesteren klør seg i skjegget.
    [[vaktmesteren]]– Jeg har en rull til i kjelleren. Vi kunne kanskje ta Danmark på torsdag.
    Den kvelden suser heisen opp til åttende uten et eneste sukk.
- title: Trollet og de tre potetene
  text: |
    Det var en gang ei kone som hadde en åker så full av stein at potetene måtte vokse på høykant. En kveld hun gikk der og strevde, kom det et troll ned lia.
    [[trollet]]«Nå tar jeg gården din!» brølte trollet.
    [[kona]]«Det kan du saktens,» sa kona, [[kona]]«men du vil vel ha kveldsmat først?»
    Jo, det ville trollet. Kona kokte de tre siste potetene hun eide, og satte dem fram med smør og salt. Trollet slukte dem og skar en fæl grimase.
    [[trollet]]«Tvi! Så bløtt! Har du ikke noe som knaser?»
    [[kona]]«Ikke noe jeg kan avse.»
    [[trollet]]«Hva er det som ligger utover åkeren der, da?»
    Kona skyndte seg å trekke for gardinet. [[kona]]«Det er gråpotetene mine. Dem sparer jeg til jul, og dem rører du ikke!»
    Så gikk hun og la seg. Men hun hadde ikke før blåst ut lyset, så hørte hun det knaste og braket utenfor. Slik holdt det på hele natta.
    [[katta]]«Han eter opp steinrøysa også,» meldte katta fra vinduskarmen.
    [[kona]]«Hysj,» hvisket kona. [[kona]]«Ikke forstyrr ham i maten.»
    I grålysningen lå åkeren svart og myk fra ende til annen. Trollet satt midt uti og holdt seg på magen.
    [[trollet]]«Der fikk du!» stønnet det. [[trollet]]«Nå er det ikke én igjen, og en så ussel gård vil jeg ikke ha.»
    Dermed vagget det til fjells, så tungt at det sank nedi til knærne. Men kona fikk slik avling året etter at hun måtte bygge ny kjeller, og er den ikke tom, så spiser hun av den ennå.
- title: Fem minutter
  text: |
    Pappa står i gangen med bilnøklene. Lukas ligger under bordet og bygger en dyrehage.
    [[pappa]]"Vi går om fem minutter," sier pappa.
    [[Lukas]]"Hvor lenge er det?"
    [[pappa]]"Ikke lenge."
    Men det stemmer ikke, det vet Lukas. Hos tannlegen er fem minutter kjempelenge. I svømmehallen er de over før han er blitt våt i håret. Det må være noen som jukser.
    Han går inn til storesøster Nora, selv om det står [[-]]"Adgang forbudt" på døra.
    [[Lukas]]"Finnes det store og små minutter?" spør han.
    Nora tar av seg hodetelefonene. [[Nora]]"Klart det. De største har de i mattetimen."
    [[Lukas]]"Kan jeg få noen av dem?"
    [[Nora]]"Ta så mange du vil," sier hun og rister pennalet over hendene hans. [[Nora]]"Forsiktig, de er tunge."
    Lukas bærer minuttene gjennom stua. Han går med bøyde knær og passer på at han ikke søler. Ute i gangen heller han alle sammen ned i jakkelomma til pappa.
    [[pappa]]"Hva var det?" spør pappa.
    [[Lukas]]"Tid. Du sier jo alltid at du har for lite."
    Pappa stikker hånda i lomma og kjenner etter. Han ser på klokka, og han ser på Lukas. Så legger han nøklene på kommoden.
    [[pappa]]"Her var det jammen mye," sier han. [[pappa]]"Er det plass til en til under det bordet?"
    Det er det, hvis han lar beina stikke ut. De bygger gjerde til sebraene og basseng til selene, og sjiraffen får et hus med hull i taket. Butikken rekker de ikke. Men knekkebrød er også en slags middag.
- title: Høna som la et spørsmålstegn
  text: |
    En morgen lå det noe rart i redet til Petra. Det var svart og krokete og hadde en liten prikk under.
    [[hanen]]– Det der er ikke et egg, slo hanen fast.
    [[Petra]]– Det er mitt likevel, sa Petra og la seg oppå.
    Hun ruget i tjueen dager, enda det stakk. Da sa det knepp, og ut spaserte en kylling med bøyd fjær på hodet. Petra kalte henne Pip.
    [[Pip]]– Hvorfor er himmelen der oppe? spurte Pip. [[Pip]]– Har marken ansikt? Hvor blir det av fanget når man reiser seg?
    Slik fortsatte det hele sommeren. Grisen gjemte seg når han så henne, og kua lot som hun var utenlandsk. Til slutt var det bare hanen igjen å spørre.
    [[Pip]]– Hvorfor galer du så tidlig?
    [[hanen]]– For at sola skal stå opp, naturligvis.
    [[Pip]]– Hva skjer hvis du lar være?
    Hanen åpnet nebbet og lukket det igjen. Han hadde ikke sovet lenger enn til fire en eneste dag i sitt liv.
    [[hanen]]– Det, sa han langsomt, [[hanen]]har jeg aldri våget å finne ut.
    Neste morgen satt de tre på hønsehustaket i mørket. Hanen skalv, så Petra la vingen rundt ham.
    [[Petra]]– Blir det ikke lyst, kan du bare gale etterpå, trøstet hun.
    De ventet. Himmelen ble grå, så ble den rosa, og så trillet sola opp over låven helt av seg selv.
    [[hanen]]– Hun klarte det, hvisket hanen. [[hanen]]– Så stor hun er blitt!
    Dagen etter sov han til halv elleve. Og i redet til Petra lå det et utropstegn.
- title: Bestemor tar svømmeknappen
  text: |
    Jeg heter Ingrid, og jeg er den eneste som vet hemmeligheten til bestemor. Hun fortalte den mens vi renset rips.
    [[bestemor]]«Jeg kan ikke svømme,» sa hun.
    [[Ingrid]]«Men du har jo vært styrmann!» sa jeg.
    [[bestemor]]«Ja, og jeg var veldig nøye med å holde meg oppi båten.»
    Onsdagen etter tok jeg henne med i svømmehallen. Hun hadde badehette med gummiblomster og gikk saktere og saktere jo nærmere vi kom. Ved bassenget der det sto [[-]]«Nybegynnere», stoppet hun helt.
    [[badevakten]]«Skal den lille lære å svømme?» spurte badevakten.
    [[Ingrid]]«Nei, den store.»
    Han blunket ikke engang. Han bare hentet de lengste flytepølsene han hadde.
    Bestemor gikk ned ett trinn. Så gikk hun opp igjen. [[bestemor]]«Jeg tror jeg har glemt å slå av komfyren.»
    [[Ingrid]]«Vi spiste brødskiver,» sa jeg.
    Da sukket hun og kom uti. Jeg holdt hendene under ryggen hennes, akkurat slik mamma gjorde med meg. Det var rart hvor lett hun var. Jeg kunne kjenne hjertet hennes dunke helt ut i fingrene mine.
    [[bestemor]]«Du slipper ikke?»
    [[Ingrid]]«Ikke før du sier fra.»
    Det tok seks onsdager. Den sjuende lå hun lenge og så i taket, og så sa hun ganske lavt: [[bestemor]]«Nå.»
    Og bestemor fløt. Etterpå svømte hun tvers over bassenget, prustende som en hvalross, med alle gummiblomstene over vann.
    [[badevakten]]«Godkjent!» ropte badevakten. [[badevakten]]«Det er det fineste jeg har sett i år.»
    Nå har hun svømmeknappen på finkåpa. Når folk spør, sier hun at hun fikk den for tapperhet til sjøs.
- title: Mørket under senga
  text: |
    Hver kveld når lampa slukkes, hører Elias at noe flytter på seg under senga. I kveld tar han mot til seg.
    [[Elias]]"Er det noen der?"
    [[mørket]]"Bare meg," svarer mørket. [[mørket]]"Unnskyld. Foten min sovnet."
    Stemmen er myk som en gammel genser. Elias trekker dyna opp til nesa og griper etter lommelykta.
    [[mørket]]"Å, vær så snill, ikke den!" piper mørket. [[mørket]]"Jeg får sånne hull av den."
    [[Elias]]"Er du redd?" spør Elias.
    [[mørket]]"Litt. Du er så stor, og du bråker sånn med beina."
    Elias har aldri tenkt på at han kan være skummel. Han er nest minst i barnehagen. Han legger lykta fra seg og henger hodet ut over sengekanten.
    [[Elias]]"Hvor er du om dagen, egentlig?"
    [[mørket]]"I skuffer, for det meste. Og helt framme i støvlene dine."
    Bamsen, som har ligget med ansiktet ned siden i morges, kremter i puta.
    [[bamsen]]"Kan dere to prate litt lavere? Noen av oss har vært i vaskemaskinen i dag."
    [[Elias]]"Unnskyld," hvisker Elias.
    Mørket kryper forsiktig fram på gulvet. Det sniker seg opp langs veggen og bort til vinduet, der gardinet står på gløtt.
    [[mørket]]"Se her," sier det, [[mørket]]"disse kan jeg bare vise fram når lampa er av."
    Over garasjetaket henger det hundrevis av stjerner. Elias teller til tjueni, for lenger kan han ikke. Så begynner han forfra, men denne gangen kommer han bare til tolv. Mørket brer seg over ham og passer på at begge føttene er dekket.
- title: Sneglen leverer posten
  text: |
    Da postduen forstuet vingen, var det bare én som meldte seg som vikar.
    [[sneglen]]– Jeg skal den veien likevel, sa sneglen.
    Frosken så tvilende på henne. Han hadde nettopp skrevet et brev til padda på den andre siden av dammen, og det hastet. Padda hadde nemlig satt seg på hatten hans. I brevet sto det [[-]]«Du er dum, og jeg vil aldri se deg mer».
    [[frosken]]– Hvor fort kan du være framme? spurte han.
    [[sneglen]]– Å, det går i en fei.
    Han limte brevet fast på huset hennes og gikk hjem for å være sint.
    Den første dagen gikk det fint. Den andre dagen måtte han minne seg selv på det. Den tredje dagen fant han fram ludospillet, og da husket han at man må være to.
    [[frosken]]– Brevet! skrek han. [[frosken]]– Hva er det jeg har gjort?
    Han stupte ut av vinduet, svømte over dammen og hamret på døra til padda.
    [[frosken]]– Ikke les det!
    [[padda]]– Lese hva da? sa padda. Hun sto med nål og tråd i hånda. [[padda]]– Kom inn, jeg er nesten ferdig med en ny hatt til deg.
    De spilte ludo til langt på kveld. På hjemveien fant frosken sneglen, omtrent en meter fra sin egen trapp. Ryggen hennes var tom.
    [[frosken]]– Hvor er det blitt av brevet?
    [[sneglen]]– Jeg ble sulten, innrømmet hun. [[sneglen]]– Du burde ikke skrive på salat.
    [[frosken]]– Smakte det godt?
    [[sneglen]]– Litt bittert.
    Siden sendte alle i skogen de sinte brevene sine med sneglen.
- title: Dronningens nye nabo
  text: |
    Det flytter en drage inn ved siden av slottet. Han har med seg elleve pappesker og en tuba. Dronningen står bak gardinet med kikkert.
    [[dronningen]]«Hent ridderen!» roper hun.
    Men ridderen har vannkopper, så det er datteren hans, Tuva, som kommer.
    [[dronningen]]«Gå bort dit,» sier dronningen, [[dronningen]]«og finn ut hvem han har tenkt å spise.»
    Tuva går gjennom hullet i hekken. Dragen sitter på trappa med hodet i labbene. Rundt ham ligger det planker og skruer, og et svidd hefte som heter [[-]]«Enkel montering».
    [[Tuva]]«Hei. Hvem skal du spise?»
    [[dragen]]«Ingen,» snufser dragen. [[dragen]]«Jeg har jo ikke noe bord.»
    [[Tuva]]«Og når du får bord?»
    [[dragen]]«Da blir det nok fiskekaker.»
    Tuva ser på tegningen. Hun snur den opp ned, men det hjelper ikke. De skrur og banker i en time, og til slutt har de laget noe som ligner en kjelke.
    Da rasler det i hekken. Ut kommer dronningen med kvister i håret.
    [[dronningen]]«Jeg orker ikke å se på dette lenger! Den lange skruen skal jo i hjørnet!»
    Hun bretter opp silkeermene og legger seg på ryggen i gresset. Ti minutter etter står bordet der, støtt som et fjell.
    [[dragen]]«Hvor har du lært det?» spør dragen.
    [[dronningen]]«Tronen kom i flat pakke,» sier hun og børster av kjolen.
    Tuva dulter dragen i siden. Han kremter så det kommer en liten røykring.
    [[dragen]]«Vil dere kanskje bli til middag?»
    Det vil de. Men først må de skru sammen stolene.
