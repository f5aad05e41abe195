# Model-translated.
text:
  cs:
    adjectives.touching: "{noun} na konci železnice sousedícím s městem nebo jinou destičkou"
    functions.visible_ends.says: "viditeln{-ý} {noun} {tile:gen}"
    verbs:
      cover_end.says: "zakryjte jeden konec {tile:gen} {overlays:ins.a.from}, než provedete její akce (pak platí jen viditelné barvy a akce)"
      cover_end.asks.overlay: Čím jej zakryjete?
      cover_end.asks.covered: Který konec zakryjete?
      uncover.says: "odeberte {overlay:acc.it} z destičky"
