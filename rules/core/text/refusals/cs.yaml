# Why the table refuses a form or a click. Model-translated.
text:
  cs:
    phrases.refusal:
      no_number: "{field}: místo „{text}“ zadejte celé číslo."
      players: "V této hře musí být počet hráčů od {least} do {most}."
      range: "{field}: zvolte číslo od {least} do {most}."
      too_many_bots: "Botů nemůže být více než hráčů."
      no_such_bot: "Žádný bot se nejmenuje „{name}“."
      cannot_start: "Hru nelze zahájit: {reason}"
      illegal: "Tuto volbu teď provést nelze. Nic se nezměnilo."
      cannot_resume: "Ve hře „{name}“ nelze pokračovat. Její soubor zůstává beze změny."
      rule_failed: "V jednom z pravidel nastala chyba."

    phrases.random_bot: náhodný
