# Around a reply to the story's own question, when Bordvenn leads. See also acknowledgements.yaml.
lines:
  # For a child who called out the line. The story goes straight on, so it must be plain what it is about.
  praise: ["Akkurat sånn!", "Der satt den!", "Sånn, ja!"]
  # For a reply whose meaning is not known. It must fit a sad answer as well as a funny one.
  acknowledged: ["Takk skal du ha!", "Jeg liker å høre på deg.", "Takk for at du er med!"]
  invite_the_others: ["Hva med dere andre?", "Jeg vil gjerne høre flere. Hvem vil?", "Hvem har lyst nå?"]
  invite_the_last: ["Er det en til som vil?", "Vi har tid til en til. Har du lyst?"]
  invite_to_join_in: ["Flere som vil prøve?", "Vil noen flere være med?"]
  invite_by_name: ["Vil du si noe selv, {who.call}?"]
  not_that_guess: ["Godt forsøk, men det er noe annet."]
  invite_a_guess: ["Er det noen andre som vil gjette?", "Vet noen andre hva det er?"]
  no_it_is: ["Godt forsøk! Nei, det er jo {thing}!", "Takk for at du gjettet! Nei, det er jo {thing}!"]
  it_is: ["Det er jo {thing}!"]
  offer_to_call_out: ["Skal jeg si det for deg?"]
  called_out: ["Da sier jeg det: {words}."]
