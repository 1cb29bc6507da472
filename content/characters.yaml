# What Bordvenn knows of the people and creatures in a story, to work out who speaks and to choose a voice.
# Anyone who "says" something is a character, listed or not. A slash joins words for the same one, and
# endings (-en, -a, -et, -er, -ene) are understood.

# By the voice that suits them best.
women:
  mild: >-
    mor/mamma/mamm/mora bestemor/besta mormor farmor oldemor stemor gudmor tante dronning/dronninga heks kjerring
    kone dame kvinne fru frue frøken enke budeie trollmor gyger lærerinne
  lys: >-
    jente/pike prinsesse søster/søstera/søstre storesøster/storesøstera lillesøster/lillesøstera datter/dattera
    kongsdatter fe havfrue hulder/huldra venninne kusine
men:
  dyp: kjempe rise jotun trollfar
  mørk: >-
    far/pappa bestefar morfar farfar oldefar stefar onkel konge mann gubbe/gamling kar herr herre ridder trollmann
    keiser greve nisse julenisse dverg smed sjørøver røver
  mild: gutt prins bror/brødre storebror lillebror sønn/sønnen kongssønn fetter gjeter askeladd
others:
  dyp: >-
    troll bjørn isbjørn drage elg hval elefant flodhest okse løve tiger monster uhyre hvalross dinosaur neshorn
  mørk: >-
    ulv hest ku/kyr hund bikkje gris bukk grevling bever bamse krokodille frosk padde skilpadde sel ravn kråke robot
    vakt vokter bonde/bønder fisker jeger baker møller kokk kjøpmann sjåfør vaktmester politi nabo vert skjelett
    slimklump slim reinsdyr esel måne snømann kråkebolle krabbe blekksprut prest sjef kaptein
  mild: >-
    rev katt pus ugle geit sau hane høne and/ender gås/gjess oter gaupe måke skjære due svane papegøye pingvin ape
    slange orm snegle pinnsvin muldvarp edderkopp alv magiker kriger tyv lærer lege doktor bibliotekar sol enhjørning
    fisk spøkelse sjiraff
  lys: >-
    goblin hare kanin ekorn rotte fugl spurv meis svale trost lam kje killing kalv føll valp kattunge unge barn/barna
    baby dukke sommerfugl tusenbein røyskatt lemen stjerne tusse
  pipende: mus flaggermus maur bie humle flue mygg marihøne loppe kylling bille larve meitemark hamster ildflue

# These need no article: "mamma sa", but "en rev sa".
titles: >-
  mor bestemor mormor farmor oldemor tante far bestefar morfar farfar oldefar onkel storesøster lillesøster
  storebror lillebror fru herr frøken
# These often stand for someone who has been named.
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

# For the names that are not listed.
womens_endings: bjørg borg hild gunn unn rid frid veig laug run vor dis ine ette elle ia ina ira ika ella lda ara
mens_endings: ar ulf olf bjørn vald mund leif stein geir vard us ert bert helm

# Verbs of speaking, as present/past. After a quotation mark any verb will do; these are for dashes and colons.
says: >-
  sier/sa spør/spurte svarer/svarte forteller/fortalte forklarer/forklarte mumler/mumlet sukker/sukket ler/lo
  fniser/fniste kniser/kniste brummer/brummet knurrer/knurret piper/pep snufser/snufset hikster/hikstet gråter/gråt
  hulker/hulket stønner/stønnet peser/peste gjesper/gjespet mener/mente tenker/tenkte foreslår/foreslo ber/ba
  lover/lovte/lovet gjentar/gjentok fortsetter/fortsatte begynner/begynte avbryter/avbrøt utbryter/utbrøt synger/sang
  klager/klaget sutrer/sutret maser/maste trøster/trøstet advarer/advarte innrømmer/innrømmet/innrømte skryter/skrøt
  protesterer/protesterte bestemmer/bestemte erklærer/erklærte undrer/undret lurer/lurte stammer/stammet
  freser/freste fnyser/fnyste/fnøs snøfter/snøftet grynter/gryntet kvekker/kvekket kvitrer/kvitret breker/brekte
  mjauer/mjauet bjeffer/bjeffet kakler/kaklet humrer/humret smiler/smilte gliser/gliste nikker/nikket hoster/hostet
  hveser/hveste murrer/murret gisper/gispet hilser/hilste tuter/tutet summer/summet rauter/rautet tilføyer/tilføyde
  kommanderer/kommanderte befaler/befalte trygler/tryglet erter/ertet jamrer/jamret buldrer/buldret skratter/skrattet
whispers: hvisker/hvisket tisker/tisket
calls: roper/ropte skriker/skrek brøler/brølte hyler/hylte jubler/jublet hviner/hvinte gauler/gaulet hoier/hoiet
