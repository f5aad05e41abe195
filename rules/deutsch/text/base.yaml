# Model-translated.
with:
  base:
    text:
      de:
        nouns.point.one:
          english: VP
          translation: SP
        nouns.point.many: SP
        nouns.point.gender: masculine
        nouns.thaler.one:
          english: Thaler
          translation: [Thaler, Thaler, Thaler, Thalers]
        nouns.thaler.many: [Thaler, Thaler, Thalern, Thaler]
        nouns.thaler.gender: masculine
        nouns.worker.one:
          english: Worker
          translation: Arbeitskraft
        nouns.worker.gender: feminine
        nouns.worker.many:
          english: Workers
          translation: [Arbeitskräfte, Arbeitskräfte, Arbeitskräften, Arbeitskräfte]
        nouns.uranium.one:
          english: Uranium
          translation: [Uran, Uran, Uran, Urans]
        nouns.uranium.many: [Uran, Uran, Uran, Urans]
        nouns.uranium.gender: neuter
        nouns.achievement.one:
          english: Achievement
          translation: [Erfolg, Erfolg, Erfolg, Erfolgs]
        nouns.achievement.gender: masculine
        nouns.achievement.many:
          english: Achievements
          translation: [Erfolge, Erfolge, Erfolgen, Erfolge]
        nouns.vp.one:
          english: VP
          translation: SP
        nouns.vp.many: SP
        nouns.vp.gender: masculine
        nouns.coal.one:
          english: Coal
          translation: Kohle
        nouns.coal.many: Kohle
        nouns.coal.gender: feminine
        nouns.electricity.one:
          english: electricity
          translation: [Strom, Strom, Strom, Stroms]
        nouns.electricity.many: [Strom, Strom, Strom, Stroms]
        nouns.electricity.gender: masculine
        nouns.step.one:
          english: step
          translation: [Schritt, Schritt, Schritt, Schritts]
        nouns.step.gender: masculine
        nouns.step.many:
          english: steps
          translation: [Schritte, Schritte, Schritten, Schritte]
        nouns.nucleum.one:
          english: Nucleum
          translation: [Nukleum, Nukleum, Nukleum, Nukleums]
        nouns.nucleum.gender: neuter
        nouns.nucleum.many:
          english: Nucleums
          translation: Nuklea
        nouns.rule.one:
          english: rule
          translation: Regel
        nouns.rule.gender: feminine
        nouns.rule.many:
          english: rules
          translation: Regeln
        nouns.color.one:
          english: colour
          translation: Farbe
        nouns.color.gender: feminine
        nouns.color.many:
          english: colours
          translation: Farben
        nouns.city.one:
          english: city
          translation: Stadt
        nouns.city.gender: feminine
        nouns.city.many:
          english: cities
          translation: [Städte, Städte, Städten, Städte]
        nouns.listing.one:
          english: city
          translation: Stadt
        nouns.listing.gender: feminine
        nouns.listing.many:
          english: cities
          translation: [Städte, Städte, Städten, Städte]
        nouns.map.one:
          english: map
          translation: [Spielplan, Spielplan, Spielplan, Spielplans]
        nouns.map.gender: masculine
        nouns.map.many:
          english: maps
          translation: [Spielpläne, Spielpläne, Spielplänen, Spielpläne]
        nouns.map.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.site.one:
          english: site
          translation: [Bauplatz, Bauplatz, Bauplatz, Bauplatzes]
        nouns.site.gender: masculine
        nouns.site.many:
          english: sites
          translation: [Bauplätze, Bauplätze, Bauplätzen, Bauplätze]
        nouns.site.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.urban_site.one:
          english: urban site
          translation: [Stadtbauplatz, Stadtbauplatz, Stadtbauplatz, Stadtbauplatzes]
        nouns.urban_site.gender: masculine
        nouns.urban_site.many:
          english: urban sites
          translation: [Stadtbauplätze, Stadtbauplätze, Stadtbauplätzen, Stadtbauplätze]
        nouns.urban_site.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.mine_site.one:
          english: Mine site
          translation: [Minenplatz, Minenplatz, Minenplatz, Minenplatzes]
        nouns.mine_site.gender: masculine
        nouns.mine_site.many:
          english: Mine sites
          translation: [Minenplätze, Minenplätze, Minenplätzen, Minenplätze]
        nouns.mine_site.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.turbine_site.one:
          english: Turbine space
          translation: [Turbinenfeld, Turbinenfeld, Turbinenfeld, Turbinenfelds]
        nouns.turbine_site.gender: neuter
        nouns.turbine_site.many:
          english: Turbine spaces
          translation: [Turbinenfelder, Turbinenfelder, Turbinenfeldern, Turbinenfelder]
        nouns.turbine_site.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.line.one:
          english: rail line
          translation: Strecke
        nouns.line.gender: feminine
        nouns.line.many:
          english: rail lines
          translation: Strecken
        nouns.line.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.rail_space.one:
          english: railway space
          translation: [Schienenfeld, Schienenfeld, Schienenfeld, Schienenfelds]
        nouns.rail_space.gender: neuter
        nouns.rail_space.many:
          english: railway spaces
          translation: [Schienenfelder, Schienenfelder, Schienenfeldern, Schienenfelder]
        nouns.rail_space.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.railway.one:
          english: Railway tile
          translation: Schiene
        nouns.railway.gender: feminine
        nouns.railway.many:
          english: Railway tiles
          translation: Schienen
        nouns.network.one:
          english: network
          translation: [Netzwerk, Netzwerk, Netzwerk, Netzwerks]
        nouns.network.gender: neuter
        nouns.network.many:
          english: networks
          translation: [Netzwerke, Netzwerke, Netzwerken, Netzwerke]
        nouns.network.name:
          english: Networks
          translation: Netzwerke
        nouns.network.about:
          english: "A city is in your network if it holds one of your pieces, if it touches one of your Railway tiles, or if it is an end of a completed line on which you have a tile. You may have several networks; a completed line on which you have a tile joins those at its ends.\nYou build only in your networks. Until you have one, you may build anywhere.\nFuel and electricity are different: they travel free of charge along any completed lines, whoever built them."
          translation: "Eine Stadt gehört zu deinem Netzwerk, wenn dort eines deiner Bauwerke steht, wenn eine deiner Schienen an sie grenzt oder wenn sie am Ende einer fertigen Strecke liegt, auf der du ein Plättchen hast. Du kannst mehrere Netzwerke haben; eine fertige Strecke, auf der du ein Plättchen hast, verbindet die Netzwerke an ihren Enden.\nDu baust nur in deinen Netzwerken. Solange du keines hast, darfst du überall bauen.\nFür Brennstoff und Strom gilt etwas anderes: Sie werden kostenlos über alle fertigen Strecken transportiert, gleich wer diese gebaut hat."
        nouns.coal_area.one:
          english: Coal area
          translation: [Kohlerevier, Kohlerevier, Kohlerevier, Kohlereviers]
        nouns.coal_area.gender: neuter
        nouns.coal_area.many:
          english: Coal areas
          translation: [Kohlereviere, Kohlereviere, Kohlerevieren, Kohlereviere]
        nouns.tile_set.one:
          english: set
          translation: [Satz, Satz, Satz, Satzes]
        nouns.tile_set.gender: masculine
        nouns.tile_set.many:
          english: sets
          translation: [Sätze, Sätze, Sätzen, Sätze]
        nouns.action_tile.one:
          english: Action tile
          translation: [Aktionsplättchen, Aktionsplättchen, Aktionsplättchen, Aktionsplättchens]
        nouns.action_tile.gender: neuter
        nouns.action_tile.many:
          english: Action tiles
          translation: Aktionsplättchen
        nouns.action_tile.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.kept_tile.one:
          english: Action tile in hand or on the player board
          translation: [Aktionsplättchen auf der Hand oder auf dem Bureautableau, Aktionsplättchen auf der Hand oder auf dem Bureautableau, Aktionsplättchen auf der Hand oder auf dem Bureautableau, Aktionsplättchens auf der Hand oder auf dem Bureautableau]
        nouns.kept_tile.gender: neuter
        nouns.kept_tile.many:
          english: Action tiles in hand or on the player board
          translation: Aktionsplättchen auf der Hand oder auf dem Bureautableau
        nouns.market_tile.one:
          english: tile in the market
          translation: [Plättchen im Markt, Plättchen im Markt, Plättchen im Markt, Plättchens im Markt]
        nouns.market_tile.gender: neuter
        nouns.market_tile.many:
          english: tiles in the market
          translation: Plättchen im Markt
        nouns.market_slot.one:
          english: market space
          translation: [Marktfeld, Marktfeld, Marktfeld, Marktfelds]
        nouns.market_slot.gender: neuter
        nouns.market_slot.many:
          english: market spaces
          translation: [Marktfelder, Marktfelder, Marktfeldern, Marktfelder]
        nouns.market_slot.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.end.one:
          english: tile end
          translation: [Plättchenende, Plättchenende, Plättchenende, Plättchenendes]
        nouns.end.gender: neuter
        nouns.end.many:
          english: tile ends
          translation: Plättchenenden
        nouns.income.one:
          english: income track
          translation: Einkommensleiste
        nouns.income.gender: feminine
        nouns.income.many:
          english: income tracks
          translation: Einkommensleisten
        nouns.income.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.milestone.one:
          english: Milestone tile
          translation: [Meilensteinplättchen, Meilensteinplättchen, Meilensteinplättchen, Meilensteinplättchens]
        nouns.milestone.gender: neuter
        nouns.milestone.many:
          english: Milestone tiles
          translation: Meilensteinplättchen
        nouns.segment.one:
          english: segment
          translation: [Abschnitt, Abschnitt, Abschnitt, Abschnitts]
        nouns.segment.gender: masculine
        nouns.segment.many:
          english: segments
          translation: [Abschnitte, Abschnitte, Abschnitten, Abschnitte]
        nouns.marker.one:
          english: Milestone marker
          translation: [Meilensteinmarker, Meilensteinmarker, Meilensteinmarker, Meilensteinmarkers]
        nouns.marker.gender: masculine
        nouns.marker.many:
          english: Milestone markers
          translation: [Meilensteinmarker, Meilensteinmarker, Meilensteinmarkern, Meilensteinmarker]
        nouns.experiment.one:
          english: Experiment
          translation: [Experiment, Experiment, Experiment, Experiments]
        nouns.experiment.gender: neuter
        nouns.experiment.many:
          english: Experiments
          translation: [Experimente, Experimente, Experimenten, Experimente]
        nouns.technology.one:
          english: Technology
          translation: Technologie
        nouns.technology.gender: feminine
        nouns.technology.many:
          english: Technologies
          translation: Technologien
        nouns.turbine_effect.one:
          english: Turbine effect
          translation: [Turbineneffekt, Turbineneffekt, Turbineneffekt, Turbineneffekts]
        nouns.turbine_effect.gender: masculine
        nouns.turbine_effect.many:
          english: Turbine effects
          translation: [Turbineneffekte, Turbineneffekte, Turbineneffekten, Turbineneffekte]
        nouns.setup_card.one:
          english: Setup card
          translation: Aufbaukarte
        nouns.setup_card.gender: feminine
        nouns.setup_card.many:
          english: Setup cards
          translation: Aufbaukarten
        nouns.end_condition.one:
          english: end condition
          translation: Endbedingung
        nouns.end_condition.gender: feminine
        nouns.end_condition.many:
          english: end conditions
          translation: Endbedingungen
        nouns.score_category.one:
          english: scoring category
          translation: Wertungskategorie
        nouns.score_category.gender: feminine
        nouns.score_category.many:
          english: scoring categories
          translation: Wertungskategorien
        nouns.tier.one:
          english: colour
          translation: Farbe
        nouns.tier.gender: feminine
        nouns.tier.many:
          english: colours
          translation: Farben
        nouns.contract.one:
          english: Contract
          translation: [Auftrag, Auftrag, Auftrag, Auftrags]
        nouns.contract.gender: masculine
        nouns.contract.many:
          english: Contracts
          translation: [Aufträge, Aufträge, Aufträgen, Aufträge]
        nouns.available_contract.one:
          english: Contract that is open to you
          translation: ["für dich verfügbar{-e} Auftrag", "für dich verfügbar{-e} Auftrag", "für dich verfügbar{-e} Auftrag", "für dich verfügbar{-e} Auftrags"]
        nouns.available_contract.gender: masculine
        nouns.available_contract.many:
          english: Contracts that are open to you
          translation: ["für dich verfügbar{-e} Aufträge", "für dich verfügbar{-e} Aufträge", "für dich verfügbar{-e} Aufträgen", "für dich verfügbar{-e} Aufträge"]
        nouns.offer_slot.one:
          english: offer space
          translation: [Auslagefeld, Auslagefeld, Auslagefeld, Auslagefelds]
        nouns.offer_slot.gender: neuter
        nouns.offer_slot.many:
          english: offer spaces
          translation: [Auslagefelder, Auslagefelder, Auslagefeldern, Auslagefelder]
        nouns.offer_slot.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.contract_slot.one:
          english: Contract space
          translation: [Auftragsfeld, Auftragsfeld, Auftragsfeld, Auftragsfelds]
        nouns.contract_slot.gender: neuter
        nouns.contract_slot.many:
          english: Contract spaces
          translation: [Auftragsfelder, Auftragsfelder, Auftragsfeldern, Auftragsfelder]
        nouns.contract_slot.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.building_type.one:
          english: building type
          translation: Gebäudeart
        nouns.building_type.gender: feminine
        nouns.building_type.many:
          english: building types
          translation: Gebäudearten
        nouns.building.one:
          english: building
          translation: [Gebäude, Gebäude, Gebäude, Gebäudes]
        nouns.building.gender: neuter
        nouns.building.many:
          english: buildings
          translation: [Gebäude, Gebäude, Gebäuden, Gebäude]
        nouns.urban_building.one:
          english: Urban Building
          translation: [Stadtgebäude, Stadtgebäude, Stadtgebäude, Stadtgebäudes]
        nouns.urban_building.gender: neuter
        nouns.urban_building.many:
          english: Urban Buildings
          translation: [Stadtgebäude, Stadtgebäude, Stadtgebäuden, Stadtgebäude]
        nouns.neutral_building.one:
          english: Neutral Building
          translation: ["neutral{-e} Gebäude", "neutral{-e} Gebäude", "neutral{-e} Gebäude", "neutral{-e} Gebäudes"]
        nouns.neutral_building.gender: neuter
        nouns.neutral_building.many:
          english: Neutral Buildings
          translation: ["neutral{-e} Gebäude", "neutral{-e} Gebäude", "neutral{-e} Gebäuden", "neutral{-e} Gebäude"]
        nouns.residence.one:
          english: Residence
          translation: [Wohnhaus, Wohnhaus, Wohnhaus, Wohnhauses]
        nouns.residence.gender: neuter
        nouns.residence.many:
          english: Residences
          translation: [Wohnhäuser, Wohnhäuser, Wohnhäusern, Wohnhäuser]
        nouns.factory.one:
          english: Factory
          translation: Fabrik
        nouns.factory.gender: feminine
        nouns.factory.many:
          english: Factories
          translation: Fabriken
        nouns.laboratory.one:
          english: Laboratory
          translation: [Laboratorium, Laboratorium, Laboratorium, Laboratoriums]
        nouns.laboratory.gender: neuter
        nouns.laboratory.many:
          english: Laboratories
          translation: Laboratorien
        nouns.government_building.one:
          english: Government Building
          translation: [Regierungsgebäude, Regierungsgebäude, Regierungsgebäude, Regierungsgebäudes]
        nouns.government_building.gender: neuter
        nouns.government_building.many:
          english: Government Buildings
          translation: [Regierungsgebäude, Regierungsgebäude, Regierungsgebäuden, Regierungsgebäude]
        nouns.mine.one:
          english: Mine
          translation: Mine
        nouns.mine.gender: feminine
        nouns.mine.many:
          english: Mines
          translation: Minen
        nouns.mine_piece.one:
          english: Mine
          translation: Mine
        nouns.mine_piece.gender: feminine
        nouns.mine_piece.many:
          english: Mines
          translation: Minen
        nouns.uranium_mine.one:
          english: Uranium Mine
          translation: Uranmine
        nouns.uranium_mine.gender: feminine
        nouns.uranium_mine.many:
          english: Uranium Mines
          translation: Uranminen
        nouns.turbine.one:
          english: Turbine
          translation: Turbine
        nouns.turbine.gender: feminine
        nouns.turbine.many:
          english: Turbines
          translation: Turbinen
        nouns.piece.one:
          english: piece
          translation: [Bauwerk, Bauwerk, Bauwerk, Bauwerks]
        nouns.piece.gender: neuter
        nouns.piece.many:
          english: pieces
          translation: [Bauwerke, Bauwerke, Bauwerken, Bauwerke]
        nouns.built_mine.one:
          english: Mine
          translation: Mine
        nouns.built_mine.gender: feminine
        nouns.built_mine.many:
          english: Mines
          translation: Minen
        nouns.experiment_technology.one:
          english: Technology of your Experiment
          translation: Technologie deines Experiments
        nouns.experiment_technology.gender: feminine
        nouns.experiment_technology.many:
          english: Technologies of your Experiment
          translation: Technologien deines Experiments
        nouns.power_plant.one:
          english: Power Plant
          translation: [Kraftwerk, Kraftwerk, Kraftwerk, Kraftwerks]
        nouns.power_plant.gender: neuter
        nouns.power_plant.many:
          english: Power Plants
          translation: [Kraftwerke, Kraftwerke, Kraftwerken, Kraftwerke]
        adjectives.energized:
          english: energized
          translation: elektrisiert{-e}
        adjectives.unlocked:
          english: unlocked
          translation: freigeschaltet{-e}
        adjectives.fulfilled:
          english: fulfilled
          translation: erfüllt{-e}
        adjectives.complete:
          english: completed
          translation: fertig{-e}
        adjectives.met:
          english: met
          translation: erfüllt{-e}
        adjectives.reached:
          english: reached
          translation: erreicht{-e}
        adjectives.spare:
          english: unplaced
          translation: ungenutzt{-e}
        adjectives.free:
          english: free
          translation: frei{-e}
        adjectives.taken:
          english: occupied
          translation: besetzt{-e}
        adjectives.open:
          english: open
          translation: offen{-e}
        adjectives.empty:
          english: empty
          translation: leer{-e}
        adjectives.red:
          english: red-bordered
          translation: rot umrandet{-e}
        adjectives.rubble:
          english: "{noun} with Rubble"
          translation: "{noun} mit Schutt"
        adjectives.capital:
          english: capital
          translation: Haupt{noun}
        adjectives.nuclear:
          english: "{noun} with a Nucleum"
          translation: "{noun} mit Nukleum"
        adjectives.has_plant:
          english: "{noun} with a Power Plant"
          translation: "{noun} mit Kraftwerk"
        adjectives.white:
          english: white
          translation: weiß{-e}
        adjectives.green:
          english: green
          translation: grün{-e}
        adjectives.orange:
          english: orange
          translation: orangefarben{-e}
        adjectives.purple:
          english: purple
          translation: violett{-e}
        adjectives.wild:
          english: four-coloured
          translation: vierfarbig{-e}
        adjectives.initial:
          english: Initial
          translation: Start{noun}
        adjectives.silver:
          english: Silver
          translation: Silber{noun}
        adjectives.gold:
          english: Gold
          translation: Gold{noun}
        adjectives.starting:
          english: starting
          translation: Start{noun}
        adjectives.basic:
          english: basic
          translation: Basis{noun}
        adjectives.advanced:
          english: advanced
          translation: fortgeschritten{-e}
        adjectives.special:
          english: special
          translation: Spezial{noun}
        adjectives.government:
          english: Government
          translation: Regierungs{noun}
        fields.energized:
          english: energized
          translation: elektrisiert
        fields.rubble:
          english: Rubble
          translation: Schutt
        fields.complete:
          english: completed
          translation: fertig
        fields.full_wagons:
          english: fresh wagons
          translation: volle Waggons
        fields.flipped_wagons:
          english: flipped wagons
          translation: umgedrehte Waggons
        fields.rear:
          english: first end
          translation: Anfangsseite
        fields.front:
          english: second end
          translation: Endseite
        fields.color:
          english: colour
          translation: Farbe
        fields.number:
          english: number
          translation: Nummer
        fields.capital:
          english: capital
          translation: Hauptstadt
        fields.has_plant:
          english: Power Plant
          translation: Kraftwerk
        fields.coal_only:
          english: Coal only
          translation: nur Kohle
        fields.nucleum_bonus:
          english: reward for a Nucleum
          translation: Belohnung für ein Nukleum
        fields.flat_inauguration:
          english: a line of two spaces pays each of its builders for one tile only
          translation: bei Strecken mit zwei Feldern wird je Spieler nur ein Plättchen belohnt
        fields.cities:
          english: cities
          translation: Städte
        fields.city:
          english: city
          translation: Stadt
        fields.lines:
          english: rail lines
          translation: Strecken
        fields.coal_areas:
          english: Coal areas
          translation: Kohlereviere
        fields.urban_sites:
          english: urban sites
          translation: Stadtbauplätze
        fields.mine_sites:
          english: Mine sites
          translation: Minenplätze
        fields.turbine_sites:
          english: Turbine spaces
          translation: Turbinenfelder
        fields.types:
          english: type
          translation: Art
        fields.red:
          english: red
          translation: roter Rand
        fields.extra_uranium_brief: +{value uranium}
        fields.wagons_brief: "{value wagon}"
        fields.extra_uranium:
          english: extra Uranium
          translation: Zusatzuran
        fields.four_players_only:
          english: 4 players only
          translation: nur zu viert
        fields.joins:
          english: joins
          translation: verbindet
        fields.spaces:
          english: spaces
          translation: Felder
        fields.feeds:
          english: supplies
          translation: beliefert
        fields.wagons:
          english: wagons
          translation: Waggons
        fields.set:
          english: set
          translation: Set
        fields.experiment:
          english: Experiment
          translation: Experiment
        fields.never_railway:
          english: never a railway
          translation: wird nie zur Schiene
        fields.ends:
          english: ends
          translation: Enden
        fields.ends_one: Aktion
        fields.do:
          english: action
          translation: Aktion
        fields.amounts:
          english: income, from the start of the track
          translation: Einkommen, vom Anfang der Leiste an
        fields.extra_vp:
          english: VP paid as well
          translation: zusätzliche SP
        fields.space:
          english: space
          translation: Feld
        fields.counts:
          english: counts
          translation: Wert
        fields.lowest:
          english: from space
          translation: unterstes Feld
        fields.highest:
          english: to space
          translation: oberstes Feld
        fields.first_reward:
          english: first marker only
          translation: nur für den ersten Marker
        fields.reward:
          english: reward
          translation: Belohnung
        fields.level:
          english: level
          translation: Stufe
        fields.neutral:
          english: Neutral Building
          translation: neutrales Gebäude
        fields.nucleum:
          english: Nucleum
          translation: Nukleum
        fields.urban_rubble:
          english: urban Rubble
          translation: Schutt auf Stadtbauplätzen
        fields.mine_rubble:
          english: mining Rubble
          translation: Schutt auf Minenplätzen
        fields.urban_rubble_for_three:
          english: more urban Rubble, 3 players
          translation: weiterer Schutt auf Stadtbauplätzen (zu dritt)
        fields.mine_rubble_for_three:
          english: more mining Rubble, 3 players
          translation: weiterer Schutt auf Minenplätzen (zu dritt)
        fields.when:
          english: met when
          translation: Bedingung
        fields.tier:
          english: kind
          translation: Art
        fields.group:
          english: group
          translation: Gruppe
        fields.needs:
          english: requirement
          translation: Anforderung
        fields.price:
          english: price
          translation: Preis
        fields.need:
          english: electricity needed
          translation: Strombedarf
        fields.points:
          english: at the end
          translation: Schlusswertung
        fields.row:
          english: row
          translation: Reihe
        fields.workers:
          english: cost
          translation: Preis
        fields.capacity:
          english: capacity
          translation: Kapazität
        fields.stock:
          english: stock of Uranium
          translation: Uranvorrat
        fields.pair_reward:
          english: for the row's pair
          translation: Belohnung für das Paar
        fields.reserve:
          english: reserve of Workers
          translation: Reserve an Arbeitskräften
        fields.recharges:
          english: number of Recharges
          translation: Anzahl der Nachladezüge
        fields.slots_used:
          english: number of played tiles
          translation: Anzahl der gespielten Plättchen
        colors.white.name:
          english: white
          translation: weiß
        colors.green.name:
          english: green
          translation: grün
        colors.orange.name:
          english: orange
          translation: orange
        colors.purple.name:
          english: purple
          translation: violett
        colors.wild.name:
          english: wild
          translation: Joker
        building_types.residence.name:
          english: Residence
          translation: Wohnhaus
        building_types.factory.name:
          english: Factory
          translation: Fabrik
        building_types.laboratory.name:
          english: Laboratory
          translation: Laboratorium
        building_types.government.name:
          english: Government
          translation: Regierungsgebäude
        tiers.initial.name:
          english: Initial
          translation: Start
        tiers.silver.name:
          english: Silver
          translation: Silber
        tiers.gold.name:
          english: Gold
          translation: Gold
        tiers.purple.name:
          english: Purple
          translation: Violett
        tile_sets.starting.name:
          english: starting
          translation: Start
        tile_sets.basic.name:
          english: basic
          translation: Basis
        tile_sets.advanced.name:
          english: advanced
          translation: fortgeschritten
        tile_sets.special.name:
          english: special
          translation: Spezial
        places.box.one:
          english: the box
          translation: [die Schachtel, die Schachtel, der Schachtel, der Schachtel]
        places.box.log.from: aus {name:dat}
        places.board.one:
          english: the map
          translation: [der Spielplan, den Spielplan, dem Spielplan, des Spielplans]
        places.board.in:
          english: on {other}
          translation: auf {other:dat}
        places.side_board.tab:
          english: Market
          translation: Markt
        places.side_board.one:
          english: the side board
          translation: [der Nebenplan, den Nebenplan, dem Nebenplan, des Nebenplans]
        places.side_board.in:
          english: on {other}
          translation: auf {other:dat}
        places.milestone_track.tab:
          english: Milestones
          translation: Meilensteine
        places.milestone_track.one:
          english: the Milestone track
          translation: [die Meilensteinleiste, die Meilensteinleiste, der Meilensteinleiste, der Meilensteinleiste]
        places.milestone_track.in:
          english: on {other}
          translation: auf {other:dat}
        places.tile_piles.one:
          english: the Action tile piles
          translation: [die Plättchenstapel, die Plättchenstapel, den Plättchenstapeln, der Plättchenstapel]
        places.tile_piles.in: auf {other:dat}
        places.contract_stacks.one:
          english: the Contract stacks
          translation: [die Auftragsstapel, die Auftragsstapel, den Auftragsstapeln, der Auftragsstapel]
        places.contract_stacks.in: auf {other:dat}
        places.discards.one:
          english: the discards
          translation: [der Ablagestapel, den Ablagestapel, dem Ablagestapel, des Ablagestapels]
        places.discards.in: auf {other:dat}
        areas.hand.one:
          english: your hand
          translation: [deine Hand, deine Hand, deiner Hand, deiner Hand]
        areas.hand.in: auf {other:dat}
        areas.hand.log.to: auf {name:acc}
        areas.player_board.one:
          english: your player board
          translation: [dein Bureautableau, dein Bureautableau, deinem Bureautableau, deines Bureautableaus]
        areas.player_board.in:
          english: on {other}
          translation: auf {other:dat}
        incomes.thaler_income.one:
          english: Thaler income
          translation: [Thaler-Einkommen, dein Thaler-Einkommen, deinem Thaler-Einkommen, deines Thaler-Einkommens]
        incomes.thaler_income.log.one: [Thaler-Einkommen, das Thaler-Einkommen, dem Thaler-Einkommen, des Thaler-Einkommens]
        incomes.worker_income.one:
          english: Worker income
          translation: [Arbeitskraft-Einkommen, dein Arbeitskraft-Einkommen, deinem Arbeitskraft-Einkommen, deines Arbeitskraft-Einkommens]
        incomes.worker_income.log.one: [Arbeitskraft-Einkommen, das Arbeitskraft-Einkommen, dem Arbeitskraft-Einkommen, des Arbeitskraft-Einkommens]
        incomes.vp_income.one:
          english: VP income
          translation: [SP-Einkommen, dein SP-Einkommen, deinem SP-Einkommen, deines SP-Einkommens]
        incomes.vp_income.log.one: [SP-Einkommen, das SP-Einkommen, dem SP-Einkommen, des SP-Einkommens]
        score_categories.play_score.name:
          english: VP gained in play
          translation: SP aus der Partie
        score_categories.milestone_score.name:
          english: Milestones
          translation: Meilensteine
        score_categories.zero_space_score.name:
          english: markers on space 0
          translation: Marker auf Feld 0
        score_categories.goal_score.name:
          english: end-game abilities
          translation: Fähigkeiten bei Spielende
        score_categories.leftover_score.name:
          english: leftover resources
          translation: übrige Ressourcen
        score_categories.building_score.name:
          english: energized buildings
          translation: elektrisierte Gebäude
        score_categories.income_score.name:
          english: income tracks
          translation: Einkommensleisten
        end_conditions.tiles_exhausted.name:
          english: Action tiles
          translation: Aktionsplättchen
        end_conditions.contracts_exhausted.name:
          english: Contracts
          translation: Aufträge
        end_conditions.all_recharged.name:
          english: Recharges
          translation: Nachladen
        end_conditions.all_recharged.when: jeder Spieler ^hat mindestens {recharges_to_end time:acc} nachgeladen
        end_conditions.contracts_exhausted.when: die Auftragsstapel ^sind aufgebraucht
        end_conditions.tiles_exhausted.when: die Plättchenstapel ^sind aufgebraucht
        end_conditions.all_technologies.name:
          english: Technologies
          translation: Technologien
        technologies.A7.about: >-
          Du darfst Stadtgebäude auch außerhalb deiner Netzwerke bauen. Beim Urbanisieren zahlst du 2 Thaler weniger.
        end_conditions.flag_reached.name:
          english: VP flag
          translation: SP-Flagge
        maps.saxony_small.coal_areas.west.name:
          english: west
          translation: Kohlerevier West
        maps.saxony_small.coal_areas.north_east.name:
          english: north-east
          translation: Kohlerevier Nordost
        maps.saxony_large.coal_areas.west.name:
          english: west
          translation: Kohlerevier West
        maps.saxony_large.coal_areas.north_east.name:
          english: north-east
          translation: Kohlerevier Nordost
        kinds.listings.called:
          english: "{city}"
          translation: "{city}"
        kinds.lines.called:
          english: "{joins}"
          translation: "{joins}"
        kinds.rail_spaces.called:
          english: "{parent}, space {position} ({summary})"
          translation: "{parent}, Feld {position} ({summary})"
        kinds.urban_sites.called:
          english: "{parent}, urban site {position} ({summary})"
          translation: "{parent}, Stadtbauplatz {position} ({summary})"
        kinds.mine_sites.called:
          english: "{parent}, Mine site {position} ({summary})"
          translation: "{parent}, Minenplatz {position} ({summary})"
        kinds.turbine_sites.called:
          english: "{parent}, Turbine space {position} ({summary})"
          translation: "{parent}, Turbinenfeld {position} ({summary})"
        kinds.ends.called:
          english: "{summary}"
          translation: "{summary}"
        kinds.mines.called:
          english: Mine {position}
          translation: Mine {position}
        kinds.turbines.called:
          english: Turbine {position}
          translation: Turbine {position}
        kinds.turbines.about:
          english: A Turbine's effect lasts from the moment it is built, wherever it stands.
          translation: Der Effekt einer Turbine gilt, sobald sie gebaut ist, egal wo sie steht.
        kinds.turbine_effects.called:
          english: Turbine effect {experiment}
          translation: Turbineneffekt {experiment}
        kinds.markers.called:
          english: Milestone marker
          translation: Meilensteinmarker
        kinds.nucleums.called:
          english: Nucleum
          translation: Nukleum
        kinds.nucleums.log.called: "{-ein} {noun}"
        kinds.segments.called:
          english: Segment {position}
          translation: Abschnitt {position}
        kinds.segments.name:
          english: The Milestone track
          translation: Die Meilensteinleiste
        kinds.segments.about:
          english: The track has the spaces {track_spaces}. Its tiers start at spaces {tier_starts}, and have the multipliers {tier_multipliers}. Each segment has one Milestone tile.
          translation: Die Leiste hat die Felder {track_spaces:and}. Ihre Ränge beginnen bei den Feldern {tier_starts:and} und haben die Multiplikatoren {tier_multipliers:and}. Zu jedem Abschnitt gehört ein Meilensteinplättchen.
        kinds.market_slots.called:
          english: Market space {position}
          translation: Marktfeld {position}
        kinds.market_slots.name:
          english: The market, from left to right
          translation: Der Markt, von links nach rechts
        kinds.offer_slots.called:
          english: Offer space {position}
          translation: Auslagefeld {position}
        kinds.contract_slots.called:
          english: Contract space {position}
          translation: Auftragsfeld {position}
        kinds.contract_slots.name:
          english: Contract spaces, from top to bottom
          translation: Auftragsfelder, von oben nach unten
        kinds.buildings.about:
          english: Each player has these twelve. A building scores only if it has been energized. A level IV building is a Government Building too; it counts buildings of any owner, energized or not.
          translation: Jeder Spieler hat diese zwölf Gebäude. Ein Gebäude bringt nur dann Punkte, wenn es elektrisiert wurde. Ein Gebäude der Stufe IV ist zugleich ein Regierungsgebäude; für seine Wertung zählen eigene, fremde und neutrale Gebäude, ob elektrisiert oder nicht.
        kinds.neutral_buildings.about:
          english: Anyone may energize a Neutral Building for its reward. It belongs to nobody and scores nothing.
          translation: Jeder darf ein neutrales Gebäude elektrisieren, um dessen Belohnung zu erhalten. Es gehört niemandem und bringt keine Punkte.
        kinds.neutral_buildings.log.unnamed: "{-der} {noun:weak} {name}"
        kinds.contracts.about:
          english: A piece is an Urban Building, a Mine or a Turbine that you have built.
          translation: Als Bauwerke zählen die Stadtgebäude, Minen und Turbinen, die du gebaut hast.
        kinds.cities.name:
          english: Power Plants
          translation: Kraftwerke
        kinds.cities.log.to: nach {name}
        kinds.rules.name:
          english: Rules for every player
          translation: Regeln für alle Spieler
        kinds.incomes.about:
          english: Each list starts with the amount printed left of space 1. A step beyond space {last_income_space} gives {surplus_step_vp vp} instead. The slots of your player board, from the left, cover the tracks up to spaces {income_reach}.
          translation: Jede Liste beginnt mit dem Betrag, der links von Feld 1 steht. Ein Schritt über Feld {last_income_space} hinaus bringt stattdessen {surplus_step_vp vp}. Die Plätze an deinem Bureautableau reichen, von links gezählt, bis zu den Feldern {income_reach:and} der Leisten.
        kinds.end_conditions.about:
          english: Whoever first meets one of these conditions gains {end_condition_vp vp}. Each counts once.
          translation: Wer eine dieser Bedingungen zuerst erfüllt, erhält {end_condition_vp vp}. Jede zählt nur einmal.
        options.beginners.name:
          english: Beginners' start
          translation: Start für Einsteiger
        options.beginners.about:
          english: Each player starts with {beginners_extra_workers worker} more.
          translation: Jeder Spieler erhält zu Beginn {beginners_extra_workers worker} mehr.
        resources.thaler.name:
          english: Resources
          translation: Ressourcen
        resources.thaler.about:
          english: You pay with Thaler, Workers and Uranium. You may turn 1 Uranium into 1 Worker, and 1 Worker into 1 Thaler, but never the other way. Achievements measure your progress until your next Recharge, and are never spent.
          translation: Du zahlst mit Thalern, Arbeitskräften und Uran. Du darfst 1 Uran in 1 Arbeitskraft und 1 Arbeitskraft in 1 Thaler umwandeln, aber nie umgekehrt. Erfolge messen deinen Fortschritt bis zum nächsten Nachladen und werden nie ausgegeben.
        resources.worker.about:
          english: Workers come from your reserve, and return to it when spent. For each Worker that your reserve lacks, take 1 Thaler.
          translation: Arbeitskräfte kommen aus deiner Reserve und kehren dorthin zurück, wenn du sie ausgibst. Für jede Arbeitskraft, die in deiner Reserve fehlt, nimmst du 1 Thaler.
        resources.uranium.about:
          english: Uranium lies on your Mines, up to their capacity. For each Uranium that finds no room, take 1 Worker.
          translation: Uran lagerst du auf deinen Minen, soweit ihre Kapazität reicht. Für jedes Uran, das keinen Platz findet, nimmst du 1 Arbeitskraft.
        functions.by_players.says:
          english: "{two} with two players, {three} with three, {four} with four"
          translation: "zu zweit {two}, zu dritt {three}, zu viert {four}"
        functions.connected.says:
          english: one of your networks joins {one} to {other}
          translation: eines deiner Netzwerke ^verbindet {one:acc} mit {other:dat}
        functions.largest_network.says:
          english: the number of cities in your largest network
          translation: die Anzahl der Städte in deinem größten Netzwerk
        functions.largest_network.reaches: dein größtes Netzwerk ^umfasst {amount city:acc}
        functions.network_of.says:
          english: "{noun} of {city}"
          translation: "{noun} {city:gen}"
        functions.network_around.says:
          english: same {noun} as {piece}
          translation: "{noun} {piece:gen}"
        functions.is_urban.says:
          english: "{piece} is an Urban Building"
          translation: "{piece} ^ist ein Stadtgebäude"
        functions.income_due.says:
          english: what {income} pays
          translation: der Ertrag {income:gen}
        functions.mine_yield.says:
          english: the number of your Uranium Mines
          translation: die Anzahl deiner Uranminen
        values.vp_flag.says:
          english: the position of the VP flag
          translation: die Position der SP-Flagge
        values.vp_flag.modified:
          english: the VP flag stands {amount vp} higher
          translation: die SP-Flagge ^steht {amount vp} höher
        values.vp_flag.lowered:
          english: the VP flag stands {amount vp} lower
          translation: die SP-Flagge ^steht {amount vp} niedriger
        values.conditions_to_end.modified:
          english: it takes at least {amount end_condition} to end the game
          translation: das Spielende ^erfordert mindestens {amount end_condition:acc}
        values.conditions_to_end.name:
          english: End conditions needed
          translation: Nötige Endbedingungen
        values.electricity.name:
          english: extra electricity
          translation: Zusatzstrom
        values.electricity.modified:
          english: whenever you Energize, you also produce {amount electricity}
          translation: du ^erzeugst beim Elektrisieren zusätzlich {amount electricity:acc}
        values.electricity.lowered:
          english: whenever you Energize, you lose {amount electricity}
          translation: du ^verlierst beim Elektrisieren {amount electricity:acc}
        values.coal_discount.name:
          english: Coal discount
          translation: Kohlerabatt
        values.coal_discount.modified:
          english: whenever you Energize, your Coal costs {amount thaler} less in all
          translation: du ^zahlst beim Elektrisieren für Kohle insgesamt {amount thaler:acc} weniger
        values.urbanize_discount.name:
          english: Urbanize discount
          translation: Rabatt beim Urbanisieren
        values.urbanize_discount.modified:
          english: whenever you Urbanize, you pay {amount thaler} less
          translation: du ^zahlst beim Urbanisieren {amount thaler:acc} weniger
        values.red_surcharge.name:
          english: red border surcharge
          translation: Aufpreis für einen roten Rand
        values.red_surcharge.modified:
          english: a red border costs you {amount thaler} more
          translation: ein roter Rand ^kostet dich {amount thaler:acc} mehr
        values.red_surcharge.lowered:
          english: a red border costs you {amount thaler} less
          translation: ein roter Rand ^kostet dich {amount thaler:acc} weniger
        values.ignores_networks.name:
          english: building anywhere
          translation: überall bauen
        values.ignores_networks.modified:
          english: you may build a piece outside your networks if {amount}
          translation: du ^darfst ein Bauwerk außerhalb deiner Netzwerke bauen, wenn {amount:subordinate}
        values.nucleums_at.name:
          english: Nucleums at a Power Plant
          translation: Nuklea in einem Kraftwerk
        values.nucleums_at.modified:
          english: every Power Plant counts as having {amount nucleum} more, so that it burns {amount uranium} more for you, even if it has no Nucleum
          translation: jedes Kraftwerk ^hat für dich {amount nucleum:acc} mehr und verbraucht daher bis zu {amount uranium:acc} mehr, auch wenn dort kein Nukleum liegt
        values.turbine_rent.name:
          english: rent for a Turbine
          translation: Gebühr für eine Turbine
        values.turbine_rent.lowered:
          english: the bank pays {amount thaler} of your fee for using another player's Turbine
          translation: die Bank ^übernimmt {amount thaler:acc} deiner Gebühr für die Turbine eines anderen Spielers
        values.rented_electricity.name:
          english: electricity from another player's Turbine
          translation: Strom aus der Turbine eines anderen Spielers
        values.rented_electricity.modified:
          english: another player's Turbine produces {amount electricity} more for you, and may be used ahead of the Nucleum and your own Turbines
          translation: die Turbine eines anderen Spielers ^erzeugt für dich {amount electricity:acc} mehr und darf vor dem Nukleum und deinen eigenen Turbinen genutzt werden
        values.multiplier.name:
          english: Milestone multiplier
          translation: Meilenstein-Multiplikator
        values.building_points.name:
          english: a building's VP
          translation: SP eines Gebäudes
        values.building_points.modified:
          english: each of your energized Urban Buildings scores an extra {amount vp}
          translation: jedes deiner elektrisierten Stadtgebäude ^bringt zusätzlich {amount vp:acc}
        events.turn.after:
          english: at the start of your turn
          translation: wenn dein Zug beginnt
        events.play_tile.after:
          english: after playing a tile to your player board
          translation: nachdem du ein Plättchen auf dein Bureautableau gespielt hast
        events.lay_railway.after:
          english: after laying a Railway tile
          translation: nachdem du eine Schiene gelegt hast
        events.inaugurate.after:
          english: after completing a rail line
          translation: nachdem du eine Strecke fertiggestellt hast
        events.advance.after:
          english: after advancing an income
          translation: nachdem du ein Einkommen erhöht hast
        events.recharge.after:
          english: after each Recharge
          translation: nachdem du nachgeladen hast
        events.place_marker.after:
          english: after placing a Milestone marker
          translation: nachdem du einen Meilensteinmarker gesetzt hast
        events.kings_day.after:
          english: after bringing on a King's Day
          translation: nachdem du einen Königstag ausgelöst hast
        events.kings_day.headline:
          english: King's Day
          translation: Königstag
        events.take_experiment.after:
          english: after taking an Experiment
          translation: nachdem du ein Experiment genommen hast
        events.unlock.after:
          english: after unlocking a Technology
          translation: nachdem du eine Technologie freigeschaltet hast
        events.meet_end_condition.after:
          english: after meeting an end condition
          translation: nachdem du eine Endbedingung erfüllt hast
        events.last_round.after:
          english: before the last round
          translation: bevor die letzte Runde beginnt
        events.last_round.headline:
          english: The last round
          translation: Die letzte Runde
        events.final_scoring.after:
          english: before final scoring
          translation: bevor die Schlusswertung beginnt
        events.score.after:
          english: after scoring a category
          translation: nachdem du eine Kategorie gewertet hast
        events.take_contract.after:
          english: after taking a Contract
          translation: nachdem du einen Auftrag genommen hast
        events.fulfill.after:
          english: after fulfilling a Contract
          translation: nachdem du einen Auftrag erfüllt hast
        events.buy_tile.after:
          english: after taking a tile from the market
          translation: nachdem du ein Plättchen vom Markt genommen hast
        events.develop.after:
          english: after each Develop action
          translation: nachdem du die Aktion „Entwickeln“ ausgeführt hast
        events.energize.after:
          english: after energizing a building
          translation: nachdem du ein Gebäude elektrisiert hast
        events.place_nucleum.after:
          english: after placing a Nucleum
          translation: nachdem du ein Nukleum platziert hast
        events.industrialize.after:
          english: after building a Mine or a Turbine
          translation: nachdem du eine Mine oder eine Turbine gebaut hast
        events.urbanize.after:
          english: after building an Urban Building
          translation: nachdem du ein Stadtgebäude gebaut hast
        verbs.deal.says:
          english: deal {number pile:from} at random to {place:the}
          translation: lege zufällig {number pile:acc.from} auf {place:acc.the}
        verbs.advance.says:
          english: advance {income} by {steps step}
          translation: erhöhe {income:acc} um {steps step:acc}
        verbs.advance_any.says:
          english: advance your income by {steps step} (on any tracks)
          translation: erhöhe dein Einkommen um {steps step:acc} (auf beliebigen Leisten)
        verbs.advance_any.asks.track:
          english: Advance which income by one step?
          translation: Welches Einkommen erhöhst du um einen Schritt?
        verbs.collect_income.says:
          english: collect your income
          translation: kassiere dein Einkommen
        verbs.store_uranium.asks.store:
          english: Put 1 Uranium on which Mine?
          translation: Auf welche Mine legst du 1 Uran?
        verbs.take_uranium.asks.store:
          english: Take 1 Uranium from which Mine?
          translation: Von welcher Mine nimmst du 1 Uran?
        verbs.start_turbine_effect.says:
          english: your Experiment's Turbine effect starts to work
          translation: der Turbineneffekt deines Experiments ^wird aktiv
        verbs.take_special_tiles.says:
          english: take your Experiment's special Action tiles
          translation: nimm die Spezialaktionsplättchen deines Experiments
        verbs.take_tile.says:
          english: take {tile} into your hand
          translation: nimm {tile:acc} auf die Hand
        verbs.pick_experiment.asks.picked:
          english: Choose your Experiment
          translation: Wähle dein Experiment
        verbs.slot_reward.says:
          english: take the reward of any one of your Contract spaces
          translation: nimm die Belohnung eines deiner Auftragsfelder
        verbs.slot_reward.with.times:
          english: "{times time}"
          translation: insgesamt {times time}
        verbs.slot_reward.asks.slot:
          english: Take which space's reward?
          translation: Von welchem Feld nimmst du die Belohnung?
        verbs.other_slot_reward.says:
          english: take the reward of any one of your Contract spaces except {filled} (it is never doubled)
          translation: nimm die Belohnung eines deiner Auftragsfelder ({filled} ist ausgenommen; die Belohnung wird nie verdoppelt)
        verbs.other_slot_reward.asks.slot:
          english: Take which other space's reward?
          translation: Von welchem anderen Feld nimmst du die Belohnung?
        verbs.buy_one_tile.says:
          english: buy 1 tile from the market
          translation: kaufe 1 Plättchen vom Markt
        verbs.buy_one_tile.with.discount:
          english: "{discount thaler} off"
          translation: "{discount thaler} Rabatt"
        verbs.take_free_tile.says:
          english: take 1 tile from the market for free
          translation: nimm kostenlos 1 Plättchen vom Markt
        verbs.take_free_tile.asks.tile:
          english: Take which tile for free?
          translation: Welches Plättchen nimmst du kostenlos?
        verbs.place_nucleum.says:
          english: place a Nucleum on a Power Plant that can take one, and {+gain} that plant's reward
          translation: platziere ein Nukleum in einem dafür geeigneten Kraftwerk und {+erhalte} dessen Belohnung
        verbs.place_nucleum.asks.plant:
          english: Place the Nucleum on which Power Plant?
          translation: In welchem Kraftwerk platzierst du das Nukleum?
        verbs.rent_turbines.asks.used:
          english: Use which other player's Turbine?
          translation: Welche Turbine eines anderen Spielers nutzt du?
        verbs.import_coal.name:
          english: Coal
          translation: Kohle
        verbs.import_coal.about:
          english: Coal comes from a Coal area that supplies a city linked to the plant, always at the lowest price on offer. Its prices in Thaler are {coal_prices}. A wagon sells one Coal at the first price and is flipped, then one at the second and is removed. Once the wagons are gone, any amount is sold at the last price.
          translation: Kohle kommt aus einem Kohlerevier, das eine mit dem Kraftwerk verbundene Stadt beliefert. Du kaufst immer zum niedrigsten verfügbaren Preis. Die Preise in Thalern sind {coal_prices:and}. Ein Waggon liefert zunächst eine Kohle zum ersten Preis und wird umgedreht. Danach liefert er eine zum zweiten Preis und wird entfernt. Sind alle Waggons weg, gibt es beliebig viel Kohle zum letzten Preis.
        verbs.import_coal.asks.area:
          english: Import from which Coal area?
          translation: Aus welchem Kohlerevier importierst du?
        verbs.subsidize_supplies.name:
          english: Subsidize
          translation: Subventionieren
        verbs.subsidize_supplies.about:
          english: "A Subsidize action gives what its tile shows: Workers, Thaler, Achievements, or steps on an income track. One of them asks a price for its step."
          translation: "Die Aktion „Subventionieren“ bringt, was ihr Plättchen zeigt: Arbeitskräfte, Thaler, Erfolge oder Schritte auf einer Einkommensleiste. Bei einem dieser Plättchen musst du für den Schritt bezahlen."
        decisions.choose_turn.about:
          english: "Play goes clockwise. On your turn, do one of these:"
          translation: "Gespielt wird im Uhrzeigersinn. Wenn du am Zug bist, wählst du eine dieser Möglichkeiten:"
        decisions.choose_turn.options.play_tile:
          english: Play an Action tile to your player board, and use its actions.
          translation: Spiele ein Aktionsplättchen auf dein Bureautableau und nutze seine Aktionen.
        decisions.choose_turn.options.railway:
          english: Lay an Action tile on the map as a railway.
          translation: Lege ein Aktionsplättchen als Schiene auf den Spielplan.
        decisions.choose_turn.options.recharge:
          english: "Recharge: collect income and take back your played tiles."
          translation: "Lade nach: Kassiere dein Einkommen und nimm deine gespielten Plättchen zurück."
        decisions.choose_turn.asks.option:
          english: What will you do this turn?
          translation: Was tust du in diesem Zug?
        decisions.choose_turn.labels.play_tile:
          english: Play a tile to your player board
          translation: Ein Plättchen auf dein Bureautableau spielen
        decisions.choose_turn.labels.railway:
          english: Lay a railway
          translation: Eine Schiene legen
        decisions.choose_turn.labels.recharge:
          english: Recharge
          translation: Nachladen
        decisions.next_action.asks.option:
          english: What next?
          translation: Wie geht es weiter?
        decisions.next_action.asks.end:
          english: Take which action?
          translation: Welche Aktion führst du aus?
        decisions.next_action.labels.action:
          english: Take an action of the tile
          translation: Eine Aktion des Plättchens ausführen
        decisions.next_action.labels.fulfill:
          english: Fulfill a Contract
          translation: Einen Auftrag erfüllen
        decisions.next_action.labels.done:
          english: Finish
          translation: Beenden
        decisions.main_action.name:
          english: The main actions
          translation: Die Hauptaktionen
        decisions.main_action.says:
          english: take any one main action
          translation: führe eine beliebige Hauptaktion aus
        decisions.main_action.with.discount:
          english: "{discount thaler} off"
          translation: "{discount thaler} Rabatt"
        decisions.main_action.asks.option:
          english: Take which action?
          translation: Welche Aktion führst du aus?
        decisions.main_action.about:
          english: The Special Directive lets you take any one of these actions. A discount is lost on an action that costs no Thaler.
          translation: Mit der Sonderdirektive führst du eine beliebige dieser Aktionen aus. Bei einer Aktion, die keine Thaler kostet, verfällt der Rabatt.
        decisions.main_action.options.urbanize:
          english: "Urbanize: build an Urban Building."
          translation: "Urbanisieren: Baue ein Stadtgebäude."
        decisions.main_action.options.industrialize:
          english: "Industrialize: build a Mine or a Turbine."
          translation: "Industrialisieren: Baue eine Mine oder eine Turbine."
        decisions.main_action.options.develop:
          english: "Develop: buy Action tiles."
          translation: "Entwickeln: Kaufe Aktionsplättchen."
        decisions.main_action.options.contract:
          english: "Contract: take a Contract."
          translation: "Auftrag: Nimm einen Auftrag."
        decisions.main_action.options.energize:
          english: "Energize: bring electricity to a building."
          translation: "Elektrisieren: Versorge ein Gebäude mit Strom."
        decisions.unlock.name:
          english: Unlocking Technologies
          translation: Technologien freischalten
        decisions.unlock.says:
          english: unlock a level {level} Technology
          translation: schalte eine Technologie der Stufe {level} frei
        decisions.unlock.about:
          english: "When a reward lets you unlock a Technology, choose one:"
          translation: "Wenn du als Belohnung eine Technologie freischalten darfst, wähle eine Möglichkeit:"
        decisions.unlock.options.technology:
          english: Unlock one of your Experiment's Technologies of that level or lower.
          translation: Schalte eine Technologie deines Experiments frei, die diese oder eine niedrigere Stufe hat.
        decisions.unlock.options.points:
          english: Gain VP equal to that level.
          translation: Erhalte SP in Höhe dieser Stufe.
        decisions.unlock.asks.option:
          english: How will you take this level {level} reward?
          translation: Wie nutzt du diese Belohnung der Stufe {level}?
        decisions.unlock.asks.learnt:
          english: Unlock which Technology?
          translation: Welche Technologie schaltest du frei?
        decisions.unlock.labels.technology:
          english: Unlock a Technology of level {level} or lower
          translation: Eine Technologie bis Stufe {level} freischalten
        decisions.unlock.labels.points:
          english: Gain {level vp}
          translation: "{level vp} erhalten"
        decisions.convert_leftovers.asks.option:
          english: Convert anything before your leftovers are scored?
          translation: Möchtest du etwas umwandeln, bevor deine übrigen Ressourcen gewertet werden?
        decisions.convert_leftovers.labels.uranium:
          english: Turn 1 Uranium into 1 Worker
          translation: 1 Uran in 1 Arbeitskraft umwandeln
        decisions.convert_leftovers.labels.worker:
          english: Turn 1 Worker into 1 Thaler
          translation: 1 Arbeitskraft in 1 Thaler umwandeln
        decisions.convert_leftovers.labels.done:
          english: Score them as they are
          translation: Unverändert werten
        procedures.setup.steps.map:
          english: Lay out the side of the map for your number of players, and put the wagons in the Coal areas. With fewer than four players, cover the Turbine spaces that are for four only. Stand a Power Plant in each city that shows one, and put the VP flag at space {vp_flag} of the score track.
          translation: Legt den Spielplan mit der Seite für eure Spielerzahl nach oben aus und verteilt die Waggons auf die Kohlereviere. Deckt bei weniger als vier Spielern die Turbinenfelder ab, die nur zu viert gelten. Stellt in jede Stadt mit Kraftwerkssymbol ein Kraftwerk und setzt die SP-Flagge auf Feld {vp_flag} der Punkteleiste.
        procedures.setup.steps.action_tiles:
          english: Shuffle the basic Action tiles with some random advanced ones ({advanced_tiles}). Pile them face down, and fill the market from them.
          translation: Mischt die Basisaktionsplättchen mit zufällig gezogenen fortgeschrittenen Plättchen ({advanced_tiles}). Stapelt sie verdeckt und füllt daraus den Markt.
        procedures.setup.steps.contracts:
          english: Make one stack of random Silver Contracts ({silver_contracts}) and one of Gold ({gold_contracts}). Fill the Contract offer with two from each.
          translation: Bildet einen Stapel aus zufälligen Silberaufträgen ({silver_contracts}) und einen aus Goldaufträgen ({gold_contracts}). Legt von jedem Stapel zwei Aufträge in die Auftragsauslage.
        procedures.setup.steps.purple_contracts:
          english: From each of the {purple_groups} groups of Purple Contracts, put a random one on the side board.
          translation: Legt aus jeder der {purple_groups} Gruppen violetter Aufträge einen zufälligen auf den Nebenplan.
        procedures.setup.steps.milestones:
          english: Put a random Milestone tile beside each segment of the Milestone track, and a Nucleum beside each segment that rewards its first marker with one.
          translation: Legt neben jeden Abschnitt der Meilensteinleiste ein zufälliges Meilensteinplättchen. Bringt der erste Marker in einem Abschnitt ein Nukleum, legt eines dazu.
        procedures.setup.steps.first_card:
          english: "Draw a Setup card. Put a Nucleum on the Power Plant that it names, and a random Neutral Building in the city that it names: on a red site if there is one, or else on a site with one icon, or else with two. If the building fits nowhere there, draw another."
          translation: "Zieht eine Aufbaukarte. Legt ein Nukleum auf das dort genannte Kraftwerk und ein zufälliges neutrales Gebäude in die dort genannte Stadt: möglichst auf einen roten Bauplatz, sonst auf einen mit einem Symbol, sonst auf einen mit zweien. Passt das Gebäude dort nirgends, zieht ein anderes."
        procedures.setup.steps.rubble:
          english: With fewer than four players, cover the sites that the same card lists with Rubble.
          translation: Deckt bei weniger als vier Spielern die Bauplätze, die dieselbe Karte nennt, mit Schutt ab.
        procedures.setup.steps.more_cards:
          english: Draw another {extra_setup_cards setup_card}, and place only their Neutral Buildings.
          translation: Zieht noch {extra_setup_cards setup_card} und platziert nur deren neutrale Gebäude.
        procedures.setup.steps.players:
          english: Each player has {workers_per_player worker} in all. They start with {starting_thaler thaler} and {starting_workers worker}; the other Workers are their reserve. Their income markers go on space 1, and their Urban Buildings, Mines and Turbines on their player board. They put one of their Milestone markers on each Recharge space of the side board, and keep the rest for later.
          translation: Jeder Spieler hat insgesamt {workers_per_player worker}. Er beginnt mit {starting_thaler thaler:dat} und {starting_workers worker:dat}; die übrigen Arbeitskräfte bilden seine Reserve. Seine Einkommensmarker kommen auf Feld 1, seine Stadtgebäude, Minen und Turbinen auf sein Bureautableau. Auf jedes Nachladefeld des Nebenplans legt er einen seiner Meilensteinmarker; die übrigen behält er für später.
        procedures.setup.steps.initial_contracts:
          english: Each player puts a random Initial Contract on their bottom Contract space, without taking its reward.
          translation: Jeder Spieler legt einen zufälligen Startauftrag auf sein unterstes Auftragsfeld, ohne dessen Belohnung zu nehmen.
        procedures.setup.steps.first_player:
          english: Pick the first player at random.
          translation: Lost den Startspieler aus.
        procedures.setup.steps.experiments:
          english: In reverse turn order, each player picks an Experiment and takes its Technologies and starting Action tiles.
          translation: In umgekehrter Zugreihenfolge wählt jeder Spieler ein Experiment und nimmt dessen Technologien und Startaktionsplättchen.
        procedures.play_tile.name:
          english: Playing a tile
          translation: Ein Plättchen spielen
        procedures.play_tile.steps.slot:
          english: You need a free slot on your player board, which has {board_slots} in all.
          translation: Du brauchst einen freien Platz an deinem Bureautableau (insgesamt gibt es {board_slots}).
        procedures.play_tile.steps.tile:
          english: Choose an Action tile from your hand.
          translation: Wähle ein Aktionsplättchen von deiner Hand.
        procedures.play_tile.steps.place:
          english: Put it in the leftmost free slot.
          translation: Lege es auf den ersten freien Platz von links.
        procedures.play_tile.steps.act:
          english: Take its actions in any order; you may skip any. Their colours do not matter here. Before, between or after them you may fulfill {contracts_per_turn contract}.
          translation: Führe seine Aktionen in beliebiger Reihenfolge aus; du darfst jede auslassen. Ihre Farben spielen hier keine Rolle. Davor, dazwischen oder danach darfst du {contracts_per_turn contract:acc} erfüllen.
        procedures.play_tile.asks.tile:
          english: Play which tile?
          translation: Welches Plättchen spielst du?
        procedures.lay_railway.name:
          english: Laying a railway
          translation: Eine Schiene legen
        procedures.lay_railway.steps.worker:
          english: Spend {railway_workers worker}, to stand on the tile for the rest of the game as your mark.
          translation: Gib {railway_workers worker} aus. Sie bleibt bis Spielende auf dem Plättchen und markiert es als deines.
        procedures.lay_railway.steps.tile:
          english: Choose an Action tile from your hand, other than the Special Directive. You will not get it back.
          translation: Wähle ein Aktionsplättchen von deiner Hand, aber nicht die Sonderdirektive. Du bekommst es nicht zurück.
        procedures.lay_railway.steps.space:
          english: Choose an empty railway space next to a city or to any Railway tile. It need not touch your network. A red border costs {red_site_price thaler}.
          translation: Wähle ein leeres Schienenfeld neben einer Stadt oder einer beliebigen Schiene. Es muss nicht an dein Netzwerk grenzen. Ein roter Rand kostet {red_site_price thaler}.
        procedures.lay_railway.steps.facing:
          english: Lay the tile there, either way round. Its colours need not match anything.
          translation: Lege das Plättchen in beliebiger Richtung dorthin. Die Farben müssen dabei nicht übereinstimmen.
        procedures.lay_railway.steps.matches:
          english: You may take the action of each end that has the colour of the city or tile end beside it. Wild matches every colour. You cannot fulfill a Contract this turn.
          translation: Du darfst die Aktion jedes Endes ausführen, das dieselbe Farbe hat wie die Stadt oder das Plättchenende daneben. Ein Joker passt zu jeder Farbe. In diesem Zug kannst du keinen Auftrag erfüllen.
        procedures.lay_railway.steps.neighbours:
          english: Where you matched an older tile, its owner may take the action of its matching end. You go first, then the others clockwise.
          translation: Passt dein Plättchen zu einem älteren, darf dessen Besitzer die Aktion des passenden Endes ausführen. Du beginnst, die anderen folgen im Uhrzeigersinn.
        procedures.lay_railway.steps.completion:
          english: If the line now has no empty space, inaugurate it.
          translation: Hat die Strecke nun kein leeres Feld mehr, weihe sie ein.
        procedures.lay_railway.asks.tile:
          english: Lay which tile?
          translation: Welches Plättchen legst du?
        procedures.lay_railway.asks.space:
          english: Lay {tile} where?
          translation: Wohin legst du {tile}?
        procedures.lay_railway.asks.rear:
          english: Which end faces {_first_city}?
          translation: Welches Ende zeigt in Richtung {_first_city}?
        procedures.inaugurate.name:
          english: Inaugurating a line
          translation: Eine Strecke einweihen
        procedures.inaugurate.steps.flip:
          english: Flip its tiles. The line is now completed.
          translation: Drehe ihre Plättchen um. Die Strecke ist nun fertig.
        procedures.inaugurate.steps.reward:
          english: For each of their tiles on it, each player advances their VP income by {inauguration_steps step}. A line of one space pays nothing, and a map may limit what a line of two pays.
          translation: Jeder Spieler erhöht sein SP-Einkommen um {inauguration_steps step:acc} pro eigenem Plättchen der Strecke. Strecken mit nur einem Feld bringen nichts; bei zwei Feldern kann der Spielplan den Ertrag begrenzen.
        procedures.recharge.name:
          english: Recharge
          translation: Nachladen
        procedures.recharge.says:
          english: Recharge
          translation: lade nach
        procedures.recharge.steps.income:
          english: Collect from each income track what is shown on the furthest space that is both left of your marker and under a played tile; if there is none, what is shown left of space 1. Some spaces pay VP as well.
          translation: Suche auf jeder Einkommensleiste das letzte Feld, das sowohl links von deinem Marker als auch unter einem gespielten Plättchen liegt, und kassiere seinen Betrag. Gibt es keines, gilt der Betrag links von Feld 1. Manche Felder bringen zusätzlich SP.
        procedures.recharge.steps.milestone:
          english: If you have a Milestone marker left, put it on a space no higher than your Achievements, in a tier where you have none yet, and take the segment's reward. Players may share a space. Space 0 is always open, and gives {zero_space_thaler thaler} and {zero_space_workers worker}. The top space gives {top_space_vp vp}.
          translation: Hast du noch einen Meilensteinmarker, setze ihn in einen Rang, in dem du noch keinen hast. Die Zahl des Felds darf nicht höher sein als die deiner Erfolge. Nimm die Belohnung des Abschnitts. Mehrere Spieler dürfen sich ein Feld teilen. Feld 0 steht immer offen und bringt {zero_space_thaler thaler} und {zero_space_workers worker}. Das oberste Feld bringt {top_space_vp vp}.
        procedures.recharge.steps.achievements:
          english: Discard all your Achievements.
          translation: Gib alle deine Erfolge ab.
        procedures.recharge.steps.tiles:
          english: Take the tiles on your player board back into your hand.
          translation: Nimm die Plättchen von deinem Bureautableau zurück auf die Hand.
        procedures.recharge.steps.kings_day:
          english: If you are the last player to Recharge for the first time, for the second time and so on, hold a King's Day. A game has {kings_days} at most.
          translation: Bist du der Letzte, der zum ersten Mal nachlädt, findet ein Königstag statt, ebenso beim zweiten Mal usw. Pro Partie gibt es höchstens {kings_days}.
        procedures.recharge.asks.space:
          english: Put your Milestone marker on which space?
          translation: Auf welches Feld setzt du deinen Meilensteinmarker?
        procedures.kings_day.name:
          english: King's Day
          translation: Königstag
        procedures.kings_day.steps.ranking:
          english: The player who is highest on the Milestone track gains {kings_day_first_vp vp}, and the second {kings_day_second_vp vp}. Tied leaders all gain the first prize, and second place is still paid.
          translation: Wer auf der Meilensteinleiste am höchsten steht, erhält {kings_day_first_vp vp}, der Zweite {kings_day_second_vp vp}. Bei Gleichstand an der Spitze erhalten alle Beteiligten die SP für Platz 1, und Platz 2 wird trotzdem vergeben.
        procedures.urbanize.name:
          english: Urbanize
          translation: Urbanisieren
        procedures.urbanize.says:
          english: Urbanize
          translation: urbanisiere
        procedures.urbanize.with.discount:
          english: "{discount thaler} off"
          translation: "{discount thaler} Rabatt"
        procedures.urbanize.with.anywhere:
          english: even outside your networks
          translation: auch außerhalb deiner Netzwerke
        procedures.urbanize.steps.building:
          english: Choose any Urban Building from your player board.
          translation: Wähle ein beliebiges Stadtgebäude von deinem Bureautableau.
        procedures.urbanize.steps.site:
          english: Choose a free urban site in your network that shows the building's type, or no icon at all. Within a city, a site with one icon must be used before a site with two.
          translation: Wähle in deinem Netzwerk einen freien Stadtbauplatz, der die Art des Gebäudes oder gar kein Symbol zeigt. Innerhalb einer Stadt musst du Bauplätze mit einem Symbol vor solchen mit zweien nutzen.
        procedures.urbanize.steps.price:
          english: Pay the building's price, and {red_site_price thaler} more for a red border.
          translation: Zahle den Preis des Gebäudes, bei einem roten Rand {red_site_price thaler} mehr.
        procedures.urbanize.steps.place:
          english: Put the building there. It gives nothing until it is energized.
          translation: Lege das Gebäude dorthin. Es bringt erst etwas ein, wenn es elektrisiert ist.
        procedures.urbanize.asks.building:
          english: Build which building?
          translation: Welches Gebäude baust du?
        procedures.urbanize.asks.site:
          english: Build {building} where?
          translation: Wo baust du {building}?
        procedures.industrialize.name:
          english: Industrialize
          translation: Industrialisieren
        procedures.industrialize.says:
          english: Industrialize
          translation: industrialisiere
        procedures.industrialize.with.discount:
          english: "{discount thaler} off"
          translation: "{discount thaler} Rabatt"
        procedures.industrialize.with.worker_discount:
          english: "{worker_discount worker} off"
          translation: "für {worker_discount worker:acc} weniger"
        procedures.industrialize.with.extra_uranium:
          english: +{extra_uranium uranium}
          translation: +{extra_uranium uranium}
        procedures.industrialize.with.anywhere:
          english: even outside your networks
          translation: auch außerhalb deiner Netzwerke
        procedures.industrialize.steps.piece:
          english: Choose any Mine or Turbine from your player board.
          translation: Wähle eine beliebige Mine oder Turbine von deinem Bureautableau.
        procedures.industrialize.steps.workers:
          english: Pay its cost in Workers.
          translation: Zahle ihren Preis in Arbeitskräften.
        procedures.industrialize.steps.site:
          english: Put it on a free Mine site or Turbine space in your network. A red border costs {red_site_price thaler}.
          translation: Setze sie auf einen freien Minenplatz bzw. ein freies Turbinenfeld in deinem Netzwerk. Ein roter Rand kostet {red_site_price thaler}.
        procedures.industrialize.steps.uranium:
          english: For a Mine, gain as much Uranium as you now have Uranium Mines, plus any that the site shows. Spread it over your Mines as you like.
          translation: Für eine Mine erhältst du so viel Uran, wie du nun Uranminen hast, und dazu das Uran, das der Bauplatz zeigt. Verteile es beliebig auf deine Minen.
        procedures.industrialize.steps.ability:
          english: For a Turbine, its effect starts to work.
          translation: Baust du eine Turbine, wird ihr Effekt aktiv.
        procedures.industrialize.steps.pair:
          english: If you have now built both the Mine and the Turbine of that row, take the row's reward.
          translation: Hast du nun sowohl die Mine als auch die Turbine dieser Reihe gebaut, nimm die Belohnung der Reihe.
        procedures.industrialize.asks.piece:
          english: Build which Mine or Turbine?
          translation: Welche Mine oder Turbine baust du?
        procedures.industrialize.asks.site:
          english: Build {piece} where?
          translation: Wo baust du {piece}?
        procedures.develop.name:
          english: Develop
          translation: Entwickeln
        procedures.develop.says:
          english: Develop
          translation: entwickle
        procedures.develop.with.discount:
          english: "{discount thaler} off"
          translation: "{discount thaler} Rabatt"
        procedures.develop.with.free:
          english: for free
          translation: kostenlos
        procedures.develop.steps.first:
          english: Buy a tile from the market at the price of its space, and take it into your hand.
          translation: Kaufe ein Plättchen vom Markt zum Preis seines Felds und nimm es auf die Hand.
        procedures.develop.steps.second:
          english: You may buy a second tile, for its price plus {second_tile_price thaler}.
          translation: Du darfst ein zweites Plättchen kaufen; es kostet seinen Preis plus {second_tile_price thaler}.
        procedures.develop.steps.refill:
          english: Slide the remaining tiles to the right, and refill the market from the piles.
          translation: Schiebe die übrigen Plättchen nach rechts und fülle den Markt von den Stapeln auf.
        procedures.develop.asks.tile:
          english: Buy which tile?
          translation: Welches Plättchen kaufst du?
        procedures.develop.asks.other:
          english: Buy which second tile?
          translation: Welches zweite Plättchen kaufst du?
        procedures.develop.labels.yes:
          english: Buy a second tile, for {second_tile_price thaler} more
          translation: Ein zweites Plättchen kaufen, für {second_tile_price thaler} mehr
        procedures.contract_action.name:
          english: Contract
          translation: Auftrag
        procedures.contract_action.says:
          english: take a Contract
          translation: nimm einen Auftrag
        procedures.contract_action.with.slot_rewards:
          english: with the space's reward {slot_rewards time}
          translation: die Belohnung des Felds zählt {slot_rewards time}
        procedures.contract_action.steps.contract:
          english: Choose a Silver or Gold Contract from the offer. It costs nothing.
          translation: Wähle einen Silber- oder Goldauftrag aus der Auslage. Er kostet nichts.
        procedures.contract_action.steps.slot:
          english: Put it on one of your empty Contract spaces.
          translation: Lege ihn auf eines deiner leeren Auftragsfelder.
        procedures.contract_action.steps.reward:
          english: Take that space's reward.
          translation: Nimm die Belohnung dieses Felds.
        procedures.contract_action.steps.refill:
          english: Refill the offer from the stack of the same colour.
          translation: Fülle die Auslage vom Stapel derselben Farbe auf.
        procedures.contract_action.asks.contract:
          english: Take which Contract?
          translation: Welchen Auftrag nimmst du?
        procedures.contract_action.asks.slot:
          english: Put {contract} on which space?
          translation: Auf welches Feld legst du {contract}?
        procedures.fulfill_contract.name:
          english: Fulfilling a Contract
          translation: Einen Auftrag erfüllen
        procedures.fulfill_contract.says:
          english: fulfill a Contract
          translation: erfülle einen Auftrag
        procedures.fulfill_contract.steps.contract:
          english: "Choose a Contract whose requirement you meet: one of your own, or a Purple one on the side board."
          translation: "Wähle einen Auftrag, dessen Anforderung du erfüllst: einen eigenen oder einen violetten auf dem Nebenplan."
        procedures.fulfill_contract.steps.aside:
          english: Put it aside, which frees its space.
          translation: Lege ihn beiseite; sein Feld wird dadurch frei.
        procedures.fulfill_contract.steps.reward:
          english: Take its reward.
          translation: Nimm seine Belohnung.
        procedures.fulfill_contract.asks.contract:
          english: Fulfill which Contract?
          translation: Welchen Auftrag erfüllst du?
        procedures.energize.name:
          english: Energize
          translation: Elektrisieren
        procedures.energize.says:
          english: Energize
          translation: elektrisiere
        procedures.energize.with.discount:
          english: "{discount thaler} off"
          translation: "{discount thaler} Rabatt"
        procedures.energize.with.extra_electricity:
          english: +{extra_electricity electricity}
          translation: +{extra_electricity electricity}
        procedures.energize.steps.building:
          english: "Choose a building that is not yet energized: one of yours, or a neutral one."
          translation: "Wähle ein Gebäude, das noch nicht elektrisiert ist: ein eigenes oder ein neutrales."
        procedures.energize.steps.plant:
          english: Choose a Power Plant in its city, or linked to it by completed lines. The plant must in turn be linked to a Coal area, or to a Mine of yours that holds Uranium.
          translation: Wähle ein Kraftwerk, das in der Stadt des Gebäudes steht oder über fertige Strecken mit ihr verbunden ist. Es muss zudem mit einem Kohlerevier oder einer eigenen Mine verbunden sein, auf der Uran liegt.
        procedures.energize.steps.fuel:
          english: "Produce the electricity that the building needs. Each Coal gives 1, at any plant. Each Uranium gives {uranium_power}, but only at a plant with a Nucleum: it can burn 1 Uranium, plus 1 for each Turbine there. Add any extra electricity from your tile and abilities."
          translation: "Erzeuge den Strom, den das Gebäude braucht. Jede Kohle liefert in jedem Kraftwerk 1 Strom. Jedes Uran liefert {uranium_power}, aber nur in einem Kraftwerk mit Nukleum. Dort kannst du 1 Uran verbrauchen, plus 1 pro Turbine. Rechne den Zusatzstrom von deinem Plättchen und deinen Fähigkeiten hinzu."
        procedures.energize.steps.bill:
          english: Take the Uranium from your linked Mines, and pay for the Coal. For each Turbine of another player that you use, pay its owner {turbine_fee thaler}.
          translation: Nimm das Uran von deinen verbundenen Minen und bezahle die Kohle. Für jede Turbine eines anderen Spielers, die du nutzt, zahlst du ihrem Besitzer {turbine_fee thaler}.
        procedures.energize.steps.reward:
          english: Flip the building. Gain as many Achievements as it needed electricity, and take its reward. Its VP wait for the end of the game.
          translation: Drehe das Gebäude um. Du erhältst Erfolge in Höhe seines Strombedarfs und seine Belohnung. Seine SP zählen erst bei Spielende.
        procedures.energize.asks.building:
          english: Energize which building?
          translation: Welches Gebäude elektrisierst du?
        procedures.energize.asks.plant:
          english: Energize {building} from which Power Plant?
          translation: Von welchem Kraftwerk aus elektrisierst du {building}?
        procedures.energize.asks.burnt:
          english: Burn how much Uranium in {plant}? You need {need} electricity, and Coal makes up the rest.
          translation: Wie viel Uran verbrauchst du in {plant}? Du brauchst {need} Strom; den Rest liefert Kohle.
        procedures.energize.asks.rented:
          english: Use how many Turbines of other players in {plant}?
          translation: Wie viele Turbinen anderer Spieler nutzt du in {plant}?
        procedures.play_out.name:
          english: How the game ends
          translation: Wie die Partie endet
        procedures.play_out.steps.rounds:
          english: When enough end conditions have been met ({conditions_to_end}), finish the round, so that all have had as many turns.
          translation: Sobald genug Endbedingungen erfüllt sind ({conditions_to_end}), spielt ihr die Runde zu Ende, sodass alle gleich oft am Zug waren.
        procedures.play_out.steps.last_round:
          english: Each player then takes one more turn.
          translation: Danach ist jeder Spieler noch einmal am Zug.
        procedures.play_out.steps.scoring:
          english: Go on to final scoring.
          translation: Es folgt die Schlusswertung.
        procedures.final_scoring.name:
          english: Final scoring
          translation: Schlusswertung
        procedures.final_scoring.steps.last_marker:
          english: With their leftover Achievements, each player may place one more Milestone marker. It brings no reward and no income.
          translation: Mit seinen übrigen Erfolgen darf jeder Spieler noch einen Meilensteinmarker setzen. Dieser bringt weder Belohnung noch Einkommen.
        procedures.final_scoring.steps.players:
          english: Each player adds the points below to the VP gained in play. The highest total wins.
          translation: Jeder Spieler addiert die folgenden Punkte zu seinen SP aus der Partie. Wer die höchste Summe hat, gewinnt.
        procedures.final_scoring.asks.space:
          english: Put your last Milestone marker on which space?
          translation: Auf welches Feld setzt du deinen letzten Meilensteinmarker?
        procedures.final_scoring.labels.yes:
          english: Place one more Milestone marker
          translation: Noch einen Meilensteinmarker setzen
        procedures.score_player.name:
          english: What scores
          translation: Was Punkte bringt
        procedures.score_player.steps.milestones:
          english: Each of your Milestone markers scores what its segment's tile counts, times its tier's multiplier. Each marker on space 0 costs you {zero_space_penalty vp}.
          translation: "Jeder deiner Meilensteinmarker bringt SP: den Wert des Plättchens in seinem Abschnitt mal den Multiplikator seines Rangs. Jeder Marker auf Feld 0 kostet dich {zero_space_penalty vp}."
        procedures.score_player.steps.goals:
          english: Score your unlocked Technologies and other abilities that pay at the end of the game.
          translation: Werte deine freigeschalteten Technologien und andere Fähigkeiten, die bei Spielende Punkte bringen.
        procedures.score_player.steps.leftovers:
          english: Convert resources if you wish. Then score 1 VP per {uranium_per_vp uranium}, per {workers_per_vp worker} outside your reserve, and per {thaler_per_vp thaler}.
          translation: Wandle Ressourcen um, wenn du möchtest. Dann erhältst du je 1 SP für {uranium_per_vp uranium}, für {workers_per_vp worker} außerhalb deiner Reserve und für {thaler_per_vp thaler}.
        procedures.score_player.steps.buildings:
          english: Score the VP of each of your energized Urban Buildings, × {capital_multiplier} in a capital. The map's table names its capitals; Saxony's is Praha.
          translation: Du erhältst die SP jedes deiner elektrisierten Stadtgebäude, in einer Hauptstadt multipliziert mit {capital_multiplier}. Die Hauptstädte stehen in der Spielplantabelle; in Sachsen ist es Prag.
        procedures.score_player.steps.income:
          english: An income marker on one of the spaces {scoring_income_spaces} scores, in that order, {income_space_vp} VP.
          translation: Ein Einkommensmarker auf Feld {scoring_income_spaces:or} bringt {income_space_vp:or} SP.
        chapters.overview.name:
          english: The game in brief
          translation: Das Spiel im Überblick
        chapters.overview.about:
          english: "You are industrialists in a nineteenth century that has learnt to split the atom. You put up buildings, dig Uranium, lay railways, and bring electricity from the Power Plants to the cities.\nWhoever has the most victory points (VP) at the end wins.\nEverything turns on your Action tiles. A tile played to your player board comes back when you Recharge. A tile laid as a railway is gone for good, but it widens your network, and may still give you its actions once."
          translation: "Ihr seid Industrielle in einem 19. Jahrhundert, in dem die Kernspaltung bereits entdeckt ist. Ihr errichtet Gebäude, fördert Uran, legt Schienen und bringt Strom von den Kraftwerken in die Städte.\nWer am Ende die meisten Siegpunkte (SP) hat, gewinnt.\nAlles dreht sich um deine Aktionsplättchen. Ein Plättchen, das du auf dein Bureautableau spielst, bekommst du beim Nachladen zurück. Ein Plättchen, das du als Schiene legst, ist für immer weg, erweitert aber dein Netzwerk und kann dir seine Aktionen ein letztes Mal bringen."
        chapters.setup.name:
          english: Setup
          translation: Aufbau
        chapters.turn.name:
          english: Your turn
          translation: Dein Zug
        chapters.actions.name:
          english: Actions
          translation: Aktionen
        chapters.ending.name:
          english: The end of the game
          translation: Das Spielende
        chapters.components.name:
          english: Components
          translation: Spielmaterial
        chapters.map.name:
          english: The map
          translation: Der Spielplan
        action_tiles.B_special_1.name:
          english: B, special 1
          translation: Spezialplättchen B1
        action_tiles.B_special_2.name:
          english: B, special 2
          translation: Spezialplättchen B2
        panels.players.name:
          english: Players
          translation: Spieler
        panels.players.columns.vp:
          english: VP
          translation: SP
        panels.players.columns.thaler:
          english: Thaler
          translation: Thaler
        panels.players.columns.workers:
          english: Workers
          translation: Arbeitskräfte
        panels.players.columns.uranium:
          english: Uranium
          translation: Uran
        panels.players.columns.achievements:
          english: Achiev.
          translation: Erfolge
        panels.players.columns.income:
          english: income steps
          translation: Einkommensschritte
        panels.players.columns.played:
          english: tiles played
          translation: gespielte Plättchen
        panels.players.columns.recharges:
          english: Rech.
          translation: Nachl.
        panels.waiting.name:
          english: Actions left
          translation: Offene Aktionen
        panels.waiting.columns.possible:
          english: possible now
          translation: jetzt möglich
        panels.hand.name:
          english: Hand
          translation: Hand
        panels.map.name:
          english: Map
          translation: Spielplan
        panels.map.columns.pieces:
          english: built
          translation: gebaut
        panels.map.columns.energized:
          english: energized
          translation: elektrisiert
        panels.map.columns.plant:
          english: plant
          translation: Kraftwerk
        panels.map.columns.free_sites:
          english: "free sites: urban, Mine, Turbine"
          translation: "freie Plätze: Stadt, Mine, Turbine"
        panels.map.columns.mine:
          english: yours
          translation: deine
        panels.lines.columns.colors:
          english: colours to match
          translation: passende Farben
        panels.lines.columns.free_spaces:
          english: free spaces
          translation: freie Felder
        panels.lines.columns.builders:
          english: tiles of
          translation: Plättchen von
        panels.lines.name:
          english: Rail lines
          translation: Strecken
        panels.contracts.one: [Aufträge, Aufträge, Aufträgen, Aufträge]
        panels.contracts.columns.where:
          english: where
          translation: wo
        panels.contracts.name:
          english: Contracts
          translation: Aufträge
        panels.experiments.name:
          english: Experiments to choose from
          translation: Experimente zur Wahl
        panels.experiments.columns.tiles:
          english: Action tiles
          translation: Aktionsplättchen
        panels.experiments.columns.technologies:
          english: Technologies
          translation: Technologien
        panels.their_technologies.name:
          english: Their Technologies
          translation: Ihre Technologien
        panels.own_contracts.name:
          english: Contract spaces
          translation: Auftragsfelder
        panels.supply.name:
          english: Supply
          translation: Vorrat
        panels._reserve.name:
          english: Reserve
          translation: Reserve
        panels._reserve.columns.reserve:
          english: Workers
          translation: Arbeitskräfte
        panels._buildings.name:
          english: Buildings
          translation: Gebäude
        panels._industry.name:
          english: Mines and Turbines
          translation: Minen und Turbinen
        panels.played.name:
          english: Played tiles
          translation: Gespielte Plättchen
        panels._fulfilled.name:
          english: Fulfilled Contracts
          translation: Erfüllte Aufträge
        panels.incomes.name:
          english: Income
          translation: Einkommen
        panels.incomes.columns.pays:
          english: income
          translation: Einkommen
        panels.incomes.columns.extra_vp:
          english: extra VP
          translation: zusätzliche SP
        panels.incomes.columns.tiles_needed:
          english: tiles to play for it
          translation: dafür zu spielende Plättchen
        panels.piles.name:
          english: Face down
          translation: Verdeckt
        panels.piles.columns.left:
          english: left
          translation: übrig
        panels.coal.name:
          english: Coal
          translation: Kohle
        panels.coal.columns.full:
          english: fresh wagons
          translation: volle Waggons
        panels.coal.columns.flipped:
          english: flipped wagons
          translation: umgedrehte Waggons
        panels.market.name:
          english: Market
          translation: Markt
        panels.technologies.name:
          english: Technologies
          translation: Technologien
        panels.technologies.columns.unlocked:
          english: unlocked
          translation: freigeschaltet
        panels.milestones.name:
          english: Milestones
          translation: Meilensteine
        panels.markers.name:
          english: Markers
          translation: Marker
        panels.markers.columns.milestone:
          english: Milestone
          translation: Meilenstein
        panels.markers.columns.multiplier:
          english: each tier's multiplier
          translation: Multiplikator je Rang
        panels._segments.name:
          english: Rewards of the segments
          translation: Belohnungen der Abschnitte
        panels._segments.columns.reached:
          english: reached
          translation: erreicht{-e}
        panels._setup_cards.name:
          english: Setup cards drawn
          translation: Gezogene Aufbaukarten
        panels.ending.name:
          english: End conditions
          translation: Endbedingungen
        panels.ending.columns.met:
          english: met
          translation: erfüllt
        settings.advanced_tiles.name:
          english: Advanced Action tiles
          translation: Fortgeschrittene Aktionsplättchen
        settings.silver_contracts.name:
          english: Silver Contracts
          translation: Silberaufträge
        settings.gold_contracts.name:
          english: Gold Contracts
          translation: Goldaufträge
        aids.turn_summary.name:
          english: Turn summary
          translation: Zugübersicht
        aids.setup_checklist.name:
          english: Setup checklist
          translation: Checkliste für den Aufbau
        aids.score_sheet.name:
          english: Score sheet
          translation: Wertungsbogen
        aids.glance_card.name:
          english: At a glance
          translation: Auf einen Blick
        procedures.play_tile.brief:
          english: Put it in your leftmost free slot, and take its actions in any order.
          translation: Lege es auf den ersten freien Platz von links und führe seine Aktionen in beliebiger Reihenfolge aus.
        procedures.lay_railway.brief:
          english: "Next to a city or a railway. Each end that matches in colour acts, for you and for the neighbouring tile's owner. Red border: {red_site_price thaler}."
          translation: "Lege sie an eine Stadt oder Schiene. Passende Farben bringen dir und dem Besitzer des Nachbarplättchens die Aktion. Roter Rand: {red_site_price thaler}."
        procedures.recharge.brief:
          english: Collect income, place a Milestone marker, discard your Achievements, and take back your tiles.
          translation: Kassiere Einkommen, setze einen Meilensteinmarker, gib deine Erfolge ab und nimm deine Plättchen zurück.
        procedures.fulfill_contract.brief:
          english: "Only while playing a tile, {contracts_per_turn} a turn: meet its requirement and take its reward."
          translation: "Nur beim Spielen eines Plättchens, {contracts_per_turn} pro Zug: Erfülle die Anforderung und nimm die Belohnung."
        procedures.urbanize.brief:
          english: "Put an Urban Building on a site of its type in your network. Red border: {red_site_price thaler} more."
          translation: "Baue ein Stadtgebäude auf einen passenden Bauplatz in deinem Netzwerk. Roter Rand: {red_site_price thaler} mehr."
        procedures.industrialize.brief:
          english: "Build a Mine, which brings Uranium, or a Turbine in your network. Red border: {red_site_price thaler}."
          translation: "Baue in deinem Netzwerk eine Mine, die Uran bringt, oder eine Turbine. Roter Rand: {red_site_price thaler}."
        procedures.develop.brief:
          english: Buy an Action tile from the market. A second costs its price plus {second_tile_price thaler}.
          translation: Kaufe ein Aktionsplättchen vom Markt. Ein zweites kostet {second_tile_price thaler} Aufpreis.
        procedures.contract_action.brief:
          english: Put a Silver or Gold Contract on an empty space of yours, and take the space's reward.
          translation: Lege einen Silber- oder Goldauftrag auf ein leeres eigenes Feld und nimm dessen Belohnung.
        procedures.energize.brief:
          english: Link fuel, a plant and a building. Coal gives 1; Uranium gives {uranium_power}, and needs a Nucleum. Flip the building for its reward and Achievements.
          translation: "Verbinde Brennstoff, Kraftwerk und Gebäude. Kohle liefert 1 Strom, Uran {uranium_power} (nur mit Nukleum). Drehe das Gebäude um und nimm Belohnung und Erfolge."
        bots.planner.name:
          english: planner
          translation: Planer
        bots.quick.name:
          english: quick
          translation: Schnell
        companion.setup.name:
          english: Setup
          translation: Aufbau
        companion.scoring.name:
          english: Score
          translation: Wertung
        companion.scoring.columns.vp:
          english: VP on the score track
          translation: SP auf der Punkteleiste
        kinds.markers.companion.ask.my:
          english: Milestone markers on the track
          translation: Meilensteinmarker auf der Leiste
        kinds.markers.companion.ask.space:
          english: Its space
          translation: Sein Feld
        kinds.milestones.companion.ask.counts:
          english: What the Milestone tile counts, before any multiplier
          translation: Wert des Meilensteinplättchens, ohne Multiplikator
        kinds.buildings.companion.ask.my_energized:
          english: Energized Urban Buildings
          translation: Elektrisierte Stadtgebäude
        kinds.buildings.companion.ask.points:
          english: The VP that it shows
          translation: Die abgebildeten SP
        kinds.buildings.companion.ask.need:
          english: Electricity that the building needs
          translation: Strombedarf des Gebäudes
        kinds.cities.companion.ask.capital:
          english: It is in a capital
          translation: Es steht in einer Hauptstadt
        kinds.incomes.companion.ask.space:
          english: The marker's space
          translation: Das Feld des Markers
        procedures.score_player.companion.ask.milestones.score_2:
          english: Markers on space 0
          translation: Marker auf Feld 0
        procedures.score_player.companion.ask.goals.score:
          english: Their VP in all
          translation: Ihre SP insgesamt
        verbs.put.says:
          english: put {piece} in {city}
          translation: platziere {piece:acc} in {city:dat}
        verbs.put_energized.says:
          english: put {building} in {city}, energized
          translation: platziere {building:acc} elektrisiert in {city:dat}
        verbs.put_nucleum.says:
          english: put a Nucleum in {city}
          translation: platziere ein Nukleum in {city:dat}
        verbs.put_tile.says:
          english: lay {tile} as your railway on {space}
          translation: lege {tile:acc} als deine Schiene auf {space:acc}
        verbs.put_line.says:
          english: complete the line {one} – {other} with your tiles
          translation: stelle die Strecke {one} – {other} mit deinen Plättchen fertig
        verbs.put_contract.says:
          english: put {contract} on your player board
          translation: lege {contract:acc} auf dein Bureautableau
        verbs.put_unlocked.says:
          english: start with {technology} unlocked
          translation: schalte {technology:acc} zu Beginn frei
        nouns.wagon.one:
          english: wagon
          translation: [Waggon, Waggon, Waggon, Waggons]
        nouns.wagon.gender: masculine
        nouns.wagon.many:
          english: wagons
          translation: Waggons
        areas.hand.log.one:
          english: the hand
          translation: [die Hand, die Hand, der Hand, der Hand]
        areas.player_board.log.one:
          english: the player board
          translation: [das Bureautableau, das Bureautableau, dem Bureautableau, des Bureautableaus]
        areas.player_board.log.to:
          english: to {name}
          translation: auf {name:acc}
        places.board.log.to:
          english: to {name}
          translation: auf {name:acc}
        places.contract_stacks.log.to:
          english: to {name}
          translation: auf {name:acc}
        places.contract_stacks.log.from: vom Stapel
        places.discards.log.to:
          english: to {name}
          translation: auf {name:acc}
        places.milestone_track.log.to:
          english: to {name}
          translation: auf {name:acc}
        places.side_board.log.to:
          english: to {name}
          translation: auf {name:acc}
        places.tile_piles.log.to:
          english: to {name}
          translation: auf {name:acc}
        places.tile_piles.log.from: vom Stapel
        kinds.contract_slots.log.to:
          english: to {name}
          translation: auf {name:acc}
        kinds.market_slots.log.to:
          english: to {name}
          translation: auf {name:acc}
        kinds.offer_slots.log.to:
          english: to {name}
          translation: auf {name:acc}
        kinds.segments.log.to:
          english: to {name}
          translation: auf {name:acc}
        kinds.urban_sites.log.to:
          english: to {name}
          translation: auf {name:acc}
        kinds.mine_sites.log.to:
          english: to {name}
          translation: auf {name:acc}
        kinds.turbine_sites.log.to:
          english: to {name}
          translation: auf {name:acc}
        kinds.rail_spaces.log.to:
          english: to {name}
          translation: auf {name:acc}
        kinds.urban_sites.log.called:
          english: "{noun} {position} {marks} in {city}"
          translation: "{noun} {position} {marks} in {city:dat}"
        kinds.mine_sites.log.called:
          english: "{noun} {position} {marks} in {city}"
          translation: "{noun} {position} {marks} in {city:dat}"
        kinds.turbine_sites.log.called:
          english: "{noun} {position} {marks} in {city}"
          translation: "{noun} {position} {marks} in {city:dat}"
        kinds.rail_spaces.log.called:
          english: "{noun} {position} {marks} of the line {joins_1_name} – {joins_2_name}"
          translation: "{noun} {position} der Strecke {joins_1_name} – {joins_2_name}"
        kinds.rail_spaces.log.called_one: "{-der} {noun} der Strecke {joins_1_name} – {joins_2_name}"
        kinds.rail_spaces.log.listed: "{joins_1_name} – {joins_2_name} (Feld {position})"
        kinds.rail_spaces.log.listed_one: "{joins_1_name} – {joins_2_name}"
        kinds.urban_sites.log.listed: in {city:dat} (Nr. {position})
        kinds.mine_sites.log.listed: in {city:dat} (Nr. {position})
        kinds.turbine_sites.log.listed: in {city:dat} (Nr. {position})
        resources.achievement.phrases.log.lose: "{player} gibt {amount resource:acc} ab."
        kinds.lines.log.called:
          english: the line {name}
          translation: "{-der} {noun} {name}"
        kinds.ends.log.called:
          english: “{name}”
          translation: „{gist:sentence}“
        kinds.end_conditions.log.called:
          english: the {noun} “{name}”
          translation: "{-der} {noun} „{name}“"
        kinds.score_categories.log.called:
          english: “{name}”
          translation: „{name}“
        kinds.contracts.log.reward: Belohnung für {thing:acc}
        kinds.buildings.log.reward: Belohnung für {thing:acc}
        kinds.neutral_buildings.log.reward: Belohnung für {thing:acc}
        kinds.turbines.log.pair_reward: Belohnung für {thing:acc}
        kinds.contract_slots.log.reward: Belohnung von {thing:dat}
        kinds.segments.log.reward: Belohnung für {thing:acc}
        kinds.segments.log.first_reward: Belohnung für {thing:acc}
        kinds.cities.log.nucleum_bonus: Bonus für das Nukleum in {thing:dat}
        kinds.ends.log.do: durch {thing:acc}
        kinds.technologies.log.now: durch {thing:acc}
        kinds.technologies.log.after: durch {thing:acc}
        kinds.coal_areas.log.state.full_wagons.up:
          english: "{player} puts {amount wagon} in {thing}."
          translation: "{player} legt {amount wagon:acc} ins {thing}."
        kinds.coal_areas.log.state.full_wagons.down:
          english: "{player} flips {amount wagon} in {thing}."
          translation: "{player} dreht im {thing} {amount wagon:acc} um."
        kinds.coal_areas.log.state.flipped_wagons.down:
          english: "{player} removes {amount wagon} from {thing}."
          translation: "{player} entfernt {amount wagon:acc} aus dem {thing}."
        kinds.mines.log.state.stock.up:
          english: "{player} puts {amount uranium} on {thing}."
          translation: "{player} legt {amount uranium:acc} auf {thing:acc}."
        kinds.mines.log.state.stock.down:
          english: "{player} takes {amount uranium} off {thing}."
          translation: "{player} nimmt {amount uranium:acc} von {thing:dat}."
        kinds.urban_sites.log.state.rubble.up:
          english: Rubble covers {thing}.
          translation: Schutt bedeckt {thing:acc}.
        kinds.mine_sites.log.state.rubble.up:
          english: Rubble covers {thing}.
          translation: Schutt bedeckt {thing:acc}.
        kinds.turbine_sites.log.state.rubble.up:
          english: Rubble covers {thing}.
          translation: Schutt bedeckt {thing:acc}.
        kinds.rail_spaces.log.state.rear.up:
          english: The end {after} faces {joins_1}.
          translation: Das Ende mit {after:dat} zeigt in Richtung {joins_1}.
        kinds.turbine_effects.log.state.unlocked.up:
          english: "{player} unlocks {thing}."
          translation: "{player} schaltet {thing:acc} frei."
        variables.first_player.log.up:
          english: "{after} is the first player."
          translation: "{after} ist Startspieler."
        settings.kings_day_first_vp.log:
          english: first place
          translation: erster Platz
        settings.kings_day_first_vp.log.for: "{deed} für den ersten Platz."
        settings.kings_day_second_vp.log:
          english: second place
          translation: zweiter Platz
        settings.kings_day_second_vp.log.for: "{deed} für den zweiten Platz."
        settings.surplus_step_vp.log:
          english: beyond the end of the track
          translation: über das Ende der Leiste hinaus
        settings.surplus_step_vp.log.for: "{deed} für Schritte über das Ende der Einkommensleiste hinaus."
        settings.top_space_vp.log:
          english: top space
          translation: oberstes Feld
        settings.top_space_vp.log.for: "{deed} für das oberste Feld."
        settings.zero_space_thaler.log:
          english: space 0
          translation: Feld 0
        settings.zero_space_thaler.log.for: "{deed} für Feld 0."
        settings.zero_space_workers.log:
          english: space 0
          translation: Feld 0
        settings.zero_space_workers.log.for: "{deed} für Feld 0."
        events.turn.log:
          english: "{player} takes a turn."
          translation: "{player} ist am Zug."
        events.play_tile.log:
          english: "{player} plays {tile}."
          translation: "{player} spielt {tile:acc}."
        events.lay_railway.log:
          english: "{player} lays {tile} as a railway, with a Worker, on {space}."
          translation: "{player} legt {tile:acc} mit einer Arbeitskraft als Schiene auf {space:acc}."
        events.inaugurate.log:
          english: "{player} completes {line}."
          translation: "{player} stellt {line:acc} fertig."
        events.advance.log:
          english: "{player} advances {steps step} on the {income} track."
          translation: "{player} erhöht {income:acc} um {steps step:acc}."
        events.recharge.log:
          english: "{player} finishes a Recharge."
          translation: "{player} hat nachgeladen."
        events.place_marker.log:
          english: "{player} puts a Milestone marker on space {space}."
          translation: "{player} setzt einen Meilensteinmarker auf Feld {space}."
        events.kings_day.log:
          english: It is King's Day.
          translation: Es ist Königstag.
        events.take_experiment.log:
          english: "{player} takes {experiment}."
          translation: "{player} nimmt {experiment:acc}."
        events.unlock.log:
          english: "{player} unlocks {technology}."
          translation: "{player} schaltet {technology:acc} frei."
        events.meet_end_condition.log:
          english: "{player} meets {end_condition}."
          translation: "{player} erfüllt {end_condition:acc}."
        events.last_round.log:
          english: The last round begins.
          translation: Die letzte Runde beginnt.
        events.final_scoring.log:
          english: Final scoring begins.
          translation: Die Schlusswertung beginnt.
        events.score.log:
          english: "{player} scores {points vp} for {category}."
          translation: "{player} erzielt {points vp:acc} in der Kategorie {category}."
        events.take_contract.log:
          english: "{player} takes {contract} {from} {to}."
          translation: "{player} nimmt {contract:acc} {from} und legt ihn {to}."
        events.fulfill.log:
          english: "{player} fulfills {contract}."
          translation: "{player} erfüllt {contract:acc}."
        events.buy_tile.log:
          english: "{player} takes {tile} {from}."
          translation: "{player} nimmt {tile:acc} {from}."
        events.energize.log:
          english: "{player} energizes {building} on {place}, from the plant in {plant}."
          translation: "{player} elektrisiert {building:acc} auf {place:dat} mit Strom aus dem Kraftwerk in {plant:dat}."
        events.place_nucleum.log:
          english: "{player} places a Nucleum in {plant}."
          translation: "{player} platziert ein Nukleum in {plant:dat}."
        events.industrialize.log:
          english: "{player} builds {piece} on {place}."
          translation: "{player} baut {piece:acc} auf {place:dat}."
        events.urbanize.log:
          english: "{player} builds {building} on {place}."
          translation: "{player} baut {building:acc} auf {place:dat}."
        procedures.energize.log.steps.bill:
          english: fuel
          translation: Brennstoff
        procedures.energize.log.steps.bill.for: "{deed} für Brennstoff."
        procedures.setup.log.name:
          english: Setup
          translation: Aufbau
        procedures.inaugurate.log.for: "{deed} für die Einweihung der Strecke."
        procedures.setup.log.for: "{deed} zu Spielbeginn."
        procedures.fulfill_contract.log.name: Auftragserfüllung
        procedures.inaugurate.log.name: Streckeneinweihung
        procedures.lay_railway.log.name: Schienenbau
        procedures.play_tile.log.name: Plättchen spielen
        decisions.unlock.log.name:
          english: Technology reward
          translation: Technologie-Belohnung
        decisions.unlock.log.for: "{deed} statt einer Technologie."
        decisions.convert_leftovers.log.name:
          english: converting leftovers
          translation: Umwandeln übriger Ressourcen
        verbs.lay_map.log:
          english: The map for this number of players is laid out, with its wagons.
          translation: Der Spielplan für diese Spielerzahl wird samt Waggons ausgelegt.
        verbs.equip_player.log:
          english: "{player} sets out the income markers."
          translation: "{player} setzt die Einkommensmarker ein."
        verbs.claim.log.name:
          english: end condition
          translation: Endbedingung
        verbs.claim.log.for: "{deed} für das Erfüllen einer Endbedingung."
        verbs.collect_income.log.name:
          english: VP from an income track
          translation: SP von einer Einkommensleiste
        verbs.collect_income.log.for: "{deed} von einer Einkommensleiste."
        verbs.import_coal.log.name:
          english: importing Coal
          translation: Kohleimport
        verbs.import_coal.log.for: "{deed} für importierte Kohle."
        verbs.refill_market.log.name:
          english: refilling the market
          translation: zum Auffüllen
        verbs.refill_offer.log.name:
          english: refilling the offer
          translation: zum Auffüllen
        verbs.rent_turbines.log.name:
          english: Turbine fee
          translation: Turbinengebühr
        verbs.rent_turbines.log.for: "{deed} als Turbinengebühr."
        verbs.reward_marker.log.one: [Meilensteinmarker, Meilensteinmarker, Meilensteinmarker, Meilensteinmarkers]
        verbs.reward_marker.log.name:
          english: Milestone marker
          translation: Meilensteinmarker
        verbs.reward_marker.log.for: "{deed} für den Meilensteinmarker."
        adjectives.touching:
          english: "{noun} on a railway end that touches a city or another tile"
          translation: "{noun} auf einem Schienenende neben einer Stadt oder einem anderen Plättchen"
        functions.visible_ends.says:
          english: visible {noun} of {tile}
          translation: sichtbar{-e} {noun} {tile:gen}
        verbs.cover_end.says:
          english: cover one end of {tile} with {overlays:a} before you take any of its actions (only the visible colours and actions then count)
          translation: decke ein Ende {tile:gen} mit {overlays:dat.a.from} ab (noch vor seinen Aktionen; dann zählen nur die sichtbaren Farben und Aktionen)
        verbs.cover_end.asks.overlay:
          english: Cover it with what?
          translation: Womit deckst du es ab?
        verbs.cover_end.asks.covered:
          english: Cover which end?
          translation: Welches Ende deckst du ab?
        verbs.uncover.says:
          english: take {overlay} off its tile
          translation: nimm {overlay:acc.it} von seinem Plättchen
        nouns.plant.one:
          english: Power Plant
          translation: [Kraftwerk, Kraftwerk, Kraftwerk, Kraftwerks]
        nouns.plant.gender: neuter
        nouns.plant.many:
          english: Power Plants
          translation: [Kraftwerke, Kraftwerke, Kraftwerken, Kraftwerke]
        nouns.plant.at:
          english: at {other}
          translation: in {other:dat}
        nouns.city.at:
          english: in {other}
          translation: in {other:dat}
        nouns.discount.one:
          english: discount
          translation: [Rabatt, Rabatt, Rabatt, Rabatts]
        nouns.discount.many: [Rabatte, Rabatte, Rabatten, Rabatte]
        nouns.discount.gender: masculine
        nouns.steps.one:
          english: number of steps
          translation: Schrittzahl
        nouns.steps.many: Schrittzahlen
        nouns.steps.gender: feminine
        nouns.burnt.one:
          english: amount of Uranium burnt
          translation: verbraucht{-e} Uranmenge
        nouns.burnt.many: verbraucht{-e} Uranmengen
        nouns.burnt.gender: feminine
        nouns.price.one:
          english: price
          translation: [Preis, Preis, Preis, Preises]
        nouns.price.many: [Preise, Preise, Preisen, Preise]
        nouns.price.gender: masculine
        nouns.ends.one:
          english: unused tile end
          translation: ["ungenutzt{-e} Plättchenende", "ungenutzt{-e} Plättchenende", "ungenutzt{-e} Plättchenende", "ungenutzt{-e} Plättchenendes"]
        nouns.ends.gender: neuter
        nouns.ends.many:
          english: unused tile ends
          translation: ungenutzt{-e} Plättchenenden
        nouns.tokens.one:
          english: number shown
          translation: abgebildet{-e} Zahl
        nouns.tokens.many: abgebildet{-e} Zahlen
        nouns.tokens.gender: feminine
        adjectives.nucleum_built_in:
          english: "{noun} with a built-in Nucleum"
          translation: "{noun} mit eingebautem Nukleum"
        adjectives.every_seat:
          english: "{noun} for every seat"
          translation: "{noun} für jeden Spieler"
        adjectives.layable:
          english: "{noun} that may be laid as a railway"
          translation: als Schiene verwendbar{-e}
        predicates.nuclear.is:
          english: "{subject} has a Nucleum"
          translation: "{subject} ^hat ein Nukleum"
        predicates.nuclear.is_not:
          english: "{subject} has no Nucleum"
          translation: "{subject} ^hat kein Nukleum"
        predicates.has_plant.is:
          english: "{subject} has a Power Plant"
          translation: "{subject} ^hat ein Kraftwerk"
        predicates.has_plant.is_not:
          english: "{subject} has no Power Plant"
          translation: "{subject} ^hat kein Kraftwerk"
        predicates.joins.of:
          english: "{noun} at either end of {subject}"
          translation: "{noun} an den Enden {subject:gen}"
        predicates.latitude.highest:
          english: "northernmost {noun}"
          translation: "nördlichst{-e} {noun}"
        predicates.latitude.lowest:
          english: "southernmost {noun}"
          translation: "südlichst{-e} {noun}"
        predicates.longitude.highest:
          english: "easternmost {noun}"
          translation: "östlichst{-e} {noun}"
        predicates.longitude.lowest:
          english: "westernmost {noun}"
          translation: "westlichst{-e} {noun}"
        predicates.capital.is:
          english: "{subject} is a capital"
          translation: "{subject} ^ist eine Hauptstadt"
        predicates.capital.is_not:
          english: "{subject} is not a capital"
          translation: "{subject} ^ist keine Hauptstadt"
        fields.nucleum_built_in:
          english: built-in Nucleum
          translation: eingebautes Nukleum
        fields.every_seat:
          english: for automatic players too
          translation: auch für automatische Spieler
        fields.fulfilments_left:
          english: number of Contracts that may still be fulfilled this turn
          translation: Anzahl der in diesem Zug noch erfüllbaren Aufträge
        fields.tally:
          english: score
          translation: Punktzahl
        fields.total:
          english: score
          translation: Punktzahl
        variables.first_player.says:
          english: first {noun}
          translation: Start{noun}
        variables.first_setup_card.says:
          english: first {noun} drawn
          translation: zuerst gezogen{-e} {noun}
        variables.kings_days_held.says:
          english: the number of King's Days held so far
          translation: die Anzahl der bisherigen Königstage
        functions.building_area.says:
          english: "{noun} where you may build {piece}"
          translation: "{noun}, in {-relative:dat} du {piece:acc} bauen darfst,"
        functions.building_area.with.anywhere:
          english: even outside your networks
          translation: auch außerhalb deiner Netzwerke
        functions.cheapest_tile.says:
          english: rightmost {noun} of the market
          translation: "{noun} ganz rechts im Markt"
        functions.cities_touching.says:
          english: "{noun} next to {space}"
          translation: "{noun} neben {space:dat}"
        functions.city_ahead.says:
          english: "{noun} just after {space}"
          translation: "{noun} direkt nach {space:dat}"
        functions.city_behind.says:
          english: "{noun} just before {space}"
          translation: "{noun} direkt vor {space:dat}"
        functions.color_ahead.says:
          english: "{noun} just after {space}"
          translation: "{noun} direkt nach {space:dat}"
        functions.color_behind.says:
          english: "{noun} just before {space}"
          translation: "{noun} direkt vor {space:dat}"
        functions.coal_bill.says:
          english: the price of {coal coal} at {plant}
          translation: der Preis für {coal coal:acc} in {plant:dat}
        functions.colors_match.says:
          english: "{one} matches {other}"
          translation: "{one} ^passt zu {other:dat}"
        functions.connected.denies:
          english: none of your networks joins {one} to {other}
          translation: keines deiner Netzwerke ^verbindet {one:acc} mit {other:dat}
        functions.game_is_ending.says:
          english: the end of the game has been triggered
          translation: das Spielende ^ist ausgelöst
        functions.game_is_ending.denies:
          english: the end of the game has not been triggered
          translation: das Spielende ^ist noch nicht ausgelöst
        functions.icons_allow.says:
          english: "{site} takes the type of {building}"
          translation: "{site} ^erlaubt die Art {building:gen}"
        functions.inauguration_shares.says:
          english: "the number of your tiles on {line} (none count on a line of one space, and on some maps only one on a line of two)"
          translation: "die Anzahl deiner Plättchen auf {line:dat} (bei nur einem Feld zählt keines, bei zwei Feldern auf manchen Karten nur eines)"
        functions.industry_sites.says:
          english: free {noun} for {piece}
          translation: frei{-e} {noun} für {piece:acc}
        functions.is_urban.denies:
          english: "{piece} is a Mine or a Turbine"
          translation: "{piece} ^ist eine Mine oder eine Turbine"
        functions.largest_network.counts:
          english: "{noun} in your largest network"
          translation: "{noun} in deinem größten Netzwerk"
        functions.marker_spaces.says:
          english: "{noun} of the Milestone track that your Achievements reach"
          translation: mit deinen Erfolgen erreichbar{-e} {noun} der Meilensteinleiste
        functions.matched_ends.says:
          english: matching {noun} on {space}
          translation: passend{-e} {noun} auf {space:dat}
        functions.matched_neighbours.says:
          english: matching {noun} next to {space}
          translation: passend{-e} {noun} neben {space:dat}
        functions.milestone_count.says:
          english: the count of the Milestone tile at {space}
          translation: der Wert des Meilensteinplättchens ({space})
        functions.own_capacity.says:
          english: the Uranium that {plant} burns for you without another player's Turbine
          translation: das Uran, das {plant} ohne fremde Turbine für dich verbrauchen kann,
        functions.paying_space.says:
          english: the space from which {income} pays
          translation: das Feld, das den Ertrag {income:gen} bestimmt,
        functions.rentable_turbines.says:
          english: working {noun} of other players at {plant}
          translation: nutzbar{-e} {noun} anderer Spieler in {plant:dat}
        functions.score_of.says:
          english: the total score of {player}
          translation: die Gesamtpunktzahl {player:gen}
        functions.segment_at.says:
          english: "{noun} that holds the space ({space})"
          translation: "{noun} mit dem Feld ({space})"
        functions.sites_for.says:
          english: free {noun} for {building}
          translation: frei{-e} {noun} für {building:acc}
        functions.sites_suiting.says:
          english: "{noun} for the type of {building}"
          translation: "{noun} für die Art {building:gen}"
        functions.space_ahead.says:
          english: "{noun} after {space}"
          translation: "{noun} nach {space:dat}"
        functions.space_behind.says:
          english: "{noun} before {space}"
          translation: "{noun} vor {space:dat}"
        functions.standing.says:
          english: the highest space that {player} has reached on the Milestone track
          translation: das höchste von {player:dat} erreichte Feld der Meilensteinleiste
        functions.stocked_coal_areas.says:
          english: "{noun} with wagons for {plant}"
          translation: "{noun} mit Waggons für {plant:acc}"
        functions.surcharge.says:
          english: the price of any red border on {site}
          translation: der etwaige Aufpreis für den roten Rand {site:gen}
        functions.tier_at.says:
          english: the tier of the Milestone track at {space}
          translation: der Rang auf der Meilensteinleiste ({space})
        functions.total_score.says:
          english: your total score
          translation: deine Gesamtpunktzahl
        functions.turn_order.says:
          english: the number of players before {seat} in turn order
          translation: die Anzahl der Spieler vor {seat:dat} in der Zugreihenfolge
        values.buildable.says:
          english: "{noun} that you may build"
          translation: "{noun}, {-relative:acc} du bauen darfst,"
        values.buildable.modified:
          english: you may also build {amount}
          translation: du ^darfst auch {amount:acc} bauen
        values.building_points.says:
          english: the VP that {building} scores
          translation: der Punktwert {building:gen}
        values.building_points.lowered:
          english: each of your energized Urban Buildings scores {amount vp} less
          translation: jedes deiner elektrisierten Stadtgebäude ^bringt {amount vp:acc} weniger
        values.building_points.modified_there:
          english: it scores you an extra {amount vp} when energized
          translation: es ^bringt dir elektrisiert zusätzlich {amount vp:acc}
        values.building_points.lowered_there:
          english: it scores you {amount vp} less when energized
          translation: es ^bringt dir elektrisiert {amount vp:acc} weniger
        values.coal_areas_for.says:
          english: "{noun} linked to {plant}"
          translation: mit {plant:dat} verbunden{-e} {noun}
        values.coal_areas_for.modified:
          english: Coal can also reach a Power Plant from {amount}
          translation: Kohle ^kann auch aus {amount:dat} in ein Kraftwerk gelangen
        values.coal_discount.says:
          english: your discount on Coal
          translation: dein Rabatt auf Kohle
        values.coal_discount.lowered:
          english: whenever you Energize, your Coal costs {amount thaler} more in all
          translation: du ^zahlst beim Elektrisieren für Kohle insgesamt {amount thaler:acc} mehr
        values.coal_supply.says:
          english: the Coal that can reach {plant} for at most {price thaler} each
          translation: die für höchstens je {price thaler:acc} an {plant:acc} lieferbare Kohlemenge
        values.coal_supply.modified:
          english: "{amount coal} more can reach a Power Plant, free of charge unless a price is stated"
          translation: ein Kraftwerk ^kann {amount coal:acc} mehr beziehen (kostenlos, sofern kein Preis genannt ist)
        values.conditions_to_end.says:
          english: the number of end conditions needed
          translation: die Anzahl der nötigen Endbedingungen
        values.electricity.says:
          english: your extra electricity
          translation: dein Zusatzstrom
        values.electricity.which.building:
          english: "{noun} being energized"
          translation: "zu elektrisierend{-e} {noun}"
        values.fuel_links.says:
          english: "{noun} along which fuel travels"
          translation: "{noun} für den Brennstofftransport"
        values.fuel_links.modified:
          english: your fuel also travels along {amount}
          translation: dein Brennstoff ^wird auch über {amount:acc} transportiert
        values.power_links.says:
          english: "{noun} along which electricity travels"
          translation: "{noun} für den Stromtransport"
        values.power_links.modified:
          english: your electricity also travels along {amount}
          translation: dein Strom ^fließt auch über {amount:acc}
        values.network_links.says:
          english: "{noun} of your networks"
          translation: "{noun} deiner Netzwerke"
        values.network_links.modified:
          english: "{amount} also join cities into your networks"
          translation: deine Netzwerke ^verbinden Städte auch über {amount:acc}
        values.ignores_networks.says:
          english: you may build {piece} outside your networks
          translation: du ^darfst {piece:acc} außerhalb deiner Netzwerke bauen
        values.multiplier.says:
          english: the multiplier of {marker}
          translation: der Multiplikator {marker:gen}
        values.multiplier.modified:
          english: the multiplier of each of your Milestone markers is {amount} higher
          translation: der Multiplikator jedes deiner Meilensteinmarker ^ist um {amount} höher
        values.multiplier.lowered:
          english: the multiplier of each of your Milestone markers is {amount} lower
          translation: der Multiplikator jedes deiner Meilensteinmarker ^ist um {amount} niedriger
        values.nucleums_at.says:
          english: the number of Nucleums at {plant}
          translation: die Anzahl der Nuklea in {plant:dat}
        values.nucleums_at.modified_there:
          english: the Power Plant counts as having {amount nucleum} more
          translation: das Kraftwerk ^hat für dich {amount nucleum:acc} mehr
        values.nucleums_at.lowered:
          english: every Power Plant counts as having {amount nucleum} less
          translation: jedes Kraftwerk ^hat für dich {amount nucleum:acc} weniger
        values.nucleums_at.lowered_there:
          english: the Power Plant counts as having {amount nucleum} less
          translation: das Kraftwerk ^hat für dich {amount nucleum:acc} weniger
        values.red_surcharge.says:
          english: the price of a red border
          translation: der Aufpreis für einen roten Rand
        values.rented_electricity.says:
          english: the extra electricity from another player's Turbine
          translation: der Zusatzstrom aus der Turbine eines anderen Spielers
        values.turbine_rent.says:
          english: your fee for another player's Turbine
          translation: deine Gebühr für die Turbine eines anderen Spielers
        values.turbine_rent.modified:
          english: each Turbine of another player that you use costs you {amount thaler} more
          translation: jede von dir genutzte Turbine eines anderen Spielers ^kostet dich {amount thaler:acc} mehr
        values.urbanize_discount.says:
          english: your discount on Urbanize
          translation: dein Rabatt beim Urbanisieren
        values.urbanize_discount.lowered:
          english: whenever you Urbanize, you pay {amount thaler} more
          translation: du ^zahlst beim Urbanisieren {amount thaler:acc} mehr
        values.fuel_links.reach:
          english: "{noun} linked to {start} for fuel"
          translation: für Brennstoff mit {start:dat} verbunden{-e} {noun}
        values.power_links.reach:
          english: "{noun} linked to {start} for electricity"
          translation: für Strom mit {start:dat} verbunden{-e} {noun}
        values.network_links.reach:
          english: "{noun} in the same network as {start}"
          translation: "{noun} im selben Netzwerk wie {start}"
        events.turn.does:
          english: start a turn
          translation: beginne einen Zug
        events.turn.once:
          english: once per turn
          translation: einmal pro Zug
        events.play_tile.does:
          english: play {tile} to a player board
          translation: spiele {tile:acc} auf ein Bureautableau
        events.play_tile.once:
          english: once per tile played
          translation: einmal pro gespieltem Plättchen
        events.lay_railway.does:
          english: lay {tile} as a railway
          translation: lege {tile:acc} als Schiene
        events.lay_railway.with.space:
          english: on {space}
          translation: auf {space:acc}
        events.inaugurate.does:
          english: complete {line}
          translation: vollende {line:acc}
        events.advance.does:
          english: advance {income}
          translation: erhöhe {income:acc}
        events.recharge.does:
          english: Recharge
          translation: lade nach
        events.recharge.after_own:
          english: "after each of your Recharges"
          translation: "nachdem du nachgeladen hast"
        events.recharge.once:
          english: once between Recharges
          translation: einmal zwischen zwei Nachladezügen
        events.place_marker.does:
          english: place a Milestone marker
          translation: setze einen Meilensteinmarker
        events.kings_day.does:
          english: bring on a King's Day
          translation: löse einen Königstag aus
        events.kings_day.once:
          english: once between King's Days
          translation: einmal zwischen zwei Königstagen
        events.take_experiment.does:
          english: take {experiment}
          translation: nimm {experiment:acc}
        events.unlock.does:
          english: unlock {technology}
          translation: schalte {technology:acc} frei
        events.meet_end_condition.does:
          english: meet {end_condition}
          translation: erfülle {end_condition:acc}
        events.take_contract.does:
          english: take {contract}
          translation: nimm {contract:acc}
        events.take_contract.with.slot:
          english: onto {slot}
          translation: auf {slot:acc}
        events.take_contract.which.slot:
          english: "{noun} just filled"
          translation: soeben belegt{-e} {noun}
        events.fulfill.does:
          english: fulfill {contract}
          translation: erfülle {contract:acc}
        events.buy_tile.does:
          english: take {tile} from the market
          translation: nimm {tile:acc} vom Markt
        events.develop.does:
          english: Develop
          translation: entwickle
        events.energize.does:
          english: energize {building}
          translation: elektrisiere {building:acc}
        events.energize.with.plant:
          english: from the Power Plant in {plant}
          translation: mit dem Kraftwerk in {plant:dat}
        events.energize.which.plant:
          english: "{noun} used"
          translation: genutzt{-e} {noun}
        events.place_nucleum.does:
          english: place a Nucleum
          translation: platziere ein Nukleum
        events.place_nucleum.with.plant:
          english: in {plant}
          translation: in {plant:dat}
        events.industrialize.does:
          english: build {piece}
          translation: baue {piece:acc}
        events.industrialize.any.piece.one:
          english: a Mine or a Turbine
          translation: eine Mine oder eine Turbine
        events.industrialize.with.city:
          english: in {city}
          translation: in {city:dat}
        events.urbanize.does:
          english: build {building}
          translation: baue {building:acc}
        events.urbanize.with.city:
          english: in {city}
          translation: in {city:dat}
        verbs.advance_any.says_one:
          english: advance any one income by 1 step
          translation: erhöhe ein beliebiges Einkommen um 1 Schritt
        verbs.block.says:
          english: cover {site} with Rubble
          translation: bedecke {site:acc} mit Schutt
        verbs.buy_tile.says:
          english: take {tile} from the market into your hand
          translation: nimm {tile:acc} vom Markt auf die Hand
        verbs.buy_one_tile.repeated:
          english: buy {times} tiles from the market, one by one
          translation: kaufe nacheinander {times} Plättchen vom Markt
        verbs.take_free_tile.repeated:
          english: take {times} tiles from the market for free, one by one
          translation: nimm nacheinander kostenlos {times} Plättchen vom Markt
        verbs.claim.says:
          english: claim {goal} if it is met
          translation: beanspruche {goal:acc}, falls sie erfüllt ist,
        verbs.claim_end_conditions.says:
          english: check the end conditions
          translation: prüfe die Endbedingungen
        verbs.deal_initial_contract.says:
          english: take a random Initial Contract onto your bottom Contract space
          translation: lege einen zufälligen Startauftrag auf dein unterstes Auftragsfeld
        verbs.equip_player.says:
          english: take your starting resources
          translation: nimm deine Startressourcen
        verbs.import_coal.says:
          english: import {coal coal} to {plant}
          translation: importiere {coal coal:acc} für {plant:acc}
        verbs.inaugurate_if_full.says:
          english: inaugurate {line} if it has no empty space
          translation: weihe {line:acc} ein, falls sie kein leeres Feld mehr hat,
        verbs.kings_day_if_due.says:
          english: hold a King's Day if one is due
          translation: halte einen Königstag ab, falls einer fällig ist,
        verbs.lay_map.says:
          english: lay out the map
          translation: lege den Spielplan aus
        verbs.lay_tile.says:
          english: lay the tile with {rear} on {space}, with a Worker on it
          translation: lege das Plättchen mit {rear:dat} samt einer Arbeitskraft auf {space:acc}
        verbs.put_railway.says:
          english: lay the tile with {rear} on {space}
          translation: lege das Plättchen mit {rear:dat} auf {space:acc}
        verbs.learn.says:
          english: unlock {technology}
          translation: schalte {technology:acc} frei
        verbs.occupy.says:
          english: put {piece} on {site}
          translation: setze {piece:acc} auf {site:acc}
        verbs.pick_experiment.says:
          english: choose an Experiment
          translation: wähle ein Experiment
        verbs.place_neutral.says:
          english: put a random Neutral Building in {city}
          translation: platziere ein zufälliges neutrales Gebäude in {city:dat}
        verbs.play_round.says:
          english: play a round
          translation: spiele eine Runde
        verbs.put_marker.says:
          english: put a Milestone marker on the space numbered {space}
          translation: setze einen Meilensteinmarker auf Feld {space}
        verbs.refill_market.says:
          english: refill the market
          translation: fülle den Markt auf
        verbs.refill_offer.says:
          english: refill the Contract offer
          translation: fülle die Auftragsauslage auf
        verbs.rent_turbines.says:
          english: pay the owners of the Turbines used ({rented}, among {turbines})
          translation: bezahle die Besitzer für {rented} {turbines:gen.the}
        verbs.reward_marker.says:
          english: take the reward of the Milestone space numbered {space}
          translation: nimm die Belohnung des Meilensteinfelds {space}
        verbs.scatter_rubble.says:
          english: cover the sites that {card} lists with Rubble
          translation: bedecke die auf {card:dat} genannten Bauplätze mit Schutt
        verbs.score.says:
          english: score {points vp} ({category})
          translation: erhalte {points vp:acc} ({category})
        verbs.store_uranium.says:
          english: put {amount uranium} on your Mines
          translation: lege {amount uranium:acc} auf deine Minen
        verbs.take_coal.says:
          english: take 1 Coal from {area}
          translation: nimm 1 Kohle aus {area:dat}
        verbs.take_experiment.says:
          english: take {experiment}, with its Technologies and starting Action tiles
          translation: nimm {experiment:acc} samt seinen Technologien und Startaktionsplättchen
        verbs.take_uranium.says:
          english: remove {amount uranium} from {mines}
          translation: entferne {amount uranium:acc} von {mines:dat}
        verbs.use_tile.says:
          english: take the actions of {ends}, in any order
          translation: führe die Aktionen {ends:gen.the} in beliebiger Reihenfolge aus
        verbs.wake_neighbours.says:
          english: "let the owner of each matched tile next to {space} take its matching end's action if they wish (clockwise, starting with the builder)"
          translation: "lass die Besitzer der passenden Plättchen neben {space:dat} auf Wunsch die Aktion des passenden Endes ausführen (im Uhrzeigersinn, beginnend beim Erbauer)"
        decisions.choose_turn.heading:
          english: Your turn
          translation: Dein Zug
        decisions.choose_turn.says:
          english: take a turn
          translation: mache einen Zug
        decisions.choose_turn.offered:
          english: as your whole turn
          translation: statt einen gewöhnlichen Zug zu machen
        decisions.next_action.heading:
          english: While you take a tile's actions
          translation: Während du die Aktionen eines Plättchens ausführst
        decisions.next_action.says:
          english: go on with the tile's actions
          translation: fahre mit den Aktionen des Plättchens fort
        decisions.next_action.with.ends:
          english: only those of {ends:the}
          translation: nur die {ends:gen.the}
        decisions.next_action.offered:
          english: before, between or after a tile's actions
          translation: wenn du die Aktionen eines Plättchens ausführst (davor, dazwischen oder danach)
        decisions.next_action.options.action:
          english: Take one of the tile's actions that you have not taken yet.
          translation: Führe eine Aktion des Plättchens aus, die du noch nicht ausgeführt hast.
        decisions.next_action.options.fulfill:
          english: Fulfill a Contract, if the tile is on your player board and you have not used up this turn's fulfilments.
          translation: Erfülle einen Auftrag, sofern das Plättchen auf deinem Bureautableau liegt und du in diesem Zug noch einen erfüllen darfst.
        decisions.next_action.options.done:
          english: Stop, and leave any other actions unused.
          translation: Höre auf und lass die übrigen Aktionen verfallen.
        decisions.main_action.offered:
          english: when you may take any one main action
          translation: wenn du eine beliebige Hauptaktion ausführen darfst
        decisions.unlock.repeated:
          english: unlock {times} level {level} Technologies
          translation: schalte {times} Technologien der Stufe {level} frei
        decisions.convert_leftovers.says:
          english: convert any resources that you wish
          translation: wandle beliebig viele Ressourcen um
        procedures.setup.heading:
          english: Setup
          translation: Aufbau
        procedures.take_turn.heading:
          english: Each turn
          translation: Jeder Zug
        procedures.take_turn.says:
          english: take a turn
          translation: mache einen Zug
        procedures.take_turn.once:
          english: once per turn
          translation: einmal pro Zug
        procedures.play_tile.says:
          english: play a tile to your player board
          translation: spiele ein Plättchen auf dein Bureautableau
        procedures.play_tile.once:
          english: once per tile played
          translation: einmal pro gespieltem Plättchen
        procedures.lay_railway.says:
          english: lay a railway
          translation: lege eine Schiene
        procedures.inaugurate.says:
          english: inaugurate {line}
          translation: weihe {line:acc} ein
        procedures.kings_day.says:
          english: hold a King's Day
          translation: halte einen Königstag ab
        procedures.recharge.once:
          english: once between Recharges
          translation: einmal zwischen zwei Nachladezügen
        priorities.cheapest_coal.heading:
          english: The cheapest Coal
          translation: Die billigste Kohle
        resources.thaler.ruling:
          english: Resources are converted when a payment needs it, and only as many as it needs.
          translation: Du wandelst Ressourcen um, wenn eine Zahlung es erfordert, und zwar nur so viele wie nötig.
        nouns.network.ruling:
          english: A first Railway tile that touches a city gives you a network, even if you have built nothing yet.
          translation: Schon mit der ersten Schiene, die an eine Stadt grenzt, hast du ein Netzwerk, auch wenn du noch nichts gebaut hast.
        maps.saxony_large.name:
          english: Saxony (3–4 players)
          translation: Sachsen (3–4 Spieler)
        maps.saxony_small.name:
          english: Saxony (1–2 players)
          translation: Sachsen (1–2 Spieler)
        procedures.fulfill_contract.ruling:
          english: You keep whatever the requirement counts, such as Achievements. A Purple Contract is not replaced.
          translation: Was du für die Anforderung vorweisen musst, etwa Erfolge, behältst du. Ein violetter Auftrag wird nicht ersetzt.
        procedures.inaugurate.ruling:
          english: Our sources differ on whether a line of two spaces pays you for both tiles, so the side of the map decides.
          translation: Unsere Quellen sind sich nicht einig, ob es bei einer Strecke mit zwei Feldern die Belohnung für beide Plättchen gibt; daher hängt es von der Seite des Spielplans ab.
        incomes.thaler_income.name:
          english: thaler income
          translation: Thaler-Einkommen
        incomes.vp_income.name:
          english: vp income
          translation: SP-Einkommen
        incomes.worker_income.name:
          english: worker income
          translation: Arbeitskraft-Einkommen
        segments.segment_4.ruling:
          english: The top segment rewards every marker placed there, not only the first.
          translation: Im obersten Abschnitt gibt es die Belohnung für jeden Marker, nicht nur für den ersten.
        procedures.kings_day.ruling:
          english: Players are ranked by their highest marker, and all who tie for second place score it.
          translation: Für die Rangfolge zählt der höchste Marker jedes Spielers; bei Gleichstand um den zweiten Platz erhalten alle Beteiligten dessen Punkte.
        areas.hand.name:
          english: hand
          translation: Hand
        procedures.energize.ruling:
          english: One action energizes one building through one plant, and surplus electricity is lost.
          translation: Pro Aktion elektrisierst du genau ein Gebäude und nutzt dafür genau ein Kraftwerk; überschüssiger Strom verfällt.
        decisions.unlock.ruling:
          english: A Technology reward may unlock a lower level, or be taken as VP equal to its level.
          translation: Mit einer Technologie-Belohnung darfst du auch eine Technologie niedrigerer Stufe freischalten oder stattdessen so viele SP nehmen, wie die Stufe der Belohnung angibt.
        places.tile_piles.name:
          english: tile piles
          translation: Plättchenstapel
        places.discards.name:
          english: discards
          translation: Ablagestapel
        places.box.name:
          english: box
          translation: Schachtel
        areas.player_board.name:
          english: player board
          translation: Bureautableau
        places.contract_stacks.name:
          english: contract stacks
          translation: Auftragsstapel
        procedures.final_scoring.ruling:
          english: Tied players share the win.
          translation: Bei Gleichstand teilen sich die Beteiligten den Sieg.
        procedures.score_player.ruling:
          english: A Neutral Building scores for nobody, not even for the player who energized it.
          translation: Ein neutrales Gebäude bringt niemandem Punkte, auch nicht dem Spieler, der es elektrisiert hat.
        buildings.factory_1.name:
          english: Factory I
          translation: Fabrik I
        buildings.factory_2.name:
          english: Factory II
          translation: Fabrik II
        buildings.factory_3.name:
          english: Factory III
          translation: Fabrik III
        buildings.factory_4.name:
          english: Factory IV
          translation: Fabrik IV
        buildings.laboratory_1.name:
          english: Laboratory I
          translation: Laboratorium I
        buildings.laboratory_2.name:
          english: Laboratory II
          translation: Laboratorium II
        buildings.laboratory_3.name:
          english: Laboratory III
          translation: Laboratorium III
        buildings.laboratory_4.name:
          english: Laboratory IV
          translation: Laboratorium IV
        buildings.residence_1.name:
          english: Residence I
          translation: Wohnhaus I
        buildings.residence_2.name:
          english: Residence II
          translation: Wohnhaus II
        buildings.residence_3.name:
          english: Residence III
          translation: Wohnhaus III
        buildings.residence_4.name:
          english: Residence IV
          translation: Wohnhaus IV
        action_tiles.A_directive.name:
          english: Special Directive
          translation: Sonderdirektive
        action_tiles.A_directive.log.one: [die Sonderdirektive, die Sonderdirektive, der Sonderdirektive, der Sonderdirektive]
        action_tiles.B_directive.name:
          english: Special Directive
          translation: Sonderdirektive
        action_tiles.B_directive.log.one: [die Sonderdirektive, die Sonderdirektive, der Sonderdirektive, der Sonderdirektive]
        action_tiles.C_directive.name:
          english: Special Directive
          translation: Sonderdirektive
        action_tiles.C_directive.log.one: [die Sonderdirektive, die Sonderdirektive, der Sonderdirektive, der Sonderdirektive]
        action_tiles.D_directive.name:
          english: Special Directive
          translation: Sonderdirektive
        action_tiles.D_directive.log.one: [die Sonderdirektive, die Sonderdirektive, der Sonderdirektive, der Sonderdirektive]
        action_tiles.B_special_1.log.one: [Spezialplättchen B1, Spezialplättchen B1, Spezialplättchen B1, von Spezialplättchen B1]
        action_tiles.B_special_2.log.one: [Spezialplättchen B2, Spezialplättchen B2, Spezialplättchen B2, von Spezialplättchen B2]
        nouns.piece.ruling:
          english: An Initial Contract counts Mines and Turbines as well as Urban Buildings. For it, a four-coloured city has none of the colours.
          translation: Für einen Startauftrag zählen neben Stadtgebäuden auch Minen und Turbinen. Eine vierfarbige Stadt hat dabei keine der Farben.
        values.coal_discount.ruling:
          english: A discount on Coal comes off the whole bill, not off each Coal.
          translation: Ein Rabatt auf Kohle gilt für den Gesamtpreis, nicht für jede einzelne Kohle.
        verbs.refill_offer.ruling:
          english: When one stack of Contracts runs out, the offer is refilled from the other.
          translation: Ist ein Auftragsstapel aufgebraucht, wird die Auslage vom anderen aufgefüllt.
        verbs.scatter_rubble.ruling:
          english: Rubble covers the last free site listed for its city. A city with no free site gets none.
          translation: Schutt bedeckt den letzten freien Bauplatz in der Liste der jeweiligen Stadt. In eine Stadt ohne freien Bauplatz kommt kein Schutt.
        players.player_1.name:
          english: Red
          translation: Rot
        players.player_2.name:
          english: Yellow
          translation: Gelb
        players.player_3.name:
          english: Blue
          translation: Blau
        players.player_4.name:
          english: Teal
          translation: Türkis
        packs.base.name:
          english: Nucleum
          translation: Nukleum
        places.board.name:
          english: board
          translation: Spielplan
        places.milestone_track.name:
          english: milestone track
          translation: Meilensteinleiste
        places.side_board.name:
          english: side board
          translation: Nebenplan
        cities.praha.name:
          english: Praha
          translation: Prag
        cities.glashuette.name:
          english: Glashütte
          translation: Glashütte
        cities.grimma.name:
          english: Grimma
          translation: Grimma
        cities.plauen.name:
          english: Plauen
          translation: Plauen
        cities.riesa.name:
          english: Riesa
          translation: Riesa
        cities.zittau.name:
          english: Zittau
          translation: Zittau
        cities.leipzig.name:
          english: Leipzig
          translation: Leipzig
        cities.dresden.name:
          english: Dresden
          translation: Dresden
        cities.goerlitz.name:
          english: Görlitz
          translation: Görlitz
        cities.joachimsthal.name:
          english: Joachimsthal
          translation: Joachimsthal
        cities.aussig.name:
          english: Aussig
          translation: Aussig
        cities.marienberg.name:
          english: Marienberg
          translation: Marienberg
        cities.karlsbad.name:
          english: Karlsbad
          translation: Karlsbad
        cities.freiberg.name:
          english: Freiberg
          translation: Freiberg
        cities.bautzen.name:
          english: Bautzen
          translation: Bautzen
        cities.bruex.name:
          english: Brüx
          translation: Brüx
        cities.chemnitz.name:
          english: Chemnitz
          translation: Chemnitz
        cities.pressnitz.name:
          english: Preßnitz
          translation: Preßnitz
        cities.zwickau.name:
          english: Zwickau
          translation: Zwickau
        setup_cards.S6.ruling:
          english: This card adds no Rubble for three players, since its reported list needs more than the box holds.
          translation: Im Spiel zu dritt kommt durch diese Karte kein weiterer Schutt hinzu, da die uns bekannte Liste mehr Schutt verlangt, als die Schachtel enthält.
        maps.saxony_large.cities.leipzig.name:
          english: leipzig
          translation: Leipzig
        maps.saxony_large.cities.plauen.name:
          english: plauen
          translation: Plauen
        maps.saxony_large.cities.dresden.name:
          english: dresden
          translation: Dresden
        maps.saxony_large.cities.grimma.name:
          english: grimma
          translation: Grimma
        maps.saxony_large.cities.goerlitz.name:
          english: goerlitz
          translation: Görlitz
        maps.saxony_large.cities.joachimsthal.name:
          english: joachimsthal
          translation: Joachimsthal
        maps.saxony_large.cities.aussig.name:
          english: aussig
          translation: Aussig
        maps.saxony_large.cities.marienberg.name:
          english: marienberg
          translation: Marienberg
        maps.saxony_large.cities.karlsbad.name:
          english: karlsbad
          translation: Karlsbad
        maps.saxony_large.cities.praha.name:
          english: praha
          translation: Prag
        maps.saxony_large.cities.freiberg.name:
          english: freiberg
          translation: Freiberg
        maps.saxony_large.cities.bautzen.name:
          english: bautzen
          translation: Bautzen
        maps.saxony_large.cities.bruex.name:
          english: bruex
          translation: Brüx
        maps.saxony_large.cities.chemnitz.name:
          english: chemnitz
          translation: Chemnitz
        maps.saxony_large.cities.riesa.name:
          english: riesa
          translation: Riesa
        maps.saxony_large.cities.zittau.name:
          english: zittau
          translation: Zittau
        maps.saxony_large.cities.pressnitz.name:
          english: pressnitz
          translation: Preßnitz
        maps.saxony_large.cities.glashuette.name:
          english: glashuette
          translation: Glashütte
        maps.saxony_large.cities.zwickau.name:
          english: zwickau
          translation: Zwickau
        maps.saxony_small.cities.leipzig.name:
          english: leipzig
          translation: Leipzig
        maps.saxony_small.cities.plauen.name:
          english: plauen
          translation: Plauen
        maps.saxony_small.cities.dresden.name:
          english: dresden
          translation: Dresden
        maps.saxony_small.cities.grimma.name:
          english: grimma
          translation: Grimma
        maps.saxony_small.cities.zittau.name:
          english: zittau
          translation: Zittau
        maps.saxony_small.cities.joachimsthal.name:
          english: joachimsthal
          translation: Joachimsthal
        maps.saxony_small.cities.marienberg.name:
          english: marienberg
          translation: Marienberg
        maps.saxony_small.cities.praha.name:
          english: praha
          translation: Prag
        maps.saxony_small.cities.bautzen.name:
          english: bautzen
          translation: Bautzen
        maps.saxony_small.cities.freiberg.name:
          english: freiberg
          translation: Freiberg
        maps.saxony_small.cities.pressnitz.name:
          english: pressnitz
          translation: Preßnitz
        maps.saxony_small.cities.glashuette.name:
          english: glashuette
          translation: Glashütte
        maps.saxony_small.cities.chemnitz.name:
          english: chemnitz
          translation: Chemnitz
        maps.saxony_small.cities.bruex.name:
          english: bruex
          translation: Brüx
        maps.saxony_small.cities.riesa.name:
          english: riesa
          translation: Riesa
        maps.saxony_small.cities.aussig.name:
          english: aussig
          translation: Aussig
        maps.saxony_small.cities.zwickau.name:
          english: zwickau
          translation: Zwickau
        nouns.factory.anyones:
          english: "{noun} (neutral or not)"
          translation: "{noun} (neutrale eingeschlossen)"
        nouns.residence.anyones:
          english: "{noun} (neutral or not)"
          translation: "{noun} (neutrale eingeschlossen)"
        nouns.laboratory.anyones:
          english: "{noun} (neutral or not)"
          translation: "{noun} (neutrale eingeschlossen)"
        predicates.need.label:
          english: electricity need
          translation: Strombedarf
        predicates.points.label:
          english: VP value
          translation: Punktwert
        predicates.pair_reward.label:
          english: reward for a pair
          translation: Belohnung für das Paar
        predicates.neutral.of:
          english: "{noun} that {subject} names for a Neutral Building"
          translation: "{noun} für das neutrale Gebäude auf {subject:dat}"
        predicates.nucleum.of:
          english: "{noun} that {subject} names for a Nucleum"
          translation: "{noun} für das Nukleum auf {subject:dat}"
        predicates.feeds.of:
          english: "{noun} supplied by {subject}"
          translation: von {subject:dat} beliefert{-e} {noun}
        functions.standing.label:
          english: Milestone track position
          translation: Position auf der Meilensteinleiste
        functions.by_players.slashed:
          english: "{noun} (with 2/3/4 players)"
          translation: "{noun} (bei 2/3/4 Spielern)"
        procedures.develop.terms.price:
          english: the price of the first tile
          translation: der Preis des ersten Plättchens
        procedures.kings_day.terms.best:
          english: the highest position of any player
          translation: die höchste Position aller Spieler
        procedures.kings_day.terms.second:
          english: the second-highest position
          translation: die zweithöchste Position
        procedures.kings_day.reader:
          english: Where no player is named, this is for the one who brought on the King's Day.
          translation: Wo kein Spieler genannt ist, gilt das für den, der den Königstag ausgelöst hat.
        functions.city_color.says:
          english: "{noun} of {city}"
          translation: "{noun} {city:gen}"
        functions.line_between.says:
          english: "{noun} between {one} and {other}"
          translation: "{noun} zwischen {one:dat} und {other:dat}"
        functions.space_between.says:
          english: "{noun} {number} between {one} and {other}"
          translation: "{noun} Nr. {number} zwischen {one:dat} und {other:dat}"
        functions.neutral_site.says:
          english: first {noun} among {sites:the} (with a red border, if there is one)
          translation: erst{-e} {noun} unter {sites:dat.the} (möglichst mit rotem Rand)
        functions.pick_order.says:
          english: the place of {seat} in the order of choosing Experiments
          translation: der Platz {seat:gen} in der Reihenfolge der Experimentwahl
        functions.tier_is_open.says:
          english: you may still place a marker in the tier of that Milestone space ({space})
          translation: du ^darfst im Rang dieses Meilensteinfelds ({space}) noch einen Marker setzen
        verbs.collect_turbine_fee.says:
          english: take the fee for the use of your Turbine
          translation: kassiere die Gebühr für die Nutzung deiner Turbine
        verbs.pick_experiments.says:
          english: let each player choose an Experiment, in the order of choosing
          translation: lass jeden Spieler der Reihe nach ein Experiment wählen
        verbs.subsidize_achievements.says:
          english: gain {tokens achievement}
          translation: erhalte {tokens achievement:acc}
        verbs.subsidize_any_income.says:
          english: advance any one income by 1 step
          translation: erhöhe ein beliebiges Einkommen um 1 Schritt
        verbs.subsidize_paid_income.says:
          english: pay 1 Thaler, then {+advance} any one income by 1 step
          translation: zahle 1 Thaler für 1 Schritt auf einer beliebigen Einkommensleiste
        verbs.subsidize_thaler_income.says:
          english: advance Thaler income by {steps step}
          translation: erhöhe dein Thaler-Einkommen um {steps step:acc}
        verbs.subsidize_vp_income.says:
          english: advance VP income by {steps step}
          translation: erhöhe dein SP-Einkommen um {steps step:acc}
        verbs.subsidize_worker_income.says:
          english: advance Worker income by {steps step}
          translation: erhöhe dein Arbeitskraft-Einkommen um {steps step:acc}
        procedures.play_game.says:
          english: play a whole game
          translation: spiele eine ganze Partie
        procedures.setup.says:
          english: carry out the setup
          translation: baue das Spiel auf
        procedures.energize.calls.need:
          english: the electricity required
          translation: der benötigte Strom
        procedures.energize.calls.stock:
          english: the Uranium within reach
          translation: das erreichbare Uran
        procedures.energize.calls.coal_limit:
          english: the Coal within reach
          translation: die erreichbare Kohle
        procedures.energize.calls.burnt:
          english: the Uranium burnt
          translation: das verbrauchte Uran
        procedures.energize.calls.unavoidable:
          english: the least number of Turbines to rent
          translation: die Mindestzahl zu mietender Turbinen
        procedures.energize.calls.rented:
          english: the number of Turbines rented
          translation: die Anzahl gemieteter Turbinen
        procedures.energize.calls.coal:
          english: the Coal required
          translation: die benötigte Kohle
        procedures.energize.calls.bill:
          english: the total cost
          translation: der Gesamtpreis
        procedures.energize.calls.extra_electricity:
          english: any extra electricity that comes with the action
          translation: der Zusatzstrom der Aktion
