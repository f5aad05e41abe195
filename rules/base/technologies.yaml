# Experiments and how their Technologies are unlocked. The Experiments themselves are in experiments/.

kinds:
  experiments:
    noun: experiment

  technologies:
    noun: technology
    active: my unlocked technology
    fields: {experiment: experiment, level: number}
    state: {unlocked: flag}

  turbine_effects:
    noun: turbine_effect
    active: my unlocked turbine_effect
    fields: {experiment: experiment}
    state: {unlocked: flag}

nouns:
  experiment_technology: technology where it.experiment is not nothing

events:
  take_experiment: {takes: {experiment: experiment}}
  unlock: {takes: {technology: technology}}

decisions:
  unlock:
    source: stand-in
    ruling: A Technology reward may unlock a lower level, or be taken as VP equal to its level.
    takes: {level: number}
    options:
      technology: choose learnt from my technology where not it.unlocked and it.level <= level; learn(learnt)
      points: gain level vp

verbs:
  learn:
    takes: {technology: technology}
    do: set technology.unlocked to true; announce unlock(technology); resolve technology.now
  start_turbine_effect: for each my turbine_effect do { set it.unlocked to true; resolve it.now }
  take_special_tiles: for each (special action_tile where it.experiment is my experiment) do take_tile(it)
  take_experiment:
    takes: {experiment: experiment}
    do: >
      set experiment.owner to me; announce take_experiment(experiment);
      for each ((technology or turbine_effect) where it.experiment is experiment) do set it.owner to me;
      for each (starting action_tile where it.experiment is experiment) do take_tile(it)
