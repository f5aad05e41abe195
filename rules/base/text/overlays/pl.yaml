# Model-translated.
text:
  pl:
    adjectives.touching: "{noun} na końcu torów stykającym się z miastem lub inną płytką"
    functions.visible_ends.says: "widoczn{-y} {noun} {tile:gen}"
    verbs:
      cover_end.says: "zakryj jeden koniec {tile:gen} {overlays:ins.a.from}, zanim wykonasz jej akcje (liczą się wtedy tylko widoczne kolory i akcje)"
      cover_end.asks.overlay: Czym zakryć?
      cover_end.asks.covered: Który koniec zakryć?
      uncover.says: "zdejmij {overlay:acc.it} z płytki"
