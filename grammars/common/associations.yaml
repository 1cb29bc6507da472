# Words that stand for an option's own, or point to it. They are model-written.
talk:
  # Dictionary forms that mean the same. A riddle takes any of them for another.
  synonyms: [
    # General
    bro bru, rede reir, sti vei veg, elv bekk, sjø hav, stein sten, kanin hare, frosk padde, slange orm, snø sne, ild flamme bål,
    lykt lommelykt lampe lanterne, tau rep reip, sekk ryggsekk, kiste skrin, eske boks kasse, båt skip, slott borg, hus hytte,
    dør port, heks trollkjerring, monster uhyre udyr, mat niste matpakke, klem kos, sko støvel, lue hatt, pinne kjepp kvist,
    klokke ur, seng køye, mark meitemark, snegle snegl, nisse julenisse, mage mave, bein ben fot, gress gras, grein gren,
    fjell berg, trekke hale, skli ake rutsje, vente stoppe, stor diger svær kjempestor, liten vesle bitteliten, mørk svart sort,
    blank skinnende, plukke sanke, fange fakke,
    # Verbs, with nynorsk and dialect forms
    fly sveve flyge flyga, løpe springe spurte springa laupe løpa, rømme flykte rømma, krype krabbe åle kravle krypa krabba kreke,
    snike liste smyge snika lista, hoppe sprette bykse hoppa jumpe, rope skrike hyle kalle ropa skrika gaule,
    lete søke leite leita leta, bygge lage snekre byggje byggja bygga laga, reparere fikse vøle, snakke prate snakka prata tale,
    klappe stryke stryka klappa, klemme kose klemma, gjemme skjule gøyme gøyma gjømme gjømma gjemma,
    dytte skyve skubbe skuve dytta puffe, kaste hive slenge pælme kasta hiva, spise ete eta spisa, lukte snuse lukta snusa sniffe,
    lytte høre høyre høyra høra lytta, titte kikke kike kikka glytte, banke dunke kakke banka, sove hvile sova kvile,
    svømme bade symje symja svømma bada, ro padle, kile kitle kitla kila, vekke purre vekkje vekkja vekka,
    synge nynne syngje syngja synga, klatre klyve klive klatra klyva kliva, ri ride rida, danse dansa, leke leike leika leka,
    spille spele spela spilla, spørre spørje spørja spørra, åpne opne opna åpna, lukke stenge stengje, hente henta,
    holde halde halda holda, bære bere bera, smake smaka, bake baka, blåse blåsa bles, vaske vaska, strikke strikka spøte,
    kjenne føle kjenna, vifte vifta veive, løse løyse løysa, knyte knytte knyta, låne låna, lokke lokka, stange stanga, sende senda,
    dele dela, mate fôre, følge følgje følgja fylgje, hjelpe hjelpa, kjøre køyre køyra kjøra, kjøpe kjøpa, tegne teikne teikna,
    drikke drikka, grave grava, lese lesa, trøste trøyste, hilse helsa, våkne vakne vakna, hviske kviskre viske, plystre blistre,
    dykke dykka, sitte sitje sitta, tenne tende, slåss kjempe sloss, trampe trampa stampe, hinke hinka, trylle trylla,
    seile segle sigle, fiske fiska, sykle sykla, telle telje, fortelle fortelje, stjele stele rappe, skremme skræme, huske ronse,
    # Things and places
    sokk strømpe hose, strømpebukse strømpebrok hosebukse, vann vatn, tjern tjørn tjønn dam, hule grotte hole, stige leider,
    fjær fjør, krone krune, kake kaku, mel mjøl, melk mjølk, hull høl hol, hjemme heime, lys ljos, røyk røk, matte rye, balje stamp,
    floke flokje, gjemsel gøymsel gjømsel gjemmeleken, sang vise song, gave presang pakke gåve, nøkkel nykel lykel, mølle kvern,
    trapp tropp, vindu vindauge, gulv golv, kjeller kjellar, kjøkken kjøken, klær klede, bukse brok, genser gensar, vott vante,
    blomst blome, eple epple, potet pottet jordeple, gulrot gulerot, godteri snop godis gotteri smågodt, is iskrem, saus duppe,
    grøt graut, sykkel tohjuling, kjelke akebrett slede, bamse teddybjørn teddy, dukke dokke, smokk smukk, skole skule,
    kirke kyrkje kjerke, gård gard, fjøs fjos, låve løe, øy holme, tåke skodde, regnbue regnboge, bue boge, kost sopelime,
    sykehus sjukehus,
    # The body
    øre øyre, øye auge, nese nase, hode hovud, hånd hand neve, munn kjeft, tåfis fotlukt tåfislukt, vinge veng, hale svans,
    # Animals and people
    sau lam søye smale saue bæbæ, ku kyr mømø, hest ponni øyk gamp, gris purke nøffnøff svin,
    hund bikkje vovvov valp voffe vovve voffvoff, katt pus pusekatt kattepus kattunge katte, fugl pippip fogl,
    flaggermus skinnvengje, skjære skjor, ugle ugla, rev mikkel, ulv varg, ekorn ikorn, edderkopp kongro vevkjerring,
    sommerfugl sommarfugl fivreld, pinnsvin piggsvin bustyvel, måke måse, drage drake, spøkelse gjenferd skrømt,
    sjørøver pirat sjørøvar, trollmann magiker, lege doktor, vakt vokter vaktar, jotun jutul,
    # Adjectives
    myk mjuk, snill grei, rød raud, hvit kvit, grønn grøn, rask fort kjapp snar, sakte langsom, høy høg, varm het, tykk tjukk,
    syk sjuk,
  ]

  # A word of a choice, and dictionary forms that may point to it.
  pointers:
    # Dronningens krone
    krone: gull hode diamant juvel edelsten tiara diadem spiss blank skinne glitre dronning konge pynt
    dronning: krone slott trone kjole majestet regjere bestemme kongelig amalia dame prinsesse
    nyse nøs nys: atsjo prosit nese snørr forkjølet lommetørkle pepper snufse nysing snyte
    eple: frukt rød grønn rund saftig skrott kjerne skall stilk gnage sunn søt knaske epletre
    tromme: bråke tromming dunke musikk bom trommestikke stikke slå rytme takt instrument bråk lyd dundre spille tam trommeskinn korps
    fjær: kile fugl myk lett dun vinge fjærpenn dusk pjuskete fjærdrakt høne dale kitle
    trampe tramp: marsjere stampe tråkke fot trampeklapp dundre skritt bråke marsj støvel
    spørre: snakke spørsmål forhøre prate svar undre etterlyse fortelle forklare råd
    smake: spise bit prøvesmake bite tygge tunge munn slikke smatte nam gomle svelge smule
    spise: smake tygge mat munn svelge gomle gumle jafse sluke nam bite knaske måltid middag fortære
    kake: krem glasur bløtkake sjokolade stykke bursdag søt dessert strøssel marsipan muffins kakelys nam
    bake: deig mel ovn kjevle kna elte steke gjær baker sukker oppskrift forkle bolle kake
    bolle: rosin kanel rund hvete bake deig ovn baker gjær sukker bakst nybakt
    deig: kna elte mel gjær klissete heve kjevle røre blande bake seig
    røre: blande vispe sleiv skje visp mikse bakebolle snurre deig gryte
    skog: tre trær busk gran furu bjørk kongle mose blad løv grein kvist sopp stubbe grønn elg ekorn kratt
    tre: stamme grein blad løv bark rot gran furu bjørk eik kongle skog
    dam tjern: våt frosk and siv vannlilje rumpetroll fisk pytt sølepytt plask blå padde
    vann: våt blå drikke sprute bølge dråpe fisk flyte renne kran skvulpe dyp
    synge sang: sang synge lalala bæ vuggevise melodi stemme tralle nynne vers musikk tone kor refreng regle vise lulle
    troll: stor stygg nese hale diger kjempe berg bukk skummel jotun tusse brumle sterk
    mate: mat fôr spise servere godbit by smake munn måltid niste
    spille: musikk instrument melodi tone rytme takt lyd band konsert orkester
    kile: fjær le latter fnise armhule kilen killekille dikkedikk finger mage fotsåle knise pirke
    egg: skall plomme hvite klekke ruge verpe oval kylling høne fugleunge knuse
    bygge: hamre hammer spiker planke snekre mure stable flette samle kloss verktøy sage ordne
    rede reir: fugl kvist pinne strå mose egg fuglehus flette ruge fugleunge gress
    slott borg: tårn konge dronning prinsesse prins trone palass vindebro mur ridder sal vollgrav
    bære: løfte frakte holde arm fang hånd lomme slepe forsiktig transportere
    # Sola som forsov seg
    sol: varm gul skinne stråle lys himmel dag morgen sommer soloppgang varme rund solskinn
    forsove forsov: sove snorke våkne vekke seng dyne morgen vekkerklokke syvsover gjespe dorme
    kykeliky: gale hane galing hanegal kakle gol vekke morgen rope kykke
    våkne vekke: riste ruske vekkerklokke morgen alarm ringe gale dulte våken rope
    pute: myk hode seng dun trekk putevar firkantet putekrig hvile fjær soveplass
    sokk strømpe: fot tå hæl ankel ull strikke varm par tåfis ragg raggsokk fottøy stripete klesplagg
    ull: sau garn myk varm strikke klø lodden nøste karde ullen
    vakt: soldat passe vokte spyd hjelm rustning uniform ridder gardist portner mann
    krype krabbe: kne mage ål smyge presse lav smette bøye huke orm baby trang
    katt: mjau mjaue male værhår pote klo pels mus melk hale kjæledyr
    luke: hull åpning klaff lem lokk smette hengsel glugge lukke kattedør
    liste snike: stille tyst lydløs forsiktig hysj sakte tåspiss musestille hviske usett
    sau: ull bæ breke ullen lodden krøllete vær bjelle hvit beite sigrid dyr
    båt: flyte seil mast anker dekk kaptein brygge ferge jolle vann årer farkost
    ro: åre årer båt robåt padleåre kano kajakk vann rotak flyte
    fjell: topp høy stein bratt tind klippe ur stup fjellvegg grå ås haug vidde
    ekko: rope svare gjenlyd lyd hallo gjenta herme stemme gjalle runge
    hule grotte: mørk hull tunnel stein berg dryppstein hi åpning ekko flaggermus gruve
    dele: mate halvpart bit spandere by fordele halv rettferdig smakebit porsjon servere
    mat matpakke niste: brødskive brød mate skive matboks pålegg ost leverpostei smørbrød lunsj spise knekkebrød frokost kjeks papir
    danse dans: ballett disko svinge piruett musikk rytme vals hoppe rocke bevege riste polka
    flaggermus: vinge flakse henge natt hule svart vampyr batman pipe flagre dyr
    måne: natt himmel rund gul skinne sigd lyse kveld krater måneskinn
    banke bank: knoke knyttneve dør dundre hamre slå ringe ringeklokke tromme prikke knakke
    leke: lek moro gøy tulle sisten leketøy spille morsom tøyse herje
    gjemsel gjemme: telle finne gjemmested usynlig lete bortgjemt bø tittei kamuflere skjulested
    klem klemme kose: omfavne arm holde god bamseklem nuss kyss nærme fang knuge kjærlighet
    spøkelse: bø hvit laken gjennomsiktig skummel sveve spøke ånd uhu skremme
    nattasang godnattsang: vuggevise vuggesang bysse lulle voggevise sovesang kveldssang bæ nynne melodi
    stryke klappe: hånd kose klø massere gni kjærtegne pjuske forsiktig pusle stryking
    rygg: skulder nakke ryggrad klø massere bakside skulderblad pjuske stryke gni
    klø: negl krafse skrape klore rygg gni finger pjuske kløe massere
    lete: finne sjekke undersøke lette speide spore rote kikke titte jakte snoke oppdage gjennomsøke
    finne: lete søke oppdage spore speide jakte kikke titte snoke rote
    nøkkel: låse lås nøkkelhull åpne vri metall knippe dirk hengelås jern gull
    stange: horn hode skalle butte dytte knuse renne smadre bukk krasje dunke panne
    klatre: klyve trinn høyt bestige topp stige grep entre klatring ape
    stige: trinn trapp sprosse gardintrapp høy lang steg klyve brannmann trappetrinn
    ri: rygg sitte sal galoppere trave hypp rytter tøyle ridetur hest skritte
    fly: vinge luft flakse flagre himmel sky lette vinger flytur pilot glide svev luftig
    kjenne føle: hånd finger berøre famle røre fomle stikke klemme gripe arm sanse
    hånd hender: finger tommel arm håndflate neve gripe holde negl vott håndledd
    hane: kykeliky gale kam nebb fjær høne kylling hønsehus hallvard vinge kakle
    sende: skysse jage be slippe dytte beordre poste levere bud skyve
    # Den store sokkejakten
    huttetu: fryse kald skjelve hutre brr grøsse iskald klapre kulde frossen
    snuse lukte: nese snute sniffe stank stinke duft lukt nesebor spore hund vær
    nese: lukte snuse snute nesebor snørr sniffe nyse nesetipp lukt puste
    tåfis: stinke stank lukt sur svette fot fis promp æsj ekkel ost
    mel: hvit pulver bake hvete støv pose drysse korn melpose fotspor spor
    strø: drysse helle spre kaste tømme pulver søle dryss riste spor
    gulv: planke bakke parkett flis tråkke teppe gulvbord feie underlag golv
    dør: håndtak klinke lås hengsel terskel inngang banke ringeklokke lukke nøkkelhull
    hente: tilkalle rope kalle finne bringe invitere be ringe hjelp skaffe
    hinke hink: hoppe fot bein hinkeparadis paradis halte ettbeint balansere sprette humpe
    holde leie: hånd gripe grep rekke lenke finger arm klamre tviholde kjede
    lytte høre: øre lyd stille hysj hørsel lyder støy lye blubb ørene
    lyd: øre høre lytte bråk støy blubb klang pipe knirke hørsel
    følge: spor forfølge spore fotspor jakte lede sti retning rute ledsage
    bad bade: vann såpe balje badekar dusj skum våt håndkle sjampo plaske ren vaske badeand
    vaske: dusje bade såpe skrubbe ren spyle klut vann sjampo svamp skylle skitten gnikke børste skum pusse
    øre: høre lytte lyd ørevoks øreflipp hørsel øredobb hode ørepinne øregang
    balje: kar badekar bøtte vann stamp bade såpe skum plaske vaskefat
    blåse: puste pust luft munn vind pese leppe kinn puff fløyte
    boble såpeboble: såpe sprekke poppe rund sveve skum blåse blank regnbue ballong gjennomsiktig
    såpe: skum glatt vaske ren boble sjampo såpestykke lukte skrubbe sleip
    vifte vippe: vrikke bevege vinke riste sprelle veive vagge vibrere røre lee
    tå tær: fot stortå lilletå negl barbeint føtter tåspiss vrikke sprelle fotsåle
    vise: fremvise peke avsløre demonstrere presentere blotte stikke løfte strekke framvise
    bro bru: elv rekkverk krysse bekk hengebro balansere klopp bue gangbro bukk
    strømpebukse: bein tights stillongs bukse strømpe tøyelig lang strikk klær strekke
    røyk: ild bål brenne pipe skorstein grå damp os sky ryke sot
    sko støvel: fot lisse såle hæl borrelås fottøy sandal tøffel skolisse knyte
    floke: knute vase rot tråd garn surr krøll tvinne filtret greie virvar
    løse knyte: knute floke nøste greie ordne tråd sløyfe befri løsne surre
    nøste garn: tråd ull strikke rulle ball vikle spole snøre tvinne hespe
    hoppe: hopp sprang trampoline sats kenguru spenst stupe sprett frosk jumpe
    tau hoppetau: snor knute line svinge hyssing lasso binde hoppestrikk slengtau sveive
    maskin: motor knapp tannhjul spak robot dure apparat metall ledning sokkesluker
    strikkepinne pinne: spiss lang tynn nål stikke pirke strikketøy stang stav dirke
    låne: spørre be lån tigge levere utlån trenge spleise bytte hente
    matte dørmatte: teppe tørke gulv fillerye løfte velkommen tråkke flat skrape inngang
    snill snille: vennlig hyggelig grei søt trøste ros kompliment pen koselig venn venner rolig
    lokke: friste agn lure godbit felle plystre lokkemat dingle åte narre
    strikke: garn pinne strikkepinne maske ull nøste hekle sy tråd strikketøy veve
    drage: ild flamme vinge sprute skjell hale dinosaur øgle røyk varme dagny ildpust
    rope: kalle kom skrike høyt stemme hallo brøle hoie hyle tilkalle gaule huie
    jakt: lete fange spore jage finne jeger spor forfølge speide etterlyse
    # The heroes and their gifts
    dverg: skjegg hjelm liten tøff øks gruve kort hakke tåle berg
    kriger ridder: sterk slåss rustning soldat sverd skjold hjelm modig kjempe lanse
    tyv røver: rask lur snike ninja kniv stjele maske dolk skurk banditt
    alv: bue pil øre skog fe spiss skyte vinge grønn tingeling
    prest: snill hjelpe helbrede doktor lege kirke plaster kappe be velsigne
    magiker trollmann: trylle magi tryllestav heks hatt stjerne formel stav hokus kappe
    sverd dolk: skarp spiss kniv hugge fekte stikke våpen klinge slire ridder
    skjold: beskytte forsvar verne blokkere dekke trygg ridder parere løve rund
    hjelm: hode beskytte hard visir rustning horn hatt lue forsvar metall
    øks: hugge skarp kløyve skaft felle våpen hogge kappe tømmer
    hammer: spiker slå banke snekre verktøy skaft hamre dunke slegge tung
    bue pil: skyte sikte blink streng treffe spiss kogger våpen bueskytter spenne
    kappe: skulder flagre frakk slep superhelt hette stoff klær jakke svøpe
    stav tryllestav: trylle magi pinne vifte hokus pokus abrakadabra gnist stokk simsalabim
    ring: finger gull rund smykke diamant sølv blank gifte sirkel pynt
    bjelle: ringe pling klinge ding dong klokke ringle lyd kling rangle
    hanske vott: hånd finger tommel varm vante neve strikke ull klær vinter
    hatt lue: hode brem dusk caps hodeplagg hette flosshatt topplue skygge varm
    dirk: lås åpne nøkkel pirke tyv låse nøkkelhull vri nål lirke
    trylle magi magisk: hokus pokus abrakadabra simsalabim tryllestav formel forvandle forhekse trolldom gnist
    helbrede helbredelse: frisk lege doktor medisin kurere lindre pleie bandasje behandle salve
    kjempe slåss: slå angripe sverd fekte bokse sparke kamp hugge krige beseire
    lykt lys fakkel: lommelykt stråle batteri flamme mørk skinne pære lampe gløde tenne
    åpne: låse lokk håndtak nøkkel vri dirke bryte lirke klinke sesam skru
    # Animals
    hund: voff bjeffe logre pote bånd snute bein
    hest: vrinske hov sal galoppere føll høy
    ku: mø raute melk jur kalv okse horn
    gris: nøff grynte tryne rosa gjørme krøllhale
    geit bukk: mekre horn skjegg killing stange bruse
    høne kylling: kakle klukke egg verpe nebb pip
    and: kvakk nebb svømme dam vralte andunge
    kanin hare: gulrot hoppe øre myk pels bur
    mus rotte: pipe ost hale liten gnage grå
    rev: rød lur hale hi listig oransje
    ulv: ule grå flokk tann glefse varg
    bjørn: brumme honning hi brun bamse labb
    isbjørn: hvit nordpol is svalbard sel
    elg hjort reinsdyr rein: gevir horn skog klov rudolf
    ekorn: nøtt kongle hale klatre rødbrun
    pinnsvin: pigg stikke kule nål løv
    bever: demning gnage tann hale tømmer
    frosk: kvekke kvakk grønn hoppe rumpetroll dam
    slange: hvese gift bukte lang kveile huggorm
    skilpadde: skall treg sakte skjold grønn
    krokodille: tann gap glefse grønn alligator
    løve: brøle manke savanne rovdyr gul
    tiger: stripe stripete oransje brøle jungel
    elefant: snabel støttann grå diger trompetere
    sjiraff giraff: hals høy flekk lang savanne
    sebra: stripe stripete svart hvit savanne
    ape apekatt: banan klatre slenge gorilla sjimpanse jungel
    flodhest neshorn: gap horn tung gjørme afrika
    kamel: pukkel ørken dromedar sand ri
    kenguru: pung hoppe australia lomme sprette
    panda: bambus svart hvit kina bjørn
    pingvin: vagge sydpol is frakk vralte
    sel: luffe bart glatt hvalross kobbe
    hval: sprute diger blåsehull hav spekkhogger
    hai: finne tann farlig hav glefse
    delfin: hoppe finne hav klikke triks
    fisk: finne gjelle svømme laks torsk ørret skjell
    blekksprut: arm tentakkel blekk sugekopp hav
    krabbe hummer: klo klype skall fjære sidelengs
    fugl: nebb vinge kvitre fjær pip rede
    ugle: uhu tute klok natt hoie
    ørn: klo rovfugl vinge sveve nebb
    papegøye: herme fargerik prate nebb sjørøver
    svane: hvit hals vakker svømme nebb
    kråke skjære ravn: kra skvatre svart nebb stjele
    sommerfugl: vinge flagre larve fargerik puppe
    bie humle veps: summe honning stikke kube stripete
    maur: tue liten flittig barnål insekt
    edderkopp: spindelvev nett spinne bein vev
    marihøne: prikk rød bille insekt flekk
    snegle: slim sakte treg sneglehus følehorn
    mark larve: jord kravle bukte agn slimete
    dinosaur: rex øgle fossil brøle dino urtid
    enhjørning: horn regnbue hest glitter magisk
    # People and creatures
    konge: krone trone slott majestet regjere
    prinsesse prins: krone kjole slott tiara kongelig
    heks: kost gryte vorte trolldom kakle brygge
    fe: vinge tryllestøv glitter ønske tryllestav
    nisse: lue grøt skjegg jul gave slede
    havfrue: hale hav skjell ariel svømme
    sjørøver: skatt lapp skute kaptein sabeltann trebein
    monster: skummel brøle tann klo hårete
    robot: metall batteri knapp pipe maskin
    romvesen: ufo grønn planet antenne alien
    klovn: sirkus nese morsom sjonglere tulle
    lege: medisin sykehus stetoskop frisk sprøyte
    politi: sirene uniform håndjern arrestere blålys
    brannmann: slange slukke brannbil stige hjelm
    bonde: traktor gård åker fjøs melke
    baker bakeri: brød bolle ovn deig kake
    kokk: gryte steke koke restaurant middag
    superhelt: kappe maske superkraft supermann spiderman
    snømann: gulrot snø rulle smelte olaf
    engel: vinge glorie himmel hvit harpe
    baby: smokk vogn rangle tåteflaske liten
    # Places
    hav sjø: bølge salt blå dyp fisk skip
    elv bekk: renne strøm sildre stryk bredd
    foss: bruse sprute fossefall stup vann
    strand: sand skjell sandslott bølge bade spade
    øy: palme holme hav strand skjær
    ørken: sand kamel kaktus tørr het
    jungel: liane ape palme tiger regnskog
    myr sump: gjørme våt synke mose multe
    eng hage: plen bed sommerfugl epletre plante
    åker: korn traktor høste potet pløye
    sti vei: tråkk grus asfalt skilt rusle
    bakke: bratt trille ake helling haug
    dal: dyp lav elv grønn kløft
    vulkan: lava ild utbrudd krater røyk
    tunnel: mørk hull rør lang tog
    gruve: hakke gull kull dverg diamant
    brønn: bøtte dyp vann ønske sveiv
    tårn: høy spir utsikt vindeltrapp rapunsel
    hus hytte: tak vegg bo pipe vindu
    telt: sovepose plugg camping duk lavvo
    kjeller: mørk trapp bod fuktig underetasje
    loft: støv tak kott spindelvev hems
    tak: pipe takstein møne høyt takrenne
    stue: sofa tv peis lenestol fjernsyn
    kjøkken: mat kjøleskap komfyr gryte koke ovn bake
    soverom: seng sove dyne pute nattbord pysjamas køye
    garasje: bil verktøy parkere port dekk
    låve: høy halm traktor loft rød
    gård bondegård: bonde traktor ku gris fjøs
    mølle: mel korn vinge kverne møller
    by: gate hus butikk trafikk blokk
    butikk kiosk: kjøpe handle kasse vare handlevogn penge betale
    skole: lærer klasse lekse tavle friminutt
    barnehage: avdeling samling sandkasse leke barn
    lekeplass park: huske sklie sandkasse klatrestativ vippe
    bibliotek: bok låne lese hylle stille
    sykehus: lege sykepleier ambulanse medisin gips
    kirke: prest klokke tårn orgel kors
    sirkus: klovn akrobat telt manesje sjonglere
    tivoli: karusell pariserhjul sukkerspinn lodd radiobil
    dyrehage dyrepark: løve ape bur dyr zoo
    havn brygge: båt kai fortøye fiske måke
    fyr fyrtårn: lys blinke kyst tårn skip
    labyrint: hekk blindvei snirkle forville irrgang
    verdensrom planet: rakett stjerne astronaut mars romskip
    trapp: trinn steg gelender etasje trappetrinn rekkverk
    heis: knapp etasje løfte pling heise
    vindu: glass rute karm gardin kikke
    port: gitter grind inngang lås hengsel
    mur gjerde: stein vegg stakitt høy murstein
    # Sky, weather and nature
    stjerne: blinke himmel natt tindre stjerneskudd
    sky: hvit myk himmel bomull regn
    regnbue: farge bue fargerik himmel regn
    regn: dråpe våt plaske pytt dryppe
    snø: hvit kald fnugg vinter snøball
    is: kald glatt fryse skøyte smelte kjeks vanilje pinneis
    vind storm: blåse kuling ule orkan vindkast
    torden lyn: buldre blinke brak uvær smelle
    ild bål: brenne varm gnist glo fyrstikk
    stein: hard tung grå kampestein grus
    sand: spade bøtte strand sandkasse sandslott
    gjørme søle: skitten brun klissete leire grise
    blomst: rose lukte bukett tulipan løvetann plukke
    blad løv: grønn høst rasle gul tre
    sopp: fluesopp kantarell hatt prikk giftig
    kongle: gran furu ekorn brun frø
    skjell: strand perle konkylie musling blåskjell
    busk: kratt hekk torn blad kvist
    # Vehicles
    bil: ratt hjul tute motor brumme bilstol
    buss: holdeplass sjåfør billett passasjer hjul
    tog: skinne tøffe lokomotiv vogn stasjon konduktør
    traktor: bonde tilhenger hjul pløye åker
    sykkel: sykle trå pedal styre hjul ringeklokke hjelm
    sparkesykkel rullebrett: sparke hjul rulle styre skateboard
    brannbil ambulanse politibil: sirene blålys utrykning bæbu kjøre
    gravemaskin: grabb skuffe grave belte anlegg
    helikopter: propell rotor fly pilot sveve
    rakett romskip: astronaut måne verdensrom nedtelling utskyting
    ballong luftballong: luft blåse sprekke kurv snor
    ubåt: dykke periskop dyp havbunn undervann
    skip skute: seil mast anker kaptein dekk
    flåte kano: tømmer stokk padle flyte kajakk
    vogn kjerre trillebår: hjul trille dytte trekke lass
    slede kjelke akebrett: ake skli snø bakke meie rattkjelke suse
    ski: stav løype snø slalåm gli
    skøyte: is gli bane piruett glatt
    # Food
    banan: gul skrelle bøyd ape skall
    appelsin: oransje skrelle saftig båt juice
    pære drue: grønn saftig søt klase frukt
    bær blåbær jordbær bringebær: plukke søt syltetøy lyng kurv
    gulrot: oransje grønnsak kanin knaske rot
    potet: skrelle mos koke jord grønnsak
    brød: skive skorpe smør pålegg loff
    ost: gul hull mus høvel skive
    suppe: skje gryte varm slurpe øse
    grøt: smørøye kanel sukker havre ris
    pannekake vaffel: syltetøy steke røre hjerte flat
    pizza: ost tomat skinke stykke ovn
    pølse: ketsjup lompe grille sennep brød
    spagetti pasta: lang nudel saus slurpe makaroni
    kjeks pepperkake: sprø smule knaske jul bake
    sjokolade: brun søt plate kakao smelte
    godteri: søt sukker drops kjærlighet lørdag seigmann
    popkorn: poppe mais salt kino sprette
    honning: bie søt klissete gul krukke
    syltetøy: jordbær glass søt klissete bær
    nøtt: knekke skall ekorn mandel hard
    melk: hvit ku glass drikke kartong
    saft brus juice: drikke sugerør glass søt flaske
    kakao: varm sjokolade krem kopp drikke
    # Things
    ball: sparke rund sprette kaste mål trille
    bamse kosedyr: myk kose pels teddy lodden
    dukke: kjole dukkevogn barbie leke dukkehus
    kloss lego: bygge stable brikke tårn firkantet
    puslespill: brikke pusle bilde bit legge
    bok: lese side bla bilde bokstav perm
    brev: konvolutt frimerke post skrive postkasse
    kart: skattekart kryss tegning rute papir
    kompass: nord nål retning peke sør
    kikkert: speide linse langt titte øye
    forstørrelsesglass lupe: forstørre detektiv linse glass spor
    speil: speilbilde glass blank ansikt speile
    klokke: tikke viser tid ringe time
    telefon: ringe mobil melding skjerm hallo
    kamera: bilde fotografere knipse blits foto
    skatt gull: mynt diamant rik juvel glitre
    mynt penge: betale krone lommebok sparegris rik
    diamant krystall perle: glitre edelsten juvel smykke blank
    kiste: skatt lokk lås gull tung
    eske boks: papp lokk kartong firkantet pakke
    sekk veske: rygg bære glidelås reim bag
    kurv: hank flette piknik bære bær
    gave: papir bånd sløyfe overraskelse bursdag
    flaske: kork drikke tut flaskepost glass
    kopp glass: drikke hank krus skål helle
    gryte kjele: koke suppe lokk røre komfyr
    skje gaffel: bestikk spise sleiv øse stikke
    kniv: skjære skarp spikke kutte bestikk
    saks: klippe skarp papir frisør kutte
    sag: sage tann planke kappe verktøy
    spade: grave jord sand måke skuffe hull
    bøtte: hank vann spann øse fylle
    kost: feie koste sope støv skaft heks bust
    nett håv: fange maske fiske sommerfugl notpose
    fiskestang: krok snøre agn napp sluk
    lim teip: klistre feste klissete lime tape
    blyant fargestift tusj: tegne skrive farge spisse strek
    pensel maling: male farge strøk palett lerret
    paraply: regn våt skjerm tørr regnvær håndtak
    teppe dyne: varm myk pledd bre pakke
    seng: madrass dyne laken køye nattbord
    stol sofa: sitte møbel krakk benk lene
    bord: duk dekke møbel plate spisebord
    skap skuff: hylle klær kommode garderobe møbel
    ovn peis: varm steke fyre brenne glo
    flagg: vaie stang heise vifte norsk
    fløyte: blåse plystre pipe tone hull
    gitar: streng klimpre rock plekter akkord
    piano: tangent klimpre flygel tone note
    trompet horn: blåse tute korps fanfare messing
    huske: dingle gynge fart svinge lenke
    sklie rutsjebane: skli rutsje suse glatt ake
    trampoline: hoppe sprette salto spenst nett
    kjole: skjørt pynte snurre stas blonde
    jakke genser: erme glidelås varm klær knapp
    bukse: bein lomme belte klær shorts
    skjerf: hals varm surre strikke lang
    brille: øye glass innfatning syn nese
    maske kostyme: utkledning karneval ansikt forkle halloween
    tannbørste: pusse tann tannkrem skylle bust
    kam børste: hår gre floke frisyre børste
    knapp spak: trykke skru bryter starte hendel
    trylledrikk medisin: flaske drikke brygg eliksir mikstur
    # Deeds
    løpe: fort rask kappløp beine jogge
    svømme: vann plaske vasse dykke crawle flyte svømmetak badedrakt armring
    dykke: dyp bunn snorkel dykkermaske stupe
    kaste: sikte treffe ball slynge lempe
    sparke: fot ball mål spenne fotball
    dytte: presse puffe trykke knuffe skumpe
    trekke: rykke slepe taue nappe hale
    løfte: sterk tung heise bære muskel
    rulle trille: rund kollbøtte tumle hjul snurre
    balansere: line stødig balanse vakle stokk
    skli ake: glatt gli suse bakke sklie
    fange: gripe håv felle nett jage
    rømme flykte: løpe stikke unnslippe springe flukt forsvinne
    vente: stå pause tålmodig rolig stanse
    sove: snorke drømme lur blund dyne
    drikke: slurk kopp glass sugerør slurpe
    koke steke: gryte panne komfyr middag grille
    plukke: samle kurv bær blomst høste
    plante: frø jord vanne spire potte
    grave: spade hull jord måke spa grop
    fiske: fiskestang krok agn snøre napp sluk
    tegne male: farge blyant pensel ark bilde
    skrive: bokstav blyant penn brev stave
    lese: bok bokstav bla side høytlesning
    telle: tall regne antall nummerere tallrekke
    klippe: saks kutte skjære frisør dele
    sy: nål tråd lappe sting symaskin
    reparere: lime verktøy skru lappe ordne
    rydde: sortere orden rot feie plass
    pynte: glitter dekorere stas sløyfe fin
    hviske: stille lavt hemmelighet øre hysj
    plystre: fløyte leppe melodi blåse tone
    le: fnise latter haha flire knise
    vitse tulle: morsom tøyse grimase spøk fjase
    skremme: bø brøle skummel skvette knurre
    lure: narre triks jukse bløffe listig
    vinke: hånd hei hadet veive arm
    kysse: nuss suss munn leppe kinn
    trøste: klem klemme kose stryke bysse vugge oppmuntre blåse
    hjelpe redde: redde hjelpe befri berge bistå støtte hjelp frelse
    snakke: spørre hilse fortelle forklare samtale ord overtale
    bytte: byttehandel veksle handle tuske tilby
    låse lukke: nøkkel stenge smelle slå hengelås
    tenne: fyrstikk flamme lighter fyre gnist
    slukke: vann blåse slange sprute kvele
    knuse: smadre ødelegge slå knekke sprenge
    binde: knute tau surre knyte feste
    kjøre: ratt gass sjåfør motor bil
    seile: vind seil mast båt bølge
    feire fest bursdag: kake gave ballong selskap hurra
    # Colours
    rød: blod jordbær tomat brannbil rødlig
    blå: himmel hav blåbær turkis blålig
    gul: sol banan sitron kylling gyllen
    grønn: gress blad frosk agurk grønnlig
    hvit: snø melk sky kritt bomull
    svart: natt kull mørk sot ravn
    rosa lilla: fiolett gris flamingo plomme lyserød
    # General, and pointers that several things share
    hilse: hei hallo vinke håndhilse nikke bukke neie
    kjøpe: betale penge handle butikk kasse mynt
    fjøs: ku sau melke bås kalv gris
    stall: hest ponni høy sal føll spiltau
    iglo: snøhus snø is kald snøblokk
    måke: skrike hvit nebb sjøfugl
    eventyr: bok fortelle historie lese askeladd
    båt flåte kano: ro padle seile åre kano flåte robåt båt
    vann elv dam innsjø sjø bekk hav basseng: svømme bade plaske vasse vann dukke innsjø
    tre stige fjell mur tårn: klatre
    hest sau drage: ri
    fløyte gitar piano: spille musikk instrument
    danse: dans vrikke snurre
    eple kake bolle brød ost bær pære banan gulrot suppe: spise mat smake
    eple pære banan appelsin: frukt
    lykt fakkel: lys lyse tenne
    dør kiste port luke: åpne
    sverd: kjempe slåss
    seng pute: sove
    ugle kråke skjære ørn måke papegøye and svane høne hane: fugl
    klem: trøste
    gjemme: gjemsel
    snike liste: tå
    hjem: hjemover hjemme
    bad: badekar dusj
    hage eng: blomst gress
    bil buss tog traktor: kjøre
    ballong rakett fugl teppe: fly sveve
    vekke: våkne
    bro: planke
    tau: dra klatre slenge
    dronning konge: prinsesse prins
