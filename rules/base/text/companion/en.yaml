text:
  en:
    companion:
      setup.name: Setup
      scoring.name: Score
      scoring.columns.vp: VP on the score track
    kinds.markers.companion:
      ask.my: Milestone markers on the track
      ask.space: Its space
    kinds.milestones.companion:
      ask.counts: What the Milestone tile counts, before any multiplier
    kinds.buildings.companion:
      ask.my_energized: Energized Urban Buildings
      ask.points: The VP that it shows
      ask.need: Electricity that the building needs
    kinds.cities.companion:
      ask.capital: It is in a capital
    kinds.incomes.companion:
      ask.space: The marker's space
    procedures.score_player.companion:
      ask.milestones.score_2: Markers on space 0
      ask.goals.score: Their VP in all
