"""Cards to print, drawn with the same art as the page."""
