"""Macros that change only how a story looks or sounds. They are passed over, and their text is kept."""

import re

UNSEEN = re.compile(r"display *: *none|visibility *: *hidden")
HARLOWE_STYLING = frozenset(
    """
    align animate b4r b4rcolor b4rcolour b4rsize background bg border bordercolor bordercolour bordersize box
    button charstyle collapse color colour cornerradius css floatbox font hoverstyle linestyle linkstyle
    masteraudio opacity playlist scroll size t8n t8narrive t8ndelay t8ndepart t8nskip t8ntime textcolor
    textcolour textindent textrotate textrotatex textrotatey textrotatez textsize textstyle track transition
    transitionarrive transitiondelay transitiondepart transitionskip transitiontime
    """.split()  # noqa: SIM905
)
SUGARCUBE_STYLING = frozenset(
    """
    addclass audio cacheaudio masteraudio playlist removeaudiogroup removeclass removeplaylist toggleclass
    waitforaudio
    """.split()  # noqa: SIM905
)
