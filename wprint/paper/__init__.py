"""Drawing and typesetting in millimetres. Knows no game.

A `Document` hands out a `Pen` for each page. `layout`, `sheet` and `duplex` put pieces that are to
be cut out on sheets. Colours and type styles are in `style`.
"""
