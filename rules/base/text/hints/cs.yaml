# Model-translated.
text:
  cs:
    bots.expert.name: expert
    evaluation.points.name: Vítězné body
    evaluation.energized.name: Body za elektrifikované budovy
    evaluation.goals.name: Odemčené závěrečné bonusy
    evaluation.milestones.name: Cíle
    evaluation.thaler.name: Tolary
    evaluation.workers.name: Dělníci
    evaluation.uranium.name: Uran
    evaluation.achievements.name: Žetony úspěchu
    evaluation.incomes.name: Stupnice příjmů
    evaluation.next_recharge.name: Příjem při příštím Posílení
    evaluation.tiles.name: Akční destičky
    evaluation.buildings.name: Budovy čekající na elektrifikaci
    evaluation.industry.name: Doly, turbíny a budovy
    evaluation.power.name: Připravenost k Elektrifikaci
    evaluation.network.name: Sítě
    evaluation.technologies.name: Technologie
    evaluation.contracts.name: Vaše kontrakty
    evaluation.pace.name: Tempo hry
    evaluation.contracts_near.name: Pokrok v plnění kontraktů
    evaluation.contracts_ready.name: Kontrakty připravené ke splnění
    evaluation.contract_points.name: Pokrok v plnění kontraktů
    evaluation.contract_technologies.name: Pokrok v plnění kontraktů
    evaluation.contracts_on_offer.name: Kontrakty v nabídce
    evaluation.next_marker.name: Příští žeton cíle
    evaluation.next_multiplier.name: Příští žeton cíle
    evaluation.multipliers.name: Cíle
    evaluation.marker_points.name: Cíle
    evaluation.later_milestones.name: Pokrok v plnění cílů
    evaluation.marker_lead.name: Nejvyšší žeton cíle
    evaluation.wired_buildings.name: Budovy spojené s elektrárnou
    evaluation.wired_points.name: Budovy spojené s elektrárnou
    evaluation.wired_need.name: Budovy spojené s elektrárnou
    evaluation.wired_neutrals.name: Budovy spojené s elektrárnou
    evaluation.unpowered_points.name: Budovy čekající na elektrifikaci
    evaluation.fuelled_buildings.name: Dostupná jaderná energie
    evaluation.reactor.name: Dostupná jaderná energie
    evaluation.burnable.name: Dostupná jaderná energie
    evaluation.urban_sites.name: Volné plochy ve vašich sítích
    evaluation.wired_sites.name: Volné plochy ve vašich sítích
    evaluation.industry_sites.name: Volné plochy ve vašich sítích
    evaluation.open_lines.name: Železnice na nedokončených tratích
    evaluation.coming_inaugurations.name: Železnice na nedokončených tratích
    evaluation.thaler_due.name: Příjem při příštím Posílení
    evaluation.workers_due.name: Příjem při příštím Posílení
    evaluation.points_due.name: Příjem při příštím Posílení
    evaluation.income_points.name: Stupnice příjmů
    evaluation.turns_in_hand.name: Tahy zbývající do Posílení
    evaluation.locked_goals.name: Dosud zamčené závěrečné bonusy
    evaluation.supplies.name: Zásoby celkem
