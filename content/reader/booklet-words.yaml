# Words that help to find the headings in a booklet that has lost its layout. All in lower case.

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
