text:
  cs:
    companion:
      setup.name: Příprava
      scoring.name: Body
      scoring.columns.vp: VB na bodovací stupnici
    kinds.markers.companion:
      ask.my: Žetony cíle na stupnici
      ask.space: Jeho pole
    kinds.milestones.companion:
      ask.counts: Počet podle destičky cíle, bez multiplikátoru
    kinds.buildings.companion:
      ask.my_energized: Elektrifikované městské budovy
      ask.points: VB uvedené na budově
      ask.need: Energetický požadavek této budovy
    kinds.cities.companion:
      ask.capital: Stojí v hlavním městě
    kinds.incomes.companion:
      ask.space: Pole ukazatele
    procedures.score_player.companion:
      ask.milestones.score_2: Žetony na poli 0
      ask.goals.score: Jejich VB celkem
