text:
  cs:
    phrases:
      particulars:
        topics: {players: Hráči, course: Průběh hry, winning: Kdo vyhrává}
        players: Hra je pro {fewest} až {most:acc}
        players_exactly: Hra je určena přesně pro {most:acc}
        seats: "počet míst u stolu včetně automatických: {number}"
        score: "vaše konečné skóre: {points}"
        categories: "řádky vašeho bodovacího listu: {things}"
        points: "v každém řádku bodovacího listu se počítá: {points}"
        wins: na konci hry vyhráváte, pokud {condition}
        wins_by_case: "na konci hry se každé místo posuzuje zvlášť. Pokud {case}, vyhráváte, když {then}. Jinak vyhráváte, když {otherwise}"
        starts_in: "místo před přípravou hry: {place}"
        in_play: "ve hře jsou pouze zde: {place}"
        active: "platí pro vás schopnosti těchto prvků: {things}"
        back: "na rubu je vidět: {fields}"
        blank_back: na rubu není vidět nic
        own: každý hráč má své vlastní
        shared: nepatří žádnému z hráčů
        usually: "{name}, není-li uvedeno jinak: {value}"
        unless_given: "{name} činí {value}, pokud efekt neurčí jinak"
        field: "{name}: {value}"
        copies: "počet kusů ve hře: {number}"
        copies_each: "počet kusů na hráče: {number}"
        hidden: co zde leží, je lícem dolů a nikdo si to nesmí prohlížet
        private: co zde leží, si smí prohlížet pouze vlastník
        open: co zde leží, je lícem nahoru a vidí to všichni
        floor: "nejnižší možná hodnota: {number}"
        combine:
          sum: bonusy se sčítají
          product: bonusy se násobí
          max: z této hodnoty a bonusů platí jen nejvyšší
          min: z této hodnoty a bonusů platí jen nejnižší
          any: platí, pokud to říká kterákoli schopnost
          union: schopnosti k tomu mohou něco přidat
        converts_from: "co vám chybí, doplatíte jedna ku jedné touto surovinou: {resource}"
        amount: "kolik máte: {rule}"
        gain: "když tuto surovinu získáváte: {rule}"
        capped: "limit {things:gen} na hráče je {limit}; přebytek propadá"
        spend: "když tuto surovinu odevzdáváte: {rule}"
        before: "před preferencí „{name}“: {rule}"
        bearing: "týká se to pravidel: {rules}"
        written: "„{name}“ zní {text}"
        without: vynechává se „{name}“
        without_step: krok „{name}“ se vynechává
