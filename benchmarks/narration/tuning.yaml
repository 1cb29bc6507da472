- title: Trollet som hadde hikke
  text: |
    Det var en gang et troll som hadde hikket i sju lange år. Hver gang det hikket, raste det stein fra fjellet, og nede i bygda ble melka til smør i spannene. Til slutt fikk Ingebjørg nok. Hun snørte på seg skoene og la i vei.
    Langt oppe i lia møtte hun en rev.
    [[reven]]«Hvor skal du så tidlig?» spurte reven.
    [[Ingebjørg]]«Til fjells, for å få slutt på dette levenet,» svarte hun. [[Ingebjørg]]«Blir du med, skal du få halve nista mi.»
    Det ville han gjerne. Så gikk de både langt og lenge, til de kom til en dør i berget. Der sto det [[-]]«Hold deg unna» med store, skjeve bokstaver. Jenta banket på likevel.
    [[trollet]]«Hvem er det som dundrer på døra mi?» brølte det der inne. Ut kom trollet, med mose i ørene og tårer i skjegget.
    [[Ingebjørg]]«Det er bare meg. Har du prøvd å drikke vann?»
    [[trollet]]«Jeg har tømt tre tjern.»
    [[Ingebjørg]]«Har du holdt pusten, da?»
    [[trollet]]«Fra jul til påske,» sukket trollet.
    Da satte reven seg på halen og sa: [[reven]]«Her må det skremming til.»
    Men det var lettere sagt enn gjort. De ulte og de skrek, og trollet bare gjespet. Ingebjørg tenkte seg om en god stund. Så brettet hun opp ermene og trakk et lite såpestykke opp av lomma.
    [[Ingebjørg]]«Nå,» sa hun, [[Ingebjørg]]«er det på tide at du bader.»
    Trollet ble hvitt som nysnø. [[trollet]]«Nei, kjære vene, alt annet enn det!»
    Så ble det stille. De ventet og ventet, men det kom ikke ett eneste hikk. Siden den dagen har fjellet stått i ro, og folk i bygda har måttet kinne smøret sitt selv.
- title: Roboten og den røde sokken
  text: |
    Det er mandag morgen, og Emil har bare én sokk på seg. Den andre foten er naken og kald. Om ti minutter må han gå til barnehagen.
    [[Emil]]– Pappa! roper han. [[Emil]]– Sokken min er borte!
    Pappa står på kjøkkenet og skjærer brød. Håret hans peker i alle retninger.
    [[pappa]]– Spør Blipp, sier han. [[pappa]]– Det var han som ryddet i går.
    Blipp er roboten deres. Han har tre hjul og to lange armer, og han bor i bøttekottet. Nå kommer han trillende, mye saktere enn han pleier.
    [[Emil]]– Har du sett den røde sokken min? spør Emil.
    [[Blipp]]– Jeg har sett mange sokker i mitt liv.
    [[Emil]]– Men den røde?
    Lampa på hodet til Blipp begynner å blinke. Det gjør den alltid når han har en hemmelighet.
    [[Blipp]]– Sokken er opptatt, piper roboten. [[Blipp]]– Prøv igjen til våren.
    Emil går forbi ham og åpner døra til kottet. Innerst, bak bøtta, står en eske det er skrevet [[-]]«Soverom» på. Oppi esken ligger den gamle lommelykta. Den har fått sokken trukket helt opp til glasset.
    [[Blipp]]– Hun var så kald, hvisker Blipp. [[Blipp]]– Og hun lyser nesten ikke lenger.
    Pappa kommer bort med ostehøvelen i hånda. Han ser lenge ned i esken.
    [[pappa]]– Jeg tror hun er sulten. Vent litt, så skal jeg finne noe.
    Han henter to nye batterier, og Emil får sette dem inn. Med ett blir hele kottet lyst. Blipp snurrer tre ganger rundt seg selv.
    [[Emil]]– Hun kan beholde soveposen, sier Emil.
    Den dagen går han i barnehagen med én rød og én grønn sokk.
- title: Kongen tar fri
  text: |
    En tirsdag våknet kongen og kjente at han var lei av å bestemme. Han hengte kronen på sengestolpen, klistret en lapp med [[-]]"Stengt" på tronen og tuslet ned på kjøkkenet i tøflene.
    [[kongen]]"I dag har jeg fri," sa han. [[kongen]]"Ingen får spørre meg om noe som helst."
    Kokka så opp fra grytene. [[kokka]]"Javel. Vil du ha egg eller grøt?"
    [[kongen]]"Det der var et spørsmål!"
    [[kokka]]"Da blir det kålrot," sa kokka.
    Kongen likte ikke kålrot, men han spiste opp. Etterpå gikk han ut i hagen, der gartnerens datter satt og malte en stein. Hun het Tuva og var fem og et halvt år.
    [[Tuva]]"Hvis ikke du skal bestemme, kan jeg gjøre det," foreslo hun.
    Kongen nikket og la seg i hengekøya. Der sov han i tre timer. Da han våknet, var slottet blitt lilla. Soldatene hoppet paradis, og det sto en ponni på balkongen og tygget på flagget.
    Han gned seg i øynene og ropte: [[kongen]]"Hva i all verden har skjedd her?"
    [[Tuva]]"Ganske mye," sa Tuva. Hun satt i trappa og så sliten ut. [[Tuva]]"Alle maser hele tiden. Jeg har ikke engang fått lekt."
    [[kongen]]"Nei, det er akkurat sånn det er."
    [[Tuva]]"Hver eneste dag?"
    [[kongen]]"Til og med på julaften."
    De ble sittende og tenke. Så ble de enige om at kongen skulle ta de kjedelige tingene, mens Tuva tok seg av farger og dyr. Akkurat da gikk kjøkkenvinduet opp.
    [[kokka]]"Mer kålrot til middag, eller skal jeg steke pannekaker?" ropte kokka.
    Og det klarte de å bestemme på under ett sekund.
- title: Bestemors tekanne
  text: |
    Regnet renner nedover ruta hos bestemor. Samira sitter under kjøkkenbordet med knærne oppunder haka. Hun skal sove borte for første gang, og det kjennes som om hun har svelget en liten, kald stein.
    [[bestemor]]«Jeg går opp og rer senga di», sier bestemor. [[bestemor]]«Pass på teen så lenge.»
    Trappa knirker. Så er det bare klokka som høres.
    [[tekanna]]«Pst», sier noen. [[tekanna]]«Du der nede.»
    Samira titter over bordkanten. Der står en kopp, et fat med kjeks og den blå tekanna med sprekk i lokket.
    [[Samira]]«Var det du som snakket?» hvisker hun.
    [[tekanna]]«Ja, det var i hvert fall ikke kjeksen.» Tekanna blåser en liten sky ut av tuten. [[tekanna]]«Lengter du hjem?»
    [[Samira]]«Litt. Mest i magen.»
    [[tekanna]]«Det gjorde jeg også da jeg kom hit. Jeg savnet koppene i butikken så fælt at jeg dryppet i en hel uke.»
    Samira klatrer opp på stolen og spør: [[Samira]]«Hva gjorde du for at det skulle gå over?»
    [[tekanna]]«Ingenting», svarer kanna. [[tekanna]]«Men hver kveld var det noen som holdt rundt meg. Det hjalp etter hvert.»
    Samira legger hendene forsiktig mot det blå porselenet. Varmen kryper opp gjennom fingrene, forbi albuene og helt inn dit steinen ligger.
    Snart står bestemor i døra igjen. Under armen har hun [[-]]«Reisen til Skyøya», boka som mamma likte best da hun var liten.
    [[bestemor]]«Sitter du her og prater med deg selv, vennen min?»
    Samira rister på hodet. [[Samira]]«Kan du holde rundt meg mens vi leser?»
    Det kan bestemor. Og ute i mørket slutter det så smått å regne.
