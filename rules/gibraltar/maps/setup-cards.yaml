# Stand-ins for the 13 printed cards. Two players use all three lanes of a card; more use the first two.
source: stand-in

setup_cards:
  GS1:
    neutral: madrid
    nucleum: sevilla
    urban_rubble: [lisboa, valencia, bilbao]
    urban_rubble_for_three: [tanger]
    special_rubble: [lisboa]
    mine_rubble: [marrakesh, salamanca]
    mine_rubble_for_three: [cordoba]
    lanes: [3, 2, 9]
  GS2:
    neutral: lisboa
    nucleum: casablanca
    urban_rubble: [bilbao, valencia, fez]
    urban_rubble_for_three: [tanger]
    special_rubble: [malaga]
    mine_rubble: [meknes, braga]
    mine_rubble_for_three: [cordoba]
    lanes: [4, 9, 6]
  GS3:
    neutral: bilbao
    nucleum: zaragoza
    urban_rubble: [fez, marrakesh, madrid]
    urban_rubble_for_three: [tanger]
    special_rubble: [rabat]
    mine_rubble: [braga, salamanca]
    mine_rubble_for_three: [cordoba]
    lanes: [4, 1, 5]
  GS4:
    neutral: valencia
    nucleum: sevilla
    urban_rubble: [fez, porto, marrakesh]
    urban_rubble_for_three: [tanger]
    special_rubble: [madrid]
    mine_rubble: [meknes, salamanca]
    mine_rubble_for_three: [cordoba]
    lanes: [6, 2, 10]
  GS5:
    neutral: porto
    nucleum: casablanca
    urban_rubble: [marrakesh, fez, madrid]
    urban_rubble_for_three: [tanger]
    special_rubble: [lisboa]
    mine_rubble: [salamanca, braga]
    mine_rubble_for_three: [cordoba]
    lanes: [8, 5, 2]
  GS6:
    neutral: fez
    nucleum: zaragoza
    urban_rubble: [lisboa, bilbao, madrid]
    urban_rubble_for_three: [tanger]
    special_rubble: [malaga]
    mine_rubble: [meknes, marrakesh]
    mine_rubble_for_three: [cordoba]
    lanes: [4, 7, 9]
  GS7:
    neutral: rabat
    nucleum: sevilla
    urban_rubble: [lisboa, valencia, meknes]
    urban_rubble_for_three: [tanger]
    special_rubble: [rabat]
    mine_rubble: [salamanca, braga]
    mine_rubble_for_three: [cordoba]
    lanes: [5, 10, 1]
  GS8:
    neutral: meknes
    nucleum: casablanca
    urban_rubble: [porto, bilbao, valencia]
    urban_rubble_for_three: [tanger]
    special_rubble: [madrid]
    mine_rubble: [meknes, marrakesh]
    mine_rubble_for_three: [cordoba]
    lanes: [9, 8, 6]
  GS9:
    neutral: marrakesh
    nucleum: zaragoza
    urban_rubble: [madrid, fez, porto]
    urban_rubble_for_three: [tanger]
    special_rubble: [lisboa]
    mine_rubble: [braga, salamanca]
    mine_rubble_for_three: [cordoba]
    lanes: [4, 8, 5]
  GS10:
    neutral: malaga
    nucleum: sevilla
    urban_rubble: [madrid, fez, valencia]
    urban_rubble_for_three: [tanger]
    special_rubble: [malaga]
    mine_rubble: [meknes, marrakesh]
    mine_rubble_for_three: [cordoba]
    lanes: [9, 4, 6]
  GS11:
    neutral: cordoba
    nucleum: casablanca
    urban_rubble: [porto, bilbao, fez]
    urban_rubble_for_three: [tanger]
    special_rubble: [rabat]
    mine_rubble: [salamanca, marrakesh]
    mine_rubble_for_three: [cordoba]
    lanes: [10, 4, 2]
  GS12:
    neutral: braga
    nucleum: zaragoza
    urban_rubble: [fez, madrid, marrakesh]
    urban_rubble_for_three: [tanger]
    special_rubble: [madrid]
    mine_rubble: [marrakesh, braga]
    mine_rubble_for_three: [cordoba]
    lanes: [1, 6, 2]
  GS13:
    nucleum: sevilla
    urban_rubble: [lisboa, fez, bilbao]
    urban_rubble_for_three: [tanger]
    special_rubble: [lisboa]
    mine_rubble: [meknes, salamanca]
    mine_rubble_for_three: [cordoba]
    lanes: [6, 3, 7]
