# What Bordvenn says about its own microphone and speaker.
lines:
  microphone_lost:
    - Nå hører jeg ingenting. Kan en voksen se om mikrofonen er koblet til?
  microphone_silent:
    - Mikrofonen er helt stille. Kan en voksen se om den er dempet, og om jeg har lov til å bruke den?
  microphone_back:
    - Nå hører jeg {deg/dere} igjen.
  speaker_lost:
    - Høyttaleren er borte. Svarene vises som tekst til den er koblet til igjen.
  speaker_back:
    - Nå kan {du/dere} høre meg igjen.
  echo_poor:
    - Jeg hører ekkoet av meg selv, så nå lytter jeg bare når jeg er stille. Trykk på mellomromstasten for å avbryte meg.
