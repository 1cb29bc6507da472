lines:
  counted: Nå er det {sheep:én sau|sauer} på enga.
  meadow_is_full: Enga er full.
