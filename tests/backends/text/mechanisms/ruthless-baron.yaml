format: 1
id: ruthless-baron
name: Ruthless Baron
requires: [solo]

settings:
  baron_tax: 2
verbs:
  raid:
    name: Raid
    do: >
      choose site from free urban_site in my network by raid_site;
      pay 1 thaler; block(site); gain 1 vp per my mine
priorities:
  raid_site:
    of: urban_site
    prefer:
      crowded: count(rival piece in it.city)
      cheap: not it.red
      low: -it.city.number
baron_rules:
  taxes:
    name: Taxes
    now: gain 2 worker
    after:
      recharge: >
        for each human do as it do lose baron_tax thaler;
        if my thaler < 3 then { gain 3 thaler; take_free_tile() } else may raid()
      urbanize: if city.capital then advance(vp_income, 2)
    modifies:
      electricity: 1
    scores: 2 * count(my turbine)
rules:
  subsidy:
    baron: true
    after:
      inaugurate: if is_baron then gain 2 vp else gain 1 thaler
add:
  priorities.baron_urbanize_city.prefer.rivals: {before: power_plant, is: any(rival piece in it)}
  procedures.baron_recharge.steps.hoard: if my worker >= 5 then { lose 2 worker; gain 4 vp }
