# Model-translated.
text:
  pl:
    bots.expert.name: ekspert
    evaluation.points.name: Punkty zwycięstwa
    evaluation.energized.name: Punkty za zasilone budynki
    evaluation.goals.name: Odblokowane technologie punktujące
    evaluation.milestones.name: Sukcesy
    evaluation.thaler.name: Talary
    evaluation.workers.name: Robotnicy
    evaluation.uranium.name: Kostki uranu
    evaluation.achievements.name: Żetony osiągnięć
    evaluation.incomes.name: Tory dochodu
    evaluation.next_recharge.name: Dochód przy następnym doładowaniu
    evaluation.tiles.name: Płytki akcji
    evaluation.buildings.name: Budynki do zasilenia
    evaluation.industry.name: Kopalnie, turbiny i budynki
    evaluation.power.name: Gotowość do zasilania
    evaluation.network.name: Sieci
    evaluation.technologies.name: Technologie
    evaluation.contracts.name: Posiadane kontrakty
    evaluation.pace.name: Tempo gry
    evaluation.contracts_near.name: Postępy w wypełnianiu kontraktów
    evaluation.contracts_ready.name: Kontrakty gotowe do wypełnienia
    evaluation.contract_points.name: Postępy w wypełnianiu kontraktów
    evaluation.contract_technologies.name: Postępy w wypełnianiu kontraktów
    evaluation.contracts_on_offer.name: Kontrakty na rynku
    evaluation.next_marker.name: Następny znacznik sukcesu
    evaluation.next_multiplier.name: Następny znacznik sukcesu
    evaluation.multipliers.name: Sukcesy
    evaluation.marker_points.name: Sukcesy
    evaluation.later_milestones.name: Postępy na torze osiągnięć
    evaluation.marker_lead.name: Najwyższy znacznik sukcesu
    evaluation.wired_buildings.name: Budynki połączone z elektrownią
    evaluation.wired_points.name: Budynki połączone z elektrownią
    evaluation.wired_need.name: Budynki połączone z elektrownią
    evaluation.wired_neutrals.name: Budynki połączone z elektrownią
    evaluation.unpowered_points.name: Budynki do zasilenia
    evaluation.fuelled_buildings.name: Dostęp do energii jądrowej
    evaluation.reactor.name: Dostęp do energii jądrowej
    evaluation.burnable.name: Dostęp do energii jądrowej
    evaluation.urban_sites.name: Wolne działki w twoich sieciach
    evaluation.wired_sites.name: Wolne działki w twoich sieciach
    evaluation.industry_sites.name: Wolne działki w twoich sieciach
    evaluation.open_lines.name: Tory na nieukończonych liniach
    evaluation.coming_inaugurations.name: Tory na nieukończonych liniach
    evaluation.thaler_due.name: Dochód przy następnym doładowaniu
    evaluation.workers_due.name: Dochód przy następnym doładowaniu
    evaluation.points_due.name: Dochód przy następnym doładowaniu
    evaluation.income_points.name: Tory dochodu
    evaluation.turns_in_hand.name: Tury pozostałe do doładowania
    evaluation.locked_goals.name: Nieodblokowane technologie punktujące
    evaluation.supplies.name: Zasoby łącznie