- title: Pinnsvinet får post
  text: |
    Hver morgen så pinnsvinet i postkassa si, og hver morgen var den tom. Det lå ikke annet der enn en barnål og litt gammelt regnvann.
    [[pinnsvinet]]– Har du ingenting til meg i dag heller? spurte han da skjæra fløy forbi med postveska.
    [[skjæra]]– Dessverre, sa skjæra. [[skjæra]]– Har du skrevet til noen selv, da?
    [[pinnsvinet]]– Må man det?
    [[skjæra]]– Det pleier å hjelpe.
    Pinnsvinet gikk inn og fant fram et lønneblad. Han dyppet en pigg i blåbærsaft og tenkte til det ble ettermiddag. Til slutt skrev han [[-]]«Hei fra meg», for mer kom han ikke på. Så ga han brevet til skjæra og ba henne levere det til noen som trengte det.
    Det gikk tre dager. Den fjerde dagen banket det på, og utenfor sto en gammel grevling med lønnebladet i labben. Hun var andpusten og hadde søle til langt opp på magen.
    [[grevlingen]]– Unnskyld, sa hun. [[grevlingen]]– Er det du som er Meg?
    [[pinnsvinet]]– Ja, det har jeg alltid vært, svarte pinnsvinet.
    [[grevlingen]]– Endelig! Jeg har spurt i hele skogen, og alle sier det samme. Men du er den eneste som har blå pigger.
    Pinnsvinet rødmet og åpnet døra på vidt gap.
    [[pinnsvinet]]– Vil du ha litt suppe?
    De spiste tre porsjoner hver og snakket om meitemark til månen sto opp. Da grevlingen skulle gå, snudde hun seg ved porten og sa:
    [[grevlingen]]– Se i kassa i morgen.
    Neste dag våknet han av at noen landet på taket.
    [[skjæra]]– Post! skrattet skjæra.
    Det var et stort bjørkeblad, og på det sto det [[-]]«Hei fra meg også».
- title: Kaptein Nora og badekarhavet
  text: |
    Stormen kommer klokka halv sju, rett etter kveldsmaten. Bølgene slår over ripa, og skummet står høyt oppetter flisene. Men kaptein Nora er ikke redd. Hun har seilt med [[-]]"Den våte måke" helt siden hun var baby.
    [[Nora]]"Alle mann på dekk!" roper hun.
    Alle mann er lillebroren hennes, Jonas, og en gul badeand.
    [[Jonas]]"Jeg vil også være kaptein," sier Jonas.
    [[Nora]]"Du kan være anker."
    [[Jonas]]"Det var jeg i går!"
    [[badeanda]]"Beklager at jeg avbryter," kvekker badeanda, [[badeanda]]"men vi har et uhyre rett forut."
    Og sannelig. Opp av dypet stiger noe grønt og slapt og frynsete. Det er den fryktelige vaskekluten, som lever av skitne ører. Nora griper tannbørsten og fekter så spruten står, men uhyret slynger seg rundt armen hennes.
    [[Nora]]"Hjelp! Den har tatt meg!"
    Jonas trekker pusten dypt. Han kniper igjen øynene, kaster seg fram og slenger kluten helt bort i vasken. Klask!
    [[badeanda]]"For et kast," sier anda beundrende.
    Da åpner døra seg, og mamma stikker hodet inn. Hun ser på gulvet. Hun ser på speilet. Hun ser på taket, der det henger en stor dråpe.
    [[mamma]]"Hvem er det som har ansvaret her?" spør hun.
    Nora peker fort på broren. [[Nora]]"Han. Han er nettopp blitt kaptein."
    [[Jonas]]"Er jeg?" Jonas stråler over hele ansiktet.
    [[mamma]]"Så fint," sier mamma og drar ut proppen. [[mamma]]"Da kan kapteinen få pysjen på, mens mannskapet tørker gulvet."
    Havet synker med en lang slurpelyd. Til slutt ligger bare badeanda igjen på bunnen, og hun sier ikke et ord. Det gjør hun aldri når det er voksne i nærheten.
- title: Snømannen som ville se sommeren
  text: |
    Mot slutten av mars begynte det å dryppe fra takene. Snømannen utenfor huset til Aksel var blitt tynnere, og gulrota pekte litt mer mot bakken for hver dag.
    [[snømannen]]«Alle fuglene snakker om noe som heter sommer», sa han en morgen. [[snømannen]]«Tror du jeg kommer til å like det?»
    Aksel sparket i slapset. [[Aksel]]«Den er ganske varm.»
    [[snømannen]]«Hvor varm da?»
    [[Aksel]]«For varm», sa gutten lavt.
    Etterpå gikk han inn i vedskjulet, der morfar sto og stablet kubber. Han fortalte alt sammen, og den gamle mannen hørte på uten å avbryte.
    [[morfar]]«Hele karen får vi ikke plass til», mente morfar. [[morfar]]«Men hvor er det han har tankene sine?»
    [[Aksel]]«I hodet, vel.»
    [[morfar]]«Da får vi spørre om han vil ut og reise.»
    Det ville snømannen. De løftet hodet varsomt av, bar det ned i kjelleren og la det i fryseren, mellom torsken og tyttebærene. Morfar skrev [[-]]«Ikke mat» på en lapp og teipet den på lokket.
    April gikk, og mai gikk. På sankthansaften hentet Aksel kjølebagen og bar vennen sin helt ned til fjorden. Der åpnet han glidelåsen på gløtt. Det luktet tang og nyslått gress, og en humle brummet forbi.
    Snømannen så og så. Omsider hvisket han: [[snømannen]]«Har alt dette ligget under meg hele tiden?»
    [[Aksel]]«Ja», sa Aksel. [[Aksel]]«Gråter du?»
    [[snømannen]]«Jeg smelter nok bare litt.»
    Da skyndte de seg hjem igjen. Og da den første snøen falt i november, fikk han en splitter ny mage. Hele den vinteren sto han i hagen og fortalte de andre snømennene om humler, men det var ingen som trodde ham.
- title: Geita på bussen
  text: |
    Klokka ti over åtte stopper bussen ved Øvre Haug. Der står det vanligvis ingen. I dag står det ei geit.
    [[geita]]– Én til byen, takk, sier geita.
    Sjåføren skyver opp lua og klør seg i panna.
    [[sjåføren]]– Voksen eller barn?
    [[geita]]– Jeg er fire år og har seks barnebarn.
    [[sjåføren]]– Honnør, da, sier han og gir henne billetten.
    Geita takker pent og spiser den opp. Så går hun bakover og setter seg ved siden av Live, som skal til tannlegen og gruer seg. Bak dem sitter fru Abrahamsen med en diger stråhatt.
    [[Live]]– Hva skal du i byen? spør Live.
    [[geita]]– På biblioteket. Jeg har hørt at de har så mange gode bøker.
    Live synes hun sier ordet [[-]]«gode» på en litt mistenkelig måte. Men før hun rekker å spørre mer, bråstopper bussen. Et tre har blåst over ende, og veien er full av greiner og løv.
    [[fru Abrahamsen]]– Dette er en skandale! hyler fru Abrahamsen. [[fru Abrahamsen]]– Jeg har time hos frisøren!
    Sjåføren tar mikrofonen og sier:
    [[sjåføren]]– Her blir vi nok stående til i morgen, folkens.
    [[geita]]– Tøys, breker geita. [[geita]]– Slipp meg ut.
    Det knaser og knekker i et kvarter. Så er veien fri, og alle klapper. Geita kommer inn igjen, rund som en tønne.
    [[Live]]– Så sterke tenner du har, sier jenta.
    [[geita]]– Jeg får dem sjekket hvert år. Det kiler bare litt.
    Live tenker på det resten av turen, og da de er framme, gruer hun seg nesten ikke. Geita er altfor mett til å gå på biblioteket. Hun orker så vidt en liten bit stråhatt til dessert.
