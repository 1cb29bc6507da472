# Words for finding who is in a story. Creatures are in reader/creatures.yaml. All in lower case and in the singular.
female: >
  dronning prinsesse heks fe havfrue hulder jente pike dame kone kjerring mor mamma bestemor mormor farmor oldemor tante
  søster datter frøken fru
male: >
  konge prins trollmann gutt mann kar gubbe far pappa bestefar morfar farfar oldefar onkel bror sønn herr ridder nisse hane
# Others who may have a name.
beings: >
  bamse unge barn baby valp venn baker bonde fisker smed kokk lærer doktor gartner jeger kjøpmann postbud klovn tjener
  ku sau kanin ponni skilpadde pingvin sel delfin due spurv sommerfugl marihøne kylling enhjørning hamster ulke
  sol måne snømann portal kalv føll killing nabo sjef skipper fyrvokter møller
