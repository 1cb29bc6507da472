# What a section with a single choice wants of the children, going by the words of its question.
# "Kan dere si huttetu?" has a line to call out.
calling_out: si sier rope hviske spørre synge gale
# "Hva er det for noe?" has a thing to guess, unless it asks what they do: "Hva gjør dere nå?"
asking_what: hva hvem hvor hvilken hvilket hvilke
doing: gjør gjøre vil velger velge går gå tar ta
# A question that opens with one of these asks all to do something at once.
together: kan dere, klarer dere, tør dere