- title: Da månen ikke ville stå opp
  text: |
    En kveld ble det mørkere enn det pleide. Ugla fløy rett inn i en gran, og den lille musa fant ikke veien hjem til hullet sitt.
    [[musa]]"Hvor er det blitt av månen?" pep hun.
    [[ugla]]"Han har vel forsovet seg", sa ugla og rettet på fjærene. [[ugla]]"Hopp opp på ryggen min, så drar vi og ser."
    Musa nølte. [[musa]]"Har du spist?"
    [[ugla]]"Ja da. For lengst."
    Så fløy de over myra, over vannet og bak den aller siste åsen. Der lå månen med en sky trukket godt over seg. Bare en blek liten tupp stakk fram.
    [[månen]]"Gå vekk", mumlet han. [[månen]]"Jeg vil ikke at noen skal se meg."
    Ugla landet på en stubbe og spurte strengt: [[ugla]]"Og hva skal dette bety?"
    [[månen]]"Forrige uke var jeg stor og rund, og alle pekte på meg. Nå ligner jeg en avklipt negl. Det er ingen vits i å lyse når man er så liten."
    Musa klatret ned og gikk helt bort til skykanten. Der reiste hun seg på bakbeina, så høy hun var. Det var omtrent like høyt som en kongle.
    [[musa]]"Jeg er liten hele tiden", sa hun, [[musa]]"og jeg står opp likevel."
    Månen kikket fram med det ene øyet.
    [[månen]]"Men jeg har nesten ikke lys igjen."
    [[musa]]"Det gjør ingenting. Jeg skal bare finne en veldig liten dør."
    Da sukket månen, skjøv skyen til side og steg langsomt opp over trærne. En tynn stripe sølv falt ned mellom greinene, akkurat bred nok til fire små føtter. Musa fulgte den hele veien hjem, og før hun la seg, vinket hun med halen.
- title: Dragen i bakeriet
  text: |
    Baker Fredriksen hadde et problem. Det var lørdag, hele byen ville ha boller, og ovnen var kald som en fisk. Han skulle til å snu skiltet fra [[-]]«Åpent» til [[-]]«Stengt» da Oda kom inn bakveien med noe stort under et ullteppe.
    [[Oda]]«Onkel, du må love å ikke skrike,» sa hun.
    [[Fredriksen]]«Jeg skriker aldri,» sa Fredriksen.
    Oda dro av teppet. Fredriksen skrek.
    [[dragen]]«God morgen,» sa dragen forsiktig. Hun var grønn og omtrent så stor som en kalv. [[dragen]]«Jeg søker arbeid.»
    Bakeren tittet fram bak en melsekk. [[Fredriksen]]«Hva har du drevet med før?»
    [[dragen]]«Jeg har passet på en prinsesse, men hun flyttet på hybel.»
    [[Fredriksen]]«Kan du holde to hundre grader?»
    [[dragen]]«Jeg kan prøve.»
    Det første brettet ble svart som kull. Det andre ble borte, med brett og alt. Dragen hang med hodet, og to tårer freste mot gulvet.
    [[dragen]]«Jeg ødelegger bestandig alt,» snufset hun.
    Oda strøk henne over snuten og sa: [[Oda]]«Du tar bare for hardt i. Lat som du puster på et vindu for å tegne et hjerte.»
    Dragen lukket øynene og pustet så mykt hun kunne. Bollene este. De ble først gule og så gyllenbrune, og lukten av kardemomme snek seg ut gjennom nøkkelhullet og nedover gata. Fredriksen tok en bit og tygget lenge.
    [[Oda]]«Nå?» spurte Oda.
    [[Fredriksen]]«I tretti år har jeg bakt,» sa bakeren, [[Fredriksen]]«og aldri har jeg smakt maken. Finn et forkle til denne damen!»
    Siden har det vært kø utenfor bakeriet hver eneste lørdag. Bare når dragen er forkjølet, holder folk seg hjemme. Da selger de nemlig ikke annet enn kavring.
- title: Trollet som hikket
  text: |
    Langt inne i Blåfjellet bodde det en gang et troll som hadde hikket i sju år. Hver gang det hikket, raste det stein i ura, og nede i bygda skvalpet melka ut av spannene.
    En morgen hadde Ragnhild fått nok. Hun la en lefse i sekken og snørte på seg skoene.
    [[bestemoren]]«Hvor skal du så tidlig?» spurte bestemoren.
    [[Ragnhild]]«Til fjells. Noen må få slutt på dette bråket.»
    Den gamle sukket og rakte henne et par votter. [[bestemoren]]«Så får du i hvert fall ikke fryse.»
    Ragnhild gikk både langt og lenge, og da sola sto på det høyeste, kom hun til en diger dør. Der sto det [[-]]«Gå din vei» med skjeve bokstaver. Hun banket på likevel.
    [[trollet]]«Hvem er det som pirker på døra mi?» brølte trollet. [[trollet]]«Kan du ikke lese?»
    [[Ragnhild]]«Jo da,» sa hun, [[Ragnhild]]«men jeg er kommet for å hjelpe deg. Har du prøvd å drikke vann?»
    [[trollet]]«Jeg har tømt tre tjern.»
    [[Ragnhild]]«Har du holdt pusten, da?»
    [[trollet]]«Fra jul til påske.»
    Da var det bare én råd igjen. Trollet måtte skremmes. Men hva er vel et troll redd for, når det er høyere enn kirketårnet og bruker grantrær til tannpirkere? Ragnhild tenkte seg godt om. Så sa hun:
    [[Ragnhild]]«I morgen kommer bestemor opp hit med grønnsåpe. Hun skal vaske deg bak ørene.»
    Trollet ble så blekt at mosen falt av nesa. Det sto lenge og skalv, og i hele fjellet hørtes ikke en lyd.
    [[trollet]]«Hikken er borte,» hvisket det til slutt.
    Så delte de lefsa, og siden har melka holdt seg i spannene. Men ørene til trollet er like skitne den dag i dag.
- title: Bolt baker boller
  text: |
    Det er lørdag, og regnet trommer mot vinduet. Pappa sover på sofaen med avisen over ansiktet. På kjøkkenet står Samir sammen med Bolt, den nye roboten deres.
    [[Samir]]– Pappa har bursdag, sier Samir. [[Samir]]– Kan du bake boller?
    [[Bolt]]– Jeg kan alt som står i en bok, svarer Bolt.
    Samir klatrer opp på krakken og finner fram boka som heter [[-]]«Baking for alle». Sidene er klissete av gammel sirup. Han følger linjene med fingeren og leser så fort han kan.
    [[Samir]]– Først skal vi ha i en kopp sukker.
    Bolt fyller den blå koppen med sukker. Så slipper han hele koppen ned i bakebollen. Det sier plopp.
    [[Samir]]– Ikke selve koppen! roper Samir.
    [[Bolt]]– Det sto en kopp, sier roboten og blinker fornærmet.
    De fisker den opp igjen. Så rører de og elter til det er mel i håret, mel på gulvet og mel i alle de små skruene til Bolt. Deigen blir myk og rund som en mage.
    [[Samir]]– Nå skal den hvile, forklarer Samir.
    [[Bolt]]– Hvor lenge?
    [[Samir]]– En halv time.
    Samir går for å tegne et kort. Når han kommer tilbake, er både deigen og roboten borte. Han følger de hvite hjulsporene gjennom gangen og inn på soverommet. Der ligger deigen i senga til pappa, med dyna godt oppunder haka.
    Bolt løfter en finger av stål. [[Bolt]]– Hysj. Den sovnet akkurat.
    Da knirker det i gulvet bak dem. Pappa står i døra og gnir seg i øynene.
    [[pappa]]– Hvem er det som ligger i senga mi? spør han.
    [[Samir]]– Gaven din, sier Samir.
    Pappa ler så han må sette seg. Og bollene? De blir de mest uthvilte bollene i hele blokka.
