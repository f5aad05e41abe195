# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  cs:
    score_categories:
      bid_score: {name: nabídka za experiment}

    panels:
      bids: {name: Stále draží, columns: {bid: nabídka}}

    chapters:
      variants: {name: Varianty}

    options:
      auction:
        name: Expertní varianta
        about: Pořadí výběru experimentů se draží za VB. Pořadí tahů se nemění.

    events:
      bid:
        after: po podání nabídky
        log: "{player} nabízí {points vp:acc}."
      pass_bid:
        after: po odstoupení z dražby
        log: "{player} odstupuje."

    procedures:
      setup:
        steps:
          auction: >-
            V expertní variantě uspořádejte dražbu. Její výsledek nahradí pořadí v následujícím kroku.
      score_player:
        steps: {bid: "V expertní variantě si odečtěte tolik VB, kolik jste nabídli v dražbě."}
      hold_auction:
        name: Dražba
        steps:
          bidding: >-
            Draží se od začínajícího hráče po směru hodinových ručiček. Každý buď zvýší poslední nabídku VB,
            nebo odstoupí. Pokračujte, dokud nezbude jediný hráč.
          prices: >-
            Tento hráč si vybírá experiment jako první; čím dříve kdo odstoupil, tím později vybírá. Na konci hry
            každý ztratí tolik VB, kolik naposledy nabídl; kdo odstoupil první, neztrácí nic.
        ruling: >-
          Nabídnout můžete libovolné celé číslo od 1 výše. Odstoupení je konečné a hráč, který nic nenabídl,
          nic neztrácí.

    decisions:
      bid_or_pass:
        asks: {option: 'Budete dražit o první výběr? Nejvyšší nabídka je {_highest_bid vp}, vaše {bid vp}.'}
        labels: {bid: Přihodit k nejvyšší nabídce 1 VB, pass: Odstoupit}
      raise_bid:
        asks: {option: 'Vaše nabídka je {bid vp}. Nabídnout více?'}
        labels: {raise: Zvýšit o 1 VB, done: 'Nabídnout {bid vp:acc}'}

    packs:
      auction.name: Dražba
