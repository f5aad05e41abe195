# The log. Model-translated.
text:
  cs:
    nouns.wagon:
      one: [vagón, vagónu, vagón, vagónu, vagónem]
      many: [vagóny, vagónů, vagóny, vagónech, vagóny]
      gender: masculine
    nouns.action:
      one: [akce, akce, akci, akci, akcí]
      many: [akce, akcí, akce, akcích, akcemi]
      gender: feminine
    nouns.line_space:
      one: [pole tratě, pole tratě, pole tratě, poli tratě, polem tratě]
      many: [pole tratí, polí tratí, pole tratí, polích tratí, poli tratí]
      gender: neuter
    nouns.category:
      one: [kategorie, kategorie, kategorii, kategorii, kategorií]
      many: [kategorie, kategorií, kategorie, kategoriích, kategoriemi]
      gender: feminine

    areas:
      hand.log.one: [ruka, ruky, ruku, ruce, rukou]
      player_board.log.one: [deska hráče, desky hráče, desku hráče, desce hráče, deskou hráče]
      player_board.log.to: na {name:acc}

    places:
      board.log.to: na {name:acc}
      contract_stacks.log.to: do hromádek
      contract_stacks.log.from: z hromádky
      discards.log.to: na {name:acc}
      milestone_track.log.to: na {name:acc}
      side_board.log.to: na {name:acc}
      tile_piles.log.to: do {name:gen}
      tile_piles.log.from: z hromádky

    action_tiles:
      A_directive.log.one: [speciální směrnice, speciální směrnice, speciální směrnici, speciální směrnici, speciální směrnicí]
      B_directive.log.one: [speciální směrnice, speciální směrnice, speciální směrnici, speciální směrnici, speciální směrnicí]
      C_directive.log.one: [speciální směrnice, speciální směrnice, speciální směrnici, speciální směrnici, speciální směrnicí]
      D_directive.log.one: [speciální směrnice, speciální směrnice, speciální směrnici, speciální směrnici, speciální směrnicí]
      B_special_1.log.one: [speciální destička B1, speciální destičky B1, speciální destičku B1, speciální destičce B1, speciální destičkou B1]
      B_special_2.log.one: [speciální destička B2, speciální destičky B2, speciální destičku B2, speciální destičce B2, speciální destičkou B2]

    kinds:
      contract_slots.log.to: na {name:acc}
      market_slots.log.to: na {name:acc}
      offer_slots.log.to: na {name:acc}
      segments.log.to: na {name:acc}
      urban_sites.log.to: na {name:acc}
      mine_sites.log.to: na {name:acc}
      turbine_sites.log.to: na {name:acc}
      rail_spaces.log.to: na {name:acc}
      urban_sites.log.called: "{position}. {noun} {marks} {~v} {city:loc}"
      mine_sites.log.called: "{position}. {noun} {marks} {~v} {city:loc}"
      turbine_sites.log.called: "{position}. {noun} {marks} {~v} {city:loc}"
      urban_sites.log.listed: "{~v} {city:loc} (č. {position})"
      mine_sites.log.listed: "{~v} {city:loc} (č. {position})"
      turbine_sites.log.listed: "{~v} {city:loc} (č. {position})"
      rail_spaces.log.noun: line_space
      rail_spaces.log.called: "{position}. {noun} {joins_1_name} – {joins_2_name}"
      rail_spaces.log.called_one: "{noun} {joins_1_name} – {joins_2_name}"
      rail_spaces.log.listed: "{joins_1_name} – {joins_2_name} ({position}. pole)"
      rail_spaces.log.listed_one: "{joins_1_name} – {joins_2_name}"
      market_slots.log.called: "{position}. {noun}"
      market_slots.log.from_beside: "{~z} {position}."
      offer_slots.log.called: "{position}. {noun}"
      contract_slots.log.called: "{position}. {noun}"
      lines.log.called: "{noun} {name}"
      ends.log.called: "{noun} „{gist:sentence}“"
      ends.log.noun: action
      coal_areas.log.called: "{noun} „{name}“"
      end_conditions.log.called: "{noun} „{name}“"
      score_categories.log.noun: category
      score_categories.log.called: "{noun} „{name}“"
      contracts.log.reward: odměna za {thing:acc}
      buildings.log.reward: odměna za {thing:acc}
      neutral_buildings.log.reward: odměna za {thing:acc}
      turbines.log.pair_reward: odměna za {thing:acc}
      contract_slots.log.reward: odměna {~z} {thing:gen}
      segments.log.reward: odměna za {thing:acc}
      segments.log.first_reward: odměna za {thing:acc}
      cities.log.nucleum_bonus: bonus za nukleum {~v} {thing:loc}
      ends.log.do: efekt {thing:gen}
      technologies.log.now: efekt {thing:gen}
      technologies.log.after: efekt {thing:gen}
      coal_areas.log.state.full_wagons.up: "{player} pokládá {amount wagon:acc} do {thing:gen}."
      coal_areas.log.state.full_wagons.down: "{player} otáčí {amount wagon:acc} {~v} {thing:loc}."
      coal_areas.log.state.flipped_wagons.down: "{player} odstraňuje {amount wagon:acc} {~z} {thing:gen}."
      mines.log.state.stock.up: "{player} pokládá {amount uranium:acc} na {thing:acc}."
      mines.log.state.stock.down: "{player} odebírá {amount uranium:acc} {~z} {thing:gen}."
      urban_sites.log.state.rubble.up: Trosky zakrývají {thing:acc}.
      mine_sites.log.state.rubble.up: Trosky zakrývají {thing:acc}.
      turbine_sites.log.state.rubble.up: Trosky zakrývají {thing:acc}.
      rail_spaces.log.state.rear.up: Konec destičky s {after:ins} směřuje do {joins_1:gen}.
      turbine_effects.log.state.unlocked.up: "{player} odemyká {thing:acc}."

    variables:
      first_player.log.up: Začínajícím hráčem je {after}.

    settings:
      kings_day_first_vp.log: první místo
      kings_day_first_vp.log.for: "{deed} za první místo."
      kings_day_second_vp.log: druhé místo
      kings_day_second_vp.log.for: "{deed} za druhé místo."
      surplus_step_vp.log: za koncem stupnice
      surplus_step_vp.log.for: "{deed} za posun za konec stupnice příjmu."
      top_space_vp.log: nejvyšší pole
      top_space_vp.log.for: "{deed} za dosažení nejvyššího pole."
      zero_space_thaler.log: pole 0
      zero_space_thaler.log.for: "{deed} za pole 0."
      zero_space_workers.log: pole 0
      zero_space_workers.log.for: "{deed} za pole 0."

    events:
      turn.log: "{player} je na tahu."
      play_tile.log: "{player} hraje {tile:acc}."
      lay_railway.log: "{player} pokládá {tile:acc} na {space:acc} a označuje ji svým dělníkem."
      inaugurate.log: "{player} dokončuje {line:acc}."
      advance.log: "{player} posouvá ukazatel {income:gen} o {steps step:acc}."
      recharge.log: "{player} dokončuje Posílení."
      place_marker.log: "{player} pokládá žeton cíle na pole {space}."
      kings_day.log: Nastává den krále.
      take_experiment.log: "{player} si vybírá {experiment:acc}."
      unlock.log: "{player} odemyká {technology:acc}."
      meet_end_condition.log: "{player} plní {end_condition:acc}."
      last_round.log: Začíná poslední kolo.
      final_scoring.log: Začíná závěrečné bodování.
      score.log: "{player} si připisuje {points vp:acc} {~v} {category:loc}."
      take_contract.log: "{player} si bere {contract:acc} {from} {to}."
      fulfill.log: "{player} plní {contract:acc}."
      buy_tile.log: "{player} si bere {tile:acc} {from}."
      energize.log: "{player} využívá elektrárnu {~v} {plant:loc} a elektrifikuje {building:acc} na {place:loc}."
      place_nucleum.log: "{player} umisťuje nukleum do {plant:gen}."
      industrialize.log: "{player} staví {piece:acc} na {place:loc}."
      urbanize.log: "{player} staví {building:acc} na {place:loc}."

    procedures:
      energize.log.steps.bill: palivo
      energize.log.steps.bill.for: "{deed} za palivo."
      setup.log.name: Příprava hry
      inaugurate.log.for: "{deed} za otevření tratě."
      setup.log.for: "{deed} na začátku hry."

    decisions:
      unlock.log.name: odměna v podobě technologie
      unlock.log.for: "{deed} místo technologie."
      convert_leftovers.log.name: směna zbylých surovin

    verbs:
      lay_map.log: Na stůl se pokládá mapa pro daný počet hráčů a na ni vagóny.
      equip_player.log: "{player} rozmisťuje ukazatele příjmů."
      claim.log.name: podmínka konce hry
      claim.log.for: "{deed} za splnění podmínky konce hry."
      collect_income.log.name: VB ze stupnice příjmu
      collect_income.log.for: "{deed} ze stupnice příjmu."
      import_coal.log.name: import uhlí
      import_coal.log.for: "{deed} za import uhlí."
      refill_market.log.name: doplňování
      refill_offer.log.name: doplňování
      rent_turbines.log.name: poplatek za turbínu
      rent_turbines.log.for: "{deed} za použití turbíny."
      reward_marker.log.name: žeton cíle
      reward_marker.log.for: "{deed} za žeton cíle."