- title: Kongen som mistet tirsdagen
  text: |
    Kongen i Lilleland likte ikke tirsdager. Da var det fiskeboller til middag, og da måtte han klippe tåneglene. En kveld tok han den store saksa og klippet alle tirsdagene ut av kalenderen.
    [[kongen]]"Sånn," sa kongen fornøyd. [[kongen]]"Heretter går vi rett fra mandag til onsdag."
    Dronningen tittet opp fra kryssordet. [[dronningen]]"Er nå det så lurt, kjære deg?"
    [[kongen]]"Alt jeg gjør, er lurt," svarte han.
    I begynnelsen gikk det fint. Men søppelbilen pleide å komme på tirsdager, og snart luktet hele landet av gammel ost. Svømmehallen holdt stengt. På døra til biblioteket hang en lapp med ordene [[-]]"Åpent aldri". Og kongens tånegler vokste tvers gjennom tøflene.
    En morgen sto det en liten jente på slottstrappa. Hun het Mie, og hun hadde armene i kors.
    [[Mie]]"Jeg vil klage," sa hun.
    [[kongen]]"På hva da?"
    [[Mie]]"Jeg skulle fylt seks år på tirsdag. Nå må jeg være fem resten av livet."
    [[kongen]]"Fem er da en pen alder," forsøkte kongen.
    [[Mie]]"Ikke når man har kjøpt skolesekk!"
    Kongen så på Mie. Han så på den røde sekken, som var helt ny og altfor stor. Det stakk litt et sted under hermelinskappen. Så snudde han seg og spurte lavt: [[kongen]]"Har noen tømt papirkurven min?"
    [[dronningen]]"Nei," sa dronningen, [[dronningen]]"søppelbilen har jo ikke vært her."
    Hele natten satt kongen på gulvet med limstift og tape. Han limte inn femtito tirsdager, noen av dem opp ned. Neste dag fylte Mie seks år, og alle i landet fikk kake. Kongen spiste fiskebollene sine først, nesten uten å klage.
- title: Pinnsvinet vil ikke sove
  text: |
    Bladene er gule, og lufta lukter kaldt. Under hasselbusken har alle de små dyrene begynt å gjespe. Alle unntatt pinnsvinet.
    [[pinnsvinet]]«I år skal jeg være våken», sier pinnsvinet. [[pinnsvinet]]«Jeg vil se snøen.»
    [[ekornet]]«Det klarer du aldri», sier ekornet oppe fra greina.
    [[pinnsvinet]]«Hvordan ser den ut?»
    [[ekornet]]«Hvit.»
    [[pinnsvinet]]«Som en sopp?»
    [[ekornet]]«Nei, mer som en sky som har lagt seg nedpå.»
    Pinnsvinet setter seg på en stubbe for å vente. Det venter mens sola går ned. Det venter mens månen står opp. Det teller piggene sine, men kommer ut av tellingen ved elleve og må begynne på nytt. Øyelokkene er tunge som våte votter.
    Ugla kommer seilende mellom trærne og lander uten en lyd.
    [[ugla]]«Er du oppe ennå, lille venn?» spør hun.
    [[pinnsvinet]]«Jeg er ikke det minste trøtt», mumler pinnsvinet, og så triller det ned fra stubben.
    Ugla ser opp mot himmelen. Hun er gammel og kjenner været i fjærene. Så flyr hun høyt, høyt opp, helt til den store grå skyen over åsen. Når hun kommer tilbake, holder hun den ene vingen forsiktig fram. Ytterst ligger en bitte liten stjerne.
    [[ugla]]«Her er det aller første fnugget. Det er ditt.»
    Pinnsvinet ser og ser. Det snuser så vidt, og stjernen blir til en dråpe på snuten.
    [[pinnsvinet]]«Å», sier det. [[pinnsvinet]]«Den kilte.»
    Så sovner det. Ekornet brer over det et lønneblad, og enda et, og enda et. Og utenfor begynner det stille å snø.
- title: Mormor og den sure tekjelen
  text: |
    Da Eskil kom på høstferie, hadde mormor vært på loppemarked. Midt på komfyren sto en bulkete tekjele med en lapp på hanken. [[-]]«Selges billig», sto det på lappen.
    [[Eskil]]– Hvorfor var den så billig? spurte Eskil.
    [[mormor]]– Det skjønner du snart, sa mormor og skrudde på plata.
    Det suste litt. Det putret litt. Så lettet lokket på seg.
    [[tekjelen]]– Au, au, au! skrek tekjelen. [[tekjelen]]– Er det ingen her i huset som tenker på rumpa mi?
    Eskil mistet kjeksen i gulvet. Mormor bare ristet på hodet og flyttet kjelen over på benken. Slik hadde den holdt på i ni dager, og hun hadde ikke fått en eneste kopp te.
    Eskil dro en stol bort og satte seg. Han kunne se sitt eget ansikt i metallet, bredt som en pannekake.
    [[Eskil]]– Liker du ikke å koke vann?
    [[tekjelen]]– Ville du likt det?
    [[Eskil]]– Nei, innrømmet han. [[Eskil]]– Men hva har du lyst til, da?
    Det ble stille lenge. En dråpe samlet seg ytterst på tuten.
    [[tekjelen]]– Jeg har stått på kjøkken i førti år, sa kjelen, [[tekjelen]]– og jeg har aldri hilst på en blomst.
    Mormor tok av seg brillene og pusset dem grundig. Så gikk hun ut i gangen og kom tilbake med støvlene på.
    [[mormor]]– Kom, begge to. Vi skal i drivhuset.
    Resten av ferien bar Eskil kjelen fra potte til potte. Den vannet tomatene, pratet med persillen og plystret for de siste rosene. Mormor kokte tevannet i en vanlig gryte, men hun banket alltid forsiktig på lokket først, for sikkerhets skyld.
- title: Hvem har tatt sokken?
  text: |
    Tuva har én gul sokk på foten. Den andre foten er helt bar. Klokka er snart åtte, og i dag skal barnehagen på tur.
    Mamma roper fra gangen: [[mamma]]"Er du klar snart?"
    [[Tuva]]"Nesten!" roper Tuva.
    Hun leter under senga. Der ligger en puslespillbrikke og et halvt eple. Hun leter i kassa som er merket [[-]]"Vinterklær". Der ligger det bare luer. Til slutt går hun ut på badet, hvor katten Fiken sitter oppå vaskemaskinen og ser altfor uskyldig ut.
    [[Tuva]]"Har du sett sokken min?" spør hun.
    Fiken slikker seg på poten. [[Fiken]]"Jeg bruker ikke sokker."
    [[Tuva]]"Det var ikke det jeg spurte om."
    [[Fiken]]"Vel," sier katten, [[Fiken]]"du trenger i hvert fall ikke se bak skittentøyskurven."
    Tuva ser bak skittentøyskurven. Der ligger sokken. Men den har en klump på midten, og klumpen rører på seg. Ut stikker to runde ører og en skjelvende snute.
    [[musa]]"Unnskyld," piper musa. [[musa]]"Det var så kaldt i kjelleren, og Fiken sa at jeg kunne låne en sovepose."
    Tuva snur seg og stirrer på katten. Katten stirrer i taket.
    [[Fiken]]"Ikke si det til noen. Jeg har et rykte å ta vare på."
    Tuva lover. Hun brer sokken godt rundt musa igjen og lister seg tilbake til rommet sitt. Øverst i skuffen finner hun en grønn sokk med prikker. Ute i gangen står mamma med nøklene i hånda.
    [[mamma]]"Men de er jo ikke like," sier hun.
    [[Tuva]]"Nei," sier Tuva og smiler. [[Tuva]]"Sånn blir det helt til våren."
- title: Fyret som var mørkredd
  text: |
    Ytterst på et skjær, der havet aldri lå stille, sto et rødt og hvitt fyr. Hver kveld skulle det lyse for båtene. Men en kveld i november ble det ikke tent, og gamle Alfred måtte gå alle de nitti trinnene opp for å se hva som var i veien.
    [[Alfred]]«Er pæra gått?» spurte han andpustent.
    [[fyret]]«Nei,» sa fyret. [[fyret]]«Jeg holder bare øyet lukket.»
    [[Alfred]]«Hvorfor i all verden gjør du det?»
    [[fyret]]«Fordi det er så mørkt der ute.»
    Alfred satte seg på det øverste trinnet og skrudde lokket av termosen. Han hadde vært fyrvokter hele livet, men dette sto det ingenting om i [[-]]«Håndbok for kysten». Vinden ulte rundt tårnet. Plutselig dunket det på ruta, og en våt måke klemte nebbet mot glasset.
    [[måka]]«Skru på lyset!» skrek måka. [[måka]]«Postbåten er på vei rett mot grunna!»
    [[fyret]]«Jeg tør ikke,» hvisket fyret.
    Den gamle mannen la hånda mot den kalde veggen. [[Alfred]]«Jeg skal sitte her hele tiden. Prøv bare å gløtte litt, så teller jeg til tre.»
    På én skalv hele tårnet. På to klirret det i alle rutene. På tre gled en smal stripe av gull ut over bølgene. Stripen ble bredere og bredere, og langt der ute svingte en liten båt unna i siste liten.
    [[fyret]]«Så rart,» sa fyret etter en stund. [[fyret]]«Mørket flytter seg overalt hvor jeg ser.»
    [[Alfred]]«Ja,» humret Alfred, [[Alfred]]«det er nok litt sjenert.»
    Han ble sittende til det grydde av dag, slik han hadde lovet. Måka fikk matpakka.
