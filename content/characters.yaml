# The words by which a story says who speaks, in Bokmål, Nynorsk and older spelling. The beings are in beings.yaml,
# but anyone who "says" something is a character, listed or not. A slash joins forms of one word.

# These need no article: "mamma sa", but "en rev sa".
titles: >-
  mor bestemor mormor farmor oldemor tante far bestefar morfar farfar oldefar onkel storesøster lillesøster
  storebror lillebror fru herr frøken dronning konge prins prinsesse kaptein doktor ridder greve keiser
# These often stand for someone who has been named, so they get a voice of their own only after "en" or "ei".
children: jente gutt
adults: mann kone dame kvinne gubbe kjerring kar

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
