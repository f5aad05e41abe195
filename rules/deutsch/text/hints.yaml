# Model-translated.
with:
  core:
    text:
      de:
        phrases.play.word.hint:
          english: hint
          translation: tipp
        phrases.play.help.hint:
          english: "gives the expert bot's choice, and what decided it"
          translation: nennt die Wahl des Experten-Bots und ihre Gründe
        phrases.progress:
          english: progress in per cent
          translation: Fortschritt in Prozent
        phrases.hint.ask:
          english: Hint
          translation: Tipp
        phrases.hint.advice:
          english: "The expert would choose “{choice}”. By the end of this turn it is an estimated {points} points better than “{other}”."
          translation: "Der Experte würde „{choice}“ wählen. Am Ende dieses Zuges ist das um geschätzte {points} Punkte besser als „{other}“."
        phrases.hint.close:
          english: "The expert would choose “{choice}”, but finds “{other}” just as good."
          translation: "Der Experte würde „{choice}“ wählen, hält „{other}“ aber für ebenso gut."
        phrases.hint.final:
          english: "The expert would choose “{choice}”, going by how the game ends."
          translation: "Der Experte würde mit Blick auf den Endstand „{choice}“ wählen."
        phrases.hint.reason:
          english: "{term}: {points} points"
          translation: "{term}: {points} Pkt."
        phrases.hint.decimal_mark:
          english: "."
          translation: ","
        phrases.hint.none:
          english: "These packs have no expert to ask. “nucleum train” makes one."
          translation: "Diese Pakete haben keinen Experten-Bot. „nucleum train“ erstellt einen."
  base:
    text:
      de:
        bots.expert.name:
          english: expert
          translation: Experte
        evaluation.points.name:
          english: Victory Points
          translation: Siegpunkte
        evaluation.energized.name:
          english: Points for energized buildings
          translation: Punkte für elektrisierte Gebäude
        evaluation.goals.name:
          english: Unlocked goals
          translation: Freigeschaltete Ziele
        evaluation.milestones.name:
          english: Milestones
          translation: Meilensteine
        evaluation.thaler.name:
          english: Thaler
          translation: Thaler
        evaluation.workers.name:
          english: Workers
          translation: Arbeitskräfte
        evaluation.uranium.name:
          english: Uranium
          translation: Uran
        evaluation.achievements.name:
          english: Achievements
          translation: Erfolge
        evaluation.incomes.name:
          english: Income tracks
          translation: Einkommensleisten
        evaluation.next_recharge.name:
          english: Income at the next Recharge
          translation: Einkommen beim nächsten Nachladen
        evaluation.tiles.name:
          english: Action tiles
          translation: Aktionsplättchen
        evaluation.buildings.name:
          english: Buildings still to energize
          translation: Noch nicht elektrisierte Gebäude
        evaluation.industry.name:
          english: Mines, Turbines and buildings
          translation: Minen, Turbinen und Gebäude
        evaluation.power.name:
          english: Being ready to Energize
          translation: Bereitschaft zum Elektrisieren
        evaluation.network.name:
          english: Networks
          translation: Netzwerke
        evaluation.technologies.name:
          english: Technologies
          translation: Technologien
        evaluation.contracts.name:
          english: Contracts held
          translation: Eigene Aufträge
        evaluation.pace.name:
          english: The pace of the game
          translation: Spieltempo
        evaluation.contracts_near.name:
          english: Progress on Contracts
          translation: Fortschritt bei Aufträgen
        evaluation.contracts_ready.name:
          english: Contracts ready to fulfill
          translation: Erfüllbare Aufträge
        evaluation.contract_points.name:
          english: Progress on Contracts
          translation: Fortschritt bei Aufträgen
        evaluation.contract_technologies.name:
          english: Progress on Contracts
          translation: Fortschritt bei Aufträgen
        evaluation.contracts_on_offer.name:
          english: Contracts on offer
          translation: Ausliegende Aufträge
        evaluation.next_marker.name:
          english: The next Milestone marker
          translation: Nächster Meilensteinmarker
        evaluation.next_multiplier.name:
          english: The next Milestone marker
          translation: Nächster Meilensteinmarker
        evaluation.multipliers.name:
          english: Milestones
          translation: Meilensteine
        evaluation.marker_points.name:
          english: Milestones
          translation: Meilensteine
        evaluation.later_milestones.name:
          english: Progress on Milestones
          translation: Fortschritt bei Meilensteinen
        evaluation.marker_lead.name:
          english: The highest Milestone marker
          translation: Höchster Meilensteinmarker
        evaluation.wired_buildings.name:
          english: Buildings linked to a Power Plant
          translation: Gebäude mit Kraftwerksanschluss
        evaluation.wired_points.name:
          english: Buildings linked to a Power Plant
          translation: Gebäude mit Kraftwerksanschluss
        evaluation.wired_need.name:
          english: Buildings linked to a Power Plant
          translation: Gebäude mit Kraftwerksanschluss
        evaluation.wired_neutrals.name:
          english: Buildings linked to a Power Plant
          translation: Gebäude mit Kraftwerksanschluss
        evaluation.unpowered_points.name:
          english: Buildings still to energize
          translation: Noch nicht elektrisierte Gebäude
        evaluation.fuelled_buildings.name:
          english: Nuclear power within reach
          translation: Verfügbare Kernenergie
        evaluation.reactor.name:
          english: Nuclear power within reach
          translation: Verfügbare Kernenergie
        evaluation.burnable.name:
          english: Nuclear power within reach
          translation: Verfügbare Kernenergie
        evaluation.urban_sites.name:
          english: Free sites in your networks
          translation: Freie Bauplätze in deinen Netzwerken
        evaluation.wired_sites.name:
          english: Free sites in your networks
          translation: Freie Bauplätze in deinen Netzwerken
        evaluation.industry_sites.name:
          english: Free sites in your networks
          translation: Freie Bauplätze in deinen Netzwerken
        evaluation.open_lines.name:
          english: Railways on unfinished lines
          translation: Schienen auf unfertigen Strecken
        evaluation.coming_inaugurations.name:
          english: Railways on unfinished lines
          translation: Schienen auf unfertigen Strecken
        evaluation.thaler_due.name:
          english: Income at the next Recharge
          translation: Einkommen beim nächsten Nachladen
        evaluation.workers_due.name:
          english: Income at the next Recharge
          translation: Einkommen beim nächsten Nachladen
        evaluation.points_due.name:
          english: Income at the next Recharge
          translation: Einkommen beim nächsten Nachladen
        evaluation.income_points.name:
          english: Income tracks
          translation: Einkommensleisten
        evaluation.turns_in_hand.name:
          english: Turns left before a Recharge
          translation: Züge bis zum Nachladen
        evaluation.locked_goals.name:
          english: Goals still locked
          translation: Noch gesperrte Ziele
        evaluation.supplies.name:
          english: Supplies in all
          translation: Vorräte insgesamt
  court:
    text:
      de:
        evaluation.court.name:
          english: The Court
          translation: Der Hof
  gibraltar:
    text:
      de:
        evaluation.boats.name:
          english: Boats
          translation: Schiffe
        evaluation.military.name:
          english: Military Technologies
          translation: Militärtechnologien
