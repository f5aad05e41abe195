text:
  en:
    adjectives.touching: "{noun} on a railway end that touches a city or another tile"
    functions.visible_ends.says: "visible {noun} of {tile}"
    verbs:
      cover_end.says: "cover one end of {tile} with {overlays:a} before you take any of its actions (only the visible colours and actions then count)"
      cover_end.asks.overlay: Cover it with what?
      cover_end.asks.covered: Cover which end?
      uncover.says: "take {overlay} off its tile"
