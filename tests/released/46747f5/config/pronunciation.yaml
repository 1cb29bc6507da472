words:
  zoe*: soi                     # spelt as it should sound; * matches any ending
abbreviations:
  SL: spillederen
units:
  gp: [gullpenge, gullpenger]   # after a number: one, and several
neuter: [fnugg]                 # "1 fnugg" becomes "ett fnugg"
