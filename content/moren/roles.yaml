# The four roles. Names, skills and points are the booklet's; the descriptions are ours.
# `aliases` are other ways to say the role, and `skill_aliases` other ways to say a skill.
roles:
  - id: størsten
    title: Størsten
    aliases: [den største, eldstemann]
    about: Kom først, veier mest og har derfor alltid rett. De andre følger etter, av gammel vane.
    skills: {slåss: 3, tåle ting: 2, skifte bleier: 1}
  - id: tvilling-1
    title: Tvilling en
    aliases: [Tvilling ett, Tvilling nummer en, første tvilling, den første tvillingen]
    about: Fikk både hodet og hendene da tvillingene delte. Regner Tvilling to som sin beste venn.
    skills: {lur beibi: 3, flink beibi: 2, sosial intelligens: 1}
  - id: tvilling-2
    title: Tvilling to
    aliases: [Tvilling nummer to, andre tvilling, den andre tvillingen]
    about: Fikk det som var igjen, og vet det. Vennskapet med Tvilling en går bare én vei.
    skills: {manglende selvsikkerhet: 3, lur beibi: 2, flink beibi: 1}
  - id: minsten
    title: Minsten
    aliases: [den minste, minstemann]
    about: Ønsker seg bare god stemning. Har havnet på feil planet.
    skills: {søt og sjarmerende: 3, veldig liten: 2, forstå gruppedynamikk: 1}
skill_aliases:
  slåss: [slåssing, sloss]
  tåle ting: [tåle, tåler ting]
  skifte bleier: [skifte bleie, bleieskift]
  lur beibi: [lur, lur baby]
  flink beibi: [flink, flink baby]
  sosial intelligens: [sosial]
  manglende selvsikkerhet: [selvsikkerhet, manglende selvtillit]
  søt og sjarmerende: [søt, sjarmerende, sjarm, sjarmen]
  veldig liten: [liten]
  forstå gruppedynamikk: [gruppedynamikk]
# How a skill turns up in a told sentence: "Størsten prøver å tåle varmen".
told_as:
  slåss: [slåst, slåsst, slost, slåss seg, slåsskamp, slåssinga, slåssingen, slåssferdigheten, kjemper, kjempe mot]
  tåle ting: [tåler, tålte, tålt, tole, toler, tåling, holde ut, holder ut, holdt ut, utholder]
  skifte bleier: [skifter bleie, skifter bleier, skifter bleia, skifte bleia, skiftet bleie, skifter på, skifte på,
    bytte bleie, bytter bleie, bleieskifte, bleieskifting, bleieskiftet, bleieskiftinga]
  lur beibi: [lure, lurer, lurte, lurhet, lurheten, luring, overliste, overlister]
  flink beibi: [flinke, flinkest, flinkhet, flinkheten]
  sosial intelligens: [sosiale, sosialt, sosiale intelligens, sosiale intelligensen, sosialt intelligent]
  manglende selvsikkerhet: [selvsikkerheten, manglende selvsikkerheten, mangler selvsikkerhet, selvtillit, selvtilliten,
    usikker, usikkerhet, usikkerheten]
  søt og sjarmerende: [søte, søtt, søtest, søthet, søtheten, sjarmere, sjarmerer, sjarmerte, sjarmert]
  veldig liten: [bitteliten, knøttliten, litenhet, litenheten]
  forstå gruppedynamikk: [gruppedynamikken, forstå gruppedynamikken, forstår gruppedynamikk, forstår gruppedynamikken]
# For the epilogue: what became of a role that ended with this as its best skill. The name goes in front.
fates:
  slåss: slo seg siden opp som dørvakt på vertshuset, og ingen over to år slipper inn.
  tåle ting: sitter visstnok ute i regnet ennå, og sier at det går helt fint.
  skifte bleier: åpnet siden planetens eneste stellerom, og har aldri manglet kunder.
  lur beibi: solgte siden kartet over Moren tre ganger, til den samme gamle mannen.
  flink beibi: skrev siden rapport fra hele reisen, og venter fortsatt på klistremerket.
  sosial intelligens: kjenner nå alle på planeten, og husker når de har bursdag.
  manglende selvsikkerhet: tror fremdeles at det må ha vært noen andre som gjorde alt dette.
  søt og sjarmerende: har ikke krabbet en meter siden, for det er alltid noen som vil bære.
  veldig liten: ble sist sett i en sprekk mellom to klosser, og skal ha det godt der.
  forstå gruppedynamikk: holder nå kurs for søskenflokker, med denne reisen som skrekkeksempel.