- title: Geita tar bussen
  text: |
    Hver morgen kjører Gudrun bussen fra Øvre Li til sentrum. Hun kjenner alle som skal være med. Men i dag står det ei geit på holdeplassen.
    [[geita]]– Én til byen, takk, sier geita.
    [[Gudrun]]– Voksen eller barn? spør Gudrun.
    [[geita]]– Jeg er tre år, men jeg har skjegg.
    Gudrun klør seg under lua. Til slutt skriver hun ut en barnebillett. Geita takker pent, spiser den opp og setter seg ved siden av Jonas, som skal til tannlegen og gruer seg.
    [[Jonas]]– Hva skal du i byen? spør han.
    [[geita]]– Se på rundkjøringen. Jeg har hørt at de har tulipaner der.
    Bussen humper nedover lia, forbi saga og over den smale brua. Geita smaker litt på gardinen. Så smaker hun på et skilt der det står [[-]]«Spising forbudt». Jonas fniser og glemmer nesten den vonde tanna.
    Ved neste stopp stiger kontrolløren på. Han har blanke knapper og ser ut som om han aldri har hatt sommerferie.
    [[kontrolløren]]– Billetter! sier han. [[kontrolløren]]– Hvor har du din, frøken?
    [[geita]]– I magen.
    [[kontrolløren]]– Den må jeg nok få se.
    Geita gaper så høyt hun kan. Kontrolløren tenner lommelykta og kikker lenge. Hele bussen holder pusten.
    [[Jonas]]– Hun har betalt, sier Jonas modig. [[Jonas]]– Jeg så det selv.
    Kontrolløren slukker lykta og nikker.
    [[kontrolløren]]– Gyldig til klokka tolv. Og for noen flotte tenner!
    Det så egentlig ikke så vanskelig ut å gape, tenker Jonas. Når de kommer til sentrum, går han rett inn til tannlegen uten å nøle. Og i rundkjøringen er det bare stilker igjen.
- title: Reven og den lange stigen
  text: |
    Det var en gang en rev som hadde fått det for seg at månen var en ost. Natt etter natt satt han på haugen og siklet, og til sist gikk han til bjørnen, som var den beste snekkeren i skogen.
    [[reven]]«God kveld i stua,» sa reven. [[reven]]«Kan du lage meg en stige som rekker til himmels?»
    [[bjørnen]]«Det kommer an på lønna,» brummet bjørnen.
    [[reven]]«Du skal få halve osten.»
    Ja, det syntes bjørnen var rimelig, og så tok han til å hogge og spikre. Han holdt på i sju dager, og da den sjuende kvelden kom, så han opp og fikk se at månen var blitt halv.
    Da ble han harm og ropte: [[bjørnen]]«Du har vært der oppe og spist, din tyv!»
    [[reven]]«Det har jeg slett ikke,» svarte reven, [[reven]]«men den biten som er borte, var dessverre din.»
    De kranglet så barnålene drysset. Det hørte kråka, som satt i en furutopp og aldri hadde gått glipp av en god krangel. Hun flakset ned og la hodet på skakke.
    [[kråka]]«Jeg kjenner han som eier den osten. Gir dere meg ei pølse hver kveld, skal jeg få ham til å legge den sammen igjen.»
    [[bjørnen]]«Tar det lang tid?» spurte bjørnen.
    [[kråka]]«Tre ukers tid, tenker jeg.»
    Så bar de pølser, både reven og bjørnen, til stabburet var tomt. Og sannelig, da tre uker var gått, hang månen der like rund som før.
    [[reven]]«Den fuglen har mektige venner,» sa reven.
    Men stigen ble aldri ferdig, og kråka ble så feit at hun måtte gå til fots hele vinteren.
- title: Besøk fra Plim
  text: |
    Romskipet landet i sandkassa rett etter kveldsmat. Det var ikke større enn en brødboks. Nora og lillebroren Aksel sto i pysjamas og så på at luka gled opp, og ut kom en lilla skapning med tre øyne.
    [[Plim]]"Vær hilset", sa skapningen. [[Plim]]"Jeg heter Plim. Hvem bestemmer på denne planeten?"
    [[Nora]]"Det er stort sett meg", sa Nora.
    [[Aksel]]"Er det vel ikke!" ropte Aksel.
    Plim fant fram en notatbok. På forsiden sto det [[-]]"Nyttige ting i verdensrommet". Han hadde reist i fire hundre år, og boka var fremdeles tom. Nå vagget han bort til huska og pirket på den med blyanten.
    [[Plim]]"Hvor kjører dette fartøyet?"
    [[Nora]]"Fram", svarte Nora, [[Nora]]"og så tilbake."
    [[Plim]]"Men da kommer man jo ingen steder."
    Aksel klappet på setet. [[Aksel]]"Du må prøve. Hold deg fast med alle armene."
    De løftet ham opp og ga ham en liten dytt. Så ga de ham en større. Plim suste opp mot epletreet, og følehornene sto rett bakover. Først ble han grønn, så ble han rosa, og til slutt begynte han å lyse som en lommelykt.
    [[Plim]]"Det er noe galt med magen min!" hylte han. [[Plim]]"Den bobler!"
    [[Nora]]"Skal vi stoppe?" spurte Nora.
    [[Plim]]"Aldri i livet!"
    De dyttet til stjernene kom fram. Da skrev Plim tre tette sider i boka si, bukket dypt og fløy hjem. Hvis du ser en stjerne som svinger fram og tilbake i kveld, vet du hva de har bygd der oppe.
- title: Dragen på biblioteket
  text: |
    Jeg skal fortelle om den dagen det kom en drage til biblioteket på Nesset. Den kom inn med halen først, tørket alle fire føttene på matta og stilte seg i kø.
    Bak skranken satt fru Holm. Hun hadde sett det meste.
    [[fru Holm]]– Vær så god, neste, sa hun.
    [[dragen]]– Jeg skulle gjerne hatt en bok, sa dragen. [[dragen]]– Helst en som ikke brenner så lett.
    [[fru Holm]]– Har du lånt her før?
    [[dragen]]– Bare én gang.
    Den la en liten haug med aske på skranken. Det var alt som var igjen av [[-]]«Hundre gode vitser». Dragen kunne nemlig ikke le uten at det kom flammer, og allerede på side to hadde det gått galt.
    Fru Holm feide asken ned i en konvolutt. Hun foreslo en trist bok, men dragen gråt kokende vann. Hun foreslo en kjedelig bok, men når den gjespet, føk det gnister.
    Borte i sofakroken satt Iben og hørte på. Hun hadde nettopp lært å lese, og hjemme var det ingen som hadde tid til å vente på de lange ordene.
    [[Iben]]– Jeg kan lese høyt for deg, sa Iben. [[Iben]]– Men det går ganske sakte.
    Dragen snudde det store hodet. [[dragen]]– Jeg er åtte hundre år. Jeg liker sakte.
    Fru Holm pekte mot døra og sa bestemt:
    [[fru Holm]]– Utendørs. Og snuten skal vende mot fjorden.
    Så satte de seg på brygga. Iben stavet seg gjennom en hel fortelling om en pingvin, og dragen lo så det freste i bølgene.
    [[dragen]]– Kommer du i morgen også? spurte den.
    [[Iben]]– Ja, sa Iben. [[Iben]]– Da tar jeg med pølser.
