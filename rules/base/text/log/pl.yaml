# The log. Model-translated.
text:
  pl:
    nouns.wagon:
      one: [wagon, wagonu, wagon, wagonie, wagonem]
      many: [wagony, wagonów, wagony, wagonach, wagonami]
      gender: masculine
    nouns.action:
      one: [akcja, akcji, akcję, akcji, akcją]
      many: [akcje, akcji, akcje, akcjach, akcjami]
      gender: feminine
    nouns.line_space:
      one: [pole linii, pola linii, pole linii, polu linii, polem linii]
      many: [pola linii, pól linii, pola linii, polach linii, polami linii]
      gender: neuter
    nouns.category:
      one: [kategoria, kategorii, kategorię, kategorii, kategorią]
      many: [kategorie, kategorii, kategorie, kategoriach, kategoriami]
      gender: feminine

    areas:
      hand.log.one: [pula, puli, pulę, puli, pulą]
      player_board.log.one: [plansza gracza, planszy gracza, planszę gracza, planszy gracza, planszą gracza]
      player_board.log.to: na {name:acc}

    places:
      board.log.to: na {name:acc}
      contract_stacks.log.to: do stosów
      contract_stacks.log.from: ze stosu
      discards.log.to: na {name:acc}
      milestone_track.log.to: na {name:acc}
      side_board.log.to: na {name:acc}
      tile_piles.log.to: do stosów
      tile_piles.log.from: ze stosu

    action_tiles:
      A_directive.log.one: [dyrektywa specjalna, dyrektywy specjalnej, dyrektywę specjalną, dyrektywie specjalnej, dyrektywą specjalną]
      B_directive.log.one: [dyrektywa specjalna, dyrektywy specjalnej, dyrektywę specjalną, dyrektywie specjalnej, dyrektywą specjalną]
      C_directive.log.one: [dyrektywa specjalna, dyrektywy specjalnej, dyrektywę specjalną, dyrektywie specjalnej, dyrektywą specjalną]
      D_directive.log.one: [dyrektywa specjalna, dyrektywy specjalnej, dyrektywę specjalną, dyrektywie specjalnej, dyrektywą specjalną]
      B_special_1.log.one: [płytka specjalna B1, płytki specjalnej B1, płytkę specjalną B1, płytce specjalnej B1, płytką specjalną B1]
      B_special_2.log.one: [płytka specjalna B2, płytki specjalnej B2, płytkę specjalną B2, płytce specjalnej B2, płytką specjalną B2]

    kinds:
      contract_slots.log.to: do {name:gen}
      market_slots.log.to: na {name:acc}
      offer_slots.log.to: na {name:acc}
      segments.log.to: na {name:acc}
      urban_sites.log.to: na {name:acc}
      mine_sites.log.to: na {name:acc}
      turbine_sites.log.to: na {name:acc}
      rail_spaces.log.to: na {name:acc}
      urban_sites.log.called: "{position}. {noun} {marks} {~w} {city:loc}"
      mine_sites.log.called: "{position}. {noun} {marks} {~w} {city:loc}"
      turbine_sites.log.called: "{position}. {noun} {marks} {~w} {city:loc}"
      urban_sites.log.listed: nr {position} {~w} {city:loc}
      mine_sites.log.listed: "{~w} {city:loc} (nr {position})"
      turbine_sites.log.listed: "{~w} {city:loc} (nr {position})"
      rail_spaces.log.noun: line_space
      rail_spaces.log.called: "{position}. {noun} {joins_1_name} – {joins_2_name}"
      rail_spaces.log.called_one: "{noun} {joins_1_name} – {joins_2_name}"
      rail_spaces.log.listed: "{joins_1_name} – {joins_2_name} ({position}. pole)"
      rail_spaces.log.listed_one: "{joins_1_name} – {joins_2_name}"
      market_slots.log.called: "{position}. {noun}"
      market_slots.log.from_beside: z {position}.
      offer_slots.log.called: "{position}. {noun}"
      lines.log.called: "{noun} {name}"
      ends.log.called: "{noun} „{gist:sentence}”"
      ends.log.noun: action
      coal_areas.log.called: "{noun} „{name}”"
      end_conditions.log.called: "{noun} „{name}”"
      score_categories.log.noun: category
      score_categories.log.called: "{noun} „{name}”"
      contracts.log.reward: nagroda za {thing:acc}
      buildings.log.reward: nagroda za {thing:acc}
      neutral_buildings.log.reward: nagroda za {thing:acc}
      turbines.log.pair_reward: nagroda za {thing:acc}
      contract_slots.log.reward: nagroda {~z} {thing:gen}
      segments.log.reward: nagroda za {thing:acc}
      segments.log.first_reward: nagroda za {thing:acc}
      cities.log.nucleum_bonus: bonus za nucleum {~w} {thing:loc}
      ends.log.do: efekt {thing:gen}
      technologies.log.now: efekt {thing:gen}
      technologies.log.after: efekt {thing:gen}
      coal_areas.log.state.full_wagons.up: "{player} kładzie {amount wagon:acc} {~w} {thing:loc}."
      coal_areas.log.state.full_wagons.down: "{player} odwraca {amount wagon:acc} {~w} {thing:loc}."
      coal_areas.log.state.flipped_wagons.down: "{player} usuwa {amount wagon:acc} {~z} {thing:gen}."
      mines.log.state.stock.up: "{player} kładzie {amount uranium:acc} na {thing:loc}."
      mines.log.state.stock.down: "{player} zdejmuje {amount uranium:acc} {~z} {thing:gen}."
      urban_sites.log.state.rubble.up: Gruz zakrywa {thing:acc}.
      mine_sites.log.state.rubble.up: Gruz zakrywa {thing:acc}.
      turbine_sites.log.state.rubble.up: Gruz zakrywa {thing:acc}.
      rail_spaces.log.state.rear.up: Koniec płytki z {after:ins} jest zwrócony w stronę {joins_1:gen}.
      turbine_effects.log.state.unlocked.up: "{player} odblokowuje {thing:acc}."

    variables:
      first_player.log.up: Pierwszym graczem zostaje {after}.

    settings:
      kings_day_first_vp.log: pierwsze miejsce
      kings_day_first_vp.log.for: "{deed} za pierwsze miejsce."
      kings_day_second_vp.log: drugie miejsce
      kings_day_second_vp.log.for: "{deed} za drugie miejsce."
      surplus_step_vp.log: poza końcem toru
      surplus_step_vp.log.for: "{deed} za wyjście poza koniec toru dochodu."
      top_space_vp.log: najwyższe pole
      top_space_vp.log.for: "{deed} za dotarcie na najwyższe pole."
      zero_space_thaler.log: pole 0
      zero_space_thaler.log.for: "{deed} za pole 0."
      zero_space_workers.log: pole 0
      zero_space_workers.log.for: "{deed} za pole 0."

    events:
      turn.log: "{player} rozpoczyna turę."
      play_tile.log: "{player} zagrywa {tile:acc}."
      lay_railway.log: "{player} kładzie {tile:acc} na {space:loc} i stawia na niej robotnika."
      inaugurate.log: "{player} otwiera {line:acc}."
      advance.log: "{player} przesuwa znacznik {income:gen} o {steps step:acc}."
      recharge.log: "{player} kończy doładowanie."
      place_marker.log: "{player} kładzie znacznik sukcesu na polu {space}."
      kings_day.log: Zaczyna się królewskie punktowanie.
      take_experiment.log: "{player} wybiera {experiment:acc}."
      unlock.log: "{player} odblokowuje {technology:acc}."
      meet_end_condition.log: "{player} spełnia {end_condition:acc}."
      last_round.log: Zaczyna się ostatnia runda.
      final_scoring.log: Zaczyna się końcowe punktowanie.
      score.log: "{player} uzyskuje {points vp:acc} {~w} {category:loc}."
      take_contract.log: "{player} bierze {contract:acc} {from} {to}."
      fulfill.log: "{player} wypełnia {contract:acc}."
      buy_tile.log: "{player} bierze {tile:acc} {from}."
      energize.log: "{player} zasila {building:acc} na {place:loc}, korzystając z elektrowni {~w} {plant:loc}."
      place_nucleum.log: "{player} umieszcza nucleum {~w} {plant:loc}."
      industrialize.log: "{player} buduje {piece:acc} na {place:loc}."
      urbanize.log: "{player} wznosi {building:acc} na {place:loc}."

    procedures:
      energize.log.steps.bill: paliwo
      energize.log.steps.bill.for: "{deed} za paliwo."
      setup.log.name: Przygotowanie gry
      inaugurate.log.for: "{deed} za otwarcie linii."
      setup.log.for: "{deed} na początek gry."

    decisions:
      unlock.log.name: nagroda w postaci technologii
      unlock.log.for: "{deed} zamiast technologii."
      convert_leftovers.log.name: wymiana pozostałych zasobów

    verbs:
      lay_map.log: Rozłożono mapę odpowiednią dla liczby graczy i ustawiono wagony.
      equip_player.log: "{player} ustawia znaczniki dochodu."
      claim.log.name: warunek końca gry
      claim.log.for: "{deed} za spełnienie warunku końca gry."
      collect_income.log.name: PZ z toru dochodu
      collect_income.log.for: "{deed} z toru dochodu."
      import_coal.log.name: import węgla
      import_coal.log.for: "{deed} za import węgla."
      refill_market.log.name: uzupełnianie
      refill_offer.log.name: uzupełnianie
      rent_turbines.log.name: opłata za turbinę
      rent_turbines.log.for: "{deed} za użycie turbiny."
      reward_marker.log.name: znacznik sukcesu
      reward_marker.log.for: "{deed} za znacznik sukcesu."
