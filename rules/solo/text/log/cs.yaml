# The log. Model-translated.
text:
  cs:
    places:
      logic_deck.log.one: [balíček logiky, balíčku logiky, balíček logiky, balíčku logiky, balíčkem logiky]
      logic_discards.log.to: na odkládací hromádku
      logic_discards.log.from: z odkládací hromádky
      logic_discards.log.one: [použité karty logiky, použitých karet logiky, použité karty logiky, použitých kartách logiky, použitými kartami logiky]

    kinds:
      action_tiles.log.state.row_place.up: "{player} pokládá {thing:acc} na {after}. místo své řady."

    events:
      draw_logic_card.log: "{player} si dobírá {card:acc} ({card:gist})."
      roll_die.log: "{player} hází {roll}, a proto používá {tile:acc}. {tile:gist.sentence}."

    verbs:
      join_row.log: "{player} vsouvá {tile:acc} na {place}. místo své řady."
      leave_row.log: "{player} odebírá {tile:acc} ze své řady a mezeru zaplňuje posunutím ostatních."
      to_end_of_row.log: "{player} přesouvá {tile:acc} na konec své řady."
      baron_signs.log.name: nový kontrakt
      baron_signs.log.for: "{deed} za nový kontrakt."
      baron_imports.log.name: import uhlí
      baron_imports.log.for: "{deed} za import uhlí."
      place_starting_building.log.name: první budova
      baron_supplies.log.name: Dotace

    procedures:
      baron_recharge.log.name: Posílení

    procedures.baron_railway.log:
      name: Položení železnice
      unmet.worker: "{player} nepokládá železnici, protože nemá dělníka."
      unmet.layable: "{player} nepokládá železnici, protože tuto destičku tak položit nelze."
      unmet.tiles_showing: "{player} nepokládá železnici, protože destička má akci, kterou žádná jiná v jeho řadě nemá."
      unmet.space: "{player} nepokládá železnici, protože žádné pole nesplňuje jeho podmínky I–IV."

    procedures.baron_urbanize.log:
      name: Urbanizace
      unmet.thaler: "{player} vynechává Urbanizaci, protože nemá tolar, kterým by ji zaplatil."
      unmet.top: "{player} vynechává Urbanizaci, protože žádná volná plocha v jeho síti se nehodí pro vrchní destičky jeho hromádek."

    procedures.baron_industrialize.log:
      name: Industrializace
      unmet.thaler: "{player} vynechává Industrializaci, protože nemá tolar, kterým by ji zaplatil."
      unmet.piece: "{player} vynechává Industrializaci, protože mu nezbývá důl ani turbína."
      unmet.site: "{player} vynechává Industrializaci, protože v jeho síti není volné místo pro jeho důl ani turbínu."

    procedures.baron_develop.log:
      name: Rozvoj
      unmet.market_tile: "{player} vynechává Rozvoj, protože nabídka je prázdná."

    procedures.baron_contract.log:
      name: Kontraktace
      unmet.below_limit: "{player} si nebere kontrakt, protože už má nejvyšší povolený počet."
      unmet.contract: "{player} si nebere kontrakt, protože si z nabídky žádný vzít nemůže."

    procedures.baron_energize.log:
      name: Elektrifikace
      steps.points: připojené turbíny a doly
      steps.points.for: "{deed} za své připojené turbíny a doly."
      unmet.thaler: "{player} vynechává Elektrifikaci, protože nemá tolar, kterým by ji zaplatil."
      unmet.building: "{player} vynechává Elektrifikaci, protože všechny jeho i neutrální budovy už jsou elektrifikované."
      unmet.plant: "{player} vynechává Elektrifikaci, protože žádná budova, kterou smí elektrifikovat, není spojena s elektrárnou, pro niž má palivo."
