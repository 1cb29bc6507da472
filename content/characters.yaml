# The words by which a story says who speaks, in Bokmål, Nynorsk and older spelling.
# Anyone who "says" something is a character, listed or not. A slash joins words for the same one, who then has one
# voice. The endings of nouns (-en, -a, -et, -er, -ene, -ane) are understood.

# By the voice that suits them best.
women:
  mild: >-
    mor/mamma/mora/moder bestemor/besta mormor farmor oldemor stemor gudmor tante dronning/dronninga heks kjerring/kjærring
    kone dame kvinne fru frue frøken enke budeie trollmor gyger lærerinne
  lys: >-
    jente/pike/pige/gjente prinsesse/kongsdatter/kongedatter/kongsdotter/prindsesse søster/syster/søstre storesøster
    lillesøster/veslesøster datter/dotter fe havfrue hulder/huldra venninne kusine
men:
  dyp: kjempe rise jotun trollfar
  mørk: >-
    far/pappa/fader bestefar morfar farfar oldefar stefar onkel konge/kong mann/mand gubbe/gamling kar herr herre ridder trollmann
    keiser greve nisse julenisse dverg smed sjørøver/pirat røver
  mild: >-
    gutt/gut prins/kongssønn/kongesønn/kongsson/prinds bror/broder/brødre storebror lillebror/veslebror sønn/son fetter
    gjeter askeladd/oskeladd
others:
  dyp: >-
    troll/trold bjørn isbjørn drage/drake elg hval elefant flodhest okse løve tiger monster uhyre hvalross dinosaur neshorn
  mørk: >-
    ulv/gråbein/varg hest ku hund/bikkje gris bukk grevling bever bamse krokodille frosk padde skilpadde sel ravn kråke robot
    vakt vokter bonde fisker jeger baker møller kokk kjøpmann sjåfør vaktmester politi nabo vert skjelett
    slimklump slim reinsdyr esel måne snømann kråkebolle krabbe blekksprut prest sjef kaptein
    tigger soldat tjener dreng klokker lensmann skomaker skredder snekker gartner skipper postbud klovn
  mild: >-
    rev/ræv katt/pus ugle geit sau hane høne and gås oter gaupe måke skjære due svane papegøye pingvin ape
    slange orm snegle pinnsvin muldvarp edderkopp alv magiker kriger tyv lærer lege doktor bibliotekar sol enhjørning
    fisk spøkelse sjiraff
  lys: >-
    goblin hare kanin ekorn rotte fugl spurv meis svale trost lam kje killing kalv føll valp kattunge unge barn
    baby dukke sommerfugl tusenbein røyskatt lemen stjerne tusse
  pipende: mus flaggermus maur bie humle flue mygg marihøne loppe kylling bille larve meitemark hamster ildflue

# These end in -et.
neuter: >-
  troll monster uhyre neshorn skjelett reinsdyr esel politi pinnsvin spøkelse ekorn lam kje føll barn tusenbein lemen

# These need no article: "mamma sa", but "en rev sa".
titles: >-
  mor bestemor mormor farmor oldemor tante far bestefar morfar farfar oldefar onkel storesøster lillesøster
  storebror lillebror fru herr frøken dronning konge prins prinsesse kaptein doktor ridder greve keiser
# These often stand for someone who has been named, so they get a voice of their own only after "en" or "ei".
children: jente gutt
adults: mann kone dame kvinne gubbe kjerring kar

