# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  cs:
    nouns:
      plant.one: [elektrárna, elektrárny, elektrárnu, elektrárně, elektrárnou]
      plant.many: [elektrárny, elektráren, elektrárny, elektrárnách, elektrárnami]
      plant.gender: feminine
      plant.at: "{~v} {other:loc}"
      city.at: "{~v} {other:loc}"
      discount.one: [sleva, slevy, slevu, slevě, slevou]
      discount.gender: feminine
      steps.one: [počet polí, počtu polí, počet polí, počtu polí, počtem polí]
      steps.gender: masculine
      burnt.one: [množství spáleného uranu]
      burnt.gender: neuter
      price.one: [cena, ceny, cenu, ceně, cenou]
      price.gender: feminine
      ends.one: [nepoužitý konec destičky, nepoužitého konce destičky, nepoužitý konec destičky,
        nepoužitém konci destičky, nepoužitým koncem destičky]
      ends.many: [nepoužité konce destičky, nepoužitých konců destičky, nepoužité konce destičky,
        nepoužitých koncích destičky, nepoužitými konci destičky]
      ends.gender: masculine
      tokens.one: [uvedené číslo, uvedeného čísla, uvedené číslo, uvedeném čísle, uvedeným číslem]
      tokens.gender: neuter
      factory.anyones: "{noun} (i neutráln{-í})"
      residence.anyones: "{noun} (i neutráln{-í})"
      laboratory.anyones: "{noun} (i neutráln{-í})"

    adjectives:
      nucleum_built_in: "{noun} s vestavěným nukleem"
      every_seat: "{noun} pro všechny u stolu"
      layable: "{noun} použiteln{-ý} jako železnice"

    predicates:
      nuclear.is: "{subject} má nukleum"
      nuclear.is_not: "{subject} nemá nukleum"
      has_plant.is: "{subject} má elektrárnu"
      has_plant.is_not: "{subject} nemá elektrárnu"
      joins.of: "{noun} na koncích {subject:gen}"
      latitude.highest: "nejsevernějš{-í} {noun}"
      latitude.lowest: "nejjižnějš{-í} {noun}"
      longitude.highest: "nejvýchodnějš{-í} {noun}"
      longitude.lowest: "nejzápadnějš{-í} {noun}"
      red.without: "{noun} bez červeného okraje"
      nuclear.without: "{noun} bez nuklea"
      has_plant.without: "{noun} bez elektrárny"
      rubble.without: "{noun} bez trosek"
      capital.is: "{subject} ^je hlavním městem"
      capital.is_not: "{subject} není hlavním městem"
      need.label: energetický požadavek
      points.label: hodnota ve VB
      pair_reward.label: odměna za dvojici
      neutral.of: "{noun} pro neutrální budovu {~z} {subject:gen}"
      nucleum.of: "{noun} pro nukleum {~z} {subject:gen}"
      feeds.of: "{noun} zásobovan{-ý} {subject:ins}"

    fields:
      nucleum_built_in: vestavěné nukleum
      every_seat: pro všechny u stolu
      fulfilments_left: počet kontraktů, které lze v tomto tahu ještě splnit
      tally: skóre
      total: skóre

    variables:
      first_player.says: začínajíc{-í} {noun}
      first_setup_card.says: prvn{-í} dobran{-ý} {noun}
      kings_days_held.says: počet dosavadních dnů krále

    functions:
      building_area.says: "{noun}, kde můžete postavit {piece:acc},"
      building_area.with.anywhere: i mimo vaše sítě
      cheapest_tile.says: "{noun} na pravém kraji nabídky"
      cities_touching.says: "{noun} vedle {space:gen}"
      city_ahead.says: "{noun} hned za {space:ins}"
      city_behind.says: "{noun} hned před {space:ins}"
      color_ahead.says: "{noun} hned za {space:ins}"
      color_behind.says: "{noun} hned před {space:ins}"
      coal_bill.says: cena za {coal coal:acc} {~v} {plant:loc}
      colors_match.says: "{one} se shoduje {~s} {other:ins}"
      connected.denies: žádná z vašich sítí nespojuje {one:acc} {~s} {other:ins}
      game_is_ending.says: byl spuštěn konec hry
      game_is_ending.denies: nebyl spuštěn konec hry
      icons_allow.says: "{site} připouští typ {building:gen}"
      inauguration_shares.says: >-
        počet vašich destiček na {line:loc} (na trati o jednom poli se nepočítá žádná, na trati o dvou polích na některých mapách jen jedna)
      industry_sites.says: voln{-ý} {noun} pro {piece:acc}
      is_urban.denies: "{piece} je důl nebo turbína"
      largest_network.reaches: vaše největší síť zahrnuje {amount city:acc}
      largest_network.counts: "{noun} ve vaší největší síti"
      marker_spaces.says: "{noun} na stupnici cílů v dosahu vašich úspěchů"
      matched_ends.says: shodn{-ý} {noun} na {space:loc}
      matched_neighbours.says: shodn{-ý} {noun} vedle {space:gen}
      milestone_count.says: hodnota destičky cíle u pole ({space})
      own_capacity.says: množství uranu, které {plant} spálí bez turbín jiných hráčů
      paying_space.says: pole, ze kterého se vyplácí {income}
      rentable_turbines.says: funkčn{-í} {noun} ostatních hráčů {~v} {plant:loc}
      score_of.says: celkové skóre {player:gen}
      segment_at.says: "{noun} s polem ({space})"
      sites_for.says: voln{-ý} {noun} pro {building:acc}
      sites_suiting.says: "{noun} pro typ {building:gen}"
      space_ahead.says: "{noun} za {space:ins}"
      space_behind.says: "{noun} před {space:ins}"
      standing.says: nejvyšší pole {player:gen} na stupnici cílů
      stocked_coal_areas.says: "{noun} s vagóny pro {plant:acc}"
      surcharge.says: příplatek za červený okraj {site:gen}
      tier_at.says: pásmo stupnice cílů u pole ({space})
      total_score.says: vaše celkové skóre
      turn_order.says: počet hráčů před {seat:ins} v pořadí
      standing.label: pozice na stupnici cílů
      by_players.slashed: "{noun} (pro 2/3/4 hráče)"
      city_color.says: "{noun} {city:gen}"
      line_between.says: "{noun} mezi {one:ins} a {other:ins}"
      space_between.says: "{noun} č. {number} mezi {one:ins} a {other:ins}"
      neutral_site.says: prvn{-í} {noun} {~z} {sites:gen} (přednostně s červeným okrajem)
      pick_order.says: místo {seat:gen} v pořadí výběru experimentů
      tier_is_open.says: můžete ještě umístit žeton do pásma tohoto pole cíle ({space})

    values:
      buildable.says: "{noun} k postavení"
      buildable.modified: můžete stavět také {amount:acc}
      building_points.says: počet VB za {building:acc}
      building_points.lowered: každá vaše elektrifikovaná městská budova dává o {amount vp:acc} méně
      building_points.modified_there: po elektrifikaci dává navíc {amount vp:acc}
      building_points.lowered_there: po elektrifikaci dává o {amount vp:acc} méně
      coal_areas_for.says: "{noun} spojen{-ý} {~s} {plant:ins}"
      coal_areas_for.modified: uhlí lze do elektrárny importovat také {~z} {amount:gen}
      coal_discount.says: vaše sleva na uhlí
      coal_discount.lowered: při každé Elektrifikaci zaplatíte za uhlí celkem o {amount thaler:acc} více
      coal_supply.says: množství uhlí dostupného pro {plant:acc} za nejvýše {price thaler:acc}
      coal_supply.modified: do elektrárny lze importovat o {amount coal:acc} více, zdarma, není-li uvedena cena
      conditions_to_end.says: potřebný počet podmínek konce hry
      electricity.says: vaše elektřina navíc
      electricity.which.building: "právě elektrifikovan{-ý} {noun}"
      fuel_links.says: "{noun} pro přepravu paliva"
      fuel_links.modified: vaše palivo lze přepravovat také přes {amount:acc}
      power_links.says: "{noun} pro přenos elektřiny"
      power_links.modified: vaši elektřinu lze přenášet také přes {amount:acc}
      network_links.says: "{noun} vašich sítí"
      network_links.modified: města do vašich sítí spojují také {amount}
      ignores_networks.says: můžete postavit {piece:acc} mimo své sítě
      multiplier.says: multiplikátor {marker:gen}
      multiplier.modified: multiplikátor každého vašeho žetonu cíle se zvyšuje o {amount}
      multiplier.lowered: multiplikátor každého vašeho žetonu cíle se snižuje o {amount}
      nucleums_at.says: počet nukleí {~v} {plant:loc}
      nucleums_at.modified_there: elektrárna funguje, jako by měla o {amount nucleum:acc} více
      nucleums_at.lowered: každá elektrárna funguje, jako by měla o {amount nucleum:acc} méně
      nucleums_at.lowered_there: elektrárna funguje, jako by měla o {amount nucleum:acc} méně
      red_surcharge.says: příplatek za červený okraj
      rented_electricity.says: elektřina navíc z turbíny jiného hráče
      turbine_rent.says: váš poplatek za turbínu jiného hráče
      turbine_rent.modified: každá použitá turbína jiného hráče vás stojí o {amount thaler:acc} více
      urbanize_discount.says: vaše sleva na Urbanizaci
      urbanize_discount.lowered: za každou Urbanizaci platíte o {amount thaler:acc} více
      fuel_links.reach: "{noun} v dosahu paliva {~z} {start:gen}"
      power_links.reach: "{noun} v dosahu elektřiny {~z} {start:gen}"
      network_links.reach: "{noun} ve stejné síti jako {start}"

    events:
      turn.does: zahajte tah
      turn.once: jednou za tah
      play_tile.does: zahrajte {tile:acc} na desku hráče
      play_tile.once: jednou za zahranou destičku
      lay_railway.does: položte {tile:acc} jako železnici
      lay_railway.with.space: na {space:acc}
      inaugurate.does: dokončete {line:acc}
      advance.does: zvyšte {income:acc}
      recharge.does: proveďte Posílení
      recharge.after_own: "po každém vašem Posílení"
      recharge.once: jednou mezi Posíleními
      place_marker.does: umístěte žeton cíle
      kings_day.does: zahajte den krále
      kings_day.once: jednou mezi dny krále
      take_experiment.does: vezměte si {experiment:acc}
      unlock.does: odemkněte {technology:acc}
      meet_end_condition.does: splňte {end_condition:acc}
      take_contract.does: vezměte si {contract:acc}
      take_contract.with.slot: na {slot:acc}
      take_contract.which.slot: právě obsazen{-ý} {noun}
      fulfill.does: splňte {contract:acc}
      buy_tile.does: vezměte si {tile:acc} z nabídky
      develop.does: proveďte Rozvoj
      energize.does: elektrifikujte {building:acc}
      energize.with.plant: z elektrárny {~v} {plant:loc}
      energize.which.plant: použit{-ý} {noun}
      place_nucleum.does: umístěte nukleum
      place_nucleum.with.plant: "{~v} {plant:loc}"
      industrialize.does: postavte {piece:acc}
      industrialize.any.piece.one: [důl nebo turbína, dolu nebo turbíny, důl nebo turbínu, dole nebo turbíně, dolem nebo turbínou]
      industrialize.with.city: "{~v} {city:loc}"
      urbanize.does: postavte {building:acc}
      urbanize.with.city: "{~v} {city:loc}"

    verbs:
      advance_any.says_one: zvyšte libovolný příjem o 1 pole
      block.says: zakryjte {site:acc.it} troskami
      buy_tile.says: vezměte si {tile:acc.it} z nabídky do ruky
      buy_one_tile.repeated: kupte z nabídky postupně {times action_tile:acc}
      take_free_tile.repeated: vezměte si z nabídky zdarma postupně {times action_tile:acc}
      claim.says: ověřte {goal:acc}
      claim_end_conditions.says: ověřte podmínky konce hry
      deal_initial_contract.says: vezměte si náhodný počáteční kontrakt na své spodní pole kontraktu
      equip_player.says: vezměte si své počáteční suroviny
      import_coal.says: importujte {coal coal:acc} do {plant:gen}
      inaugurate_if_full.says: dokončete {line:acc.it}, pokud na ní není volné pole
      kings_day_if_due.says: odehrajte den krále, pokud nastal
      lay_map.says: položte mapu
      lay_tile.says: položte destičku {~s} {rear:ins} na {space:acc} a {+označte} ji dělníkem
      put_railway.says: položte destičku {~s} {rear:ins} na {space:acc}
      learn.says: odemkněte {technology:acc.it}
      occupy.says: umístěte {piece:acc} na {site:acc}
      pick_experiment.says: vyberte experiment
      place_neutral.says: umístěte náhodnou neutrální budovu do {city:gen}
      play_round.says: odehrajte kolo
      put_marker.says: umístěte žeton cíle na pole ({space})
      refill_market.says: doplňte nabídku destiček
      refill_offer.says: doplňte nabídku kontraktů
      rent_turbines.says: zaplaťte vlastníkům za {rented} {~z} {turbines:gen}
      reward_marker.says: vezměte si odměnu z pole stupnice cílů ({space})
      scatter_rubble.says: zakryjte troskami plochy uvedené na {card:loc}
      score.says: získejte {points vp:acc} ({category})
      store_uranium.says: umístěte {amount uranium:acc} na své doly
      take_coal.says: vezměte si 1 uhlí {~z} {area:gen}
      take_experiment.says: vezměte si {experiment:acc.it} i s technologiemi a počátečními destičkami
      take_uranium.says: odeberte {amount uranium:acc} {~z} {mines:gen}
      use_tile.says: proveďte akce {ends:gen} v libovolném pořadí
      wake_neighbours.says: >-
        vyhodnoťte shodné destičky vedle {space:gen} (vlastník každé smí provést akci jejího shodného konce; nejprve stavitel, pak po směru hodinových ručiček)
      collect_turbine_fee.says: vezměte si poplatek za použití své turbíny
      pick_experiments.says: proveďte výběr experimentů
      subsidize_achievements.says: získejte {tokens achievement:acc}
      subsidize_any_income.says: zvyšte libovolný příjem o 1 pole
      subsidize_paid_income.says: zaplaťte 1 tolar a poté {+zvyšte} libovolný příjem o 1 pole
      subsidize_thaler_income.says: zvyšte příjem tolarů o {steps step:acc}
      subsidize_vp_income.says: zvyšte příjem VB o {steps step:acc}
      subsidize_worker_income.says: zvyšte příjem dělníků o {steps step:acc}

    decisions:
      choose_turn.heading: Váš tah
      choose_turn.says: odehrajte tah
      choose_turn.offered: místo běžného tahu
      next_action.heading: Během provádění akcí destičky
      next_action.says: pokračujte v akcích destičky
      next_action.with.ends: jen akce {ends:gen}
      next_action.offered: před akcemi destičky, mezi nimi nebo po nich
      next_action.options.action: Proveďte jednu z dosud neprovedených akcí destičky.
      next_action.options.fulfill: Splňte kontrakt, pokud destička leží na vaší desce hráče a v tomto tahu to ještě smíte udělat.
      next_action.options.done: Skončete a zbývající akce nevyužijte.
      main_action.offered: když můžete provést libovolnou hlavní akci,
      unlock.repeated: odemkněte {times technology:acc} úrovně {level}
      convert_leftovers.says: vyměňte libovolné suroviny

    procedures:
      setup.heading: Příprava hry
      take_turn.heading: Každý tah
      take_turn.says: odehrajte tah
      take_turn.once: jednou za tah
      play_tile.says: zahrajte destičku na svou desku hráče
      play_tile.once: jednou za zahranou destičku
      lay_railway.says: položte železnici
      inaugurate.says: dokončete {line:acc.it}
      kings_day.says: odehrajte den krále
      recharge.once: jednou mezi Posíleními
      develop.terms.price: cena první destičky
      kings_day.terms.best: nejvyšší pozice mezi hráči
      kings_day.terms.second: druhá nejvyšší pozice
      kings_day.reader: Není-li uveden hráč, platí to pro toho, kdo den krále vyvolal.
      play_game.says: odehrajte celou hru
      setup.says: proveďte přípravu hry
      energize.calls.need: energetický požadavek po úpravách
      energize.calls.stock: množství dostupného uranu
      energize.calls.coal_limit: množství dostupného uhlí
      energize.calls.burnt: množství spáleného uranu
      energize.calls.unavoidable: nejmenší počet turbín k pronájmu
      energize.calls.rented: počet pronajatých turbín
      energize.calls.coal: množství potřebného uhlí
      energize.calls.bill: celková cena
      energize.calls.extra_electricity: elektřina navíc z akce samotné

    priorities:
      cheapest_coal.heading: Nejlevnější uhlí
