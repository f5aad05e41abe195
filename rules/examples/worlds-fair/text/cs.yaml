# Model-translated. Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  cs:
    packs.worlds-fair.name: Světová výstava

    nouns:
      blueprint:
        gender: masculine
        one: [výkres, výkresu, výkres, výkresu, výkresem]
        many: [výkresy, výkresů, výkresy, výkresech, výkresy]
      invention:
        gender: masculine
        one: [vynález, vynálezu, vynález, vynálezu, vynálezem]
        many: [vynálezy, vynálezů, vynálezy, vynálezech, vynálezy]
      pavilion:
        gender: masculine
        one: [pavilon, pavilonu, pavilon, pavilonu, pavilonem]
        many: [pavilony, pavilonů, pavilony, pavilonech, pavilony]

    fields: {cost: cena, bonus: bonus}

    chapters.fair:
      name: Světová výstava
      about: Rýsujte výkresy a proměňte je na výstavě ve vynálezy. Její tři pavilony položte vedle mapy.
    resources.blueprint:
      name: Výkresy
      about: Za výkresy se kupují vynálezy. Nelze je směňovat a nepřinášejí body.
    kinds.inventions.units.cost: blueprint
    places.invention_pile.one: [hromádka vynálezů, hromádky vynálezů, hromádku vynálezů, hromádce vynálezů, hromádkou vynálezů]
    pavilions:
      pavilion_1.name: Pavilon obchodu
      pavilion_2.name: Pavilon práce
      pavilion_3.name: Pavilon vědy
    inventions:
      I1.name: Pokladna
      I2.name: Důlní vrtačka
      I3.name: Telegraf
      I4.name: Regulátor páry
      I5.name: Psací stroj
      I6.name: Dynamo
      I7.name: Tlaková brzda
      I8.name: Spektroskop
      I9.name: Rentgenka
    rules.drawing_office.name: Rýsovna
    action_tiles.W_directive.name: Speciální směrnice
    score_categories.fair_score.name: medaile
    panels:
      fair: {name: Výstava, columns: {where: kde}}
      players.columns.blueprints: výkresy

    events.exhibit:
      after: po vystavení vynálezu
      log: "{player} vystavuje {invention:full.acc}."
    decisions:
      main_action.options.exhibit: "Výstava: předveďte vynález, nebo narýsujte výkresy."
      exhibit:
        name: Výstava
        says: proveďte akci Výstava
        with.discount: o {discount blueprint:acc} levněji
        about: Vyberte si jednu z možností.
        options:
          show: >-
            Zaplaťte za vynález z pavilonu a položte ho ke své desce. Doplňte pavilon a potom si vezměte jeho
            bonus. Od této chvíle můžete vynález využívat.
          draft: Získejte {drafted_blueprints blueprint:acc}.
        labels.show: Předvést vynález
        asks.invention: Který vynález?
    verbs.award_medals:
      name: Medaile
      about: Na konci hry získáte za {medal_counts:or} vynálezů podle jejich počtu {medal_vp:or} VB.
    procedures:
      setup.steps.fair: Zamíchejte vynálezy do hromádky lícem dolů a do každého pavilonu dejte jeden.
      score_player.steps.fair: Obodujte medaile za své vynálezy.

with:
  solo:
    text:
      cs:
        action_types.exhibiting.name: Výstava
        baron_rules.baron_at_the_fair: {name: Baron na výstavě, about: ""}
        chapters.solo_fair:
          name: Baron na výstavě
          about: Baron nevyužívá účinky vynálezů ani pavilonů a medaile boduje stejně jako vy.
        procedures:
          score_baron.steps.fair: Oboduje medaile za své vynálezy.
          baron_exhibit:
            name: Baronova Výstava
            steps:
              draft: Získá {drafted_blueprints blueprint:acc}.
              show: Může-li za některý vynález zaplatit, vezme si ho. Doplňte pavilon.
        priorities:
          baron_action_order.prefer.exhibit: Výstava.
          baron_invention:
            name: Výběr vynálezu
            prefer:
              dearest: Nejdražší.
              logic_card: Z posledního, nebo prvního pavilonu podle toho, zda karta logiky ukazuje nejvyšší, nebo nejnižší číslo.