womens_names: >-
  Ada Agnes Alma Alva Amalia Amalie Amanda Amina Amira Andrea Ane Anita Anna Anne Astrid Aurora Aud Berit Bente
  Bodil Borghild Dagny Dina Ebba Edda Eline Elin Elise Ella Ellen Ellinor Elsa Else Emilie Emma Erle Ester Eva Fatima
  Frida Frøya Gerd Gro Gudrun Gunhild Gunn Gunvor Guri Guro Hanna Hanne Hedda Hedvig Heidi Helga Hennie Hilde Ida Iben
  Inga Ingeborg Inger Ingrid Iris Jenny Johanne Jorunn Josefine Julie Kaia Kaja Karen Kari Karin Kirsten Klara Kristin
  Lea Leah Lene Lilja Lilly Lina Line Linnea Lisa Lise Liv Live Lotte Luna Lykke Maja Malin Maren Mari Maria Marie
  Marit Marte Mathilde Mia Mie Milla Mina Mira Nina Nora Oda Oline Olivia Pernille Petra Pia Ragna Ragnhild Randi
  Ronja Rosa Runa Ruth Saga Sanna Sara Selma Signe Sigrid Silje Siri Siv Sofia Sofie Solveig Stine Sunniva Synne Thea
  Tilde Tiril Tone Tora Torunn Tove Trine Turid Tuva Tyra Ulla Unni Vera Vilde Vilja Yasmin Ylva Åse Åshild
mens_names: >-
  Adam Adrian Ahmed Aksel Albert Alf Alfred Ali Amir Amund Anders Andreas Anton Are Arne Arvid Ask Aslak August Birk
  Bjarne Bjørn Brage Bård Daniel Edvard Egil Einar Eirik Eivind Elias Emil Erik Erlend Eskil Espen Even Felix Filip Finn
  Fredrik Frode Gaute Geir Gunnar Gustav Hallvard Halvor Hans Harald Hassan Henrik Herman Håkon Isak Ivar Iver Jakob
  Jan Jens Jesper Johan Johannes Jon Jonas Jonatan Jørgen Karl Kasper Kjell Knut Kristian Kåre Lars Lasse Leif Leo
  Leon Liam Ludvig Lukas Mads Magnus Marius Markus Martin Mathias Mats Mikkel Mons Morten Nikolai Nils Noah Odd Odin
  Ola Olav Ole Oliver Omar Oskar Otto Peder Pelle Per Petter Pål Rasmus Reidar Rolf Sander Sigurd Simen Sindre Sivert
  Snorre Sondre Svein Sverre Teo Teodor Theo Thomas Tobias Tor Tore Trond Truls Trygve Trym Ulrik Vetle Viktor William
  Yusuf

# Verbs of speaking, by the manner that they give. With any other verb, the narrator reads the quote.
says:
  vanlig: >-
    sier/sa/seier/siger/sagde spør/spurte/spurde/spørger/spurgte svarer/svarte/svarar/svara/svarede
    forteller/fortalte/fortel/fortalde forklarer/forklarte/forklarar mumler/mumlet/mumla/mumlar/mumlede
    sukker/sukket/sukka/sukkar/sukkede brummer/brummet/brumma/brummar/brummede knurrer/knurret/knurra piper/pep/peip
    snufser/snufset/snufsa hikster/hikstet/hiksta hulker/hulket/hulka stønner/stønnet/stønna peser/peste
    foreslår/foreslo ber/ba/bad gjentar/gjentok fortsetter/fortsatte avbryter/avbrøt/avbraut utbryter/utbrøt/utbraut
    synger/sang/syng/song klager/klaget/klaga sutrer/sutret/sutra maser/maste/masa advarer/advarte/åtvara
    innrømmer/innrømmet/innrømte skryter/skrøt/skrytte protesterer/protesterte erklærer/erklærte
    stammer/stammet/stamma stotrer/stotret freser/freste fnyser/fnyste/fnøs snøfter/snøftet/snøfta
    grynter/gryntet/grynta kvekker/kvekket/kvekka kvitrer/kvitret/kvitra breker/brekte/breket mjauer/mjauet/mjaua
    bjeffer/bjeffet/bjeffa kakler/kaklet/kakla hveser/hveste/kveste murrer/murret gisper/gispet/gispa
    tilføyer/tilføyde kommanderer/kommanderte befaler/befalte trygler/tryglet jamrer/jamret/jamra
  hvisk: hvisker/hvisket/hviska/hviskede/kviskrar/kviskra tisker/tisket
  rop: >-
    roper/ropte/ropar/ropa/raaber/raabte skriker/skrek/skrik/skreik/skriger/skreg brøler/brølte/brølar/brøla
    hyler/hylte jubler/jublet/jubla/jublar hviner/hvinte gauler/gaulet/gaula hoier/hoiet

