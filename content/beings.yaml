# The words for people and creatures, in Bokmål, Nynorsk and older spelling. They tell who speaks in a story, who can be
# given a name, and what an enemy is called. Write them in lower case and in the singular: the endings are understood, and
# so are compounds, so "monster" also gives "støvsugermonsteret". A slash joins words for the same one, who has one voice.

# By the voice that suits them best.
women:
  mild: >-
    mor/mamma/moder bestemor/besta mormor farmor oldemor stemor gudmor tante dronning heks kjerring/kjærring kone dame
    kvinne fru frue frøken enke budeie trollmor gyger lærerinne
  lys: >-
    jente/pike/pige/gjente prinsesse/kongsdatter/kongedatter/kongsdotter/prindsesse søster/syster/søstre storesøster
    lillesøster/veslesøster datter/dotter fe havfrue hulder venninne kusine
men:
  dyp: kjempe rise jotun trollfar
  mørk: >-
    far/pappa/fader bestefar morfar farfar oldefar stefar onkel konge/kong mann/mand gubbe/gamling kar herr herre ridder
    trollmann keiser greve nisse julenisse dverg smed sjørøver/pirat røver
  mild: >-
    gutt/gut prins/kongssønn/kongesønn/kongsson/prinds bror/broder/brødre storebror lillebror/veslebror sønn/son fetter
    gjeter askeladd/oskeladd
people:
  mørk: >-
    vakt vokter bonde fisker jeger baker møller kokk kjøpmann sjåfør vaktmester politi nabo vert prest sjef kaptein tigger
    soldat tjener dreng klokker lensmann skomaker skredder snekker gartner skipper postbud klovn banditt høvding fyrvokter
  mild: magiker kriger tyv lærer lege doktor bibliotekar venn
  lys: valp unge barn baby
creatures:
  dyp: >-
    troll/trold bjørn isbjørn drage/drake elg hval elefant flodhest okse løve tiger monster uhyre hvalross dinosaur
    neshorn gorilla golem draug demon djevel beist udyr
  mørk: >-
    ulv/gråbein/varg hest ku hund/bikkje gris bukk grevling bever bamse krokodille frosk padde skilpadde sel ravn kråke
    robot skjelett slimklump slim reinsdyr esel måne snømann kråkebolle krabbe blekksprut hummer hai gjedde panter gribb
    ork nøkk gargoyle vampyr zombie mumie gjenganger svin ulke fugleskremsel
  mild: >-
    rev/ræv katt/pus ugle geit sau hane høne and gås oter gaupe måke skjære due svane papegøye pingvin ape slange orm
    snegle pinnsvin muldvarp edderkopp alv sol enhjørning fisk spøkelse sjiraff manet ål øgle ørn hauk skorpion ånd
    gjenferd skrømt ponni delfin dyr vesen skipskatt
  lys: >-
    goblin hare kanin ekorn rotte fugl spurv meis svale trost lam kje killing kalv føll kattunge dukke sommerfugl
    tusenbein røyskatt lemen stjerne tusse/tuss vette gnom kobold
  pipende: >-
    mus flaggermus maur bie humle flue mygg marihøne loppe kylling bille larve meitemark hamster ildflue veps møll insekt
    kryp

# These are not alive, but a story may name them or make enemies of them.
things: maskin støvsuger dukke statue rustning sopp plante busk rot stein sky skygge tre portal stjerne mark klump

# These end in -et.
neuter: >-
  troll monster uhyre neshorn skjelett reinsdyr esel politi pinnsvin spøkelse ekorn lam kje føll barn tusenbein lemen
  beist udyr dyr vesen gjenferd skrømt slim insekt kryp svin fugleskremsel tre postbud

# First names. One that is also an ordinary word is a name only with its capital.
names:
  hun: >-
    Ada Agnes Alma Alva Amalia Amalie Amanda Amina Amira Andrea Ane Anita Anna Anne Astrid Aud Aurora Bente Berit Bodil
    Borghild Dagny Dina Ebba Edda Elin Eline Elise Ella Ellen Ellinor Elsa Else Embla Emilie Emma Erle Ester Eva Fatima
    Frida Frøya Gerd Gro Gudrun Gunhild Gunn Gunvor Guri Guro Hanna Hanne Hedda Hedvig Heidi Helga Hennie Hilde Iben Ida
    Idun Inga Ingeborg Inger Ingrid Iris Jenny Johanne Jorunn Josefine Julie Kaia Kaja Karen Kari Karin Kirsten Klara
    Kristin Lea Leah Lene Lilja Lilje Lilly Lina Line Linn Linnea Lisa Lise Liv Live Lotte Luna Lykke Maja Malin Maren
    Mari Maria Marie Marit Marte Mathilde Mia Mie Milla Mille Mina Mira Nina Nora Oda Oline Olivia Pernille Petra Pia
    Ragna Ragnhild Randi Ronja Rosa Rose Runa Ruth Saga Sanna Sara Selma Signe Sigrid Silje Siri Siv Sofia Sofie Solveig
    Stine Sunniva Synne Tale Thea Tilde Tiril Tone Tora Torunn Tove Trine Turid Tuva Tyra Ulla Una Unni Vera Vilde Vilja
    Yasmin Ylva Åse Åshild
  han: >-
    Adam Adrian Ahmed Aksel Albert Alf Alfred Ali Amir Amund Anders Andreas Anton Are Arne Arvid Ask Aslak August Birk
    Bjarne Bjørn Brage Bård Daniel Edvard Egil Einar Eirik Eivind Elias Emil Erik Erlend Eskil Espen Even Falk Felix Filip
    Finn Frank Fredrik Frode Gaute Geir Gunnar Gustav Hallvard Halvor Hans Harald Hassan Henrik Herman Håkon Isak Ivar
    Iver Jakob Jan Jens Jesper Johan Johannes Jon Jonas Jonatan Jørgen Karl Kasper Kim Kjell Knut Kristian Kåre Lars Lasse
    Leif Leo Leon Liam Ludvig Lukas Mads Magnus Marius Markus Martin Mathias Mats Max Mikkel Mons Morten Nikolai Nils Noah
    Odd Odin Ola Olav Ole Oliver Omar Oskar Otto Peder Pelle Per Petter Pål Rasmus Reidar Rolf Sander Sigurd Simen Sindre
    Sivert Snorre Sondre Stein Stig Storm Svein Sverre Teo Teodor Theo Thomas Tim Tobias Tor Tord Tore Trond Truls Trygve
    Trym Ulrik Vetle Viktor Viljar William Yusuf
