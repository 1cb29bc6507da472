"""Any booklet, cut into sections. `loading.load_booklet` is the way in.

Each format is read into pages of lines. Then, for all alike: `furniture` takes out page numbers and running
heads, `headings` marks the headings, `paragraphs` joins the lines, and `run_in` finds headings inside them.
"""
