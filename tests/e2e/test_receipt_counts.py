"""How a receipt counts the commands that fail."""

from host import HostTest, text_of

BAD, GOOD = "P", "P 1 MAT"


class Counts(HostTest):
    def assert_told(self, head, commands, words):
        reply = self.host.write("alpha@example.org", "\n".join((head, *commands, "#end")))[0]
        self.assertIn(words, " ".join(text_of(reply).split()))

    def test_one_of_one_one_of_many_and_many(self):
        self.begin()
        for head, verb in (("#order demo alphapass", "failed, and changed nothing."),
                           ("#order demo alphapass turn 2", "will fail as things stand.")):
            self.assert_told(head, [BAD], f"Its only command {verb} Send it again")
            self.assert_told(head, [BAD, GOOD], f"1 of its 2 commands {verb} Send only that one again")
            self.assert_told(head, [BAD, GOOD, BAD], f"2 of its 3 commands {verb} Send only those again")
        self.assert_told("#order demo alphapass turn 2", [GOOD], "The answer below is the one")
        self.assert_told("#check demo alphapass", [BAD], "Its only command would fail.")