- title: Snømannen og fryseren
  text: |
    Det drypper fra taket. Det sildrer i grøfta. Midt i hagen står snømannen og blir litt mindre for hver dag, og i morges falt nesa av.
    Selma setter den på plass igjen. [[Selma]]«Gjør det vondt å smelte?»
    [[snømannen]]«Ikke i det hele tatt», sier snømannen. [[snømannen]]«Det er som å ta av seg en tykk genser.»
    Men Selma vil ikke at han skal ta av seg noe som helst. Hun løper inn til farfar, som sitter ved kjøkkenbordet og sår tomater i melkekartonger.
    [[Selma]]«Vi må tømme fryseren!» roper hun.
    [[farfar]]«Jaså», sier farfar. [[farfar]]«Hvem skal flytte inn?»
    [[Selma]]«Det vet du godt.»
    Farfar tørker jorda av fingrene. Han sier ikke nei, for det gjør han nesten aldri. I stedet tar han på seg treskoene og blir med ut i sola.
    [[farfar]]«Vi har en ledig hylle mellom ertene og torsken», sier han til snømannen. [[farfar]]«Er du interessert?»
    [[snømannen]]«Er det vindu der?»
    Selma rister på hodet. [[Selma]]«Bare en liten lampe. Og den slukner når vi lukker.»
    Snømannen tenker lenge. En kjøttmeis lander på hatten hans og flyr igjen.
    [[snømannen]]«Da tror jeg heller jeg vil bli bekk», sier han. [[snømannen]]«Jeg har alltid hatt lyst til å løpe.»
    Selma gråter litt, og farfar lar henne gråte ferdig. Etterpå spikker de en barkebåt og maler [[-]]«God tur» på seilet. Fire dager senere renner det en blank liten bekk gjennom hagen. Selma setter båten forsiktig nedi, og så løper de om kapp helt ned til porten. Bekken vinner.
- title: Fyret som var mørkredd
  text: |
    Ytterst på Måkeskjær sto et fyr som ikke ville lyse. Tre kvelder på rad hadde det vært helt svart der ute. Den fjerde kvelden rodde Ingrid og bestefar over sundet med verktøykassa mellom seg.
    [[bestefar]]«Det er nok bare en sikring», sa bestefar og forsvant ned i kjelleren.
    Ingrid gikk opp alle de nitti trappetrinnene alene. På toppen var det noen som snufset.
    [[Ingrid]]«Er det noen her?» spurte hun.
    [[fyret]]«Bare meg», hvisket fyret. [[fyret]]«Lukk døra, er du snill. Mørket kommer inn.»
    Ingrid lukket døra og satte seg ved den store lampa.
    [[Ingrid]]«Hvorfor lyser du ikke?»
    [[fyret]]«Fordi jeg kniper igjen øyet.»
    [[Ingrid]]«Og hvorfor gjør du det?»
    [[fyret]]«På mandag så jeg noe fælt i vannet. Det var langt og hvitt, og det fulgte etter meg hvor jeg enn snudde meg.»
    Ingrid tenkte seg om. Så fant hun fram lommelykta, den det sto [[-]]«Vanntett» på, og lot lyset gli over gulvet.
    [[Ingrid]]«Titt litt, da», sa hun. [[Ingrid]]«Så det sånn ut?»
    Fyret gløttet forsiktig. En lang, hvit stripe lå bortover plankene. Når Ingrid snudde seg, ble stripa med.
    [[fyret]]«Å nei! Du har en, du også!»
    Da lo Ingrid så det sang i glasset, og så forklarte hun alt sammen. Fyret ble stille en lang stund. Omsider åpnet det øyet helt, og strålen feide over holmer og skjær. Langt ute tutet en fiskebåt takk.
    Nede fra kjelleren ropte bestefar: [[bestefar]]«Der satt den! Hva var det jeg sa?»
    Ingrid klappet fyret på rekkverket. De ble enige om å la ham tro det.
- title: Kongen står i kø
  text: |
    Kong Amund har aldri stått i kø. Men i dag har kokken fri, og kongen har lyst på skolebrød. Derfor går han ned til bakeriet helt selv. Utenfor står det folk på en lang rekke.
    [[kongen]]– Så hyggelig, et opptog! sier kongen. [[kongen]]– Er det for meg?
    [[Samira]]– Det er en kø, sier Samira, som står bakerst med en tjuekroning i votten. [[Samira]]– Du må stå bak meg.
    Kongen stiller seg opp. Han venter i fire sekunder.
    [[kongen]]– Når begynner det?
    [[Samira]]– Det har begynt.
    [[kongen]]– Men hva gjør man?
    Samira trekker på skuldrene.
    [[Samira]]– Man ser på ting.
    Så ser kongen på ting. Han ser en spurv som bader i en sølepytt. Han ser en mann med gulrot i brystlomma. Han ser at taket på slottet er grønt, og det har han aldri visst, for han pleier å være under det. Innimellom får han ta et lite skritt fram. Det er riktig spennende.
    Endelig er de inne i varmen. Samira får brødet sitt, og så er det kongens tur.
    [[bakeren]]– Hva skal det være? spør bakeren.
    Kongen åpner munnen og lukker den igjen. Han har sett på så mye at han har glemt hva han kom for.
    [[kongen]]– Jeg tror, sier han langsomt, [[kongen]]– at jeg tar en runde til.
    Bakeren tørker hendene på forkleet.
    [[bakeren]]– Vi stenger klokka fire, Deres Majestet.
    Men kongen er allerede ute. Han står bakerst og stråler, og alle som kommer, får gå foran.
- title: Roboten og den siste plommen
  text: |
    Hver høst plukket roboten Pling alle plommene i hagen til mormor. Han telte dem, vasket dem og la dem i en kasse merket [[-]]"Syltetøy". I år ble det fire hundre og elleve. Men helt øverst i treet hang det én til.
    [[mormor]]"La den henge," sa mormor.
    Pling blinket med den gule lampa si. [[Pling]]"Da blir jeg ikke ferdig."
    [[mormor]]"Nei, det blir du ikke."
    [[Pling]]"Jeg liker å bli ferdig."
    [[mormor]]"Det vet jeg, vennen min," sa hun. [[mormor]]"Men den siste er ikke vår."
    Pling kunne ikke forstå hvem andre som skulle eie den. Han stilte seg under treet for å finne det ut. Han sto der mens bladene falt. Han sto der mens regnet trommet på hodet hans. Mormor kom ut med en sydvest og knyttet den under haka på ham. Plommen ble mindre og rynkete, men den hang.
    En morgen lå det snø over hele hagen. Da landet en pjuskete trost på den øverste greina.
    [[trosten]]"Unnskyld," pep trosten, [[trosten]]"men er denne opptatt? Jeg har ikke spist siden tirsdag."
    [[Pling]]"Er det du som eier den?" spurte Pling.
    [[trosten]]"Det tør jeg nesten ikke tro."
    Pling regnet så det suste i vifta. Så sa han: [[Pling]]"Jo, det stemmer. Du er sent ute."
    Trosten spiste til bare steinen var igjen, og Pling rullet inn på kjøkkenet med snø på sydvesten.
    Mormor så opp fra kryssordet. [[mormor]]"Nå?"
    [[Pling]]"Fire hundre og tolv," sa han fornøyd. Neste høst glemte han tjue plommer med vilje.
