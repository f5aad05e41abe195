text:
  cs:
    phrases.companion:
      automatic: Baron
    companion.baron:
      name: Baron
      about: >-
        Tato stránka hází Baronovou kostkou, vede jeho počítadla a ptá se na to, co nevidí. Jeho
        komponentami hýbete vy. Klepnutím na počítadla je opravíte, klepnutím na kostku zadáte vlastní hod.
      columns.recharges: Posílení
      columns.reserve: Dělníci v jeho rezervě
      labels.turn: Jeho tah
      labels.matched: Vytváříte shodu s jeho železnicí
      labels.turbine: Používáte jeho turbínu
      labels.line: Dokončujete trať
      labels.kings_day: Vaše Posílení spouští den krále
      labels.end_condition: Plníte podmínku konce hry ve svém tahu
      labels.end_in_his_turn: Plníte podmínku konce hry v jeho tahu
      labels.last_turn: Jeho poslední tah ve hře
      notices.ending: Byl spuštěn konec hry. Dohrajte toto kolo jako obvykle; po něm následuje ještě jedno.
      notices.last_round: Nastalo poslední kolo. Odehrajte svůj poslední tah a pak odehraje svůj on.
      companion.unless.end_condition.if: "Jako první plníte podmínku konce hry „{goal}“"
      companion.unless.end_in_his_turn.if: Jako první plníte podmínku konce hry „{goal}“
    procedures.setup.companion:
      tell.human_first: Proti Baronovi jste začínajícím hráčem vždy vy.
    procedures.baron_turn.companion:
      ask.blocked: Je blokace na začátku jeho řady?
      tell.roll: >-
        Odpočítejte zleva tolik destiček, kolik padlo na kostce; poslední z nich Baron použije. Narazíte-li
        přitom na blokaci, použije destičku těsně před ní.
    procedures.baron_railway.companion:
      unless.conditions.require: ""
      ask.conditions.require_2: >-
        Je každá hlavní akce této destičky (každá kromě Dotace) i na jiné destičce v jeho řadě?
      tell.facing: >-
        Natočí destičku tak, aby se shodovaly oba konce. Může-li se shodovat jen jeden, zvolí ten, jehož
        akce je v jeho pořadí výše; akce, kterou nemůže zaplatit, je poslední.
    verbs.baron_actions.companion:
      ask.next: Které akce mu náleží? Klepněte na každou.
    verbs.baron_regular_turn.companion:
      about: Náleží mu obě akce destičky.
      tell: Přesuňte použitou destičku na pravý konec jeho řady.
    verbs.need_logic_card.companion:
      tell: Doberte kartu logiky pro tento tah. Pokud je balíček prázdný, znovu ho zamíchejte.
    procedures.baron_urbanize.companion:
      ask.top: Kolik vrchních budov z jeho hromádek má volnou plochu v jeho síti?
      ask.city: ""
      ask.site: ""
    procedures.baron_industrialize.companion:
      ask.piece: >-
        Kolik druhů staveb (důl, turbína) může postavit? Musí mu takový žeton zbývat a musí pro něj mít ve své
        síti volnou plochu.
      ask.site: ""
      ask.challenge_8.if: Dokončil tím dvojici dolu a turbíny?
    procedures.baron_develop.companion:
      unless.begin.require: Nabídka destiček je prázdná, takže nemůže provést Rozvoj
    verbs.baron_takes.companion:
      tell: Vezme si tuto destičku.
    procedures.baron_contract.companion:
      ask.below_limit: Má méně než {baron_contract_limit contract:acc}?
      unless.contract: V nabídce není žádný kontrakt
    verbs.baron_signs.companion:
      tell: Ponechá si tento kontrakt lícem dolů. Doplňte nabídku.
      ask.vp: Jeho VB plus úroveň technologie, pokud ji uvádí
    verbs.drop_silver_contract.companion:
      unless.contract: V nabídce není stříbrný kontrakt
    procedures.baron_energize.companion:
      ask.building: >-
        Kolik budov může elektrifikovat? Budova musí být jeho nebo neutrální a spojená libovolnými tratěmi s
        elektrárnou, která má spojení s uhlím nebo s jeho dolem. Počítá se i město, kde elektrárna stojí.
      ask.plant: ""
      ask.points.vp: VB za jeho turbíny a doly
    verbs.kings_day_if_due.companion:
      ask.if: Má nastat den krále? Ano, pokud každý jiný hráč provedl alespoň tolik Posílení jako on.
    procedures.kings_day.companion:
      ask.ranking.if: Je {player} na stupnici cílů nejvýše, ať už sám, nebo spolu s jiným hráčem?
      ask.ranking.if_2: Je {player} na ní druhý, ať už sám, nebo spolu s jiným hráčem?
    verbs.inaugurate_if_full.companion:
      ask.if: Je teď tato trať plná?
    functions.inauguration_shares.companion:
      ask: Jeho destičky na trati, za které je odměna
    verbs.claim.companion:
      unless.if: "Jako první splnil podmínku konce hry „{goal}“"
