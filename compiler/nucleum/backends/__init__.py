"""What is made of a rule set: code, text, pictures and print."""