- title: Trollet som passet ekkoet
  text: |
    Det var en gang et troll som bodde vegg i vegg med ekkoet i Blådalen. En sommer skulle ekkoet besøke søsteren sin ved sjøen, og trollet lovte å passe arbeidet så lenge. På bergveggen hang det en lapp: [[-]]«Si det samme som dem.» Men trollet kunne ikke lese.
    Første dagen kom gjetergutten Tarjei opp lia. Han satte hendene for munnen og ropte: [[Tarjei]]«Hallo!»
    [[trollet]]«God dag, god dag!» ljomet det fra trollet.
    Gutten ble stående og måpe. Så prøvde han igjen.
    [[Tarjei]]«Hvem er sterkest i bygda?»
    [[trollet]]«Det må være kona til smeden!»
    [[Tarjei]]«Du skal ikke svare», ropte Tarjei. [[Tarjei]]«Du skal herme!»
    [[trollet]]«Det har mor mi sagt er stygt», brummet trollet og stakk nesa fram bak en gran.
    Tarjei burde vel ha løpt, men han var for sliten. Han seg ned på en stubbe, for han hadde lett etter bjellesaua siden soloppgang.
    [[Tarjei]]«Hvor er du, Dagros?» sukket han.
    Trollet strakte hals og kikket over tre åser. [[trollet]]«Hun står bak Svarttjern og eter opp lua di.»
    Og det gjorde hun. Snart visste hele bygda at ekkoet hadde fått vett, og folk kom langveisfra for å spørre om vær og vonde knær.
    Da høsten kom, vendte ekkoet hjem, brunt og uthvilt.
    [[trollet]]«Jeg er redd jeg har gjort alt galt», sa trollet.
    [[ekkoet]]«Alt galt», sa ekkoet.
    [[trollet]]«Men kanskje jeg kan få komme igjen?»
    Ekkoet smilte. [[ekkoet]]«Komme igjen!»
    Siden den gang har trollet hatt torsdagene.
- title: Heisen vil bortover
  text: |
    Jonas bor i åttende etasje. En onsdag trykker han på knappen som vanlig, men ingenting skjer.
    [[heisen]]– Opp og ned, sukker heisen. [[heisen]]– Opp og ned i trettini år.
    [[Jonas]]– Er du ødelagt? spør Jonas.
    [[heisen]]– Nei. Jeg har bare hørt at det finnes noe som heter bortover.
    Akkurat da kommer fru Holm inn med trillebagen sin. Hun har vært sjøkaptein og blir aldri overrasket over noe. Jonas forklarer hva som er i veien.
    [[fru Holm]]– Bortover, ja, sier hun. [[fru Holm]]– Der har jeg vært mye.
    [[heisen]]– Hvordan er det?
    [[fru Holm]]– Vått, for det meste.
    Heisen skjelver av lengsel. Jonas ser seg rundt. Det eneste heisen har å se på, er et skilt der det står [[-]]«Maks seks personer». Da får han øye på tegneblokka i sekken sin.
    [[Jonas]]– Vent her!
    [[heisen]]– Hvor skulle jeg ellers vente? mumler heisen.
    Jonas går hele veien til butikken og tegner alt han ser: et gjerde, en dachs, tre sykler og en gravemaskin. Hjemme teiper han arkene sammen til en lang remse. Fru Holm tar den ene enden, og så drar de remsa sakte forbi heisdøra. Hun plystrer litt vind også.
    [[heisen]]– Ikke så fort! hviner heisen. [[heisen]]– Jeg blir svimmel! Var det en hund?
    Etterpå suser den opp til åttende, mykere enn noen gang. Den sier til og med pling, og det har den ikke gjort siden jul. Jonas snur seg i døra.
    [[Jonas]]– På lørdag drar vi til Sverige. Jeg må bare kjøpe mer teip.
- title: Grevlingen får brev
  text: |
    Grevlingen hadde aldri fått brev, og det passet ham utmerket. Likevel lå det en morgen et bjørkeblad på trappa, fullt av små hull.
    [[grevlingen]]"Hva skal dette bety?" knurret han.
    Skjæra, som gjerne ville være klok, flakset ned fra taket. [[skjæra]]"Det er hullskrift. Svært fornemt. La meg se."
    [[grevlingen]]"Kan du lese det?"
    [[skjæra]]"Selvfølgelig," sa hun og holdt bladet opp ned. [[skjæra]]"Det står at du får gjester klokka tre."
    Grevlingen ble forskrekket. Han feide gangen, ristet teppene og bakte en kake med blåbær. Han gredde til og med stripene sine. Klokka tre satt han ved bordet og ventet. Klokka fire satt han der fremdeles. Til sin store undring merket han at han var skuffet.
    Skjæra trippet urolig på vinduskarmen. Hun skulle akkurat til å tilstå da det hørtes en ørliten stemme fra dørstokken.
    [[larven]]"Har noen sett frokosten min?" spurte larven. [[larven]]"Den er grønn, og jeg var bare halvferdig."
    Grevlingen løftet bladet. [[grevlingen]]"Er det du som har laget disse hullene?"
    [[larven]]"Ja, hvert eneste ett."
    [[grevlingen]]"Da er du en time for sen. Kom inn og tørk av føttene."
    Det tok sin tid, for det var mange av dem. Siden spiste de kake alle tre, og grevlingen sang [[-]]"Månen over myra" med begge versene.
    Da det ble kveld, hvisket larven til skjæra: [[larven]]"Hva var det egentlig jeg skrev?"
    [[skjæra]]"Noe veldig pent," svarte hun.
    Neste morgen la grevlingen et helt ferskt blad ut på trappa, for sikkerhets skyld.
- title: Natt i svømmehallen
  text: |
    Når vaktmester Berit låser svømmehallen om kvelden, pleier det å bli stille. Men i kveld plasker det. Hun går tilbake og tenner lyset. I barnebassenget står en elg.
    [[Berit]]«Vi har stengt», sier Berit.
    [[elgen]]«Det er derfor jeg kommer nå», sier elgen. [[elgen]]«Jeg vil ikke at noen skal se meg.»
    Han har en badering rundt hvert bein. Knærne skjelver så det går små bølger mot kanten.
    [[Berit]]«Jeg trodde alle elger kunne svømme.»
    [[elgen]]«Det tror alle elger også.»
    Berit setter fra seg bøtta. Hun har egentlig tenkt seg hjem til fiskekaker og [[-]]«Kveldsnytt», men nå bretter hun opp buksebeina.
    [[elgen]]«I morgen skal hele familien ut til øya», forteller han. [[elgen]]«I fjor sa jeg at jeg hadde vondt i geviret.»
    [[Berit]]«Vi begynner med bobler. Ned med mulen!»
    Elgen blåser. Det blir så mange bobler at Berit blir våt helt opp til luggen. Etterpå øver de på å flyte, og så på å sparke. Ved midnatt flytter de over til det store bassenget. Berit går langs kanten og holder ham oppe med et tau rundt magen.
    [[elgen]]«Ikke slipp!» roper elgen.
    Han padler og pruster. Han passerer stigen. Han passerer stupebrettet.
    [[elgen]]«Du slipper ikke, vel?»
    [[Berit]]«Jeg slapp for tjue meter siden», svarer hun fra benken.
    En uke senere ligger det en vannlilje utenfor døra. Slike vokser bare ute ved øya. Berit setter den i bøtta og vasker gulvet en annen dag.
- title: Oldemor bytter bort en tirsdag
  text: |
    Det regnet, Mikkel hadde mistet lysten på alt, og til middag skulle de ha kålstuing.
    [[Mikkel]]– Dette er en dårlig tirsdag, sa han.
    Oldemor la fra seg strikketøyet.
    [[oldemor]]– Da går vi og bytter den. Har du brukt mye av den?
    [[Mikkel]]– Bare formiddagen.
    De tok på seg støvlene og gikk ned en gate Mikkel aldri hadde lagt merke til. På veien måtte de hoppe over elleve dammer, og oldemor landet midt i den største. De reddet en meitemark fra fortauet. De delte en varm vaffel under taket til en brannstasjon, og Mikkel fikk prøve hjelm.
    Til slutt kom de til en smal butikk med skiltet [[-]]«Dager, nye og brukte». Bak disken satt en urmaker med lupe foran øyet.
    [[urmakeren]]– Hva er i veien med den? spurte urmakeren.
    [[oldemor]]– Gutten sier at den er kjedelig, sa oldemor.
    Urmakeren løftet tirsdagen forsiktig opp og holdt den mot lyset.
    [[urmakeren]]– Hm. Litt fuktig. Men her er det jo både vaffel og brannhjelm! Han trakk ut en skuff. [[urmakeren]]– Du kan få en pent brukt søndag for den.
    [[Mikkel]]– Hva skjer med meitemarken, da?
    [[urmakeren]]– Den følger med tirsdagen.
    [[Mikkel]]– Og da oldemor plumpet?
    [[urmakeren]]– Alt sammen, dessverre.
    Mikkel så på oldemor. Det surklet fremdeles i den venstre støvelen hennes.
    [[Mikkel]]– Jeg tror jeg beholder den, sa han.
    [[oldemor]]– Som du vil, sa hun og blunket over disken.
    Så gikk de hjem. Kålstuingen var like fæl som han hadde trodd, men man kan ikke få alt.
