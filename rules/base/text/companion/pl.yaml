text:
  pl:
    companion:
      setup.name: Przygotowanie
      scoring.name: Punkty
      scoring.columns.vp: PZ na torze punktacji
    kinds.markers.companion:
      ask.my: Znaczniki sukcesu na torze
      ask.space: Jego pole
    kinds.milestones.companion:
      ask.counts: Wartość żetonu sukcesu, bez mnożnika
    kinds.buildings.companion:
      ask.my_energized: Zasilone budynki miejskie
      ask.points: Wskazane na nim PZ
      ask.need: Zapotrzebowanie budynku na energię
    kinds.cities.companion:
      ask.capital: Stoi w stolicy
    kinds.incomes.companion:
      ask.space: Pole znacznika
    procedures.score_player.companion:
      ask.milestones.score_2: Znaczniki na polu 0
      ask.goals.score: Ich PZ łącznie
