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
