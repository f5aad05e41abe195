format: 1
id: weather
name: Weather
requires: [base]

kinds:
  forecasts:
    noun: forecast
    starts_in: forecast_deck
    fields: {effect: effect}
places:
  forecast_deck: {hidden: true}
  old_news: {}
forecasts:
  frost: {name: Frost, effect: for each player do as it do try pay 2 thaler else lose 2 vp}
  boom: {name: Boom, effect: "for each (player where it.vp is lowest(player, it.vp)) do as it do gain 3 thaler, 1 worker"}
  flood: {name: Flood, effect: for each mine do if it.stock > 0 then add -1 to it.stock}
  fair: {name: Fair, effect: "draw roll from 1 to 6; if roll >= 5 then gain roll vp else gain 1 thaler"}
  thaw: {name: Thaw, effect: for each coal_area do add 1 to it.full_wagons}
add:
  procedures.kings_day.steps.weather: >
    if none(forecast in forecast_deck) then move forecast in old_news to forecast_deck;
    draw card from forecast in forecast_deck; resolve card.effect; move card to old_news
