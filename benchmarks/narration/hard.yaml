# Tales that are written to mislead: the one who is spoken to stands nearest, signs are read, and so on.
- title: Portneren
  text: |
    Kongen kom sent hjem fra jakt, og porten var stengt. Der sto en portner med lykt.
    [[portneren]]«Holdt!» sa han.
    [[kongen]]«Kjenner du meg ikke?» sa kongen til portneren.
    [[portneren]]«Nei.»
    Portneren dyttet kongen ut på brua og sa: [[portneren]]«Alle må vente til i morgen.»
    Kongen pekte på skiltet: [[-]]«Åpent for konger».
    [[portneren]]«Jeg kan ikke lese», sa portneren, og kongen sukket. [[kongen]]«Det burde jeg ha tenkt på.»
    Da kom prinsessen ned trappa og ropte: [[prinsessen]]«Slipp ham inn!»
    Portneren spurte kongsdatteren: [[portneren]]«Er du sikker?»
    [[prinsessen]]«Helt sikker», svarte kongsdatteren. [[prinsessen]]«Han sier alltid «kjenner du meg ikke» når han fryser.»
    Til kongen sa prinsessen: [[prinsessen]]«Neste gang tar du med nøkkel.»
    [[kongen]]«Ja da», mumlet han.
- title: Båten
  text: |
    Ola og morfar rodde ut med [[-]]«Terna» en tidlig morgen. [[-]]«Terna» het båten fordi den var så hvit.
    [[måka]]«Hjelp!» hørte Ola plutselig.
    Morfar så på Ola. [[Ola]]«Det var ikke meg», sa gutten.
    [[måka]]«Her borte!» Da ropte morfar: [[morfar]]«Vi kommer!»
    På en stake satt en måke med foten i et garn. [[-]]«Fiske forbudt», sto det på staken.
    [[Ola]]«Sitt stille», sa han til måka.
    [[måka]]«Det er lett for deg å si», skrek måka, [[måka]]«du som har begge beina løse!»
    Ola husket hva mamma alltid sa: [[mamma]]«Den som skriker, er bare redd.»
    Morfar ga Ola kniven og hvisket: [[morfar]]«Forsiktig, nå.»
    Måka sa ikke [[-]]«takk». Den bare fløy.
    [[alle]]«Ha det!» ropte Ola og morfar.
    [[morfar]]«Sånn er måker», sa Olas morfar. [[morfar]]«Nå ror vi hjem.»
- title: Streker
  text: |
    Nora og Selma skulle bygge hytte. De trengte:
    - planker
    - spiker
    [[Nora]]– Jeg tar hammeren, sa Nora.
    [[Selma]]– Nei, Nora, den er min! sa hun.
    [[Nora]]– Du hadde den i går.
    [[pappa]]– Hva er det som skjer? Pappa sto i døra.
    [[Selma]]– Hun sa «dumming» til meg, klaget Selma til pappa. [[Selma]]– Og så tok hun hammeren.
    Pappa så på Nora og spurte:
    [[pappa]]– Er det sant?
    [[Nora]]– Litt, sa Nora. [[Selma]]– Helt sant, skingret Selma.
    Nora ga Selma hammeren. – Det tok sin tid, men hytta ble ferdig.
    [[pappa]]— Flott, sa pappa, [[pappa]]— men hvor er døra?
    [[Selma]]– Oi, sa Selma. Nora begynte å le.
- title: Guten og risen
  text: |
    Det var ein gong ein gut som skulle til kongsgarden. På vegen møtte han ei gamal kjerring.
    [[kjerringa]]«Kvar skal du?» spurde ho.
    [[guten]]«Eg skal fri til kongsdottera», svara guten.
    [[kjerringa]]«Då må du forbi risen», sa kjerringa. [[kjerringa]]«Ta med denne fløyta.»
    Om kvelden kom risen ut or berget og skreik: [[risen]]«Kven er det som spelar?»
    [[guten]]«Berre eg», seier han til risen.
    [[risen]]«Spel meir», kviskra risen, og så sovna han.
    Prinsessa stod i vindauget. [[prinsessa]]«Er det deg?» ropa ho.
    [[guten]]«Ja», sa guten.
    [[prinsessa]]«Kom inn, då», sa kongsdottera.
    Over døra stod det: [[-]]«Tørk av deg på beina.»
- title: Ræven og Bjørnen
  text: |
    Der var engang en Ræv, som mødte Bjørnen ude paa Isen.
    [[Bjørnen]]„Hvor har du faaet Fisken fra?“ spurgte Bjørnen.
    [[Ræven]]„Jeg har været ude at fiske, Hr. Bjørn,“ svarede Ræven.
    Saa spurgte Bjørnen Ræven, hvorledes det gik til.
    [[Ræven]]„Det er en simpel Kunst,“ sagde han, [[Ræven]]„du stikker bare Halen ned.“
    Da kom Kjærringen ned til Vaagen og raabte: [[Kjærringen]]„Vil I se at komme væk!“
    [[Bjørnen]]„Jeg sidder fast,“ skreg Bjørnen; [[Bjørnen]]„hjælp mig, Mikkel!“
    [[Ræven]]„Farvel,“ sagde Ræven til Bjørnen.
- title: Tre griser
  text: |
    Den minste grisen bygde hus av strå. Snart banket ulven på.
    [[ulven]]"Slipp meg inn," sa ulven. [[den minste grisen]]"Aldri!" [[ulven]]"Da blåser jeg," sa ulven. [[den minste grisen]]"Blås i vei," sa grisen.
    Den største grisen bygde hus av stein.
    [[ulven]]"Slipp meg inn," sa ulven.
    [[den største grisen]]"Det står "privat" på døra," sa grisen.
    [[den minste grisen]]"Ikke lukk opp," pep den minste grisen.
    [[den største grisen]]"Slapp av," sa han.
    [[ulven]]"Jeg er bare et lam," sa en tynn stemme.
    [[ulven]]"Bæ," sa stemmen.
    Når ulven sa [[ulven]]"vær så snill", svarte den største grisen [[den største grisen]]"nei".
- title: To konger
  text: |
    Reven Mikkel bar brev mellom trollkongen og kongen. Bjørn, som var sju år, fikk være med. Det fikk bjørnen også.
    [[Mikkel]]«Post!» ropte reven.
    [[trollkongen]]«Les høyt», brummet trollkongen.
    Mikkel åpnet brevet. [[-]]«Du snorker», sto det.
    [[trollkongen]]«Frekt!» sa trollkongen. [[trollkongen]]«Si at han har stygg krone.»
    [[kongen]]«Har jeg det?» spurte kongen da de kom tilbake.
    [[Bjørn]]«Litt», sa Bjørn.
    [[bjørnen]]«Veldig», sa bjørnen.
    Så bukket Bjørn og sa: [[Bjørn]]«Kanskje dere skal snakke sammen selv?»
    Kongen ble rød.
    [[Mikkel]]«Han mener det ikke sånn», sa Mikkel fort.
    Dronningen hørte at kongen gikk ut og ropte: [[kongen]]«Sal hesten!»