# These tell who speaks only right after the quote: «Hei», smilte hun. But not: Hun smilte til skiltet: «Hei».
says_after:
  vanlig: >-
    ler/lo fniser/fniste kniser/kniste gråter/gråt/gret gjesper/gjespet/gjespa mener/mente/meiner/meinte
    tenker/tenkte/tenkjer/tænkte synes/syntes lover/lovte/lovet/lova begynner/begynte/byrja trøster/trøstet/trøsta
    bestemmer/bestemte undrer/undret/undra lurer/lurte humrer/humret/humra smiler/smilte gliser/gliste
    nikker/nikket/nikka hoster/hostet/hosta hilser/hilste/helsa tuter/tutet/tuta summer/summet rauter/rautet
    erter/ertet/erta buldrer/buldret skratter/skrattet bobler/boblet lokker/lokket/lokka forsøker/forsøkte
    prøver/prøvde påstår/påsto/påstod forsikrer/forsikret fastslår/fastslo innvender/innvendte bemerker/bemerket
    melder/meldte kunngjør/kunngjorde truer/truet/truga skjenner/skjente kjefter/kjeftet/kjefta furter/furtet
    klynker/klynket hikker/hikket puster/pustet snerrer/snerret glefser/glefset gneldrer/gneldret uler/ulte
    galer/gol/galte vrinsker/vrinsket knegger/knegget snadrer/snadret kurrer/kurret maler/malte nynner/nynnet
    rumler/rumlet knirker/knirket suser/suste grubler/grublet takker/takket/takka skravler/skravlet
    oppfordrer/oppfordret oppmuntrer/oppmuntret beroliger/beroliget insisterer/insisterte konstaterer/konstaterte
  rop: tordner/tordnet dundrer/dundret drønner/drønnet vræler/vrælte remjer/remjet skråler/skrålte

pronouns:
  han: han
  hun: hun ho

# Adjectives that tell several of a kind apart, with one line for each thing that they measure.
contrasts:
  - lille/liten/lita/lite/minste/yngste/vesle/litle/unge/ung mellomste store/stor/stort/største/eldste
  - røde/rød/raude blå grønne/grønn gule/gul hvite/hvit/kvite svarte/svart brune/brun grå
  - snille/snill/gode slemme/slem/onde/ond
  - rike/rik fattige/fattig
  - tykke/tykk tynne/tynn
# "Den andre reven" is never the one that is just called "reven".
another: andre/annen/annet/annan tredje fjerde femte sjette sjuende/syvende

my_name_is: [jeg heter, heter jeg, eg heiter, navnet mitt er, mitt navn er]

small_words:
  # They speak or may be spoken of, but they do not say who it is.
  someone: >-
    jeg eg du vi me dere de dei alle begge noen nokon ingen resten hverandre flere mange enhver stemmen stemma røsten
    lyden skiltet lappen plakaten brevet boka boken teksten overskriften
  definite: den det denne dette
  possessive: hans hennes hennar deres deira sin si sitt sine min mi mitt vår
  indefinite: en ei et ein eit
  adjective: første ene eine gamle gammel gamal nye kloke vakre fine stygge sinte sultne lure digre bitte
  preposition: >-
    til på paa i fra frå med av af om mot ved hos hjå for etter bak foran over under rundt mellom gjennom forbi uten utan
    enn inntil oppå bakom utenfor innenfor ovenfor nedenfor blant
  # Words that may open a sentence, or stand beside its verb, without being anyone.
  opener: >-
    så saa nå no der her plutselig brått snart straks endelig omsider etterpå dermed derfor siden først sist slutt likevel
    neste dag dagen morgen morgenen kveld kvelden natt natten gang gong stund akkurat igjen bare berre alltid også nesten
    sammen forresten sakte stille forsiktig ute inne oppe nede borte langt
  conjunction: og men eller
  subjunction: da då når mens medan før at som hvis dersom fordi hva kva hvem hvor hvordan
  negation: ikke ikkje aldri ingenting
  is: er var
  is_called: het heter hette heiter heitte hed kalles kaltes
