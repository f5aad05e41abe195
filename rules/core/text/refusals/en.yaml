# Why the table refuses a form or a click.
text:
  en:
    phrases.refusal:
      no_number: "{field}: this needs a whole number, not “{text}”."
      players: "This game is for {least} to {most} players."
      range: "{field}: choose a number from {least} to {most}."
      too_many_bots: "There cannot be more bots than players."
      no_such_bot: "No bot is called “{name}”."
      cannot_start: "The game cannot be started: {reason}"
      illegal: "That is not one of the choices now. Nothing has changed."
      cannot_resume: "“{name}” cannot be resumed, and is unchanged."
      rule_failed: "A rule has failed."

    phrases.random_bot: random
