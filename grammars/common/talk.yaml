# What it takes to find an option in a child's own words. What she does with it is learnt from examples,
# in models/acts/examples/.
talk:
  # Single words, written as they are said.
  lists:
    # They name nothing.
    small: >-
      en et ei ett den det de dem denne dette disse han hun ham henne seg meg deg oss sin sitt sine si min mitt mine mi din ditt
      dine di hans hennes vår vårt våre deres i på til av med fra for ved mot om at som å og eller men der her dit hit så da nå jo
      også bare litt veldig helt mye mer mest godt først sammen selv alle alt noe noen man hen vei
      borti oppi nedi inni uti bortover etter hos sånn slik derre heller helst gjerne kjempefort kjempelyst skikkelig aller
      masse mange ganske igjen tur gang lov være bli få hele ene
      jeg vi du dere eg æ je me mæ mi ho dei dokker ikke ikkje itj aldri ingen enn
      vil skal kan må får bør lyst tør prøver prøve velger velge velg valgte valgt ønsker mente ville sa bestemmer stemmer la
      tror tenker tenkte synes syns mener sier gjetter tipper vet veit svaret svarer heter gjett liker
      er e var har hadde blir ble ser virker høres ligger står bor hva hvem hvor hvordan hvorfor hvilken hvilket hvilke når ka
      kanskje sikkert muligens skulle burde kunne fordi siden ja nei ok takk
    # Verbs that say little alone.
    light: ta tar ha gå går gi gir gjøre gjør bruke bruker bruk dra drar komme kommer se
    ways: opp ned inn ut over under rundt gjennom forbi bak tilbake videre hjem bort vekk oppover nedover innover utover oppå
    # They may stand between two words of one option: "smake på kaka".
    links: en et ei den det på i til av med for etter som ham han henne seg meg oss sammen
    # A sentence that opens with one of these goes on about the option before it.
    pointing: den det de han hun der som dit
    either: eller
    # With one of these, a statement is only asked about. A storyteller needs the other vetoes: "når", "sier at".
    hedging: hvis dersom tenk kanskje muligens drømmer drømte later halvparten halve stykket stykk beholder bortsett unntatt utenom
    asking: hva hvem hvorfor hvordan ka kem koffor korfor
    # As the first part of a word, they point to nothing: "kjemperedd" is no wish to fight.
    intensifiers: kjempe super dritt knall
    "yes": ja jaa jaaa jaaaa jo joda jada jepp japp
    "no": nei neei neeei neida næi niks
    both: både begge
    # An option's place.
    first: først øverste fremste
    last: siste sist bakerste nederste
    middle: midterste midten midtre mellomste
    other: andre annet
    numbering: nummer valg alternativ
    # With one of these, a word from a title is enough to ask for an adventure, or for a part of a booklet.
    storytelling: eventyr historie fortelling om handler start høre spille
    finding: om hopp les kapittel avsnitt finn står
    # And for one of the choices on a booklet's page.
    choosing: vil lyst velger går tar heller over gjennom til første andre tredje siste
    # Any other word beside them shows that the line is about something else.
    beside_choosing: >-
      vi jeg eg æ je me oss ville skal må tør prøver prøve tror synes syns mener har la at å og så da nå ja ok takk
      gjerne helst jo bare kanskje nummer valg den det de på i av mot langs dit der vei veien drar dra kjører kjøre reiser reise løper løpe
    # They show a second thought about the last step.
    mending: heller mente egentlig isteden istedenfor stedet feil ombestemte ombestemt bytte bytter vent

  phrases:
    restating: [det var]