- title: Snøplogen og sommerferien
  text: |
    Det er juli, og snøplogen Brøyte våkner ved en feil. Noen har sparket en ball inn i garasjen. Han gjesper, ruller ut i sola og bråstopper.
    [[Brøyte]]"Hjelp!" roper han. [[Brøyte]]"Snøen har mugnet!"
    [[Ada]]"Det er gress," sier Ada. Det er hun som eier ballen.
    Lillebroren hennes, Even, tar isen ut av munnen. [[Even]]"Har du aldri sett sommer før?"
    [[Brøyte]]"Jeg pleier å legge meg i april."
    Barna klatrer opp i førerhuset for å vise ham rundt. Brøyte kjører sakte og skvetter av alt. Han tror humlene er små motorsykler. Han prøver å strø på en jordbæråker. Til slutt parkerer han ved stranda og lar skjæret synke.
    [[Brøyte]]"Det er pent her," sier han, [[Brøyte]]"men ingen trenger meg."
    Ada vet ikke hva hun skal svare. Da peker Even på en plakat ved kiosken. [[-]]"Stor sandslottkonkurranse i dag", står det.
    [[Even]]"Vi har bare én spade," sier han. [[Even]]"Og den er knekt."
    Brøyte ser på sanden. Den ligger i lange, myke fonner. Det begynner å krible i dekkene.
    [[Brøyte]]"Hvor høyt vil dere ha det?"
    Ada spør: [[Ada]]"Hvor høyt kan du?"
    En time senere har slottet tre etasjer, vollgrav og egen parkeringsplass. De kommer på andreplass, for dommerne klarer ikke å se toppen. Om kvelden rygger Brøyte inn i garasjen med tang på panseret.
    [[Ada]]"Sov godt," hvisker Ada. [[Ada]]"Vi ses i november."
    Den vinteren har alle brøytekantene i gata små tårn.
- title: Prinsessen som samlet på nei
  text: |
    Prinsesse Alvhild fikk alltid ja. Hun fikk ja til kake i badekaret og ja til ponni i senga. Men hun hadde lest om et annet ord i boka [[-]]«Sjeldne ting», og nå ville hun gjerne høre det.
    [[Alvhild]]«Pappa, kan jeg male tronen lilla?»
    [[kongen]]«Ja da, skatten min», sa kongen bak avisen.
    [[Alvhild]]«Kan jeg selge kronen din?»
    [[kongen]]«Ja da.»
    Alvhild sukket, tok med seg et tomt syltetøyglass og gikk ut i verden. Hun kom ikke lenger enn til andedammen. Der lå isen tynn og blank, og på bredden sto en gammel gås.
    [[Alvhild]]«Kan jeg gå ut på isen?» spurte prinsessen.
    [[gåsa]]«Nei», sa gåsa.
    Alvhild ble så forbauset at hun glemte å holde fram glasset. Ordet var kort og hardt, omtrent som en nøtt.
    [[Alvhild]]«Men jeg er prinsesse!»
    Gåsa rikket seg ikke. [[gåsa]]«Prinsesser synker like fort som andre.»
    Så dyttet hun en stein utpå med nebbet. Det sa knekk, og så sa det plopp. Alvhild sto lenge og så på det svarte hullet.
    [[Alvhild]]«Sa du det fordi du ikke liker meg?» spurte hun lavt.
    [[gåsa]]«Nei», sa gåsa, og denne gangen var ordet ganske mykt. [[gåsa]]«Der fikk du et til.»
    Om kvelden fortalte Alvhild alt sammen. Kongen ble hvit i ansiktet, la bort avisen og tok henne på fanget.
    Hun lente seg inntil ham og mumlet: [[Alvhild]]«Kan jeg være oppe hele natta?»
    Kongen svelget. Han måtte ta sats.
    [[kongen]]«Nei.»
    Det var det fineste i hele samlingen.
- title: Hvem eier skyggen?
  text: |
    Midt på den varme sletta står det ett tre, og under treet ligger det én skygge. Kamelen og skilpadda kommer fram til den samtidig.
    [[kamelen]]– Min, sier kamelen.
    [[skilpadda]]– Jeg begynte å gå hit i forgårs, sier skilpadda. [[skilpadda]]– Så den er min.
    [[kamelen]]– Jeg er størst.
    [[skilpadda]]– Jeg er eldst.
    De tegner en strek i sanden, tvers gjennom skyggen, og legger seg på hver sin side med ryggen til. Så sovner de.
    Da de våkner, steker sola på dem begge. Skyggen ligger et godt stykke unna, og midt i den sitter en ørkenrotte og renser tærne.
    Kamelen spretter opp.
    [[kamelen]]– Tyv! Du har dratt av gårde med den!
    [[ørkenrotta]]– Jeg? piper ørkenrotta. [[ørkenrotta]]– Jeg satt bare her, og så kom den helt av seg selv.
    Det tror de ikke noe på. De legger steiner langs hele kanten for å holde skyggen fast. Men den sniker seg ut under steinene, tynnere og lengre for hver time.
    [[skilpadda]]– Den rømmer, stønner skilpadda. [[skilpadda]]– Og jeg orker ikke gå et skritt til.
    Kamelen ser ned på henne. Hun er virkelig veldig liten, og veldig varm. Han flytter seg litt nærmere for å se bedre.
    [[skilpadda]]– Å, sier hun. [[skilpadda]]– Stå akkurat sånn!
    [[ørkenrotta]]– Du har jo en selv! roper ørkenrotta. [[ørkenrotta]]– Har du hatt den hele tiden?
    Kamelen kikker flau mellom beina sine. Der ligger den, med pukkel og alt. Så går de hjem over sletta, meget langsomt, én i sola og to i skyggen.
- title: Tonen under senga
  text: |
    Kvelden før konserten øvde Noor på [[-]]«Vals for en liten bjørn». Det gikk fint helt til den siste tonen. Da kom det bare luft.
    [[Noor]]«Hvor ble den av?» sa hun og ristet trompeten.
    [[trompeten]]«Ikke rist!» klaget trompeten. [[trompeten]]«Den stakk av. Jeg tror den er under senga.»
    Noor la seg på magen. Innerst ved veggen, mellom en puslespillbrikke og en hybelkanin, satt noe lite og gyllent og dirret.
    [[Noor]]«Kom fram, da.»
    [[tonen]]«Vil ikke», pep tonen.
    [[Noor]]«Men vi kan ikke slutte uten deg.»
    [[tonen]]«Det er jo det som er så fælt! De andre får gå i flokk. Jeg må stå igjen helt alene, og så blir det stille, og så begynner alle å slå seg på hendene.»
    Noor måtte tenke litt før hun skjønte det.
    [[Noor]]«Det heter å klappe», forklarte hun. [[Noor]]«Det betyr at de likte deg.»
    Tonen krøp en centimeter nærmere. [[tonen]]«Gruer ikke du deg?»
    [[Noor]]«Jo. Jeg hadde egentlig tenkt å ligge akkurat der du ligger.»
    Så lå de der sammen en stund og gruet seg, og det hjalp.
    Neste dag var gymsalen full av foreldre i våte jakker. Noor spilte første linje, og hun spilte andre linje. Like før slutten trakk hun pusten dypt.
    Trompeten hvisket: [[trompeten]]«Nå er det deg.»
    Og tonen kom. Den vinglet litt først, men så steg den helt opp til basketkurven og ble hengende der og skinne.
    [[tonen]]«En gang til!» ropte den da klappingen var over.
