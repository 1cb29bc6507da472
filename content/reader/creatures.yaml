# Creatures that an adventure may hold, by their article. The last part of a long word is enough:
# "monster" also gives "et støvsugermonster". All in lower case and in the singular.
en: >
  goblin rotte mus edderkopp klump ulv heks drage bjørn rev gaupe grevling slange orm mark padde frosk
  krabbe hummer blekksprut manet hai hval fisk gjedde ål krokodille øgle dinosaur tiger løve panter ape
  gorilla elefant katt hund geit bukk okse gris hest elg hare bever oter røyskatt muldvarp
  fugl kråke ravn skjære måke ugle ørn hauk gribb hane høne gås and svane papegøye
  veps bie humle mygg flue maur bille larve snegle skorpion loppe møll
  nisse vette tuss hulder nøkk draug kjempe rise jotun ork gnom kobold alv fe dverg golem gargoyle
  vampyr zombie mumie skygge ånd demon djevel gjenganger robot maskin støvsuger dukke statue rustning
  røver tyv pirat banditt vakt vokter ridder soldat kriger kaptein høvding konge dronning mann kjerring
  sopp plante busk rot stein sky
et: >
  troll monster uhyre beist udyr dyr vesen spøkelse skjelett gjenferd skrømt slim insekt kryp
  ekorn svin lam esel fugleskremsel tre
