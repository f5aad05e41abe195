# Why the table refuses a form or a click. Model-translated.
text:
  pl:
    phrases.refusal:
      no_number: "{field}: wpisz liczbę całkowitą zamiast „{text}”."
      players: "W tej grze liczba graczy musi wynosić od {least} do {most}."
      range: "{field}: wybierz liczbę od {least} do {most}."
      too_many_bots: "Botów nie może być więcej niż graczy."
      no_such_bot: "Nie ma bota o nazwie „{name}”."
      cannot_start: "Nie można rozpocząć gry: {reason}"
      illegal: "Tego wyboru nie można teraz dokonać. Nic się nie zmieniło."
      cannot_resume: "Nie można wznowić gry „{name}”. Jej plik pozostaje bez zmian."
      rule_failed: "W jednej z zasad wystąpił błąd."

    phrases.random_bot: losowy
