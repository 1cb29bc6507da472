# Words that help to find a booklet's headings, and to tell its story from what stands around it. All in lower case.

# These need something after them, so no heading ends with one.
leading: >
  av blant bak etter fra for før foran gjennom hos i inni langs med mellom mens mot om over på rundt til
  under uten utenfor ved å og eller men at hvis når da der som enn fordi så dersom siden både
  en ei et den det de denne dette disse hver hvert sin sitt sine er var heter het har hadde blir ble
  kan kunne skal skulle vil ville må måtte sier sa spør roper svarer ser møter kommer kalt kalles
  dronning dronningen kong kongen prins prinsesse prinsessen herr fru frøken onkel tante gamle lille store

# Never names, so with a capital letter they begin a sentence. The leading words count too.
opening: >
  jeg du han hun vi dere man alle alt ingen ingenting noen noe mange flere hele begge her nå hva hvem hvor
  hvordan hvorfor hvilken hvilke slik først sist deretter etterpå plutselig snart straks endelig kanskje
  ofte alltid aldri bare også likevel derfor dessuten underveis langt inne ute oppe nede innerst øverst
  nederst midt rett like helt ikke selv min mitt mine din ditt dine vår vårt våre deres hans hennes
  én ett to tre fire fem seks sju syv åtte ni ti velkommen
  les velg ta legg gi gå la se si finn bruk kast rull trill trekk sett skriv tegn vis husk fortell beskriv
  lag bland del start begynn flytt tell hent klipp kryss prøv vent hold snu stokk be få vær være gjør

# With a number after them, these are headings and never page numbers.
numbered: >
  kapittel del akt scene episode møte rom sted oppgave oppdrag runde nivå trinn steg dag eventyr kort
  vedlegg regel avsnitt post etappe chapter part

articles: en ei et den det de

# No heading begins with one of these.
continuing: og men

# The hyphen before these is no broken word: "katte- og hundemat".
after_a_hyphen: og eller

definite_endings: en et ne

# Page numbers: "Side 12 av 30", "s. 12".
page: side page
short_for_page: s. p. pg.
out_of: av of

# In the lists below, _ stands for the space inside a phrase.

# Before a colon, these name someone who made the book.
makers: >
  forfatter forfattar skrevet_av skrive_av illustrasjon illustrasjoner illustrasjonar illustratør
  illustrert_av oversatt_av omsett_av oversettelse omsetjing oversetter omsetjar lest_av lese_av forlag utgiver
  author written_by illustration illustrations illustrator illustrated_by translation translator translated_by
  publisher

# These belong to the credits only when they stand beside a maker or a licence.
imprint: >
  tekst språk nivå kilde kjelde lisens utgitt utgave trykk omslag design foto kolofon rettigheter
  text language level source license licence credits

# A short paragraph with one of these is a licence.
licences: >
  creative_commons creativecommons cc_by cc0 all_rights_reserved alle_rettigheter_forbeholdt
  alle_rettigheter_reservert åndsverkloven åndsverklovens lisensiert_under licensed_under

# What programs write where an e-book has no title or author.
unnamed: >
  unknown untitled title author ukjent uten tittel navn forfatter

# One of these fields shows that a block between two --- is front matter, and not a dialogue.
front_matter: >
  title tittel author forfatter layout tags date dato lang language description permalink categories draft
