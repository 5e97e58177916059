"""Gives a race a stand-in."""

from host import letter_to, password_in


def appoint(host, race, words="", confirm=True):
    """Sends O TEMPPASS with these words, and the code of any address back. Returns the password."""
    address = f"{race.lower()}@example.org"
    letters = host.write(address, f"#order demo {race.lower()}pass\nO TEMPPASS {words}")
    for letter in letters:
        if confirm and "please confirm" in letter["Subject"]:
            host.confirm(letter)
    return password_in(letter_to(address, letters, "a password for your stand-in"))
